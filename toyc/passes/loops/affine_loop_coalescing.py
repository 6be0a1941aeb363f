"""Make one long loop of two, where the inner one's rows lie end to end in every buffer.

    for c:  for y in 0 to 7:  for x in 0 to 7:  out[c, y, x] = a[c, y, x] * scale[c]

becomes

    %flat = memref.collapse_shape %a [[0], [1, 2]] : memref<8x7x7xf32> into memref<8x49xf32>
    for c:  for i in 0 to 49:  flat_out[c, i] = flat[c, i] * scale[c]

Rows of 7 never fill a vector of 16, and a row of 49 fills three. The order of the iterations does
not change. The inner loop's length must be known, and both loops be independent or one reduction.
It runs again after tiling, for the loops that pack.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module, Value
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.coalesce import coalesce, is_one_run
from toyc.passes.loops.steps.step import Decision


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        if nests.takes_few_steps(root):
            continue
        for outer in reversed(root.find(affine.For)):
            inner = nests.inner_loops(outer)
            if len(inner) == 1 and _pays(outer, inner[0]):
                with Decision(context, outer, "made one loop of this and the one inside it"):
                    coalesce([outer, inner[0]])


def _pays(outer: affine.For, inner: affine.For) -> bool:
    """It does if the new loop keeps the mark, and needs no division."""
    return (
        outer.step == inner.step == 1
        and (inner.extent or 0) > 0
        and outer.is_marked
        and outer.marks == inner.marks
        and nests.computations_in(outer)[1:-1] == nests.computations_in(inner)
        and all(_only_subscripts(loop.induction_variable) for loop in (outer, inner))
        and all(is_one_run(access, outer, inner) for access in inner.find(affine.Access))
    )


def _only_subscripts(value: Value) -> bool:
    return all(
        _only_subscripts(user.result) if affine.is_transparent(user)
        else isinstance(user, affine.Access) and getattr(user, "value", None) is not value
        for user in value.users
    )  # fmt: skip
