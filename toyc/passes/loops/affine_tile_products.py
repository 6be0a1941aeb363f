"""Compute a block of results at once, where a reduction reads each element for many of them.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])

becomes

    for each tile of the result:
      for each block of k:
        packed = that part of b, with the layout (k, j) -> (j floordiv 8, k, j mod 8)
        for each 6 rows of the tile:
          strip = a copy of that part of a
          for each panel of 8 columns:  for j in the panel:
            six accumulators = for k in the block: accumulate strip[0 to 5, k] * packed[k, j]
      for i, j in the tile:  out[i, j] = tail(accumulated[i, j])

The plain nest does two loads for each multiplication. Once the loop over a panel is vectorised, the
innermost loop is a *micro-kernel* whose accumulators fill the registers, and it loads a row of the
panel once for six rows of `a`. *Packing* copies the operands into the order in which it reads them,
a block at a time, so a product of any shape needs the same little memory. The last strip is
computed in full and partly ignored, and a narrower micro-kernel takes the last columns. The scheme
is that of Goto and van de Geijn, "Anatomy of High-Performance Matrix Multiplication".

The rows, the columns and the reduction may each be several loops, so that packing gathers the
patches of a convolution, and any further loops are a batch. A reduction that must keep its order
does. One that need not, and is long while the tiles are few, is cut into slabs that are merged at
the end. Where all sizes are known, the tiles are fitted to them.

It fires on a short reduction with one accumulator, where no load moves with both `i` and `j`.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import ceil, prod

from toyc.analysis.calls import not_run_by_threads
from toyc.dialects import affine
from toyc.ir import Module
from toyc.ir.types import INDEX, ScalarType, Type
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction, computations_in, contraction_at
from toyc.passes.loops.steps.contractions.axis import Split
from toyc.passes.loops.steps.contractions.micro_kernel import tile_contraction
from toyc.passes.loops.steps.contractions.tiles import Blocking
from toyc.support.processor import Processor

OPTIONS = VECTOR_SIZE_OPTION

KERNEL_ROWS = 6
TILE_ROWS = 32 * KERNEL_ROWS
TILE_COLUMNS = 192
DEPTH = 256
WANTED_TILES = 16
LEAST_SLAB = 16

# Estimates for one step of the reduction, in multiply-adds of a vector.
PACKING_A_VECTOR = 6
PACKING_A_ROW = 0.25
NARROW_KERNEL = 1.3
MAX_OPERATIONS = 8
"""A longer body would need the registers for itself."""


def run(module: Module, context: Context) -> None:
    functions = not_run_by_threads(module)
    for root in (loop for function in functions for loop in nests.outermost_loops(function)):
        contraction = contraction_at(root)
        if contraction and _pays(contraction):
            blocking = _blocking_for(contraction, context.processor())
            block = f"{blocking.kernel_rows} x {blocking.kernel_columns}"
            context.remark(
                contraction.reduced[0], f"packed an operand, for a micro-kernel of {block} results"
            )
            tile_contraction(contraction, blocking)


def _pays(contraction: Contraction) -> bool:
    loads = [*contraction.row_loads, *contraction.column_loads]
    return (
        all(
            _lies_in_vectors(each.type)
            for each in (contraction.reduced[0].result, *(load.result for load in loads))
        )
        and len(computations_in(contraction.reduced[-1])) <= MAX_OPERATIONS
        and not nests.is_small([*contraction.rows, *contraction.columns, *contraction.reduced])
        and all(
            (loop.extent or 0) > 0
            for loop in nests.band(contraction.root)
            if loop.extent is not None
        )
    )


def _lies_in_vectors(type: Type) -> bool:
    return isinstance(type, ScalarType) and type.fills_its_bytes and type != INDEX


def _blocking_for(nest: Contraction, processor: Processor) -> Blocking:
    """Three quarters of the registers accumulate: 6 x 2 of 16, or 6 x 4 of 32."""
    element_bytes = nests.widest_element(nest.reduced[-1])
    lanes, accumulators = processor.lanes_for(element_bytes), processor.registers * 3 // 4
    vectors, columns = accumulators // KERNEL_ROWS, _steps(nest.columns)
    while columns and vectors > 1 and columns <= vectors // 2 * lanes:
        vectors //= 2
    rows, wide = min(accumulators // vectors, 2 * KERNEL_ROWS), vectors * lanes
    rows = min(rows, _steps(nest.rows) or rows)  # A strip is computed in full, even past the end.
    tile_columns = max(TILE_COLUMNS * 8 // element_bytes, wide)
    size = Blocking(rows, wide, lanes, TILE_ROWS, tile_columns, DEPTH, WANTED_TILES, LEAST_SLAB)
    return _fitted(size, nest) if columns and _steps(nest.rows) else size


def _steps(loops: Sequence[affine.For]) -> int:
    """0 if it is not known."""
    return prod(loop.extent or 0 for loop in loops)


def _fitted(most: Blocking, nest: Contraction) -> Blocking:
    """Large tiles pack less, and small ones leave less for one thread to finish alone."""
    split = Split.within(nest.columns, most.tile_columns)
    height, width = _steps(nest.rows), _steps([*split.cut, *split.inner])
    repeats = (_steps(nest.batch) or WANTED_TILES) * _steps(split.outer)

    def time_of_tile(rows: int, columns: int) -> float:
        vectors = ceil(columns / most.lanes)
        narrow = vectors % (most.kernel_columns // most.lanes)
        steps = (
            ceil(rows / most.kernel_rows)
            * most.kernel_rows
            * (vectors + narrow * (NARROW_KERNEL - 1))
        )
        return steps + vectors * PACKING_A_VECTOR + rows * PACKING_A_ROW

    def time_on_two_threads(tile: tuple[int, int]) -> float:
        total = sum(
            times_down * times_across * time_of_tile(rows, columns)
            for rows, times_down in ((tile[0], height // tile[0]), (height % tile[0], 1))
            for columns, times_across in ((tile[1], width // tile[1]), (width % tile[1], 1))
            if rows and columns
        )
        return repeats * total / 2 + time_of_tile(min(tile[0], height), min(tile[1], width)) / 4

    heights = range(most.kernel_rows, most.tile_rows + 1, most.kernel_rows)
    unit = split.unit if split.inner else most.kernel_columns
    rows, columns = min(
        product(heights, range(unit, most.tile_columns + 1, unit)), key=time_on_two_threads
    )
    return most._replace(tile_rows=rows, tile_columns=columns)
