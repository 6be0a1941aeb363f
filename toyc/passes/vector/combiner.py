"""Finds how a reduction's loop takes in an element, so that partial results can be combined so too.

Lanes, threads and slabs of rows each accumulate by themselves. No pass knows `max` from `sum`: what
joins their results is a copy of the loop's own operations.
"""

from __future__ import annotations

from toyc.dialects import affine, arith, common, vector
from toyc.ir.builder import Builder
from toyc.ir.core import Operation, Value, types_of

LANEWISE = (common.Uniform, common.Selection, common.Conversion)


def like(op: Operation, operands: list[Value]) -> Operation:
    """The same operation, on operands with another number of lanes."""
    type = operands[0].type.with_element(op.result.type)
    copy = op.assemble(operands, [type], op.attributes.copy())
    copy.location = op.location
    return copy


def combiners(loop: affine.For) -> list[Combiner] | None:
    """One for each accumulator, or `None` unless the loop is a reduction that may be reordered."""
    if not loop.carried or tuple(each.type for each in loop.identities) != types_of(loop.carried):
        return None
    found = [Combiner(loop, position) for position in range(len(loop.carried))]
    return found if all(each.is_reorderable for each in found) else None


class Combiner:
    """The operations between one accumulator and its yield, in the innermost loop that has it."""

    def __init__(self, loop: affine.For, position: int) -> None:
        while inner := _passed_to(loop, position):
            loop, position = inner, inner.initial.index(loop.carried[position])
        self.accumulator = loop.carried[position]
        self.result = loop.body.terminator.operands[position]
        self.ops: list[Operation] = []
        derived = {self.accumulator}
        for op in loop.body:
            if not op.terminator and not all(derived.isdisjoint(o.operands) for o in op.walk()):
                self.ops.append(op)
                derived.update(op.results)
        inputs = dict.fromkeys(v for op in self.ops for v in op.operands if v not in derived)
        self.constants = [v.owner for v in inputs if isinstance(v.owner, arith.Constant)]
        self.elements = [v for v in inputs if v.owner not in self.constants] or list(inputs)
        yielded = [v for v in loop.body.terminator.operands if v in derived]
        self.is_apart = yielded == [self.result] and set(loop.carried).isdisjoint(self.elements)

    @property
    def is_reorderable(self) -> bool:
        """Rounding makes the order of a sum or product matter, unless it says that it does not."""
        rounds = [op for op in self.ops if isinstance(op, arith.AddF | arith.MulF)]
        return (
            self.is_apart
            and types_of(self.elements) == (self.accumulator.type,)
            and all(isinstance(op, LANEWISE) for op in self.ops)
            and all(op.may_reassociate for op in rounds)
        )

    def combine(self, builder: Builder, so_far: Value, element: Value) -> Value:
        values = {self.accumulator: so_far, **dict.fromkeys(self.elements, element)}
        for constant in self.constants:
            if constant.result not in values:
                scalar = builder.emit(constant.clone({}))
                wide = so_far.type.with_element(scalar.type)
                values[constant.result] = (
                    builder.emit(vector.Broadcast(scalar, type=wide)) if wide.rank else scalar
                )
        for op in self.ops:
            values[op.result] = builder.emit(like(op, [values[value] for value in op.operands]))
        return values[self.result]

    def fold(self, builder: Builder, so_far: Value, lanes: Value) -> Value:
        """Take every lane into `so_far`, by combining halves until two lanes are left."""
        while (half := vector.lanes(lanes) // 2) > 1:
            masks = range(half), range(half, 2 * half)
            low, high = (builder.emit(vector.Shuffle(lanes, lanes, mask=mask)) for mask in masks)
            lanes = self.combine(builder, low, high)
        first, second = (builder.emit(vector.Extract(lanes, position=[i])) for i in range(2))
        return self.combine(builder, so_far, self.combine(builder, first, second))


def _passed_to(loop: affine.For, position: int) -> affine.For | None:
    """The inner reduction that an accumulator goes straight into, and comes straight out of."""
    accumulator, yielded = loop.carried[position], loop.body.terminator.operands[position]
    inner = yielded.defined_by(affine.For)
    if (
        inner
        and inner.identities
        and list(accumulator.users) == [inner]
        and len(yielded.users) == 1
    ):
        return inner if inner.initial[inner.results.index(yielded)] is accumulator else None
    return None
