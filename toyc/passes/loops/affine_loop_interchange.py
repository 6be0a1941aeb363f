"""Reorder the loops of a nest, so that the innermost one walks along rows.

    affine.for %j = 0 to %m { affine.for %i = 0 to %n { ... %a[%i, %j] ... } }
becomes
    affine.for %i = 0 to %n { affine.for %j = 0 to %m { ... %a[%i, %j] ... } }

The loop with the fewest strided accesses moves inwards, for as long as no dependence forbids it. In
a nest such as `c[i, j] += a[i, k] * b[k, j]` the loop over `k` goes innermost instead, whatever its
strides: there it becomes a reduction, and the nest a contraction that can be tiled. If
another loop stands beside that nest, the loop around both is first *distributed* over them.

Each element still gets its updates in the same order, so no result changes. It takes nests that
have no marks, and loops whose bounds do not depend on each other.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.fuse import distribute
from toyc.passes.loops.steps.interchange import interchange
from toyc.passes.loops.steps.step import Decision


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module):
        if nests.takes_few_steps(root):
            continue
        roots = [root]
        if _hides_a_contraction(root):
            with Decision(context, root, "gave each loop inside this one a copy of it"):
                roots = distribute(root)
        for loops in (loops for each in roots for loops in _innermost_perfect_nests(each)):
            accesses = loops[0].find(affine.Access)
            for reduced in reversed(_contracted(loops)):
                _sink(reduced, loops, context)
                loops.remove(reduced)
            _sink(_most_contiguous(loops, accesses), loops, context)


def _hides_a_contraction(root: affine.For) -> bool:
    inner = nests.inner_loops(root)
    return len(inner) > 1 and any(_contracted([root, *nests.perfect_nest(each)]) for each in inner)


def _innermost_perfect_nests(root: affine.For) -> list[list[affine.For]]:
    loops = nests.perfect_nest(root)
    if inner := nests.inner_loops(loops[-1]):
        is_reduction = len(inner) == 1 and inner[0].carried and not inner[0].find(affine.Store)
        if not is_reduction:
            return [each for loop in inner for each in _innermost_perfect_nests(loop)]
    return [loops] if len(loops) > 1 else []


def _contracted(loops: list[affine.For]) -> list[affine.For]:
    """The loops that the only store stays put in, if each other load is reused by some loop."""
    stores = loops[-1].find(affine.Store)
    if len(stores) != 1 or len(loops) < 3 or nests.inner_loops(loops[-1]):
        return []
    fixed = [loop for loop in loops if not nests.moves(stores[0], loop)]
    loads = [op for op in loops[1].find(affine.Load) if op.buffer is not stores[0].buffer]
    are_reused = all(any(not nests.moves(op, loop) for loop in loops) for op in loads)
    is_rectangle = all(map(nests.has_fixed_bounds, loops))
    is_product = len(loops) - len(fixed) > 1 and len(loads) > 1 and are_reused
    return fixed if is_product and is_rectangle else []


def _most_contiguous(loops: list[affine.For], accesses: list[affine.Access]) -> affine.For:
    """Of equals, the one that is already furthest in. A store that jumps counts twice."""

    def cost(loop: affine.For) -> tuple[bool, int]:
        jumps = [op for op in accesses if nests.is_strided(op, loop)]
        is_idle = not any(nests.is_contiguous(op, loop) for op in accesses)
        return is_idle, len(jumps) + sum(isinstance(op, affine.Store) for op in jumps)

    return min(reversed(loops), key=cost)


def _sink(loop: affine.For, loops: list[affine.For], context: Context) -> None:
    for inner in loops[loops.index(loop) + 1 :]:
        reason = f"interchanged this loop with the one on line {inner.location.line}"
        with Decision(context, loop, reason) as decision:
            interchange(loop, inner)
        if not decision.is_taken:
            return
