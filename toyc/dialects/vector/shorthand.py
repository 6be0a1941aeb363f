"""The vector operations that stand for several others. `vector-expand-ops` spells them out."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from toyc.dialects import arith, common, math
from toyc.dialects.common import A_SCALAR, A_VECTOR, AN_INDEX, Results
from toyc.dialects.vector.lanes import lanes
from toyc.ir import Builder, Operation, Value, builtin, types_of
from toyc.ir.affine_expr import AffineMap, Input, inputs
from toyc.ir.attributes import Array, Number
from toyc.ir.effects import Effects
from toyc.ir.fields import Body, Constraint, Implied, Operand, Operands, Refused
from toyc.ir.properties import Attr, Enum, Ints, ListOf
from toyc.ir.types import I1, INDEX, FloatType, MemRefType, TensorType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser

COMBINERS: dict[str, tuple[type[Operation], ...]] = {
    "add": (arith.AddF, arith.AddI), "mul": (arith.MulF, arith.MulI),
    "minsi": (arith.MinSI,), "minui": (arith.MinUI,),
    "maxsi": (arith.MaxSI,), "maxui": (arith.MaxUI,),
    "minnumf": (arith.MinNumF,), "minimumf": (arith.MinimumF,),
    "maxnumf": (arith.MaxNumF,), "maximumf": (arith.MaximumF,),
    "and": (arith.AndI,), "or": (arith.OrI,), "xor": (arith.XOrI,),
}  # fmt: skip

_AN_ARRAY = Constraint(
    "a memref or a tensor", lambda type: isinstance(type, (MemRefType, TensorType))
)


class Fma(math.Fma, name="vector.fma"):
    syntax = " $a, $b, $c attr-dict : type(results)"


class Reduction(Operation, name="vector.reduction", pure=True):
    """Combines the lanes in order, starting from `initial` if there is one."""

    syntax = (
        " $kind, $vector{{, $initial}}{{ $fastmath}} attr-dict : type($vector) into type(results)"
    )
    vector = Operand(A_VECTOR)
    initial = Operands(A_SCALAR)
    kind = Enum("#vector.kind", tuple(COMBINERS))
    fastmath = arith.Flags("fastmath")

    def infer(self) -> Type:
        return self.vector.type.element

    @property
    def combiner(self) -> type[Operation]:
        takes = arith.FloatBinary if isinstance(self.infer(), FloatType) else arith.IntegerBinary
        found = [each for each in COMBINERS[self.kind] if issubclass(each, takes)]
        return found[0] if found else self.fail(f"cannot reduce {self.infer()} with '{self.kind}'")

    def verify(self) -> None:
        fits = self.combiner and types_of(self.initial) in ((), (self.infer(),))
        self.require(fits, "takes at most one initial value, of the lanes' type")


class Step(Operation, name="vector.step", pure=True):
    """0, 1, 2, ..."""

    syntax = " attr-dict : type(results)"

    def verify(self) -> None:
        type = self.result.type
        self.require(
            A_VECTOR.accepts(type) and type.element == INDEX, "must give a vector of index"
        )


def _verify_mask(op: Operation, type: Type) -> None:
    op.require(A_VECTOR.accepts(type) and type.element == I1, f"needs a vector of i1, not {type}")


class CreateMask(Operation, name="vector.create_mask", pure=True):
    """True in the first `count` lanes."""

    syntax = " $count attr-dict : type(results)"
    count = Operand(AN_INDEX)

    def verify(self) -> None:
        _verify_mask(self, self.result.type)


class ConstantMask(Operation, name="vector.constant_mask", pure=True):
    syntax = " $counts attr-dict : type(results)"
    counts = Ints().called("mask_dim_sizes")

    def verify(self) -> None:
        _verify_mask(self, self.result.type)
        fits = len(self.counts) == 1 and 0 <= self.counts[0] <= lanes(self.result)
        self.require(fits, "needs one count, of at most its lanes")


def _usual_transfer(draft: Draft) -> None:
    """Along the last axis, with no promise to stay in bounds. On a tensor a write has a result."""
    array = draft.operands["array"][0].type
    along_last_axis = AffineMap(array.rank, 0, inputs(array.rank)[-1:])
    map = draft.attributes.setdefault("permutation_map", along_last_axis)
    is_broadcast = isinstance(map, AffineMap) and map.constant == 0
    draft.attributes.setdefault("in_bounds", Array([Number(is_broadcast, I1)]))
    if draft.kind is TransferWrite and isinstance(array, TensorType):
        draft.types = [array]


class Transfer(Operation, segmented=True):
    """An access along any axis, which leaves out the lanes that are masked or past the end."""

    if TYPE_CHECKING:
        array: Operand
        indices: Operands
        mask: Operands
    permutation_map = Attr(AffineMap)
    in_bounds = ListOf(Number)
    defaults = Implied(_usual_transfer)

    @property
    def axis(self) -> int | None:
        """Along which the lanes lie, or `None` if they all read one element."""
        atom = self.permutation_map.results[0].atom
        return atom.position if isinstance(atom, Input) else None

    def verify_transfer(self, moved: Type) -> None:
        map, rank = self.permutation_map, len(self.indices)
        common.verify_subscripts(self, self.array, rank)
        self.require(A_VECTOR.accepts(moved), "needs a vector")
        common.verify_element(self, self.array, moved.element)
        fits = map.dimensions == rank and not map.symbols
        fits = fits and len(map.results) == len(self.in_bounds) == 1
        is_broadcast = bool(fits and map.constant == 0 and isinstance(self, TransferRead))
        self.require(fits and (is_broadcast or self.axis is not None), "needs a map to one axis")
        fits = types_of(self.mask) in ((), (moved.with_element(I1),))
        self.require(fits, "takes at most one mask, with an i1 for each lane")

    @property
    def buffers(self) -> list[Value]:
        return [self.array] if isinstance(self.array.type, MemRefType) else []


class _Padding(Operands):
    """One operand, in the middle of others whose number varies."""

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = [parser.value()]


class TransferRead(Transfer, name="vector.transfer_read"):
    syntax = (
        " $array[$indices], $padding{{, $mask}} attr-dict : type($array), type(results)$defaults"
    )
    array = Operand(_AN_ARRAY)
    indices = Operands(AN_INDEX)
    padding = _Padding(A_SCALAR)
    mask = Operands(A_VECTOR)

    def verify(self) -> None:
        self.verify_transfer(self.result.type)
        fits = types_of(self.padding) == (self.array.type.element,)
        self.require(fits, "needs one padding value, of the elements' type")

    @property
    def effects(self) -> Effects:
        return Effects(reads=self.buffers)


class TransferWrite(Transfer, name="vector.transfer_write", result_count=None):
    syntax = " $value, $array[$indices]{{, $mask}} attr-dict : type($value), type($array)$defaults"
    value = Operand(A_VECTOR)
    array = Operand(_AN_ARRAY)
    indices = Operands(AN_INDEX)
    mask = Operands(A_VECTOR)

    def verify(self) -> None:
        self.verify_transfer(self.value.type)
        fits = types_of(self.results) == (() if self.buffers else (self.array.type,))
        self.require(fits, "must give a new tensor if it is given one, and otherwise nothing")

    @property
    def effects(self) -> Effects:
        return Effects(writes=self.buffers)


class Yield(builtin.Yield, name="vector.yield"):
    def verify(self) -> None:
        self.verify_parent(Mask)
        self.verify_types(types_of(cast(Mask, self.parent_op).results))


def _yield_the_results(draft: Draft) -> None:
    block = draft.regions["body"].blocks[0]
    if block.last and not block.last.terminator:
        Builder(block, draft.location).insert(Yield(block.last.results))


class Mask(Operation, name="vector.mask", result_count=None):
    """Switches off some lanes of the one transfer or reduction in its block."""

    syntax = " $mask$passthru $body$ending attr-dict : type($mask){{ -> $result_types}}"
    mask = Operand(A_VECTOR)
    passthru = Refused(",", "a value for the masked lanes of 'vector.mask' is not supported")
    body = Body(Yield)
    ending = Implied(_yield_the_results)
    result_types = Results()

    @property
    def masked(self) -> Transfer | Reduction:
        op, end = self.body.first, self.body.terminator
        is_alone = op and op.next is end and list(op.results) == end.operands
        if not (is_alone and isinstance(op, (Transfer, Reduction))) or getattr(op, "mask", None):
            self.fail("is supported only around one transfer or reduction that has no mask")
        return op

    def verify(self) -> None:
        _verify_mask(self, self.mask.type)
        op = self.masked
        moved = op.results[0] if isinstance(op, TransferRead) else op.operands[0]
        self.require(moved.type.shape == self.mask.type.shape, "needs an i1 for each lane")
