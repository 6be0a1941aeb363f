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

from typing import cast

from toyc.dialects import affine
from toyc.ir import Module
from toyc.ir.types import INDEX, ScalarType
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.tile_transposes import Tile, can_pack, can_tile, tile_transposes

OPTIONS = VECTOR_SIZE_OPTION

TILE_ROWS = 32
TILE_COLUMNS = 256
MAX_COPIES = 2
MAX_LANES = 16
"""A square takes as many registers as it has lanes."""


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        band = nests.band(root)
        if len(band) < 2 or nests.is_small(band) or not can_tile(band):
            continue
        in_a_register = context.processor().lanes_for(nests.widest_element(root))
        lanes = min(in_a_register, MAX_LANES, TILE_ROWS)
        for rows in band[:-1]:
            loads = _transposed_loads(rows, band[-1])
            shortest = min(rows.extent or TILE_ROWS, band[-1].extent or TILE_COLUMNS)
            if loads and shortest >= lanes:
                context.remark(loads[0], "tiled this loop, and transposed its tiles in registers")
                size = Tile(TILE_ROWS, TILE_COLUMNS, lanes)
                tile_transposes(band, rows, loads[:MAX_COPIES], size)
                break


def _transposed_loads(rows: affine.For, columns: affine.For) -> list[affine.Load]:
    loads = (op for op in columns.find(affine.Load) if _lies_in_vectors(op))
    packable = filter(can_pack, loads)
    return [
        op for op in packable if nests.is_strided(op, columns) and nests.is_contiguous(op, rows)
    ]


def _lies_in_vectors(load: affine.Load) -> bool:
    return load.result.type != INDEX and cast(ScalarType, load.result.type).fills_its_bytes
