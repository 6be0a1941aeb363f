"""Packing: copies a block of each operand into the order in which the micro-kernel reads it.

An operand that moves with the columns goes into *panels*, each as wide as the micro-kernel. One
that moves with the rows goes into *strips*, each as high.
"""

from __future__ import annotations

from math import ceil
from typing import cast

from toyc.analysis.affine import expressions_of, replaced
from toyc.dialects import affine, arith
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr, AffineMap, inputs
from toyc.ir.strides import layout_of
from toyc.ir.types import ScalarType
from toyc.passes.common import build
from toyc.passes.common.build import INDEPENDENT, NewLoop
from toyc.passes.common.version import all_positive
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.contractions.axis import Piece, Position
from toyc.passes.loops.steps.contractions.tiles import Tiles
from toyc.passes.loops.steps.copy_slice import copy_slice
from toyc.passes.loops.steps.tile import uncoalesced
from toyc.passes.loops.steps.transposed_copy import transposed_copy

CACHE_LINE = 64
"""In bytes. Rows get one more, or those whose length is a power of two would compete for the same
places in a cache."""

LARGE_OPERAND = 512 << 10
"""In bytes. One that is known to be this large is taken not to be in the cache."""

AHEAD = 8192
"""How many bytes before it packs an element it asks for it."""


class Packing:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.nest, self.size = tiles, tiles.nest, tiles.size
        self.panels = {load: self._room_for_panels(load) for load in self.nest.column_loads}
        self.strips = {load: self._room_for_strips(load) for load in self.nest.row_loads}

    def _room_for_panels(self, load: affine.Load) -> Value:
        """The panels lie one after another, unless the copy's vectors would straddle two."""
        size, (k, j) = self.size, inputs(2)
        width = ceil(size.tile_columns / size.lanes) * size.lanes
        if (
            self._is_transposed(load)
            or self.tiles.columns.split.inner
            or width <= size.kernel_columns
        ):
            return self._scratch(
                load, size.depth, width + (_line(load) if width > size.kernel_columns else 0)
            )
        in_panels = AffineMap(2, 0, [j // size.kernel_columns, k, j % size.kernel_columns])
        return self._scratch(load, size.depth, width, layout=in_panels)

    def _room_for_strips(self, load: affine.Load) -> Value:
        if self._goes_strip_by_strip(load):
            return self._scratch(load, self.size.kernel_rows, self.size.depth + _line(load))
        return self._scratch(load, self.size.depth, self.size.tile_rows + _line(load))

    def _scratch(self, load: affine.Load, *shape: int, layout: AffineMap | None = None) -> Value:
        return build.scratch(self.tiles.loop.op, shape, load.result.type, layout)

    def _runs_along_depth(self, load: affine.Load) -> bool:
        is_divided = len(self.tiles.depth_axis.split.cut) > 1
        return not is_divided and nests.is_contiguous(load, self.nest.reduced[-1])

    def _goes_strip_by_strip(self, load: affine.Load) -> bool:
        return self._runs_along_depth(load) or len(self.nest.rows) > 1

    def _is_transposed(self, load: affine.Load) -> bool:
        """As the weights of a network's linear layer are, in `a @ transpose(b)`."""
        steps = self.nest.reduced[-1].extent or self.size.lanes
        return (
            self._runs_along_depth(load)
            and nests.is_strided(load, self.nest.columns[-1])
            and not self.tiles.columns.split.inner
            and cast(ScalarType, load.result.type).bytes >= 4
            and steps >= self.size.lanes
        )

    def pack_block(self, builder: Builder, block: Piece) -> None:
        """Copy what is packed once for each block of steps."""
        for load in self.panels:
            if self._is_transposed(load):
                self._transpose_panels(builder, block, load)
            else:
                self._pack_panels(builder, block, load)
        for load in self.strips:
            if not self._goes_strip_by_strip(load):
                self._pack_all_strips(builder, block, load)

    def pack_strip(self, strip: NewLoop, block: Piece) -> None:
        """Copy the rest a strip at a time, just before it is used."""
        tiles = self.tiles
        for load in filter(self._goes_strip_by_strip, self.strips):
            i = NewLoop(strip.inside, 0, self.size.kernel_rows, tiles.rows.size - strip.at)
            row = tiles.columns.at(0) | tiles.rows.at(strip.at + i.at, i.inside)
            inside, k = block.walk(i.inside)
            build.store(
                inside, self._read(inside, load, row | block.at(k)), self.strips[load], i.at, k
            )

    def prefetch_next_strip(self, k: NewLoop, block: Piece, top: AffineExpr) -> None:
        """A network's weights come from memory, and each serves few columns. Packing them would
        mostly wait, so each step of the micro-kernel asks for a bit of the next strip."""
        tiles, rows = self.tiles, 1 << (self.size.kernel_rows - 1).bit_length()
        for load in filter(self._runs_along_depth, self.strips):
            is_large = (load.buffer.type.count or 0) // _line(load) * CACHE_LINE >= LARGE_OPERAND
            if is_large and len(self.nest.rows) == 1:
                position = tiles.at(top + self.size.kernel_rows + k.at % rows, 0) | block.at(0)
                *row, first = (replaced(each, position) for each in expressions_of(load.subscripts))
                build.prefetch(k.inside, load.buffer, *row, first + k.at)

    def column_elements(self, k: NewLoop, j: AffineExpr) -> Position:
        """What stands for each load of the old nest that moves with the columns."""
        return {
            load.result: build.load(k.inside, panels, k.at, j)
            for load, panels in self.panels.items()
        }

    def row_elements(self, k: NewLoop, top: AffineExpr, row: int) -> Position:
        """The same of those that move with the rows, for one row of the strip at `top`."""
        elements = Position()
        for load, strip in self.strips.items():
            place = (row, k.at) if self._goes_strip_by_strip(load) else (k.at, top + row)
            elements[load.result] = build.load(k.inside, strip, *place)
        return elements

    def pad_panels(self) -> None:
        """The last vector is computed in full, and whatever was in memory could make it slow."""
        tiles, lanes, columns = self.tiles, self.size.lanes, self.tiles.columns.size
        if columns % lanes == 0:
            return
        steps = build.least(tiles.outside, tiles.depth_axis.step, tiles.depth_axis.length)
        column = self.start_of_vector(tiles.loop.inside, (columns - 1) // lanes)
        k = NewLoop(tiles.loop.inside, 0, steps * tiles.depth_axis.split.unit)
        j = NewLoop(k.inside, 0, lanes, marks=INDEPENDENT)
        for load, panels in self.panels.items():
            zero = arith.constant(j.inside, 0, load.result.type)
            build.store(j.inside, zero, panels, k.at, column + j.at)

    def start_of_vector(self, builder: Builder, number: AffineExpr) -> AffineExpr:
        """Its column, written so that the panel that it lies in can be read off."""
        wide, lanes = self.size.kernel_columns, self.size.lanes
        panel, within = uncoalesced(builder, number, [number + 2, AffineExpr(wide // lanes)])
        return panel * wide + within * lanes

    def _read(self, builder: Builder, load: affine.Load, position: Position) -> Value:
        return copy_slice(builder, self.nest.root, [load.result], position)[0]

    def _transpose_panels(self, builder: Builder, block: Piece, load: affine.Load) -> None:
        tiles, run = self.tiles, block.runs(builder)

        def source(k: AffineExpr, j: AffineExpr) -> list[AffineExpr]:
            position = tiles.at(0, j) | block.at(run.start + k)
            return [replaced(each, position) for each in expressions_of(load.subscripts)]

        sizes = [run.length], [tiles.columns.size]
        transposed_copy(
            run.inside, load.buffer, source, self.panels[load], run.start, *sizes, self.size.lanes
        )

    def _pack_panels(self, builder: Builder, block: Piece, load: affine.Load) -> None:
        """The inner loop goes along the columns, unless those are too few."""
        tiles, panels = self.tiles, self.panels[load]
        by_rows = self._fills_vector(tiles.column_axis.length * tiles.columns.split.unit)
        if by_rows != 1:
            j = NewLoop(builder, 0, tiles.columns.size * (-by_rows + 1))
            k_loop = NewLoop(j.inside, 0, block.size)
            element = self._read(k_loop.inside, load, tiles.at(0, j.at) | block.at(k_loop.at))
            build.store(k_loop.inside, element, panels, k_loop.at, j.at)
        if by_rows != 0:
            inside, k = block.walk(builder, by_rows)
            reduced = block.at(k, inside)
            self._prefetch_a_later_row(inside, load, block.first + k)
            if layout_of(panels.type):
                width = self.size.kernel_columns
                panel = NewLoop(inside, 0, tiles.columns.size.ceildiv(width))
                j = NewLoop(
                    panel.inside, 0, width, tiles.columns.size - panel.at * width, marks=INDEPENDENT
                )
                inside, column = j.inside, panel.at * width + j.at
            else:
                inside, column = tiles.columns.walk(inside)
            build.store(
                inside, self._read(inside, load, tiles.at(0, column) | reduced), panels, k, column
            )

    def _fills_vector(self, extent: AffineExpr) -> AffineExpr:
        """1 or 0."""
        return all_positive(self.tiles.outside, extent - self.size.lanes + 1)

    def _prefetch_a_later_row(self, builder: Builder, load: affine.Load, step: AffineExpr) -> None:
        """The processor does not foresee the jump from one short piece of a row to the next."""
        tiles, (reduction, *more), columns = self.tiles, self.nest.reduced, self.nest.columns
        if not more and not columns[1:] and nests.is_contiguous(load, columns[0]):
            piece = build.least(tiles.outside, self.size.tile_columns, tiles.column_axis.length)
            rows = AffineExpr(AHEAD // CACHE_LINE * _line(load)).ceildiv(
                build.greatest(tiles.outside, 1, piece)
            )
            later = step + build.computed_once(tiles.outside, rows)
            j = NewLoop(builder, 0, tiles.columns.size, step=_line(load))
            position = tiles.at(0, j.at) | {reduction.induction_variable: later}
            ahead = self._read(j.inside, load, position).owner
            assert isinstance(ahead, affine.Load)
            build.prefetch(j.inside, ahead.buffer, *expressions_of(ahead.subscripts))
            ahead.erase()

    def _pack_all_strips(self, builder: Builder, block: Piece, load: affine.Load) -> None:
        """One strip of a transposed operand would use only a part of each cache line."""
        tiles, strips = self.tiles, self.strips[load]
        by_steps = self._fills_vector(tiles.row_axis.length)
        if by_steps != 1:
            i = NewLoop(builder, 0, tiles.rows.size * (-by_steps + 1))
            k_loop = NewLoop(i.inside, 0, block.size)
            element = self._read(k_loop.inside, load, tiles.at(i.at, 0) | block.at(k_loop.at))
            build.store(k_loop.inside, element, strips, k_loop.at, i.at)
        if by_steps != 0:
            inside, k = block.walk(builder, by_steps)
            reduced = block.at(k, inside)
            inside, row = tiles.rows.walk(inside)
            build.store(
                inside, self._read(inside, load, tiles.at(row, 0) | reduced), strips, k, row
            )


def _line(load: affine.Load) -> int:
    """How many of its elements a cache line holds."""
    return CACHE_LINE // cast(ScalarType, load.result.type).bytes
