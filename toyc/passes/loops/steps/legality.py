"""The questions that steps ask before they change anything. Each refuses if the answer is no."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from toyc.analysis.aliases import may_alias
from toyc.analysis.dependences import Access, Direction, dependence, described
from toyc.analysis.effects import effects_within
from toyc.analysis.reductions import exact_identity, merges_of
from toyc.analysis.speculation import may_trap
from toyc.dialects import affine, memref, runtime
from toyc.ir import Operation
from toyc.ir.attributes import UNIT, Array
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import Decision, refuse, require, step


def require_only_memory(root: Operation, may_check: bool = False) -> None:
    """Loads and stores may be reordered if no dependence forbids it. Other effects never may."""
    inside = root.walk()
    for op in inside:
        is_own = isinstance(op, memref.Allocation) or (
            isinstance(op, memref.Dealloc) and op.buffer.owner in inside
        )
        is_check = may_check and isinstance(op, runtime.Check)
        if not (op.effects.only_accesses_memory or is_own or is_check):
            refuse(f"its '{op.name}' has an effect that must stay in order")


def require_no_dependence(
    loops: Sequence[affine.For],
    directions: Sequence[Direction],
    among: Callable[[Access, Access], bool] = lambda first, second: True,
) -> None:
    if found := dependence(loops, directions, among=among):
        decision = Decision.current.get()
        is_read = decision is None or decision.remarks is not None  # An example takes a search.
        refuse(described(found, loops, directions) if is_read else "it has a dependence")


def require_perfect_nest(loops: Sequence[affine.For]) -> None:
    """The loops must span a rectangle, and what stands between them must be free to run at other
    times. Any values that they carry must go straight down to the last, and straight back up."""
    inside = set(loops[0].walk())
    for outer, inner in pairwise(loops):
        require(inner.parent_op is outer, "each loop must lie directly in the one before it")
        require(nests.carries_straight(outer, inner), "a value that one carries is used between")
        for op in nests.between(outer, inner):
            if op.regions or not op.effects.only_reads:
                refuse(f"an operation '{op.name}' stands between the loops")
            if op.effects.reads:
                effects = effects_within(loops[0])
                changed = [*effects.writes, *effects.frees]
                is_stale = any(may_alias(a, b) for a in op.effects.reads for b in changed)
                require(not (is_stale or effects.is_unknown), "they write what is loaded between")
        is_fixed = all(value.definer not in inside for value in nests.values_in_bounds(inner))
        require(is_fixed, "the bounds of an inner loop depend on an outer one")
        require(not may_trap(inner), "an inner bound may divide by zero")


def require_permutable(loops: Sequence[affine.For]) -> None:
    """The loops of a perfect nest may be put in any order if no dependence goes forwards in one
    and backwards in a later one. An independent loop has no dependence that goes forwards."""
    require_perfect_nest(loops)
    require_only_memory(loops[0])
    if loops[0].carried:
        require_any_order(loops[0])
        return
    for forward, backward in combinations(range(len(loops)), 2):
        if not nests.is_independent(loops[forward]):
            directions: list[Direction] = ["=" if k < forward else "*" for k in range(len(loops))]
            directions[forward], directions[backward] = "<", ">"
            require_no_dependence(loops, directions)


def require_any_order(loop: affine.For) -> None:
    """The loop must be independent, or a reduction that may be split. If no mark says so yet, this
    asks the dependence analysis, and leaves the answer as a mark."""
    if nests.is_independent(loop) or merges_of(loop):
        return
    require_only_memory(loop, may_check=True)
    if not loop.carried:
        require_no_dependence([loop], ["<"])
        loop.attributes[affine.INDEPENDENT] = UNIT
        return
    require(not effects_within(loop).writes, "it carries a value, and also stores")
    found = [exact_identity(loop, position) for position in range(len(loop.carried))]
    identities = [each for each in found if each is not None]
    loop.attributes[affine.REDUCTION] = identities[0] if len(identities) == 1 else Array(identities)
    cause = "it carries a value whose order matters; a float sum needs 'fastmath<reassoc>'"
    require(merges_of(loop), cause)


@step("mark this loop as unordered")
def mark_unordered(loop: affine.For) -> affine.For:
    """Prove that a loop's iterations may run in any order, and mark it so.

    The mark is `toy.independent` or `toy.reduction`. Later steps go by it, and need no analysis.
    """
    require_any_order(loop)
    return loop
