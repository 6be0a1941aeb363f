"""Loop fusion: makes one loop out of two that have the same bounds."""

from __future__ import annotations

from toyc.analysis.affine import expressions_of
from toyc.analysis.effects import effects_within
from toyc.dialects import affine
from toyc.ir import Builder, Operation
from toyc.ir.attributes import Array


def can_fuse_reductions(first: affine.For, second: affine.For) -> bool:
    """For two marked reductions in one block, of which `first` comes first.

    Nothing from the one to the other may write, so that all their loads see the same memory.
    """
    bounds = zip((first.lower, first.upper), (second.lower, second.upper), strict=True)
    return (
        first.step == second.step
        and all(expressions_of(ours) == expressions_of(theirs) for ours, theirs in bounds)
        and all(effects_within(op).only_reads for op in _from_to(first, second))
        and second not in _dependents(first, second)
    )


def fuse_reductions(first: affine.For, second: affine.For) -> None:
    """Move `first` down into `second`, and whatever needs its results to after both."""
    after = Builder.after(second)
    for op in _dependents(first, second):
        after.insert(op.detach())

    if affine.MERGE in first.attributes | second.attributes:
        second.attributes[affine.MERGE] = Array([*second.merges, *first.merges])
    second.attributes[affine.REDUCTION] = Array([*second.identities, *first.identities])
    first.induction_variable.replace_with(second.induction_variable)
    results = []
    for initial, carried in zip(first.initial, first.carried, strict=True):
        argument, result = second.carry(initial)
        carried.replace_with(argument)
        results.append(result)
    start, end = second.body.first, second.body.terminator
    end.set_operands([*end.operands, *first.body.terminator.operands])
    for op in first.body:
        if not op.terminator:
            second.body.insert(op.detach(), before=start)
    first.replace_with(*results)


def _from_to(first: Operation, last: Operation) -> list[Operation]:
    ops = [first]
    while ops[-1] is not last and ops[-1].next:
        ops.append(ops[-1].next)
    return ops


def _dependents(first: affine.For, last: affine.For) -> list[Operation]:
    """The operations, up to `last`, that need a result of `first`."""
    derived, found = set(first.results), []
    for op in _from_to(first, last)[1:]:
        if any(not derived.isdisjoint(inner.operands) for inner in op.walk()):
            derived.update(op.results)
            found.append(op)
    return found
