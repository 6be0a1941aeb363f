"""Tile each perfect nest, so that the elements that one tile uses stay in a cache.

    affine.for %i = 0 to 64 { affine.for %j = 0 to 64 { ... } }
becomes
    affine.for %i0 = 0 to 64 step 32 { affine.for %j0 = 0 to 64 step 32 {
      affine.for %i = %i0 to %i0 + 32 { affine.for %j = %j0 to %j0 + 32 { ... } } } }

A nest that this would make wrong is left alone, and a remark says why.
"""

from __future__ import annotations

from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.tile import MAX_TILE, tile
from toyc.support.diagnostics import ToyError


def run(module: Module, context: Context, *, tile_size: int = 32) -> None:
    if not 1 <= tile_size <= MAX_TILE:
        raise ToyError(f"tile-size must be from 1 to {MAX_TILE:,}")
    for root in nests.outermost_loops(module):
        loops = nests.perfect_nest(root)
        with Decision(context, root, f"cut this nest into tiles of {tile_size}"):
            tile(loops, [tile_size] * len(loops))
