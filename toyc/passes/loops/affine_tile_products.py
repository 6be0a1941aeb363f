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

from itertools import product
from math import ceil

from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.reductions import merges_of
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
LEAST_SLAB = 16
"""In blocks of `DEPTH` steps."""
MAX_OPERATIONS = 8
"""A longer body would need the registers for itself."""

# Estimates for one step of the reduction, in multiply-adds of a vector.
PACKING_A_VECTOR = 6
PACKING_A_ROW = 0.25
NARROW_KERNEL = 1.3


def run(module: Module, context: Context) -> None:
    may_start_threads = not_run_by_threads(module)
    for root in nests.outermost_loops(module):
        nest = contraction_at(root)
        if nest and _pays(nest):
            size = _blocking_for(
                nest, context.processor(), function_around(root) in may_start_threads
            )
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


def _blocking_for(nest: Contraction, processor: Processor, has_threads: bool) -> Blocking:
    """Three quarters of the registers accumulate: 6 x 2 of 16, or 6 x 4 of 32."""
    element_bytes, height, width = (
        nests.widest_element(nest.reduced[-1]),
        steps_in(nest.rows),
        steps_in(nest.columns),
    )
    lanes, accumulators = processor.lanes_for(element_bytes), processor.registers * 3 // 4
    vectors = accumulators // KERNEL_ROWS
    while width and vectors > ceil(width / lanes):
        vectors //= 2
    rows, wide = min(accumulators // vectors, 2 * KERNEL_ROWS), vectors * lanes
    rows = min(rows, height or rows)  # A strip is computed in full, even past the end.
    columns = max(1, int(processor.cache * SHARE_OF_CACHE) // (DEPTH * element_bytes * wide)) * wide
    loads = [*nest.row_loads, *nest.column_loads]
    far = [
        op for op in loads if (op.buffer.type.count or 1 << 62) * element_bytes >= processor.cache
    ]
    size = Blocking(lanes, rows, wide, TILE_ROWS // rows * rows, columns, DEPTH, far_loads=far)
    cores = processor.cores if has_threads else 1
    if not (height and width):
        return size._replace(cores=cores)
    if has_threads:
        size = size._replace(slabs=_count_slabs(nest, size), least_slab=LEAST_SLAB * DEPTH)
    return _fitted(size, nest, cores)


def _count_slabs(nest: Contraction, size: Blocking) -> int:
    down, across = steps_in(nest.rows) / size.tile_rows, steps_in(nest.columns) / size.tile_columns
    tiles = (steps_in(nest.batch) or WANTED_TILES) * ceil(down) * ceil(across)
    most = (
        steps_in(nest.reduced) // (LEAST_SLAB * DEPTH) if steps_in(nest.reduced) else WANTED_TILES
    )
    return max(1, min(WANTED_TILES // tiles, most)) if merges_of(nest.reduced[0]) else 1


def _fitted(most: Blocking, nest: Contraction, cores: int) -> Blocking:
    """Large tiles pack less, and small ones leave less for one core to finish alone."""
    place = place_to_cut(nest.columns, most.tile_columns)
    height, width = steps_in(nest.rows), steps_in(nest.columns[place:])
    repeats = (steps_in(nest.batch) or WANTED_TILES) * steps_in(nest.columns[:place]) * most.slabs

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

    unit = steps_in(nest.columns[place + 1 :]) if nest.columns[place + 1 :] else most.kernel_columns
    heights = range(
        most.kernel_rows, min(most.tile_rows, height + most.kernel_rows - 1) + 1, most.kernel_rows
    )
    widths = range(unit, min(most.tile_columns, width + unit - 1) + 1, unit)
    rows, columns = min(product(heights, widths), key=time_of_all)
    return most._replace(tile_rows=rows, tile_columns=columns)
