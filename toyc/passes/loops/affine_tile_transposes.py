"""Read a transposed buffer a tile at a time, and transpose each tile in registers.

    for i:  for j:  out[i, j] = a[j, i] * b[i, j]

becomes

    for each tile:
      for each square of the tile:  load its rows of `a`, shuffle, store them in `copy`
      for i, j in the tile:  out[i, j] = copy[i, j] * b[i, j]

No order of the loops suits both `a` and `b`. Without this, each element of `a` would cost a cache
line and a scalar load. A square is as wide as a vector, and what is left at the edges is copied
element by element.

It fires on a nest whose loops are all independent, or all one reduction, if a load is strided in
the innermost loop and contiguous in another.
"""

from __future__ import annotations

from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.coalesce import as_one
from toyc.passes.loops.steps.interchange import interchange, lift
from toyc.passes.loops.steps.packing import pack
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.tile import tile
from toyc.passes.loops.steps.transpose import transpose

OPTIONS = VECTOR_SIZE_OPTION

TILE_ROWS = 32
TILE_COLUMNS = 256
MAX_COPIES = 2
MAX_LANES = 16
"""A square takes as many registers as it has lanes."""
AHEAD = 16
"""The processor does not foresee a walk down columns, so it is told this many rows ahead."""


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        *outer, columns = band = nests.band(root) or [root]
        is_unordered = all(map(nests.is_independent, band)) or merges_of(root)
        if not (outer and is_unordered) or nests.inner_loops(columns) or nests.is_small(band):
            continue
        in_a_register = context.processor().lanes_for(nests.widest_element(root))
        lanes = min(in_a_register, MAX_LANES, TILE_ROWS)
        for rows in outer:
            loads = _transposed_loads(rows, columns)[:MAX_COPIES]
            if loads and not any(nests.spans_at_most(each, lanes - 1) for each in (rows, columns)):
                reason = "tiled this loop, and transposed its tiles in registers"
                with Decision(context, loads[0], reason):
                    _tile([each for each in outer if each is not rows], rows, columns, loads, lanes)
                break


def _transposed_loads(rows: affine.For, columns: affine.For) -> list[affine.Load]:
    loads = (op for op in columns.body if isinstance(op, affine.Load))
    transposed = (op for op in loads if nests.is_transposed(op, columns, rows))
    return [op for op in transposed if nests.lies_in_vectors(op.result.type)]


def _tile(
    others: list[affine.For],
    rows: affine.For,
    columns: affine.For,
    loads: list[affine.Load],
    lanes: int,
) -> None:
    for loop in others:
        lift(loop, above=rows)
    tiles = tile([rows, columns], [TILE_ROWS, TILE_COLUMNS])[:2]
    for load in loads:
        transpose(*interchange(*pack(load, rows, [rows, columns])), lanes, AHEAD)
    as_one([*others, *tiles])
