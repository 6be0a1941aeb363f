"""Chooses the shape of a contraction's micro-kernel, its blocks, and how it reads each operand.

The micro-kernel is as large as the registers allow, and a tile as wide as the cache does. A
reduction that is long while the results are few is also cut into slabs. The number of cores has no
say in that, since it changes the order of a sum.
"""

from __future__ import annotations

from math import ceil

from toyc.analysis.constants import Constants
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.products.blocking import Blocking, steps_in
from toyc.passes.loops.products.tile_sizes import fitted
from toyc.passes.loops.steps.mirror import is_symmetric
from toyc.passes.loops.steps.packing import widening_of
from toyc.support.processor import Processor

KERNEL_ROWS = 6
SHORTER_KERNEL = 0.03
"""How much slower a micro-kernel is for each row that it lacks."""
TILE_ROWS = 32 * KERNEL_ROWS
DEPTH = 256
SHARE_OF_CACHE = 3 / 4
"""What the packed panels of one block may fill."""
WANTED_TILES = 16
"""Enough for threads to share. A batch of unknown size needs no slabs to have so many."""
LEAST_SLAB = 16
"""In blocks."""
SMALL_CONSTANT = 4096
FEW_ROWS = 16
PAGE = 4096
"""In bytes. Memory is fast only in runs of about this length."""
TILES_ALONG_A_DIAGONAL = 8
LEAST_SIDE = 32


# How each operand is read.


def constant_loads(nest: Contraction, constants: Constants) -> list[affine.Load]:
    """Those of a large constant, if its packed copy would be used again and be no larger.

    One of 16 bits would grow, since it is widened as it is packed.
    """
    found = []
    for loads, loops in ((nest.row_loads, nest.rows), (nest.column_loads, nest.columns)):
        for load in (each for each in loads if not widening_of(each)):
            batch = [each for each in nest.batch if nests.moves(load, each)]
            packed = steps_in([*batch, *loops, *nest.reduced])
            if (
                SMALL_CONSTANT < packed <= (load.buffer.type.count or 0)
                and load.buffer in constants
            ):
                found.append(load)
    return found if found and constants.may_run_again(nest.reduced[0]) else []


def oriented(nest: Contraction, constant: list[affine.Load], processor: Processor) -> Contraction:
    """A convolution's columns are pixels, and packing them copies each once for every place in the
    window. If the filters are packed already, it is better to make those the columns."""
    lanes = processor.lanes_for(nests.widest_element(nest.reduced[-1]))
    has_window = len(nest.reduced) > 1 and steps_in(nest.columns) and steps_in(nest.rows) >= lanes
    return nest.transposed() if has_window and constant == nest.row_loads else nest


def _lie_well(nest: Contraction) -> list[affine.Load]:
    """The loads that would not repay a copy.

    The micro-kernel takes one element of each row at a time, so those may lie along rows, or in a
    window, or side by side if they are few. It takes vectors of the columns. A few rows use each
    of those too seldom for packing to pay.
    """
    if nest.is_transposed or nest.reduced[1:]:
        return nest.row_loads if nest.is_transposed else []
    as_they_are = [each for each in nest.row_loads if not widening_of(each)]
    found = [each for each in as_they_are if nests.is_contiguous(each, nest.reduced[0])]
    if 0 < steps_in(nest.rows) <= FEW_ROWS:
        found += [each for each in as_they_are if nests.is_contiguous(each, nest.rows[-1])]
        (columns, *others), loads = nest.columns, nest.column_loads
        are_vectors = all(nests.is_contiguous(each, columns) for each in loads)
        found += loads if are_vectors and not others and steps_in([columns]) > 1 else []
    return found


# The sizes.


def blocking_for(
    nest: Contraction, processor: Processor, cores: int, constant: list[affine.Load]
) -> Blocking:
    """`cores` is 0 where no threads may be started."""
    each_bytes = nests.widest_element(nest.reduced[-1])
    height, width = steps_in(nest.rows), steps_in(nest.columns)
    in_place = [each for each in _lie_well(nest) if each not in constant]
    are_packed, lanes = set(nest.column_loads).isdisjoint(in_place), processor.lanes_for(each_bytes)
    while lanes > width and not are_packed:  # Only a packed panel can be padded.
        lanes //= 2
    rows, wide = _kernel_for(height, width, lanes, processor)

    tall = 2 * TILE_ROWS if constant and height else TILE_ROWS  # No panels compete for the cache.
    panels = max(1, int(processor.cache * SHARE_OF_CACHE) // (DEPTH * each_bytes * wide))
    loads = [*nest.row_loads, *nest.column_loads]
    far = [op for op in loads if (op.buffer.type.count or 1 << 62) * each_bytes >= processor.cache]
    size = Blocking(lanes, rows, wide, tall // rows * rows, panels * wide, DEPTH)
    size = size._replace(far=far, constant=constant, in_place=in_place)
    if not (height and width):
        return size._replace(cores=cores or 1)
    if streams := not are_packed and width > 2 * wide:
        # Each row of a block is a stream from memory. So those are few, and a page long.
        columns = _evened(width, max(PAGE // each_bytes, wide), wide)
        size = size._replace(depth=min(DEPTH, max(16, 2 * height)), tile_columns=columns)
    if cores and not nest.is_transposed:
        size = _with_slabs(size, nest)
    if _has_a_half_to_skip(nest, size):
        side = min(size.tile_rows, height // TILES_ALONG_A_DIAGONAL)
        tile_rows, tile_columns = (max(1, side // each) * each for each in (rows, wide))
        return size._replace(tile_rows=tile_rows, tile_columns=tile_columns, is_symmetric=True)
    return size if streams else fitted(size, nest, cores or 1)


def _kernel_for(height: int, width: int, lanes: int, processor: Processor) -> tuple[int, int]:
    """Its rows and columns. Three quarters of the registers accumulate: 6 x 2, or 6 x 4 of 32.

    A strip is computed in full, even past the end. So 49 rows are better taken in fives.
    """
    accumulators = processor.registers * 3 // 4
    vectors = accumulators // KERNEL_ROWS
    while width and vectors > ceil(width / lanes):
        vectors //= 2
    most = min(accumulators // vectors, 2 * KERNEL_ROWS)

    def time_with(rows: int) -> float:
        return ceil(height / rows) * rows * (1 + SHORTER_KERNEL * (most - rows))

    rows = min(most, most - 1, most - 2, key=time_with) if height > most else height or most
    return rows, vectors * lanes


def _evened(length: int, most: int, multiple: int) -> int:
    return ceil(length / ceil(length / most) / multiple) * multiple


def _with_slabs(size: Blocking, nest: Contraction) -> Blocking:
    down, across = steps_in(nest.rows) / size.tile_rows, steps_in(nest.columns) / size.tile_columns
    tiles, least = (
        (steps_in(nest.batch) or WANTED_TILES) * ceil(down) * ceil(across),
        LEAST_SLAB * size.depth,
    )
    most = steps_in(nest.reduced) // least if steps_in(nest.reduced) else WANTED_TILES
    slabs = max(1, min(WANTED_TILES // tiles, most)) if merges_of(nest.reduced[0]) else 1
    return size._replace(slabs=1 << (slabs.bit_length() - 1), least_slab=least)


def _has_a_half_to_skip(nest: Contraction, size: Blocking) -> bool:
    is_plain = not nest.batch and size.slabs == len(nest.rows) == len(nest.columns) == 1
    is_large = steps_in(nest.rows) >= TILES_ALONG_A_DIAGONAL * LEAST_SIDE
    return is_plain and is_large and is_symmetric(*nest.rows, *nest.columns)
