"""Where values go in loops, branches and updates, and which keep their shapes on the way."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import common, scf, shape, tensor, toy
from toyc.ir import builtin
from toyc.ir.core import Block, Operation, Value

_KEEP_SHAPE = (toy.Assign, toy.Update, toy.Cast, tensor.Cast)


def destinations(op: Operation) -> list[Sequence[Value]]:
    """The lists of block arguments or results that the last operands of `op` may become."""
    holder = op.holder
    loop = holder if isinstance(op, builtin.Yield) else op
    if isinstance(loop, scf.While):
        return [loop.carried]
    if isinstance(loop, common.Loop):
        return [loop.carried, loop.results]
    if isinstance(op, scf.Condition) and isinstance(holder, scf.While):
        return [holder.body.arguments, holder.results]
    return [loop.results] if op is not loop and isinstance(loop, scf.If | shape.Assuming) else []


def passed(op: Operation) -> list[Value]:
    """The operands that have `destinations`."""
    found = destinations(op)
    return op.operands[len(op.operands) - len(found[0]) :] if found else []


def pass_instead(op: Operation, values: Sequence[Value]) -> None:
    op.set_operands([*op.operands[: len(op.operands) - len(values)], *values])


def is_view(op: object) -> bool:
    """Whether it gives a tensor that will share the buffer of its first operand."""
    is_reshape = isinstance(op, toy.Reshape) and not op.needs_loops
    return is_reshape or isinstance(op, tensor.Cast | tensor.Reshape)


def viewed(value: Value) -> Value:
    while isinstance(value.owner, Operation) and is_view(value.owner):
        value = value.owner.operands[0]
    return value


def taken_places(op: Operation) -> range:
    """The positions of the operands whose buffers `op` would take over, to change or pass on."""
    count = len(op.operands)
    if isinstance(op, tensor.Insert | toy.InsertSlice):
        return range(1, 2)
    if isinstance(op, toy.Fused):
        last = len(op.inputs) - 1
        return range(last, last + 1) if op.destination else range(0)
    return range(count if isinstance(op, common.Loop | builtin.Yield | scf.Condition) else 0)


def changed_by(op: Operation) -> list[Value]:
    """What it, or anything in its regions, would take over."""
    ops = [op] if op.isolated else op.walk()
    return [each.operands[place] for each in ops for place in taken_places(each)]


def shaped_like(value: Value) -> Value | None:
    """For what a loop or branch defines, the value from before it whose shape it must have.

    There is one if only `toy.assign` and `toy.update` lie between, as in any block from Toy.
    """
    op = value.owner.holder if isinstance(value.owner, Block) else value.owner
    if isinstance(op, scf.If):
        place = op.results.index(value)
        sources = {uncast(_followed(block.terminator.operands[place], op)) for block in op.blocks}
        return sources.pop() if len(sources) == 1 else None
    if not isinstance(op, scf.For | scf.While):
        return None
    if value in op.results:
        value = (op.carried if isinstance(op, scf.For) else op.body.arguments)[
            op.results.index(value)
        ]
    if (value := _followed(value, op)) not in op.carried:
        return None
    place = op.carried.index(value)
    return op.initial[place] if _followed(op.body.terminator.operands[place], op) is value else None


def uncast(value: Value) -> Value:
    """What it was, before it was cast to an unknown rank."""
    while isinstance(value.owner, tensor.Cast | toy.Cast) and not value.type.ranked:
        value = value.owner.operands[0]
    return value


def _followed(value: Value, within: Operation) -> Value:
    """Go back along values of one shape, to an argument of `within` or to one from outside it."""
    while value.block.holder is within:
        earlier: Value | None = None
        if isinstance(value.owner, _KEEP_SHAPE):
            earlier = value.owner.operands[0]
        elif isinstance(value.owner, Operation):
            earlier = shaped_like(value)
        elif isinstance(within, scf.While) and value.owner is within.body:
            earlier = passed(within.before.terminator)[within.body.arguments.index(value)]
        if earlier is None:
            break
        value = earlier
    return value
