"""The edits that steps are made of. None of them tests whether it is legal."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from toyc.analysis.ranges import Ranges
from toyc.dialects import affine
from toyc.ir import Builder, Operation
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import require

MAX_STEP = 1 << 48
"""A position plus a step must not overflow."""


def at_start_of(loop: affine.For) -> Builder:
    return Builder(loop.body, loop.location, loop.body.first)


def set_bounds(
    loop: affine.For, lowers: Iterable[AffineExpr], uppers: Iterable[AffineExpr]
) -> None:
    loop.rebind(_tightest(lowers, max), _tightest(uppers, min), loop.initial)


def _tightest(bounds: Iterable[AffineExpr], choose: Callable[[int, int], int]) -> affine.Applied:
    """Of two bounds that differ by a constant, one is enough."""
    constants: dict[AffineExpr, int] = {}
    for bound in bounds:
        terms = AffineExpr(0, bound.terms)
        constants[terms] = choose(constants.get(terms, bound.constant), bound.constant)
    return affine.Applied.of(*(terms + constant for terms, constant in constants.items()))


def enclose(loop: affine.For, outer: affine.For) -> None:
    """Move a loop into an empty one that stands before it, which then carries its values too."""
    for old, new in zip(loop.results, outer.results, strict=True):
        old.replace_with(new)
    outer.rebind(outer.lower, outer.upper, loop.initial)
    loop.rebind(loop.lower, loop.upper, outer.carried)
    outer.body.insert(loop.detach(), before=outer.body.terminator)
    outer.body.terminator.set_operands(list(loop.results))


def dissolve(loop: affine.For) -> None:
    """Move the body out in front, and leave the loop empty. Its variable is the caller's task."""
    for carried, initial in zip(loop.carried, loop.initial, strict=True):
        carried.replace_with(initial)
    for result, yielded in zip(loop.results, loop.body.terminator.operands, strict=True):
        result.replace_with(yielded)
    for op in loop.body:
        if not op.terminator:
            loop.block.insert(op.detach(), before=loop)


def replace_by_its_body(loop: affine.For) -> None:
    """For a loop that runs exactly once."""
    first = build.index(Builder.before(loop), nests.bounds(loop)[0][0])
    loop.induction_variable.replace_with(first)
    dissolve(loop)
    loop.erase()


def sink_into(inner: affine.For, outer: affine.For) -> None:
    """Move what stands between two loops into the inner one."""
    set_bounds(inner, *nests.bounds(inner))  # Now they use no constant that is about to move.
    start = at_start_of(inner)
    for op in nests.between(outer, inner):
        start.insert(op.detach())


def peel(loop: affine.For, factor: int) -> list[affine.For]:
    """Make a loop run a multiple of `factor` times. Gives copies of it that do what is left over.

        for i = 0 to n   becomes   for i = 0 to n // 4 * 4   and   for i = n // 4 * 4 to n

    A loop stops at the least of its upper bounds, but no lower bound can be a minimum. So each
    *ragged* bound, whose distance is no multiple, gets a copy that is empty unless it is the least.
    """
    (first, *_), uppers = lowers, _ = nests.bounds(loop)
    span = factor * loop.step
    require(span <= MAX_STEP, "its step would be too large")
    is_aligned = all(nests.is_multiple(each - first, span) for each in lowers[1:])
    require(is_aligned, f"it has several lower bounds, which may not be a multiple of {span} apart")
    ragged = [each for each in uppers if not nests.is_multiple(each - first, span)]
    ends = {each: first + (each - first).ceildiv(loop.step) // factor * span for each in ragged}
    left_over: list[affine.For] = []
    for count, bound in enumerate(ragged):
        last = left_over[-1] if left_over else loop
        rest = Builder.after(last).insert(loop.clone({}))
        for old, new in zip(last.results, rest.results, strict=True):
            old.replace_with(new)
        rest.rebind(rest.lower, rest.upper, last.results)
        # Where a loop's bounds cross, its whole steps end before they begin.
        may_cross = len(lowers) > 1 or not Ranges().proves_at_most(first, bound)
        starts = [ends[bound], *lowers] if may_cross else [ends[bound]]
        set_bounds(rest, starts, [*uppers, *map(ends.__getitem__, ragged[:count])])
        left_over.append(rest)
    set_bounds(loop, lowers, [ends.get(each, each) for each in uppers])
    return left_over


def keep_first_part(loop: affine.For, parts: int) -> AffineExpr:
    """Cut a loop short, to the first of so many equal parts. Gives the length of one."""
    (lower,), (upper,) = nests.bounds(loop)
    length = build.computed_once(Builder.before(loop), (upper - lower) // parts)
    set_bounds(loop, [lower], [lower + length])
    return length


def remove_dead_code(root: Operation) -> None:
    for op in reversed(root.walk()[1:]):
        if not op.is_used and op.removable:
            op.erase()
