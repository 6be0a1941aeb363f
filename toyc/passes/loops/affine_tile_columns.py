"""Turn a reduction that walks down columns into one that streams along rows.

    for j:  out[j] = tail(for i: accumulate a[i, j])
becomes
    for each tile of columns:
      for each band of 8 rows:
        for j in the tile:  totals[j] = for i in the band: accumulate a[i, j]
      for j in the tile:  out[j] = tail(totals[j])

Going down a column uses one element of each cache line that it fetches. After this *loop
interchange* the loop over `j` reads consecutive elements, and is the one to be vectorised. A band
shares a load and a store of its total, and a tile keeps the totals in the cache. Many rows are
first cut into slabs, which give threads something to share when there are few columns.

It fires where more loads are strided in the reduction, and contiguous in the loop around it, than
the other way round. The reduction's merge must be known.
"""

from __future__ import annotations

from itertools import takewhile
from math import ceil

from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.coalesce import as_one
from toyc.passes.loops.steps.interchange import interchange
from toyc.passes.loops.steps.packing import keep_results
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.tile import divide, tile

BAND = 8
TILE = 16 << 10
"""In bytes."""
MAX_SLABS = 16
MIN_SLAB = 128
"""In rows."""


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        outer = list(takewhile(nests.is_independent, nests.band(root)))
        found = (
            [each for each in nests.inner_loops(outer[-1]) if _pays(each, outer)] if outer else []
        )
        for rows in found:
            with Decision(context, rows, "interchanged this reduction, to read along rows"):
                _read_along_rows(outer, rows, is_last=rows is found[-1])


def _pays(rows: affine.For, outer: list[affine.For]) -> bool:
    """A few rows need no bands: the vectoriser will take the loop over columns as it is."""
    is_plain = nests.band(rows) == rows.find(affine.For) == [rows] and bool(merges_of(rows))
    is_large = is_plain and not (nests.is_small([*outer, rows]) or nests.spans_at_most(rows, BAND))
    return is_large and nests.walks_columns(rows, outer[-1])


def _read_along_rows(outer: list[affine.For], rows: affine.For, is_last: bool) -> None:
    if not nests.spans_at_most(rows, 2 * MIN_SLAB - 1):
        # A power of two is shared evenly by as many threads as there usually are.
        most = 1 << ((rows.extent or MAX_SLABS * MIN_SLAB) // MIN_SLAB).bit_length() - 1
        slab, _ = divide(rows, min(most, MAX_SLABS), least=MIN_SLAB)
        outer = keep_results(split_reduction(rows), outer[0], [slab, *outer])
    elif not is_last:  # The nest must stay as it is for the next reduction.
        outer = keep_results(rows, outer[0], outer)
    *others, columns = outer
    tiles, _ = tile([columns], [_tile_for(columns)])
    bands, _ = tile([rows], [BAND])
    columns, _ = keep_results(bands, columns, [columns], accumulate=True)
    interchange(columns, bands)
    as_one([*others, tiles])


def _tile_for(columns: affine.For) -> int:
    """Tiles of about one size, in whole vectors."""
    most, length = TILE // nests.widest_element(columns), columns.extent
    if length is None or length <= most:
        return most
    return min(most, ceil(length / ceil(length / most) / 64) * 64)
