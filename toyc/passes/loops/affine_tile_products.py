"""Compute a block of results at once, where a reduction reads each element for many of them.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])

This is the cost model for a *contraction*; `micro_kernel.py` takes the steps, and shows the result.
The micro-kernel is as large as the registers allow, and a tile as wide as the cache does. Where all
sizes are known, the tiles are fitted to them and to the cores. A reduction that is long while the
results are few is also cut into slabs. Only the sizes decide that, since it changes the order of a
sum.

It fires on a short reduction with one accumulator, where no load moves with both `i` and `j`.
"""

from __future__ import annotations

from functools import cache
from itertools import product
from math import ceil

from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.constants import Constants
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.common.outline import function_around
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction, contraction_at
from toyc.passes.loops.micro_kernel import Blocking, place_to_cut, steps_in, tile_contraction
from toyc.passes.loops.steps.step import Decision
from toyc.support.processor import Processor

OPTIONS = VECTOR_SIZE_OPTION

KERNEL_ROWS = 6
TILE_ROWS = 32 * KERNEL_ROWS
DEPTH = 256
SHARE_OF_CACHE = 3 / 4
"""What the packed panels of one block may fill."""
WANTED_TILES = 16
SMALL_CONSTANT = 4096
LEAST_SLAB = 16
"""In blocks of `DEPTH` steps."""
MAX_OPERATIONS = 8
"""A longer body would need the registers for itself."""

# Estimates for one step of the reduction, in multiply-adds of a vector.
PACKING_A_VECTOR = 6
PACKING_A_ROW = 0.25
NARROW_KERNEL = 1.3
SHORT_KERNEL = 1.03


def run(module: Module, context: Context) -> None:
    may_start_threads, constants = not_run_by_threads(module), cache(lambda: Constants(module))
    for root in nests.outermost_loops(module):
        nest = contraction_at(root)
        if nest and _pays(nest):
            has_threads = function_around(root) in may_start_threads
            constant = _constant_loads(nest, constants()) if has_threads else []
            if _slides_a_window(nest, constant, context.processor()):
                nest = nest.transposed()
            size = _blocking_for(nest, context.processor(), has_threads, constant)
            block = f"{size.kernel_rows} x {size.kernel_columns}"
            reason = f"packed an operand, for a micro-kernel of {block} results"
            with Decision(context, nest.reduced[0], reason):
                tile_contraction(nest, size)


def _pays(nest: Contraction) -> bool:
    values = (each.result for each in (nest.reduced[0], *nest.row_loads, *nest.column_loads))
    loops = [*nest.rows, *nest.columns, *nest.reduced]
    return (
        all(nests.lies_in_vectors(each.type) for each in values)
        and len(nests.computations_in(nest.reduced[-1])) <= MAX_OPERATIONS
        and not nests.is_small(loops)
        and not any(nests.spans_at_most(each, 0) for each in [*nest.batch, *loops])
    )


def _constant_loads(nest: Contraction, constants: Constants) -> list[affine.Load]:
    """Those of a large constant, if its packed copy would be used again and be no larger."""
    if not constants.may_run_again(nest.reduced[0]):
        return []
    found = []
    for loads, loops in ((nest.row_loads, nest.rows), (nest.column_loads, nest.columns)):
        for load in (each for each in loads if each.buffer in constants):
            batch = [each for each in nest.batch if nests.moves(load, each)]
            packed = steps_in([*batch, *loops, *nest.reduced])
            if SMALL_CONSTANT < packed <= (load.buffer.type.count or 0):
                found.append(load)
    return found


def _slides_a_window(nest: Contraction, constant: list[affine.Load], processor: Processor) -> bool:
    """A convolution's columns are pixels, and packing them copies each once for every place in the
    window. If the filters are packed already, it is better to make those the columns."""
    lanes = processor.lanes_for(nests.widest_element(nest.reduced[-1]))
    has_window = len(nest.reduced) > 1 and steps_in(nest.columns) and steps_in(nest.rows) >= lanes
    return bool(has_window) and constant == nest.row_loads


def _blocking_for(
    nest: Contraction, processor: Processor, has_threads: bool, constant: list[affine.Load]
) -> Blocking:
    """Three quarters of the registers accumulate: 6 x 2 of 16, or 6 x 4 of 32."""
    element_bytes = nests.widest_element(nest.reduced[-1])
    height, width = steps_in(nest.rows), steps_in(nest.columns)
    lanes, accumulators = processor.lanes_for(element_bytes), processor.registers * 3 // 4
    vectors = accumulators // KERNEL_ROWS
    while width and vectors > ceil(width / lanes):
        vectors //= 2
    rows, wide = (
        _kernel_rows(min(accumulators // vectors, 2 * KERNEL_ROWS), height),
        vectors * lanes,
    )
    columns = max(1, int(processor.cache * SHARE_OF_CACHE) // (DEPTH * element_bytes * wide)) * wide
    loads = [*nest.row_loads, *nest.column_loads]
    far = [
        op for op in loads if (op.buffer.type.count or 1 << 62) * element_bytes >= processor.cache
    ]
    tall = 2 * TILE_ROWS if constant and height else TILE_ROWS  # No panels compete for the cache.
    size = Blocking(lanes, rows, wide, tall // rows * rows, columns, DEPTH)
    size = size._replace(far_loads=far, constant_loads=constant)
    cores = processor.cores if has_threads else 1
    if height and width:
        if has_threads and not nest.is_transposed:
            size = size._replace(slabs=_count_slabs(nest, size), least_slab=LEAST_SLAB * DEPTH)
        size = _fitted(size, nest, cores)
    else:
        size = size._replace(cores=cores)
    return size._replace(reads_rows_in_place=_reads_rows_in_place(nest))


def _kernel_rows(most: int, height: int) -> int:
    """A strip is computed in full, even past the end. So 49 rows are better taken in fives."""
    if height <= most:
        return height or most
    padded = {rows: ceil(height / rows) * rows for rows in (most, most - 1)}
    return most - 1 if padded[most - 1] * SHORT_KERNEL < padded[most] else most


def _reads_rows_in_place(nest: Contraction) -> bool:
    """The micro-kernel takes one element of each row at a time, so rows need only be rows."""
    step, *others = nest.reduced
    lie_along = all(nests.is_contiguous(each, step) for each in nest.row_loads) and not others
    return lie_along or nest.is_transposed


def _count_slabs(nest: Contraction, size: Blocking) -> int:
    down, across = steps_in(nest.rows) / size.tile_rows, steps_in(nest.columns) / size.tile_columns
    tiles = (steps_in(nest.batch) or WANTED_TILES) * ceil(down) * ceil(across)
    most = (
        steps_in(nest.reduced) // (LEAST_SLAB * DEPTH) if steps_in(nest.reduced) else WANTED_TILES
    )
    return max(1, min(WANTED_TILES // tiles, most)) if merges_of(nest.reduced[0]) else 1


def _fitted(most: Blocking, nest: Contraction, cores: int) -> Blocking:
    """Large tiles pack less, and small ones leave less for one core to finish alone."""
    rows = nest.rows if nest.is_transposed else []  # Otherwise they become one loop.
    batch_of_rows, heights = _choices(rows, steps_in(nest.rows), most.kernel_rows, most.tile_rows)
    columns = [] if nest.is_transposed else nest.columns
    batch_of_columns, widths = _choices(
        columns, steps_in(nest.columns), most.kernel_columns, most.tile_columns
    )
    height, width = steps_in(nest.rows) // batch_of_rows, steps_in(nest.columns) // batch_of_columns
    repeats = (steps_in(nest.batch) or WANTED_TILES) * batch_of_rows * batch_of_columns * most.slabs

    def time_of_tile(rows: int, columns: int) -> float:
        vectors = ceil(columns / most.lanes)
        narrow = vectors % (most.kernel_columns // most.lanes)
        padded_rows = ceil(rows / most.kernel_rows) * most.kernel_rows
        steps = padded_rows * (vectors + narrow * (NARROW_KERNEL - 1))
        return steps + vectors * PACKING_A_VECTOR + rows * PACKING_A_ROW

    def time_of_all(tile: tuple[int, int]) -> float:
        """When the last tile starts, the other cores have on average half of one left to do."""
        total = sum(
            times_down * times_across * time_of_tile(rows, columns)
            for rows, times_down in ((tile[0], height // tile[0]), (height % tile[0], 1))
            for columns, times_across in ((tile[1], width // tile[1]), (width % tile[1], 1))
            if rows and columns
        )
        idle = (cores - 1) * time_of_tile(min(tile[0], height), min(tile[1], width)) / 2
        return (repeats * total + idle) / cores

    tile_rows, tile_columns = min(product(heights, widths), key=time_of_all)
    return most._replace(tile_rows=tile_rows, tile_columns=tile_columns)


def _choices(loops: list[affine.For], length: int, kernel: int, most: int) -> tuple[int, range]:
    """For one side of a tile: the steps of the loops that stay outside it, and its possible sizes.

    Of several loops, one is cut, and those inside it stay whole.
    """
    place = place_to_cut(loops, most) if loops else 0
    outside, whole = steps_in(loops[:place]), loops[place + 1 :]
    unit = steps_in(whole) if whole else kernel
    return outside, range(unit, min(most, length // outside + unit - 1) + 1, unit)
