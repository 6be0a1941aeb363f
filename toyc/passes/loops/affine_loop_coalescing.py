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

from collections.abc import Hashable

from toyc.dialects import affine
from toyc.ir import Module, Value
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.coalesce import can_coalesce, coalesce


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        if nests.takes_few_steps(root):
            continue
        views: dict[Hashable, Value] = {}
        for outer in reversed(root.find(affine.For)):
            inner = nests.inner_loops(outer)
            if len(inner) == 1 and can_coalesce(outer, inner[0]):
                context.remark(outer, "made one loop of this and the one inside it")
                coalesce(outer, inner[0], views)
