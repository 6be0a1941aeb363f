"""The steps that turn a contraction into a *micro-kernel*, which keeps its results in registers.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])
becomes
    for each tile of the result:                                              1. tile
      for each block of k:                                                    2. keep_results
        panels = that part of b                                               3. pack
        for each strip of 6 rows:
          for each panel of 8 columns:                                        4. pad, jam, vectorise
            totals[6 x 8] += for k in the block:  a[0 to 5, k] * panels[panel, k, 0 to 7]
      for i, j in the tile:  out[i, j] = tail(totals[i, j])

The plain nest does two loads for each multiplication. The micro-kernel loads a row of a panel once
for six rows of `a`, and packing lays the panels out in the order in which it reads them. The
scheme is that of Goto and van de Geijn, "Anatomy of High-Performance Matrix Multiplication".

A convolution's pixels and its reduction are each several loops. One of them is tiled, and those
inside it stay whole. In a local buffer they lie end to end, and so can be taken as one loop. If its
filters are to be the columns, the contraction is *transposed*: the totals then have a row for each
pixel, and are transposed back before the tile is finished.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Value
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.products import operands
from toyc.passes.loops.products.blocking import Blocking, Loops, place_to_cut, steps_in
from toyc.passes.loops.steps.coalesce import as_one
from toyc.passes.loops.steps.interchange import interchange, lift
from toyc.passes.loops.steps.mirror import mirror
from toyc.passes.loops.steps.packing import Axis, keep_results, pack
from toyc.passes.loops.steps.pad import pad
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.step import ScheduleError
from toyc.passes.loops.steps.tile import divide, tile
from toyc.passes.loops.steps.transpose import transpose
from toyc.passes.loops.steps.unroll import unroll
from toyc.passes.loops.steps.vectorize import vectorize

SHORT_LOOP = 4
"""The innermost of several loops of a reduction is unrolled, if it has no more steps than these."""


def tile_contraction(nest: Contraction, size: Blocking) -> None:
    """`outer` and `inner` are the loops over the results, in the order in which they are nested."""
    written, height, width = nest, size.tile_rows, size.tile_columns
    if is_transposed := nest.is_transposed:
        written, height, width = nest.transposed(), width, height
    place = place_to_cut(written.columns, width)
    batch, inner = [*nest.batch, *written.columns[:place]], written.columns[place:]
    for loop in batch:
        lift(loop, above=written.rows[0])
    outer, reduced = as_one(written.rows), nest.reduced
    place = place_to_cut(reduced, size.depth)
    if reduced[place].extent is None:  # Loops of unknown length might all be short.
        reduced, place = [as_one(reduced[: place + 1]), *reduced[place + 1 :]], 0
    depth = _evened(reduced[place], size.depth, steps_in(reduced[place + 1 :]))

    if size.slabs > 1:
        least = ceil(size.least_slab / (steps_in(reduced[1:]) or 1))
        slab, _ = divide(reduced[0], size.slabs, least)
        # The slabs become one more batch. The old nest is left to merge their results.
        loops = [*batch, outer, *inner]
        loops = keep_results(split_reduction(reduced[0]), loops[0], [slab, *loops])
        (*batch, outer), inner = loops[: -len(inner)], loops[-len(inner) :]

    tiles = _tile_results(outer, inner[0], height, width // steps_in(inner[1:]), size)
    if is_transposed:
        *pixels, filters = _keep_totals(outer, [inner, outer], reduced, place, depth)
        totals = filters.find(affine.Store)[0].buffer
        _add_block(nest, as_one(pixels), [filters], reduced[place:], size)
        _transpose_back(totals, outer, inner, size.lanes)
    else:
        rows, *columns = _keep_totals(outer, [outer, inner], reduced, place, depth)
        _add_block(nest, rows, columns, reduced[place:], size)
    as_one([*batch, *tiles])  # Threads can then share all the tiles, however they lie.


def _evened(loop: affine.For, most: int, inner_steps: int) -> int:
    """384 steps in blocks of at most 256 are better taken as twice 192."""
    length, size = steps_in([loop]), most // inner_steps
    return ceil(length / ceil(length / size)) if length else size


def _tile_results(
    outer: affine.For, inner: affine.For, height: int, width: int, size: Blocking
) -> Loops:
    if size.is_symmetric:
        return mirror([outer, inner], [height, width])[:2]
    if not size.cores:
        return tile([outer, inner], [height, width])[:2]
    down, _ = divide(outer, size.cores, max(1, height // 8), height, multiple=size.kernel_rows)
    across, _ = tile([inner], [width])
    return down, interchange(outer, across)[0]


def _keep_totals(
    at: affine.For, axes: Sequence[Axis], reduced: Loops, place: int, depth: int
) -> Loops:
    """Gives the rows and columns of the nest that accumulates. The old ones finish the tile.

    Where the order is free, each block starts afresh, which rounds less.
    """
    block, is_free = reduced[place], merges_of(reduced[0])
    if is_free and not place and nests.spans_at_most(block, depth):
        return keep_results(split_reduction(block), at, axes)
    blocks = as_one([*reduced[:place], tile([block], [depth])[0]])
    if is_free:
        split_reduction(block)
    *loops, _ = keep_results(blocks, at, axes, accumulate=True)
    lift(blocks, above=loops[0])
    return loops


def _add_block(
    nest: Contraction, rows: affine.For, columns: Loops, depth: Loops, size: Blocking
) -> None:
    """Turn the loops that add one block to the totals of one tile into the micro-kernel."""
    panels, whole_columns = operands.pack_panels(nest.column_loads, rows, columns, depth, size)
    strips, whole_rows = operands.pack_strips(nest.row_loads, rows, depth, size)
    across = as_one(columns)
    if not size.in_place:
        depth = [as_one(depth)]

    are_packed = set(nest.column_loads).isdisjoint(size.in_place)
    with suppress(ScheduleError):  # Unpadded, the edges of a tile are only slower.
        if are_packed:
            pad(across, size.lanes)
        pad(rows, size.kernel_rows)
    unroll(rows, size.kernel_rows, jam=True)
    narrow = size.lanes if size.kernel_columns > size.lanes else 0
    vectorize(across, size.kernel_columns, tail=narrow)
    if depth[1:] and 1 < steps_in(depth[-1:]) <= SHORT_LOOP:
        *depth, last = depth
        unroll(last, steps_in([last]))

    if panels and not are_packed:
        operands.prefetch_next_block([strips, *panels, *depth], size)
    for each in whole_columns:
        operands.keep_for_all_calls(each, [strips, *panels, *depth])
    for each in whole_rows:
        operands.keep_for_all_calls(each, [*(panels or [across]), *depth])


def _transpose_back(totals: Value, outer: affine.For, inner: Loops, lanes: int) -> None:
    """The loops that finish the tile are still in the order of the result."""
    (load,) = (op for op in outer.find(affine.Load) if op.buffer is totals)
    first, *others = pack(load, outer, [outer, inner])
    transpose(*interchange(first, as_one(others)), lanes)
