"""Transfers, masks and reductions, which stand for several simpler operations.

`vector-expand-ops` spells them out.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from toyc.dialects import arith, common, math
from toyc.dialects.common import A_SCALAR, A_VECTOR, AN_INDEX, Results
from toyc.dialects.vector.lanes import FromTheEnd, Subscripts
from toyc.ir import Block, Builder, Operation, Region, Value, builtin, types_of
from toyc.ir.affine_expr import AffineExpr, AffineMap, Input, inputs
from toyc.ir.attributes import Array, Number, dictionary
from toyc.ir.core import SEGMENTS
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.fields import Body, Constraint, Field, Implied, Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.properties import Attr, Enum, Ints, ListOf
from toyc.ir.types import I1, INDEX, FloatType, MemRefType, Shape, TensorType, Type, VectorType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

COMBINERS: dict[str, tuple[type[Operation], ...]] = {
    "add": (arith.AddF, arith.AddI), "mul": (arith.MulF, arith.MulI),
    "minsi": (arith.MinSI,), "minui": (arith.MinUI,),
    "maxsi": (arith.MaxSI,), "maxui": (arith.MaxUI,),
    "minnumf": (arith.MinNumF,), "minimumf": (arith.MinimumF,),
    "maxnumf": (arith.MaxNumF,), "maximumf": (arith.MaximumF,),
    "and": (arith.AndI,), "or": (arith.OrI,), "xor": (arith.XOrI,),
}  # fmt: skip

AN_ARRAY = Constraint(
    "a memref or a tensor", lambda type: isinstance(type, (MemRefType, TensorType))
)


class Maskable(Operation):
    """An operation that `vector.mask` may stand around."""

    @property
    def mask_shape(self) -> Shape:
        raise NotImplementedError


class Combining(Maskable, effects=NO_EFFECTS):
    """Its `kind` says how it combines two elements. It is not `pure`: a mask changes its result."""

    kind = Enum("#vector.kind", tuple(COMBINERS))

    @property
    def combiner(self) -> type[Operation]:
        element = self.result.type.element
        takes = arith.FloatBinary if isinstance(element, FloatType) else arith.IntegerBinary
        found = [each for each in COMBINERS[self.kind] if issubclass(each, takes)]
        return found[0] if found else self.fail(f"cannot reduce {element} with '{self.kind}'")


class Fma(math.Fma, name="vector.fma"):
    syntax = " $a, $b, $c attr-dict : type(results)"


class Reduction(Combining, name="vector.reduction"):
    """Combines the lanes in order, starting from `initial` if there is one."""

    syntax = (
        " $kind, $vector{{, $initial}}{{ $fastmath}} attr-dict : type($vector) into type(results)"
    )
    vector = Operand(A_VECTOR)
    initial = Operands(A_SCALAR)
    fastmath = arith.Flags("fastmath")

    def infer(self) -> Type:
        return self.vector.type.element

    @property
    def mask_shape(self) -> Shape:
        return self.vector.type.shape

    def verify(self) -> None:
        self.require(self.vector.type.rank < 2, "needs a vector of one axis")
        fits = self.combiner and types_of(self.initial) in ((), (self.infer(),))
        self.require(fits, "takes at most one initial value, of the lanes' type")


class Step(Operation, name="vector.step", pure=True):
    """0, 1, 2, ..."""

    syntax = " attr-dict : type(results)"

    def verify(self) -> None:
        type = self.result.type
        fits = A_VECTOR.accepts(type) and type.element == INDEX and type.rank == 1
        self.require(fits, "must give a vector of index, of one axis")


def _verify_mask(op: Operation, type: Type) -> None:
    op.require(A_VECTOR.accepts(type) and type.element == I1, f"needs a vector of i1, not {type}")


class CreateMask(Operation, name="vector.create_mask", pure=True):
    """True in the first lanes along each axis, as many as `counts` says."""

    syntax = " $counts attr-dict : type(results)"
    counts = Operands(AN_INDEX)

    def verify(self) -> None:
        _verify_mask(self, self.result.type)
        self.require(
            len(self.counts) == (self.result.type.rank or 1), "needs a count for each axis"
        )


class ConstantMask(Operation, name="vector.constant_mask", pure=True):
    syntax = " $counts attr-dict : type(results)"
    counts = Ints().called("mask_dim_sizes")

    def verify(self) -> None:
        _verify_mask(self, self.result.type)
        shape = self.result.type.static_shape or (1,)
        fits = all(0 <= n <= size for n, size in zip(self.counts, shape, strict=False))
        fits = fits and len(self.counts) == len(shape)
        self.require(fits, "needs a count for each axis, of at most its lanes")


def _usual_map(array: Type, moved: Type) -> AffineMap:
    """The vector's axes are the array's last ones, if that has enough."""
    return AffineMap(array.rank, 0, inputs(array.rank)[max(0, array.rank - moved.rank) :])


class _TransferAttributes(Field):
    """The dictionary, which leaves out the usual map."""

    def print(self, op: Any, printer: Printer) -> str:
        is_usual = op.permutation_map == _usual_map(op.array.type, op.moved.type)
        hidden = {SEGMENTS, "permutation_map"} if is_usual else {SEGMENTS}
        return dictionary(
            {name: each for name, each in op.attributes.items() if name not in hidden}
        )

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.sees("{"):
            draft.attributes.update(parser.dictionary())


def _usual_transfer(draft: Draft) -> None:
    """By default nothing is promised to stay in bounds. On a tensor a write has a result."""
    array, is_write = draft.operands["array"][0].type, draft.kind is TransferWrite
    moved = draft.operands["value"][0].type if is_write else draft.types[0]
    map = draft.attributes.setdefault("permutation_map", _usual_map(array, moved))
    are_broadcast = (each == 0 for each in getattr(map, "results", ()))
    draft.attributes.setdefault("in_bounds", Array(Number(each, I1) for each in are_broadcast))
    if is_write and isinstance(array, TensorType):
        draft.types = [array]


class Transfer(Maskable, segmented=True):
    """An access along any axes, which leaves out the lanes that are masked or past the end."""

    if TYPE_CHECKING:
        array: Operand
        indices: Operands
        mask: Operands
    permutation_map = Attr(AffineMap)
    in_bounds = ListOf(Number)
    dictionary = _TransferAttributes()
    defaults = Implied(_usual_transfer)

    @staticmethod
    def along(array: Value, axes: Sequence[int | None], in_bounds: bool = True) -> dict[str, Any]:
        """The attributes of a transfer that has these `axes`."""
        subscripts = (0 if axis is None else Input(axis) for axis in axes)
        return {
            "permutation_map": AffineMap(array.type.rank, 0, subscripts),
            "in_bounds": [Number(in_bounds or axis is None, I1) for axis in axes],
        }

    @property
    def moved(self) -> Value:
        """The vector that is read or written."""
        raise NotImplementedError

    @property
    def axes(self) -> list[int | None]:
        """For each axis of the vector, that of the array. `None` repeats one element."""
        atoms = (each.atom for each in self.permutation_map.results)
        return [atom.position if isinstance(atom, Input) else None for atom in atoms]

    @property
    def mask_axes(self) -> list[int]:
        """The vector's axes that its mask has: those that move, in the array's order."""
        moving = ((axis, own) for own, axis in enumerate(self.axes) if axis is not None)
        return [own for _, own in sorted(moving)]

    @property
    def mask_shape(self) -> Shape:
        return tuple(self.moved.type.shape[axis] for axis in self.mask_axes) or (1,)

    @property
    def is_in_bounds(self) -> bool:
        return all(each.value for each in self.in_bounds)

    @property
    def is_like_a_load(self) -> bool:
        """Whether it takes one row and promises to stay in bounds, as `vector.load` does."""
        return self.axes == [self.array.type.rank - 1] and self.is_in_bounds

    def verify(self) -> None:
        map, rank, moved = self.permutation_map, len(self.indices), self.moved.type
        common.verify_subscripts(self, self.array, rank)
        self.require(A_VECTOR.accepts(moved), "needs a vector")
        common.verify_element(self, self.array, moved.element)
        fits = map.dimensions == rank and not map.symbols
        fits = fits and len(map.results) == len(self.in_bounds) == moved.rank
        repeats = map.results.count(AffineExpr(0)) if isinstance(self, TransferRead) else 0
        fits = fits and len(set(self.axes) - {None}) + repeats == moved.rank
        self.require(fits, "needs a map to a different axis for each of its vector's")
        fits = types_of(self.mask) in ((), (VectorType(self.mask_shape, I1),))
        self.require(fits, "takes at most one mask, with an i1 for each lane")

    @property
    def buffers(self) -> list[Value]:
        return [self.array] if isinstance(self.array.type, MemRefType) else []


class _Padding(Operands):
    """One operand, in the middle of others whose number varies."""

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = [parser.value()]


class TransferRead(Transfer, name="vector.transfer_read", can_trap=True):
    syntax = (
        " $array[$indices], $padding{{, $mask}} $dictionary : type($array), type(results)$defaults"
    )
    array = Operand(AN_ARRAY)
    indices = Operands(AN_INDEX)
    padding = _Padding(A_SCALAR)
    mask = Operands(A_VECTOR)

    @property
    def moved(self) -> Value:
        return self.result

    def verify(self) -> None:
        super().verify()
        fits = types_of(self.padding) == (self.array.type.element,)
        self.require(fits, "needs one padding value, of the elements' type")

    @property
    def effects(self) -> Effects:
        return Effects(reads=self.buffers)


class TransferWrite(
    Transfer, DestinationStyle, name="vector.transfer_write", result_count=None, can_trap=True
):
    syntax = (
        " $value, $array[$indices]{{, $mask}} $dictionary : type($value), type($array)$defaults"
    )
    value = Operand(A_VECTOR)
    array = Operand(AN_ARRAY)
    indices = Operands(AN_INDEX)
    mask = Operands(A_VECTOR)

    @staticmethod
    def of(
        value: Value, array: Value, at: Sequence[Value], mask: Sequence[Value], **along: Any
    ) -> TransferWrite:
        types = [array.type] if isinstance(array.type, TensorType) else []
        return TransferWrite(value, array, at, mask, types=types, **along)

    @property
    def moved(self) -> Value:
        return self.value

    @property
    def destination_position(self) -> int | None:
        return None if self.buffers else 1

    def verify(self) -> None:
        super().verify()
        verify_result_of_update(self, self.array)

    @property
    def effects(self) -> Effects:
        return Effects(writes=self.buffers)


def verify_result_of_update(op: Operation, array: Value) -> None:
    fits = types_of(op.results) == (() if isinstance(array.type, MemRefType) else (array.type,))
    op.require(fits, "must give a new tensor if it is given one, and otherwise nothing")


class Indirect(Maskable):
    """Each lane that is switched on touches the element `offsets[lane]` after `array[indices]`.

    The elements are counted in row-major order, so an offset may lead into another row.
    """

    array = Operand(AN_ARRAY)
    indices = Subscripts(following=3)
    offsets = FromTheEnd(common.INTEGERS, -3)
    mask = FromTheEnd(A_VECTOR, -2)
    value = FromTheEnd(A_VECTOR, -1)

    @property
    def mask_shape(self) -> Shape:
        return self.value.type.shape

    @property
    def buffers(self) -> list[Value]:
        return [self.array] if isinstance(self.array.type, MemRefType) else []

    def verify(self) -> None:
        self.require(self.indices, "needs an axis, offsets, a mask and a vector")
        common.verify_subscripts(self, self.array, len(self.indices))
        common.verify_element(self, self.array, self.value.type.element)
        fits = (
            self.mask.type == self.offsets.type.with_element(I1) == self.value.type.with_element(I1)
        )
        self.require(fits, "needs an offset and an i1 for each lane")


_INDIRECT = (
    " $array[$indices] [$offsets], $mask, $value attr-dict"
    " : type($array), type($offsets), type($mask), type($value)"
)


class Gather(Indirect, name="vector.gather", can_trap=True):
    """The lanes that are switched off come from `value`."""

    syntax = _INDIRECT + " into type(results)"

    def infer(self) -> Type:
        return self.value.type

    @property
    def effects(self) -> Effects:
        return Effects(reads=self.buffers)


class Scatter(Indirect, name="vector.scatter", result_count=None, can_trap=True):
    """Of two lanes that write one element, the later wins."""

    syntax = _INDIRECT + "{{ -> type(results)}}"

    def verify(self) -> None:
        super().verify()
        verify_result_of_update(self, self.array)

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
    """Switches off some lanes of the one operation in its block."""

    syntax = " $mask{{, $passthru}} $body$ending attr-dict : type($mask){{ -> $result_types}}"
    mask = Operand(A_VECTOR)
    passthru = Operands(A_VECTOR)
    body = Body(Yield)
    ending = Implied(_yield_the_results)
    result_types = Results()

    @staticmethod
    def around(op: Maskable, mask: Value) -> Mask:
        block = Block()
        block.insert(Yield(block.insert(op).results))
        return Mask(mask, (), types=types_of(op.results), regions=[Region(block)])

    @property
    def effects(self) -> Effects:
        return self.masked.effects

    @property
    def masked(self) -> Maskable:
        op, end = self.body.first, self.body.terminator
        is_alone = op and op.next is end and list(op.results) == end.operands
        if not (is_alone and isinstance(op, Maskable)) or (isinstance(op, Transfer) and op.mask):
            self.fail(
                "is supported only around one transfer, gather, reduction or product with no mask"
            )
        return op

    def verify(self) -> None:
        _verify_mask(self, self.mask.type)
        self.masked.verify()
        self.require(self.masked.mask_shape == self.mask.type.shape, "needs an i1 for each lane")
        if self.passthru:
            fits = isinstance(self.masked, Gather) and types_of(self.passthru) == types_of(
                self.results
            )
            self.require(fits, "takes a value for its masked lanes only for a gather, of that type")
