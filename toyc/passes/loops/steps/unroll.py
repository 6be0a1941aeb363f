"""Unrolling: one step of a new loop does the work of several iterations, one after the other."""

from __future__ import annotations

from toyc.analysis.affine import expressions_of
from toyc.dialects import affine
from toyc.ir import Builder
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests


def can_unroll(loop: affine.For, factor: int) -> bool:
    """The order stays, so it is always right. But where the rest begins must be one expression."""
    counts = [extent.ceildiv(loop.step).known for extent in nests.extents(loop)]
    ragged = [count for count in counts if count is None or count % factor]
    return len(loop.lower_map.results) == 1 and len(ragged) <= 1


def unroll(loop: affine.For, factor: int) -> affine.For:
    """Gives the new loop. The old one does the iterations that are left, if there can be any."""
    (lower,), stride = expressions_of(loop.lower), factor * loop.step
    counts = [extent.ceildiv(loop.step) for extent in nests.extents(loop)]
    ends = [lower + count // factor * stride for count in counts]
    new = build.NewLoop(Builder.before(loop), lower, *ends, step=stride, initial=loop.initial)
    carried = new.op.carried
    for copy in range(factor):
        position = build.index(new.inside, new.at + copy * loop.step)
        mapping = dict(zip(loop.body.arguments, [position, *carried], strict=True))
        for op in loop.body:
            if not op.terminator:
                new.inside.insert(op.clone(mapping))
        carried = [mapping.get(value, value) for value in loop.body.terminator.operands]
    results = new.carry_on(carried)
    ragged = [
        end for end, n in zip(ends, counts, strict=True) if n.known is None or n.known % factor
    ]
    if ragged:
        may_cross = (AffineExpr.of(ragged[0] - lower).known or -1) < 0
        starts = [*ragged, lower] if may_cross else ragged
        loop.rebind(build.applied(*starts), loop.upper, results)
    else:
        loop.replace_with(*results)
    return new.op
