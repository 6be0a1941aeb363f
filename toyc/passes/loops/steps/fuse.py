"""Fusion makes one loop of two that have the same bounds. Distribution is its reverse.

    for i:  A(i)
    for i:  B(i)      is fused into      for i:  A(i);  B(i)

Fused, `B(0)` runs before `A(1)`. So in the fused form no dependence may lead from `B` to a later
iteration's `A`. The one test serves both directions.
"""

from __future__ import annotations

from collections.abc import Collection

from toyc.analysis.effects import effects_within
from toyc.analysis.speculation import is_speculatable
from toyc.dialects import affine
from toyc.ir import Builder, Operation
from toyc.ir.attributes import Array
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import at_start_of, remove_dead_code
from toyc.passes.loops.steps.excerpt import Copier
from toyc.passes.loops.steps.legality import require_no_dependence, require_only_memory
from toyc.passes.loops.steps.step import require, step


@step("fuse these loops")
def fuse(first: affine.For, second: affine.For) -> affine.For:
    """Make one loop of two with the same bounds, of which the second follows the first.

    Gives that loop, which is `second`. Whatever needs a result of `first` moves to after it.
    """
    between, op = [], first.next
    while op is not None and op is not second:
        between.append(op)
        op = op.next
    require(op is second, "the second does not follow the first in one block")
    are_alike = nests.bounds(first) == nests.bounds(second) and first.step == second.step
    require(are_alike, "their bounds or steps differ")
    dependents = _dependents(first, [*between, second])
    require(second not in dependents, "the second needs a result of the first")
    if not all(effects_within(each).only_reads for each in (first, *between, second)):
        require(all(map(is_speculatable, between)), "something with an effect stands between them")
        _try_on_copies(first, second)

    after = Builder.after(second)
    for each in dependents:
        after.insert(each.detach())
    _move_into(second, first)
    return second


def _dependents(first: affine.For, later: list[Operation]) -> list[Operation]:
    derived, found = set(first.results), []
    for op in later:
        if any(not derived.isdisjoint(inner.operands) for inner in op.walk()):
            derived.update(op.results)
            found.append(op)
    return found


def _try_on_copies(first: affine.For, second: affine.For) -> None:
    """The dependence analysis needs both bodies in one loop."""
    before = Builder.before(second)
    earlier, fused = before.insert(first.clone({})), before.insert(second.clone({}))
    later = set(fused.walk())
    _move_into(fused, earlier)
    try:
        _require_no_way_back(fused, later)
    finally:
        fused.erase()


def _require_no_way_back(loop: affine.For, later: Collection[Operation]) -> None:
    require_only_memory(loop)
    if not nests.is_independent(loop):
        require_no_dependence([loop], ["<"], lambda a, b: a.op in later and b.op not in later)


def _move_into(second: affine.For, first: affine.For) -> None:
    """Two reductions are one reduction together. Two independent loops need not be independent."""
    identities, merges = [*second.identities, *first.identities], [*second.merges, *first.merges]
    has_merge = affine.MERGE in first.take_marks() | second.take_marks()
    if first.carried and second.carried and len(identities) == len(merges):
        second.attributes[affine.REDUCTION] = Array(identities)
        if has_merge:
            second.attributes[affine.MERGE] = Array(merges)
    first.induction_variable.replace_with(second.induction_variable)
    results = []
    for initial, carried in zip(first.initial, first.carried, strict=True):
        argument, result = second.carry(initial)
        carried.replace_with(argument)
        results.append(result)
    start, end = at_start_of(second), second.body.terminator
    end.set_operands([*end.operands, *first.body.terminator.operands])
    for op in first.body:
        if not op.terminator:
            start.insert(op.detach())
    first.replace_with(*results)


@step("distribute this loop")
def distribute(loop: affine.For) -> list[affine.For]:
    """Give each of the loops inside a loop its own copy of that. Gives `loop` and the copies."""
    inner = nests.inner_loops(loop)
    holds_only_loops = all(op in inner or op.terminator or is_speculatable(op) for op in loop.body)
    require(holds_only_loops, "it must hold nothing but loops and arithmetic")
    require(not any(each.carried for each in (loop, *inner)), "it, or one of those, carries values")
    for count in range(1, len(inner)):
        _require_no_way_back(loop, {op for each in inner[count:] for op in each.walk()})

    copies = [loop]
    for each in inner[1:]:
        copier = Copier(loop)
        copy = copier.open(Builder.after(copies[-1]), loop, loop.marks)
        copier.move(copy.inside, each)
        copies.append(copy.op)
    remove_dead_code(loop)
    return copies
