"""Emits the merge of a reduction's partial results, as `analysis.reductions` has found it."""

from __future__ import annotations

from toyc.analysis.reductions import Merge
from toyc.dialects import arith, vector
from toyc.ir import Builder, Operation, Value


def with_operands(op: Operation, operands: list[Value]) -> Operation:
    """The same element-wise operation, on operands that may have another number of lanes."""
    type = operands[0].type.with_element(op.result.type)
    copy = op.assemble(operands, [type], op.attributes.copy())
    copy.location = op.location
    return copy


def merged(builder: Builder, merge: Merge, first: Value, second: Value) -> Value:
    """Two scalars, or two vectors lane by lane."""
    copies = {merge.first: first, merge.second: second}

    def copy_of(value: Value) -> Value:
        if value not in copies:
            assert isinstance(value.owner, arith.Constant)
            scalar = builder.emit(value.owner.clone({}))
            type = first.type.with_element(scalar.type)
            copies[value] = (
                builder.emit(vector.Broadcast(scalar, type=type)) if type.rank else scalar
            )
        return copies[value]

    for op in merge.ops:
        copies[op.result] = builder.emit(with_operands(op, list(map(copy_of, op.operands))))
    return copy_of(merge.result)


def narrowed(builder: Builder, merge: Merge, lanes: Value, width: int) -> Value:
    """Merge the halves of a vector until it has only `width` lanes."""
    while (half := vector.lanes(lanes) // 2) >= width:
        masks = range(half), range(half, 2 * half)
        low, high = (builder.emit(vector.Shuffle(lanes, lanes, mask=mask)) for mask in masks)
        lanes = merged(builder, merge, low, high)
    return lanes


def merged_lanes(builder: Builder, merge: Merge, so_far: Value, lanes: Value) -> Value:
    """A *horizontal reduction*: merge all the lanes with each other, and then with `so_far`."""
    lanes = narrowed(builder, merge, lanes, 2)
    first, second = (builder.emit(vector.Extract(lanes, position=[i])) for i in range(2))
    return merged(builder, merge, so_far, merged(builder, merge, first, second))
