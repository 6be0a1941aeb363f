"""Wraps operations in a `toy.fused`, which will become one loop nest."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, fusion, tensor
from toyc.dialects.structured import Size, StructuredOp, trace_sizes
from toyc.ir import Block, Builder, Operation, Region, Value, types_of


def can_be_grouped(op: Operation) -> bool:
    """A group may run later than its members stood, so they must be past failing."""
    if not isinstance(op, StructuredOp) or isinstance(op.parent_op, fusion.Fused):
        return False
    return op.result.type.ranked and not op.effects.can_fail and op.needs_loops


def measure(builder: Builder, size: Size) -> Value:
    if isinstance(size, tuple):
        return builder.emit(tensor.Dim(size[0], arith.index(builder, size[1])))
    return arith.index(builder, size)


def make_group(members: Sequence[StructuredOp], in_place: bool = False) -> None:
    """Replace the last member with a group of them all, and erase those that nothing else uses.

    What an update changes is the last input. If the group also reads that tensor, it does so
    through another input, which forces a copy, unless the reads are safe `in_place`.
    """
    root, builder = members[-1], Builder.before(members[-1])
    updated = [root.destination] if isinstance(root, fusion.InsertSlice) else []
    used = [value for op in members for value in op.operands]
    for value in updated:
        used.remove(value)
        used = [each for each in used if not (in_place and each is value)]
    inputs = [value for value in dict.fromkeys(used) if value.owner not in members] + updated
    block = Block(types_of(inputs))
    mapping = dict(reversed(list(zip(inputs, block.arguments, strict=True))))
    for op in members:
        copy = block.insert(op.clone(mapping))
    if updated:
        copy.set_operand(1, block.arguments[-1])
    Builder(block, root.location).insert(fusion.Yield(mapping[root.result]))

    unknown = root.result.type.unknown_axes
    traced = trace_sizes(members)[root.result] if unknown else ()
    sizes = [measure(builder, traced[axis]) for axis in unknown]
    group = fusion.Fused(inputs, sizes, (), types=[root.result.type], regions=[Region(block)])
    group.in_place = in_place
    root.replace_with(builder.emit(group))
    for op in reversed(members[:-1]):
        if not op.is_used:
            op.erase()
