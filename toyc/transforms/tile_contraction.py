"""Tiles a contraction around a *micro-kernel*, which keeps a block of results in registers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from toyc.analysis import nests
from toyc.analysis.affine import Integer, expressions_of, replaced
from toyc.analysis.contractions import Contraction
from toyc.dialects import affine, arith
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.affine_map import AffineMap, inputs
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import F64
from toyc.transforms import build
from toyc.transforms.build import INDEPENDENT, Loop
from toyc.transforms.copy_slice import copy_slice
from toyc.transforms.merge import merged
from toyc.transforms.tile import loop_over_tiles

PADDING = 8
PACKING_BAND = 16


class Blocking(NamedTuple):
    kernel_rows: int
    kernel_columns: int
    tile_rows: int
    tile_columns: int
    depth: int
    """How many steps of the reduction the micro-kernel takes at a time."""


def tile_contraction(contraction: Contraction, blocking: Blocking) -> None:
    _Tiling(contraction, blocking).build()


class _Tiling:
    def __init__(self, contraction: Contraction, blocking: Blocking) -> None:
        self.root, self.columns, self.reduction = loops = contraction[:3]
        self.merge = contraction.merge
        self.size = blocking
        self.height, self.width, self.depth = map(nests.extent_of, loops)
        self.builder = Builder(self.root.block, self.reduction.location, self.root)
        self.packed = {op: self._pack_panels(op) for op in contraction.column_loads}
        strip = [blocking.kernel_rows, blocking.depth + PADDING]
        self.strips = {op: build.scratch(self.root, strip, F64) for op in contraction.row_loads}

    def _read(self, builder: Builder, load: affine.Load, *at: Integer) -> Value:
        loops = self.root, self.columns, self.reduction
        mapping = {loop.induction_variable: each for loop, each in zip(loops, at, strict=True)}
        subscripts = [replaced(each, mapping) for each in expressions_of(load.subscripts)]
        return build.load(builder, load.buffer, *subscripts)

    def _pack_panels(self, load: affine.Load) -> Value:
        (k, j), panel, block = inputs(2), self.size.kernel_columns, self.size.depth
        layout = AffineMap(2, 0, [j // panel, k, j % panel])
        # An odd number of blocks keeps a tile's panels from competing for places in the cache.
        odd = (self.depth - block).ceildiv(2 * block) * (2 * block) + block
        sizes = [build.least(self.builder, odd, self.depth * 2), self.width.ceildiv(panel) * panel]
        packed = build.temporary(self.root, sizes, F64, layout)
        tile, (top, left) = loop_over_tiles(
            self.builder, [self.depth, self.width], [PACKING_BAND, panel]
        )
        row = Loop(tile.inside, top, top + PACKING_BAND, self.depth)
        column = Loop(row.inside, 0, panel, self.width - left, marks=INDEPENDENT)
        element = self._read(column.inside, load, 0, left + column.at, row.at)
        build.store(column.inside, element, packed, row.at, left + column.at)
        padding = Loop(row.inside, self.width, left + panel)
        build.store(padding.inside, arith.constant(padding.inside, 0), packed, row.at, padding.at)
        return packed

    def build(self) -> None:
        size, panel_width = self.size, self.size.kernel_columns
        tile_size = [size.tile_rows, size.tile_columns]
        totals = build.scratch(self.root, tile_size, self.reduction.result.type)
        tile, (top, left) = loop_over_tiles(self.builder, [self.height, self.width], tile_size)

        # There is always a first block, even if it is empty, and it starts the accumulators.
        depth = build.greatest(Builder.before(tile.op), 1, self.depth)
        block = Loop(tile.inside, 0, depth, step=size.depth)
        strip = Loop(block.inside, 0, size.tile_rows, self.height - top, step=size.kernel_rows)
        self._pack_strips(strip.inside, top + strip.at, block.at)
        panels = (self.width - left).ceildiv(panel_width)
        panel = Loop(strip.inside, 0, size.tile_columns // panel_width, panels)
        j = Loop(panel.inside, 0, panel_width, marks=INDEPENDENT)
        column = panel.at * panel_width + j.at
        parts = self._micro_kernel(j.inside, top + strip.at, left + column, block.at)
        (start,) = copy_slice(j.inside, self.root, self.reduction.initial, {})
        for row, part in enumerate(parts):
            place = strip.at + row, column
            so_far = block.resumed(j.inside, 0, start, build.load(j.inside, totals, *place))
            build.store(j.inside, merged(j.inside, self.merge, so_far, part), totals, *place)

        i = Loop(tile.inside, 0, size.tile_rows, self.height - top, marks=INDEPENDENT)
        j = Loop(i.inside, 0, size.tile_columns, self.width - left, marks=INDEPENDENT)
        given: dict[Value, Integer] = {
            self.root.induction_variable: top + i.at,
            self.columns.induction_variable: left + j.at,
            self.reduction.result: build.load(j.inside, totals, i.at, j.at),
        }
        copy_slice(j.inside, self.root, (), given, self.root.find(affine.Store))
        self.root.erase()

    def _pack_strips(self, builder: Builder, top: AffineExpr, first: AffineExpr) -> None:
        i = Loop(builder, 0, self.size.kernel_rows, self.height - top)
        k = Loop(i.inside, 0, self.size.depth, self.depth - first, marks=INDEPENDENT)
        for load, strip in self.strips.items():
            element = self._read(k.inside, load, top + i.at, 0, first + k.at)
            build.store(k.inside, element, strip, i.at, k.at)

    def _micro_kernel(
        self, builder: Builder, top: AffineExpr, column: AffineExpr, first: AffineExpr
    ) -> Sequence[Value]:
        """Reduce one block for a strip's rows in one column. The rows are *unrolled and jammed*."""
        initial = build.identities(builder, self.reduction) * self.size.kernel_rows
        k = Loop(builder, 0, self.size.depth, self.depth - first, initial=initial)
        given: dict[Value, Integer] = {
            self.columns.induction_variable: column,
            self.reduction.induction_variable: first + k.at,
        }
        for load, packed in self.packed.items():
            given[load.result] = build.load(k.inside, packed, first + k.at, column)
        steps = []
        for row, so_far in enumerate(k.op.carried):
            for load, strip in self.strips.items():
                given[load.result] = build.load(k.inside, strip, row, k.at)
            given |= {self.root.induction_variable: top + row, self.reduction.carried[0]: so_far}
            steps += copy_slice(k.inside, self.root, self.reduction.body.terminator.operands, given)
        return k.carry_on(steps)
