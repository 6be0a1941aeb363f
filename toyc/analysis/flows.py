"""Where values go in loops and branches, and which keep their shapes on the way."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import common, scf, toy
from toyc.ir import Operation, Value
from toyc.ir.interfaces import KeepsShape, RegionBranch


def destinations(op: Operation) -> list[Sequence[Value]]:
    """The lists of block arguments or results that the last operands of `op` may become."""
    branch = op.parent_op if op.terminator else op
    return branch.targets_of(op) if isinstance(branch, RegionBranch) else []


def passed(op: Operation) -> list[Value]:
    """The operands that have `destinations`."""
    found = destinations(op)
    return op.operands[len(op.operands) - len(found[0]) :] if found else []


def incoming(value: Value) -> list[Value] | None:
    """The values that may flow into an argument or result of a loop or a branch, if it is one."""
    branch = value.definer
    if not isinstance(branch, RegionBranch):
        return None
    sources = [branch, *(block.terminator for block in branch.blocks)]
    found = [
        passed(source)[targets.index(value)]
        for source in sources
        for targets in branch.targets_of(source)
        if value in targets
    ]
    return found or None


def shaped_like(value: Value) -> Value | None:
    """For what a loop or branch defines, the value from before it whose shape it must have.

    There is one if only `toy.assign` and `toy.update` lie between, as in any block from Toy.
    """
    op = value.definer
    if isinstance(op, scf.If):
        place = op.results.index(value)
        sources = {uncast(_followed(block.terminator.operands[place], op)) for block in op.blocks}
        return sources.pop() if len(sources) == 1 else None
    if not isinstance(op, (scf.For, scf.While)):
        return None
    if value in op.results:
        inside = op.carried if isinstance(op, scf.For) else op.body.arguments
        value = inside[op.results.index(value)]
    if (value := _followed(value, op)) not in op.carried:
        return None
    place = op.carried.index(value)
    return op.initial[place] if _followed(op.body.terminator.operands[place], op) is value else None


def uncast(value: Value) -> Value:
    """The value as it was before any casts to an unknown rank."""
    while isinstance(value.owner, (common.Cast, toy.Cast)) and not value.type.ranked:
        value = value.owner.operands[0]
    return value


def _followed(value: Value, within: Operation) -> Value:
    """Go back along values of one shape, to an argument of `within` or to one from outside it."""
    while value.block.parent_op is within:
        earlier: Value | None = None
        if isinstance(value.owner, KeepsShape):
            earlier = value.owner.operands[0]
        elif isinstance(value.owner, Operation):
            earlier = shaped_like(value)
        elif isinstance(within, scf.While) and value.owner is within.body:
            earlier = passed(within.before.terminator)[within.body.arguments.index(value)]
        if earlier is None:
            break
        value = earlier
    return value
