"""Loop normalisation: makes a loop count from 0, which is the form that the tilers work on."""

from __future__ import annotations

from toyc.analysis.affine import expressions_of
from toyc.dialects import affine
from toyc.ir import Builder
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests


def normalize_loop(loop: affine.For, root: affine.For) -> None:
    """It leaves a loop that has a step, or bounds that are not known before the nest of `root`."""
    if loop.step != 1 or not nests.has_fixed_bounds(loop):
        return
    (lower,), (length,), inside = expressions_of(loop.lower), nests.extents(loop), root.walk()
    if any(value.block.parent_op in inside for value in [*lower.values(), *length.values()]):
        return
    if length.known is None or length.known < 0:
        length = build.greatest(Builder.before(root), 0, length)
    loop.rebind(build.applied(0), build.applied(length), loop.initial)
    if lower == 0:
        return
    variable, users = loop.induction_variable, list(loop.induction_variable.users)
    start = Builder(loop.body, loop.location, loop.body.first)
    shifted = build.index(start, lower + AffineExpr.of(variable))
    variable.replace_with(shifted, users)
