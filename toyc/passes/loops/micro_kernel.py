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

An operand that is constant, as a network's weights are, is packed whole and only once. Rows that
the micro-kernel can read where they lie are not packed at all, unless many panels will reuse them.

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
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.steps.coalesce import as_one
from toyc.passes.loops.steps.excerpt import Excerpt
from toyc.passes.loops.steps.interchange import interchange, lift
from toyc.passes.loops.steps.packing import Axis, keep_results, pack
from toyc.passes.loops.steps.pad import pad
from toyc.passes.loops.steps.precompute import precompute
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
SHORT_LOOP = 4
"""The innermost of several loops of a reduction is unrolled, if it has no more steps than these."""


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
    constant_loads: Sequence[affine.Load] = ()
    """Those that are worth packing once for all calls."""
    reads_rows_in_place: bool = False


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
    is_transposed = nest.is_transposed
    written = nest.transposed() if is_transposed else nest
    most = (
        (size.tile_columns, size.tile_rows)
        if is_transposed
        else (size.tile_rows, size.tile_columns)
    )
    place = place_to_cut(written.columns, most[1])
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

    tiles = _tile_results(outer, inner, most, size)
    if is_transposed:
        *down, across = _keep_totals(outer, [inner, outer], reduced, place, depth)
        totals = across.find(affine.Store)[0].buffer
        _accumulate(nest, as_one(down), [across], reduced[place:], size)
        _transpose_totals(totals, outer, inner, size.lanes)
    else:
        rows, *columns = _keep_totals(outer, [outer, inner], reduced, place, depth)
        _accumulate(nest, rows, columns, reduced[place:], size)
    as_one([*batch, *tiles])  # Threads can then share all the tiles, however they lie.


def _accumulate(
    nest: Contraction, rows: affine.For, columns: Loops, depth: Loops, size: Blocking
) -> None:
    """Turn the loops that add one block to the totals of one tile into the micro-kernel."""
    panels, whole_columns = _pack_panels(nest.column_loads, rows, columns, depth, size)
    strips, whole_rows = _pack_strips(nest.row_loads, rows, depth, size)
    across = as_one(columns)
    if not size.reads_rows_in_place:
        depth = [as_one(depth)]
    _fill_registers(rows, across, size)
    if depth[1:] and steps_in(depth[-1:]) <= SHORT_LOOP:
        *depth, last = depth
        unroll(last, steps_in([last]))
    for copy in whole_columns:
        _keep_for_all_calls(copy, [strips, *panels, *depth])
    for copy in whole_rows:
        _keep_for_all_calls(copy, [*(panels or [across]), *depth])


def _transpose_totals(totals: Value, outer: affine.For, inner: Loops, lanes: int) -> None:
    """The loops that finish the tile are still in the order of the result."""
    (load,) = (op for op in outer.find(affine.Load) if op.buffer is totals)
    first, *others = pack(load, outer, [outer, inner])
    transpose(*interchange(first, as_one(others)), lanes)


def _evened(loop: affine.For, most: int, inner_steps: int) -> int:
    """384 steps in blocks of at most 256 are better taken as twice 192."""
    length, size = steps_in([loop]), most // inner_steps
    return ceil(length / ceil(length / size)) if length else size


def _tile_results(outer: affine.For, inner: Loops, most: tuple[int, int], size: Blocking) -> Loops:
    height, width = most[0], most[1] // steps_in(inner[1:])
    if not size.cores:
        return tile([outer, inner[0]], [height, width])[:2]
    down, _ = divide(outer, size.cores, max(1, height // 8), height, multiple=size.kernel_rows)
    across, _ = tile([inner[0]], [width])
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


def _pack_panels(
    loads: Sequence[affine.Load], rows: affine.For, columns: Loops, depth: Loops, size: Blocking
) -> tuple[Loops, Loops]:
    """Afterwards `columns` runs over one panel, if a tile has several.

    Gives the loop over those, if any, and the nests that pack a whole constant.
    """
    has_panels = len(columns) == 1 and size.tile_columns > size.kernel_columns
    panels = tile(columns, [size.kernel_columns])[:1] if has_panels else []
    constants = [each for each in loads if each in size.constant_loads]
    for load in (each for each in loads if each not in constants):
        copy = pack(load, rows, [*panels, depth, columns])
        steps = copy[len(panels) : -len(columns)]
        if len(columns) == 1 and _fills_squares(load, copy[-1], steps[-1], size.lanes):
            transpose(*interchange(steps[-1], copy[-1]), size.lanes, ahead=2 * ROWS_AHEAD)
            continue
        for loop in steps if panels else ():
            lift(loop, above=copy[0])  # The copy reads along whole rows.
        if load in size.far_loads and len(steps) == len(columns) == 1:
            _prefetch_later_row(load, steps[0])
    return panels, [_pack_whole(each, rows, [*panels, depth, columns]) for each in constants]


def _pack_strips(
    loads: Sequence[affine.Load], rows: affine.For, depth: Loops, size: Blocking
) -> tuple[affine.For, Loops]:
    """Afterwards `rows` runs over one strip.

    Gives the loop over those, and the nests that pack a whole constant.
    """
    constants = [each for each in loads if each in size.constant_loads]
    others = [] if size.reads_rows_in_place else [each for each in loads if each not in constants]
    # One strip of a transposed operand would use only a part of each cache line.
    transposed = [each for each in others if nests.is_transposed(each, depth[-1], rows)]
    for load in transposed:
        *steps, _ = pack(load, rows, [depth, rows])
        if load in size.far_loads:
            _prefetch_later_row(load, steps[-1])
    strips, _ = tile([rows], [size.kernel_rows])
    for load in (each for each in others if each not in transposed):
        pack(load, rows, [rows, depth])
    return strips, [_pack_whole(each, rows, [depth, rows]) for each in constants]


def _pack_whole(load: affine.Load, at: affine.For, axes: Sequence[Axis]) -> affine.For:
    """Lay end to end, ahead of the nest, all the pieces that `pack(load, at, axes)` would make."""
    root, around = nests.root_of(at), nests.loops_around(at)
    pieces = [each for each in Excerpt(load, root).loops if each in around]
    return pack(load, root, [pieces or [root], *axes])[0]


def _keep_for_all_calls(copy: affine.For, kernel: Loops) -> None:
    """Weights come from memory. So while the loops of the `kernel` use one piece over and over,
    each of their steps asks for a bit of the next."""
    (store,) = copy.find(affine.Store)
    load = next(op for op in kernel[-1].walk() if store.buffer in op.effects.reads)
    _, *piece = store.buffer.type.static_shape
    reuses, *lengths = (nests.most_steps(each) or 1 for each in kernel)
    pace = ceil(prod(piece) / (reuses * prod(lengths)))

    def in_next_piece(number: AffineExpr, *others: AffineExpr) -> list[AffineExpr]:
        done, *positions = others[len(piece) :]
        for position, length in zip(positions, lengths, strict=True):
            done = done * length + position
        return [number + 1, *[AffineExpr(0)] * (len(piece) - 1), done * pace]

    prefetch(load, AffineMap.of(1 + len(piece) + len(kernel), in_next_piece), during=kernel)
    precompute(copy)


def _fills_squares(load: affine.Load, column: affine.For, step: affine.For, lanes: int) -> bool:
    """Whether it is transposed, as the weights of a linear layer are in `a @ transpose(b)`."""
    is_wide = nests.elements_in(4, load.buffer) <= 1 and not nests.spans_at_most(step, lanes - 1)
    return is_wide and nests.is_transposed(load, column, step)


def _prefetch_later_row(load: affine.Load, loop: affine.For) -> None:
    """The processor does not foresee the jump from one short piece of a row to the next."""
    ahead = [(each or 0) * ROWS_AHEAD for each in nests.strides(load, loop)]
    if not nests.spans_at_most(nests.loops_around(load)[-1], 3):
        prefetch(load, AffineMap.of(len(ahead), lambda *at: map(add, at, ahead)))


def _fill_registers(rows: affine.For, columns: affine.For, size: Blocking) -> None:
    with suppress(ScheduleError):  # Unpadded, the edges of a tile are only slower.
        pad(columns, size.lanes)
        pad(rows, size.kernel_rows)
    unroll(rows, size.kernel_rows, jam=True)
    narrow = size.lanes if size.kernel_columns > size.lanes else 0
    vectorize(columns, size.kernel_columns, tail=narrow)
