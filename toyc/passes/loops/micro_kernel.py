"""The steps that turn a contraction into a *micro-kernel*, which keeps its results in registers.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])
becomes
    for each tile of the result:                                              1. tile
      for each block of k:                                                    2. keep_results
        panels = that part of b                                               3. pack
        for each strip of 6 rows:
          strip = that part of a                                              3. pack
          for each panel of 8 columns:                                        4. pad, jam, vectorise
            totals[6 x 8] += for k in the block:  strip[0 to 5, k] * panels[panel, k, 0 to 7]
      for i, j in the tile:  out[i, j] = tail(totals[i, j])

The plain nest does two loads for each multiplication. The micro-kernel loads a row of a panel once
for six rows of `a`, and packing lays the operands out in the order in which it reads them. The
scheme is that of Goto and van de Geijn, "Anatomy of High-Performance Matrix Multiplication".

A convolution's columns and its reduction are each several loops. One of them is tiled, and those
inside it stay whole, so that the copy of a patch still runs along rows. In the packed buffers they
lie end to end, and so the micro-kernel can take them as one loop.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, prod
from operator import add
from typing import NamedTuple

from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.steps.coalesce import as_one
from toyc.passes.loops.steps.interchange import interchange, lift
from toyc.passes.loops.steps.packing import keep_results, pack
from toyc.passes.loops.steps.pad import pad
from toyc.passes.loops.steps.prefetch import prefetch
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.step import ScheduleError
from toyc.passes.loops.steps.tile import divide, tile
from toyc.passes.loops.steps.transpose import transpose
from toyc.passes.loops.steps.unroll import unroll
from toyc.passes.loops.steps.vectorize import vectorize

Loops = Sequence[affine.For]

ROWS_AHEAD = 8
"""How many rows before it packs one it asks for it."""
FEW_PANELS = 8


class Blocking(NamedTuple):
    """The numbers that the cost model has chosen."""

    lanes: int
    kernel_rows: int
    kernel_columns: int
    tile_rows: int
    tile_columns: int
    depth: int
    """How many steps of the reduction the micro-kernel takes at a time."""
    cores: int = 0
    """If it is not 0, the rows are shared evenly among so many while running."""
    slabs: int = 1
    """Into how many parts a long reduction may be cut for threads, each of `least_slab` steps."""
    least_slab: int = 1
    far_loads: Sequence[affine.Load] = ()
    """Those whose buffers are too large to be in the cache."""


def steps_in(loops: Loops) -> int:
    """0 if it is not known."""
    return prod(max(0, loop.extent or 0) for loop in loops)


def place_to_cut(loops: Loops, most: int) -> int:
    """The position of the loop to tile, so that as many as fit in `most` steps stay whole."""
    place = len(loops) - 1
    while place and 0 < steps_in(loops[place:]) <= most:
        place -= 1
    return place


def tile_contraction(nest: Contraction, size: Blocking) -> None:
    place = place_to_cut(nest.columns, size.tile_columns)
    batch, columns = [*nest.batch, *nest.columns[:place]], nest.columns[place:]
    for loop in batch:
        lift(loop, above=nest.rows[0])
    rows, reduced = as_one(nest.rows), nest.reduced
    place = place_to_cut(reduced, size.depth)
    if reduced[place].extent is None:  # Loops of unknown length might all be short.
        reduced, place = [as_one(reduced[: place + 1]), *reduced[place + 1 :]], 0
    depth = _evened(reduced[place], size.depth, steps_in(reduced[place + 1 :]))

    if size.slabs > 1:
        least = ceil(size.least_slab / (steps_in(reduced[1:]) or 1))
        slab, _ = divide(reduced[0], size.slabs, least)
        # The slabs become one more batch. The old nest is left to merge their results.
        outer = [*batch, rows, *columns]
        outer = keep_results(split_reduction(reduced[0]), outer[0], [slab, *outer])
        (*batch, rows), columns = outer[: -len(columns)], outer[-len(columns) :]

    tiles = _tile_results(rows, columns, size)
    rows, *columns = _keep_totals(rows, columns, reduced, place, depth)
    _pack_panels(nest.column_loads, rows, columns, reduced[place:], size)
    in_strips = _pack_strips(nest.row_loads, rows, reduced[place:], size)
    _fill_registers(in_strips, rows, as_one(columns), as_one(reduced[place:]), size)
    as_one([*batch, *tiles])  # Threads can then share all the tiles, however they lie.


def _evened(loop: affine.For, most: int, inner_steps: int) -> int:
    """384 steps in blocks of at most 256 are better taken as twice 192."""
    length, size = steps_in([loop]), most // inner_steps
    return ceil(length / ceil(length / size)) if length else size


def _tile_results(rows: affine.For, columns: Loops, size: Blocking) -> Loops:
    width = size.tile_columns // steps_in(columns[1:])
    if not size.cores:
        return tile([rows, columns[0]], [size.tile_rows, width])[:2]
    most, least = size.tile_rows, max(1, size.tile_rows // 8)
    down, _ = divide(rows, size.cores, least, most, multiple=size.kernel_rows)
    across, _ = tile([columns[0]], [width])
    return down, interchange(rows, across)[0]


def _keep_totals(rows: affine.For, columns: Loops, reduced: Loops, place: int, depth: int) -> Loops:
    """Gives the rows and columns of the nest that accumulates. The old ones finish the tile.

    Where the order is free, each block starts afresh, which rounds less.
    """
    block, is_free = reduced[place], merges_of(reduced[0])
    if is_free and not place and nests.spans_at_most(block, depth):
        return keep_results(split_reduction(block), rows, [rows, columns])
    blocks = as_one([*reduced[:place], tile([block], [depth])[0]])
    if is_free:
        split_reduction(block)
    *loops, _ = keep_results(blocks, rows, [rows, columns], accumulate=True)
    lift(blocks, above=loops[0])
    return loops


def _pack_panels(
    loads: Sequence[affine.Load], rows: affine.For, columns: Loops, depth: Loops, size: Blocking
) -> None:
    """Afterwards `columns` runs over one panel, if a tile has several."""
    has_panels = len(columns) == 1 and size.tile_columns > size.kernel_columns
    panels = tile(columns, [size.kernel_columns])[:1] if has_panels else []
    for load in loads:
        copy = pack(load, rows, [*panels, depth, columns])
        steps = copy[len(panels) : -len(columns)]
        if len(columns) == 1 and _fills_squares(load, copy[-1], steps[-1], size.lanes):
            transpose(*interchange(steps[-1], copy[-1]), size.lanes, ahead=2 * ROWS_AHEAD)
            continue
        for loop in steps if panels else ():
            lift(loop, above=copy[0])  # The copy reads along whole rows.
        if load in size.far_loads and len(steps) == len(columns) == 1:
            _prefetch_later_row(load, steps[0])


def _pack_strips(
    loads: Sequence[affine.Load], rows: affine.For, depth: Loops, size: Blocking
) -> list[affine.Load]:
    """Afterwards `rows` runs over one strip. Gives the loads that are packed strip by strip."""
    # One strip of a transposed operand would use only a part of each cache line.
    whole = [each for each in loads if nests.is_transposed(each, depth[-1], rows)]
    for load in whole:
        *steps, _ = pack(load, rows, [depth, rows])
        if load in size.far_loads:
            _prefetch_later_row(load, steps[-1])
    tile([rows], [size.kernel_rows])
    in_strips = [each for each in loads if each not in whole]
    for load in in_strips:
        pack(load, rows, [rows, depth])
    return in_strips


def _fills_squares(load: affine.Load, column: affine.For, step: affine.For, lanes: int) -> bool:
    """Whether it is transposed, as the weights of a linear layer are in `a @ transpose(b)`."""
    is_wide = nests.elements_in(4, load.buffer) <= 1 and not nests.spans_at_most(step, lanes - 1)
    return is_wide and nests.is_transposed(load, column, step)


def _prefetch_later_row(load: affine.Load, loop: affine.For) -> None:
    """The processor does not foresee the jump from one short piece of a row to the next."""
    ahead = [(each or 0) * ROWS_AHEAD for each in nests.strides(load, loop)]
    if not nests.spans_at_most(nests.loops_around(load)[-1], 3):
        prefetch(load, AffineMap.of(len(ahead), lambda *at: map(add, at, ahead)))


def _fill_registers(
    in_strips: list[affine.Load],
    rows: affine.For,
    columns: affine.For,
    depth: affine.For,
    size: Blocking,
) -> None:
    with suppress(ScheduleError):  # Unpadded, the edges of a tile are only slower.
        pad(columns, size.lanes)
        pad(rows, size.kernel_rows)
    for load in in_strips:
        if load in size.far_loads and size.tile_columns <= FEW_PANELS * size.kernel_columns:
            _prefetch_next_strip(load, depth, size.kernel_rows)
    unroll(rows, size.kernel_rows, jam=True)
    narrow = size.lanes if size.kernel_columns > size.lanes else 0
    vectorize(columns, size.kernel_columns, tail=narrow)


def _prefetch_next_strip(load: affine.Load, depth: affine.For, rows: int) -> None:
    """A network's weights come from memory, and each serves few columns. Packing them would mostly
    wait, so each step of the micro-kernel asks for a bit of the next strip."""
    copy = nests.loops_around(load)
    down = next((each for each in copy if nests.strides(load, each)[0] == 1), None)
    if down is None or load.buffer.type.rank < 2 or not nests.is_contiguous(load, copy[-1]):
        return

    def in_next_strip(*given: AffineExpr) -> list[AffineExpr]:
        row, *middle, column, step = given
        return [row + rows + step % (1 << (rows - 1).bit_length()), *middle, column + step]

    prefetch(load, AffineMap.of(load.buffer.type.rank + 1, in_next_strip), during=depth)
