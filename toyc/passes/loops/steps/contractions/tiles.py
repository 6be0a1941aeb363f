"""How a contraction's iterations are divided: into tiles of results, and blocks of steps."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from toyc.ir import Builder
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.common.build import NewLoop
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.steps.contractions.axis import Axis, Piece, Position, Split
from toyc.passes.loops.steps.tile import steps_of, uncoalesced


class Blocking(NamedTuple):
    kernel_rows: int
    kernel_columns: int
    lanes: int
    """A second micro-kernel is one vector wide, for the columns that do not fill the first."""
    tile_rows: int
    tile_columns: int
    depth: int
    """How many steps of the reduction the micro-kernel takes at a time."""
    wanted_tiles: int
    """With fewer, a long reduction is cut into *slabs*, which threads can share."""
    least_slab: int
    """In blocks."""


class Tiles:
    """One loop over all the tiles. `rows` and `columns` are the pieces that the current one has."""

    def __init__(self, nest: Contraction, size: Blocking) -> None:
        self.nest, self.size = nest, size
        builder = Builder(nest.root.block, nest.reduced[0].location, nest.root)
        across, along = (
            Split.within(nest.columns, size.tile_columns),
            Split.within(nest.reduced, size.depth),
        )
        self.row_axis = Axis(builder, Split(nest.batch, nest.rows), self._height(builder))
        self.column_axis = Axis(builder, across, size.tile_columns // across.unit)
        self.depth_axis = Axis(builder, along, _evened(along, size.depth))

        counts = [self.row_axis.pieces, self.column_axis.pieces]
        self.slabs = self._count_slabs(builder, steps_of(builder, counts))
        self.slab_blocks = build.computed_once(builder, self.depth_axis.pieces.ceildiv(self.slabs))
        counts.insert(0, self.slabs)
        self.loop = NewLoop(builder, 0, steps_of(builder, counts), marks=build.INDEPENDENT)
        self.outside, inside = Builder.before(self.loop.op), self.loop.inside
        self.slab, row, column = uncoalesced(inside, self.loop.at, counts)
        self.rows = Piece(inside, self.row_axis, row)
        self.columns = Piece(inside, self.column_axis, column)

    def _height(self, builder: Builder) -> AffineExpr:
        """Where it is left open, an even number of tiles keeps two threads equally busy."""
        size, rows = self.size, steps_of(builder, list(map(nests.extent_of, self.nest.rows)))
        if rows.known is not None and all(each.extent is not None for each in self.nest.columns):
            return AffineExpr(size.tile_rows)
        wanted = rows.ceildiv(2 * size.tile_rows) * 2, rows.ceildiv(size.tile_rows // 4)
        count = build.greatest(builder, 1, build.least(builder, *wanted))
        return build.greatest(builder, 1, rows.ceildiv(count * size.kernel_rows)) * size.kernel_rows

    def _count_slabs(self, builder: Builder, tiles: AffineExpr) -> AffineExpr:
        """The shapes alone decide, so that the result is the same with any number of threads."""
        most = self.depth_axis.pieces // self.size.least_slab
        if not self.nest.merge or most.known in (0, 1):
            return AffineExpr(1)
        wanted = AffineExpr(self.size.wanted_tiles) // build.greatest(builder, 1, tiles)
        return build.greatest(builder, 1, build.least(builder, wanted, most))

    def each_block(self) -> tuple[Builder, Piece]:
        """Open the loop over the blocks of the current slab."""
        first, blocks = self.slab * self.slab_blocks, self.depth_axis.pieces
        ends = dict.fromkeys([self.slab_blocks, blocks - first][self.slabs == 1 :])
        loop = NewLoop(self.loop.inside, 0, *ends)
        return loop.inside, Piece(loop.inside, self.depth_axis, first + loop.at)

    def at(self, i: AffineExpr | int, j: AffineExpr | int) -> Position:
        """The batch, row and column of one of the tile's results."""
        return self.rows.at(i) | self.columns.at(j)


def _evened(split: Split, most: int) -> int:
    """384 steps in blocks of at most 256 are better taken as twice 192."""
    step, length = most // split.unit, split.cut[0].extent if len(split.cut) == 1 else None
    if not length or length < 0:
        return step
    even = ceil(length / ceil(length / step))
    return min(step, ceil(even / 16) * 16) if split.unit == 1 else even
