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

Further loops around the reduction are a batch, and several reduced loops are taken as one, so that
packing gathers the patches of a convolution. A reduction that must keep its order does. One that
need not, and is long while the tiles are few, is cut into slabs that are merged at the end.

It fires on a short reduction with one accumulator, where no load moves with both `i` and `j`.
"""

from __future__ import annotations

from toyc.analysis import nests
from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.contractions import Contraction, computations_in, contraction_at
from toyc.context import VECTOR_SIZE_OPTION, Context
from toyc.ir.builtin import Module
from toyc.ir.types import F64
from toyc.processor import Processor
from toyc.transforms.contractions.micro_kernel import tile_contraction
from toyc.transforms.contractions.tiles import Blocking

OPTIONS = VECTOR_SIZE_OPTION

KERNEL_ROWS = 6
TILE_ROWS = 32 * KERNEL_ROWS
TILE_COLUMNS = 192
DEPTH = 256
WANTED_TILES = 16
LEAST_SLAB = 16 * DEPTH
MAX_OPERATIONS = 8
"""A longer body would need the registers for itself."""


def run(module: Module, context: Context) -> None:
    functions = not_run_by_threads(module)
    for root in (loop for function in functions for loop in nests.outermost_loops(function)):
        contraction = contraction_at(root)
        if contraction and _pays(contraction):
            blocking = _blocking_for(context.processor())
            block = f"{blocking.kernel_rows} x {blocking.kernel_columns}"
            context.remark(
                contraction.reduced[0], f"packed an operand, for a micro-kernel of {block} results"
            )
            tile_contraction(contraction, blocking)


def _pays(contraction: Contraction) -> bool:
    loads = [*contraction.row_loads, *contraction.column_loads]
    return (
        all(load.result.type == F64 for load in loads)
        and len(computations_in(contraction.reduced[-1])) <= MAX_OPERATIONS
        and not nests.is_small([contraction.rows, contraction.columns, *contraction.reduced])
    )


def _blocking_for(processor: Processor) -> Blocking:
    """Three quarters of the registers accumulate: 6 x 2 of 16, or 6 x 4 of 32."""
    registers_across = processor.registers * 3 // 4 // KERNEL_ROWS
    wide = registers_across * processor.lanes
    tile = TILE_ROWS, max(TILE_COLUMNS, wide)
    return Blocking(KERNEL_ROWS, wide, processor.lanes, *tile, DEPTH, WANTED_TILES, LEAST_SLAB)
