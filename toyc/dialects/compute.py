"""`toy.compute`: a tensor that is given by a formula for its elements, in *index notation*.

    %c = toy.compute ins(%a, %b) -> tensor<2x4xf32> {
    ^bb0(%i: index, %j: index, %x: tensor<2x3xf32>, %y: tensor<3x4xf32>):
      %zero = arith.constant 0.0 : f32
      %sum = toy.reduce [3] from(%zero : f32) {
      ^bb0(%k: index, %so_far: f32):
        %left = tensor.extract %x[%i, %k] : tensor<2x3xf32>
        ...
        toy.produce %next : f32
      }
      toy.produce %sum : f32
    }

Toy's other operations have their `element` rule in Python. This one has it as IR, so it can stand
for an operation that somebody else has defined, as one of linalg is.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from toyc.dialects import affine, arith, common, tensor
from toyc.dialects.common import A_SCALAR, AN_INDEX, DYNAMIC, Mixed
from toyc.dialects.structured import Index, Reader, Sizes, StructuredOp, sizes_of
from toyc.ir import Block, Operation, Value, builtin, types_of
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Number
from toyc.ir.fields import Body, Constraint, Implied, Operands
from toyc.ir.properties import Flag, ListOf
from toyc.ir.types import INDEX, ScalarType, TensorType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft


class Produce(builtin.Yield, name="toy.produce"):
    def verify(self) -> None:
        self.verify_parent(Compute, Reduce)
        self.verify_types([each.type.element for each in cast(Operation, self.parent_op).results])


def _results_like_initial(draft: Draft) -> None:
    draft.types = types_of(draft.operands.get("initial", ()))


class Reduce(Operation, name="toy.reduce", pure=True, segmented=True, result_count=None):
    """Takes a step at each position within some extents. Its block also gets the accumulators."""

    syntax = " $static_extents from($initial : type($initial))$implied $body attr-dict"
    extents = Operands(AN_INDEX)
    initial = Operands(A_SCALAR)
    static_extents = Mixed("extents")
    implied = Implied(_results_like_initial)
    body = Body(Produce, labelled=True)
    identity = ListOf(Number, default=())
    """If it has one, the steps may be taken in any order."""

    def arguments_of(self, body: str) -> Sequence[Type]:
        return (INDEX,) * len(self.static_extents) + types_of(self.initial)

    def verify(self) -> None:
        parent, types = self.parent_op, types_of(self.initial)
        while isinstance(parent, Reduce):
            parent = parent.parent_op
        if not isinstance(parent, Compute):
            self.fail("must be inside 'toy.compute'")
        fits = set(self.extents) <= set(parent.body.arguments[parent.result.type.rank :])
        fits = fits and all(n == DYNAMIC or n >= 0 for n in self.static_extents)
        self.require(fits, "needs extents that are inputs, or constants of 0 or more")
        taken = types_of(self.body.arguments)
        fits = types == types_of(self.results) and taken == self.arguments_of("body")
        self.require(fits, "needs a block that takes a position and the accumulators")
        fits = not self.identity or (
            len(types) == 1 and tuple(n.type for n in self.identity) == types
        )
        self.require(fits, "can have an identity only for a single accumulator of that type")


def can_be_in_a_formula(op: Operation) -> bool:
    is_scalar = all(isinstance(each.type, ScalarType) for each in (*op.operands, *op.results))
    is_arithmetic = op.pure and is_scalar and len(op.results) == 1 and not op.regions
    return is_arithmetic or isinstance(op, tensor.Extract)


class Compute(StructuredOp, name="toy.compute", isolated=True, segmented=True):
    """A tensor given by a block, which takes a position and the inputs, and produces an element."""

    syntax = (
        "{{ ins($inputs : type($inputs))}}{{ sizes($unknown_sizes)}} -> type(results)"
        " $body attr-dict"
    )
    inputs = Operands(
        Constraint(
            "a scalar or a ranked tensor",
            lambda type: isinstance(type, (ScalarType, TensorType)) and type.ranked,
        )
    )
    unknown_sizes = Operands(AN_INDEX)
    body = Body(Produce, labelled=True)
    hoistable = Flag()
    """Nothing in it can trap, even if it runs before a loop that turns out to be empty."""

    def arguments_of(self, body: str) -> Sequence[Type]:
        return (INDEX,) * self.result.type.rank + types_of(self.inputs)

    def verify(self) -> None:
        type = self.result.type
        self.require(isinstance(type, TensorType), "must give a tensor")
        common.verify_sizes(self, [type], self.unknown_sizes)
        fits = types_of(self.body.arguments) == self.arguments_of("body")
        self.require(fits, "needs a block that takes a position and the inputs")
        for op in self.walk()[1:]:
            is_allowed = can_be_in_a_formula(op) or isinstance(op, (Reduce, Produce))
            op.require(is_allowed, "cannot be part of a 'toy.compute'")

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        given = iter(operands[len(self.inputs) :])
        return tuple([next(given)[0] if n is None else n for n in self.result.type.shape])

    def element(self, at: Index, read: Reader) -> Value:
        return _BodyCopier(self, read).results_of(self.body, at)[0]

    @property
    def has_inner_loop(self) -> bool:  # type: ignore[override]
        return any(isinstance(op, Reduce) for op in self.body)

    @property
    def costly(self) -> bool:  # type: ignore[override]
        return any(op.costly for op in self.walk()[1:])

    @property
    def only_moves(self) -> bool:  # type: ignore[override]
        others = [op for op in self.body if not isinstance(op, (affine.Apply, arith.Constant))]
        return len(others) == 2 and isinstance(others[0], tensor.Extract)

    @property
    def is_fill(self) -> bool:
        return all(op.terminator or isinstance(op, arith.Constant) for op in self.body)


class _BodyCopier:
    """Copies a body for one position, and asks a reader wherever that reads or reduces."""

    def __init__(self, op: Compute, read: Reader) -> None:
        self.read = read
        self.is_hoistable = op.hoistable
        self.outside = dict(zip(op.body.arguments[op.result.type.rank :], op.inputs, strict=True))
        self.copies: dict[Value, int | Value] = {}
        self.position = op.body.arguments[: op.result.type.rank]
        """That of the element, and of each reduction that is under way."""

    def results_of(self, block: Block, arguments: Sequence[int | Value]) -> list[Value]:
        self.copies.update(zip(block.arguments, arguments, strict=False))
        with self.read.pinned(() if self.is_hoistable else tuple(arguments)):
            for op in block:
                if not op.terminator:
                    self.copies.update(zip(op.results, self._copy(op), strict=True))
            return list(map(self._value, block.terminator.operands))

    def _copy(self, op: Operation) -> Sequence[int | Value]:
        if isinstance(op, Reduce):
            return self._reduce(op)
        if isinstance(op, tensor.Extract):
            return [self.read(self.outside[op.source], tuple(map(self._number, op.indices)))]
        if isinstance(op, affine.Apply):
            (result,) = op.map([AffineExpr.of(self._number(each)) for each in op.inputs])
            return [affine.evaluate(result, self.read.emit)]
        if op.result.type == INDEX and (known := arith.known_integer(op.result)) is not None:
            return [known]
        return [self.read.emit(op.clone({each: self._value(each) for each in op.operands}))]

    def _reduce(self, op: Reduce) -> Sequence[Value]:
        extents = Mixed.of(op, "static_extents")
        over = tuple([n if isinstance(n, int) else sizes_of(self.outside[n])[0] for n in extents])
        position = self.position
        self.position = position + op.body.arguments[: len(extents)]
        results = self.read.reduce(
            over,
            tuple(map(self._number, position)),
            list(map(self._value, op.initial)),
            lambda inner, so_far: self.results_of(op.body, [*inner, *so_far]),
            ordered=not op.identity,
            identity=next(iter(op.identity), None),
        )
        self.position = position
        return results

    def _number(self, old: Value) -> int | Value:
        return self.read(self.outside[old], ()) if old in self.outside else self.copies[old]

    def _value(self, old: Value) -> Value:
        new = self._number(old)
        return (
            self.read.emit(arith.Constant(value=Number(new, INDEX)))
            if isinstance(new, int)
            else new
        )
