"""Turn a reduction that walks down columns into one that streams along rows.

    for j:  out[j] = tail(for i: accumulate a[i, j])

becomes

    for each slab of rows and each tile of columns:
      for each band of 8 rows in the slab:
        for j in the tile:  partial[slab, j] = for i in the band: accumulate a[i, j]
    for each later slab:  for j:  partial[0, j] = merge(partial[0, j], partial[slab, j])
    for j:  out[j] = tail(partial[0, j])

Going down a column uses one element of each cache line that it fetches. After this *loop
interchange* the loop over `j` reads consecutive elements, and is the one to be vectorised. A band
shares a load and a store of the accumulator. Tiles keep the accumulators in the cache, and slabs
give threads something to share when there are few columns.

It fires where more loads are strided in the reduction, and contiguous in the loop around it, than
the other way round. The reduction's merge must be known.
"""

from __future__ import annotations

from itertools import takewhile

from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Builder, Module
from toyc.passes.common.build import greatest, least
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.interchange_reduction import ColumnBlocking, interchange_reduction

BAND = 8
TILE = 2048
MAX_SLABS = 16
MIN_SLAB = 256
"""In rows. It must be at least `MAX_SLABS`, or rounding could leave the last slab empty."""


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        outer = list(takewhile(nests.is_independent, nests.band(root)))
        if not outer or not nests.loads_can_move_up(root):
            continue
        for reduction in nests.inner_loops(outer[-1]):
            if _walks_columns(reduction, outer) and (merges := merges_of(reduction)):
                context.remark(reduction, "interchanged this reduction, to read along rows")
                before = Builder(root.block, reduction.location, root)
                wanted = nests.extent_of(reduction) // MIN_SLAB
                slabs = greatest(before, 1, least(before, MAX_SLABS, wanted))
                interchange_reduction(outer, reduction, merges, ColumnBlocking(slabs, BAND, TILE))


def _walks_columns(reduction: affine.For, outer: list[affine.For]) -> bool:
    is_plain = not nests.inner_loops(reduction) and not reduction.find(affine.Store)
    if not is_plain or nests.trip_count(reduction) is None or nests.is_small([*outer, reduction]):
        return False
    loads, columns = reduction.find(affine.Load), outer[-1]
    gain = [
        op for op in loads if nests.is_strided(op, reduction) and nests.is_contiguous(op, columns)
    ]
    lose = [op for op in loads if nests.is_strided(op, columns)]
    return len(gain) > len(lose)
