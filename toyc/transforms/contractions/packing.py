"""Packing: copies a block of each operand into the order in which the micro-kernel reads it.

An operand that moves with the columns goes into *panels*, each as wide as the micro-kernel. One
that moves with the rows goes into *strips*, each as high.
"""

from __future__ import annotations

from typing import cast

from toyc.analysis import nests
from toyc.analysis.affine import expressions_of
from toyc.dialects import affine, arith
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.affine_map import AffineMap, inputs
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import ScalarType
from toyc.transforms import build
from toyc.transforms.build import INDEPENDENT, Loop
from toyc.transforms.contractions.tiles import Position, Tiles
from toyc.transforms.copy_slice import copy_slice
from toyc.transforms.version import all_positive

PADDING = 8
"""Rows of a buffer whose length is a power of two would compete for the same places in a cache."""

AHEAD = 1024
"""How many elements before it packs one it asks for it."""
CACHE_LINE = 8


class Packing:
    def __init__(self, tiles: Tiles) -> None:
        nest, size = tiles.nest, tiles.size
        self.tiles, self.nest, self.size, self.reduction = tiles, nest, size, nest.reduced[0]
        k, j = inputs(2)
        in_panels = AffineMap(2, 0, [j // size.kernel_columns, k, j % size.kernel_columns])
        self.panels = {
            load: self._scratch(load.result, size.depth, size.tile_columns, layout=in_panels)
            for load in nest.column_loads
        }
        self.strips = {
            load: self._scratch(load.result, size.kernel_rows, size.depth + PADDING)
            if self._runs_along_depth(load)
            else self._scratch(load.result, size.depth, size.tile_rows + PADDING)
            for load in nest.row_loads
        }

    def pack_block(self, block: Loop) -> None:
        """Copy what is packed once for each block of steps."""
        for load in self.panels:
            self._pack_panels(block, load)
        for load in self.strips:
            if not self._runs_along_depth(load):
                self._pack_all_strips(block, load)

    def pack_strip(self, block: Loop, strip: Loop) -> None:
        """Copy the rest a strip at a time, just before it is used."""
        for load in filter(self._runs_along_depth, self.strips):
            self._pack_strip(block, strip, load)

    def column_elements(self, k: Loop, j: AffineExpr) -> Position:
        """What stands for each load of the old nest that moves with the columns."""
        return {
            load.result: build.load(k.inside, panels, k.at, j)
            for load, panels in self.panels.items()
        }

    def row_elements(self, k: Loop, top: AffineExpr, row: int) -> Position:
        """The same of those that move with the rows, for one row of the strip at `top`."""
        elements = Position()
        for load, strip in self.strips.items():
            place = (row, k.at) if self._runs_along_depth(load) else (k.at, top + row)
            elements[load.result] = build.load(k.inside, strip, *place)
        return elements

    def _scratch(self, like: Value, *shape: int, layout: AffineMap | None = None) -> Value:
        return build.scratch(self.tiles.loop.op, shape, like.type, layout)

    def _runs_along_depth(self, load: affine.Load) -> bool:
        return len(self.nest.reduced) == 1 and nests.is_contiguous(load, self.reduction)

    def _read(self, builder: Builder, load: affine.Load, position: Position) -> Value:
        return copy_slice(builder, self.nest.root, [load.result], position)[0]

    def pad_panels(self) -> None:
        """The last vector is computed in full, and whatever was in memory could make it slow."""
        tiles = self.tiles
        narrow = self.size.narrow_columns
        k = Loop(tiles.loop.inside, 0, self.size.depth, tiles.depth)
        end = tiles.width.ceildiv(narrow) * narrow - tiles.left
        j = Loop(k.inside, tiles.width - tiles.left, self.size.tile_columns, end)
        for load, panels in self.panels.items():
            zero = arith.constant(j.inside, 0, cast(ScalarType, load.result.type))
            build.store(j.inside, zero, panels, k.at, j.at)

    def _pack_panels(self, block: Loop, load: affine.Load) -> None:
        """The inner loop is the one that reads consecutive elements, unless those are too few."""
        tiles = self.tiles
        by_rows = AffineExpr(0) if self._runs_along_depth(load) else self._fills_vector(tiles.width)
        if by_rows != 1:
            j = Loop(block.inside, 0, *tiles.columns, (-by_rows + 1) * self.size.tile_columns)
            k = tiles.loop_over_steps(j.inside, block, marks=INDEPENDENT if by_rows == 0 else None)
            position = tiles.at(0, j.at) | tiles.reduced_at(block, k)
            element = self._read(k.inside, load, position)
            build.store(k.inside, element, self.panels[load], k.at, j.at)
        if by_rows != 0:
            k, width = (
                tiles.loop_over_steps(block.inside, block, by_rows),
                self.size.kernel_columns,
            )
            reduced = tiles.reduced_at(block, k)
            self._prefetch_a_later_row(block, k, load)
            panel = Loop(k.inside, 0, *(end.ceildiv(width) for end in tiles.columns))
            j = Loop(panel.inside, 0, width, tiles.columns[1] - panel.at * width, marks=INDEPENDENT)
            column = panel.at * width + j.at
            element = self._read(j.inside, load, tiles.at(0, column) | reduced)
            build.store(j.inside, element, self.panels[load], k.at, column)

    def _fills_vector(self, extent: AffineExpr) -> AffineExpr:
        """1 or 0."""
        return all_positive(self.tiles.outside, extent - self.size.narrow_columns + 1)

    def _prefetch_a_later_row(self, block: Loop, k: Loop, load: affine.Load) -> None:
        """The processor does not foresee the jump from one short piece of a row to the next."""
        tiles = self.tiles
        if len(self.nest.reduced) == 1 and nests.is_contiguous(load, self.nest.columns):
            piece = build.least(tiles.outside, self.size.tile_columns, tiles.width)
            rows = AffineExpr(AHEAD).ceildiv(build.greatest(tiles.outside, 1, piece))
            later = tiles.first_step + block.at + k.at + build.computed_once(tiles.outside, rows)
            j = Loop(k.inside, 0, *tiles.columns, step=CACHE_LINE)
            position = tiles.at(0, j.at) | {self.reduction.induction_variable: later}
            ahead = self._read(j.inside, load, position).owner
            assert isinstance(ahead, affine.Load)
            build.prefetch(j.inside, ahead.buffer, *expressions_of(ahead.subscripts))
            ahead.erase()

    def _pack_strip(self, block: Loop, strip: Loop, load: affine.Load) -> None:
        tiles = self.tiles
        i = Loop(strip.inside, 0, self.size.kernel_rows, tiles.rows[1] - strip.at)
        k = tiles.loop_over_steps(i.inside, block, marks=INDEPENDENT)
        position = tiles.at(strip.at + i.at, 0) | tiles.reduced_at(block, k)
        build.store(k.inside, self._read(k.inside, load, position), self.strips[load], i.at, k.at)

    def _pack_all_strips(self, block: Loop, load: affine.Load) -> None:
        """One strip of a transposed operand would use only a part of each cache line."""
        tiles = self.tiles
        by_steps = self._fills_vector(nests.extent_of(self.nest.rows))
        if by_steps != 1:
            i = Loop(block.inside, 0, tiles.rows[1], (-by_steps + 1) * self.size.tile_rows)
            k = tiles.loop_over_steps(i.inside, block)
            element = self._read(k.inside, load, tiles.at(i.at, 0) | tiles.reduced_at(block, k))
            build.store(k.inside, element, self.strips[load], k.at, i.at)
        if by_steps != 0:
            k = tiles.loop_over_steps(block.inside, block, by_steps)
            reduced = tiles.reduced_at(block, k)
            i = Loop(k.inside, 0, self.size.tile_rows, tiles.rows[1], marks=INDEPENDENT)
            element = self._read(i.inside, load, tiles.at(i.at, 0) | reduced)
            build.store(i.inside, element, self.strips[load], k.at, i.at)
