"""How a contraction's iterations are divided: into tiles of results, and blocks of steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from toyc.analysis import nests
from toyc.analysis.affine import Integer
from toyc.analysis.contractions import Contraction
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.transforms import build
from toyc.transforms.build import INDEPENDENT, Loop, Marks
from toyc.transforms.tile import loop_over_tiles, steps_of, tile_counts, uncoalesced

Position = dict[Value, Integer]
"""A value for each of some of the old induction variables."""


class Blocking(NamedTuple):
    kernel_rows: int
    kernel_columns: int
    narrow_columns: int
    """The width of a second micro-kernel, for the columns that do not fill the first."""
    tile_rows: int
    tile_columns: int
    depth: int
    """How many steps of the reduction the micro-kernel takes at a time."""
    wanted_tiles: int
    """With fewer, a long reduction is cut into *slabs*, which threads can share."""
    least_slab: int


class Tiles:
    """One loop over all the tiles, and positions within the current one.

    `i`, `j` and `k` count rows, columns and steps from the corner of the current tile and block.
    """

    def __init__(self, nest: Contraction, size: Blocking) -> None:
        self.nest, self.size = nest, size
        builder = Builder(nest.root.block, nest.reduced[0].location, nest.root)
        height, width = nests.extent_of(nest.rows), nests.extent_of(nest.columns)
        self.lengths = list(map(nests.extent_of, nest.reduced))
        self.depth = steps_of(builder, self.lengths)

        # An even number of tiles, of equal height, keeps the threads equally busy.
        wanted = height.ceildiv(2 * size.tile_rows) * 2, height.ceildiv(size.tile_rows // 4)
        count = build.greatest(builder, 1, build.least(builder, *wanted))
        strips = build.greatest(builder, 1, height.ceildiv(count * size.kernel_rows))
        extents = [*map(nests.extent_of, nest.batch), height, width]
        sizes: list[AffineExpr | int] = [1] * len(nest.batch)
        sizes += [strips * size.kernel_rows, size.tile_columns]
        self.slabs = self._count_slabs(builder, extents, sizes)
        slab_depth = build.computed_once(builder, self.depth // self.slabs)
        left_over = build.computed_once(builder, self.depth % self.slabs)
        self.loop, (self.slab, *batch, self.top, self.left) = loop_over_tiles(
            builder, [self.slabs, *extents], [1, *sizes]
        )
        # The first slab takes the steps that are left over. A shorter last slab would give each
        # loop over steps a second unknown bound, and such a loop is not vectorised.
        is_later = self.slab.ceildiv(size.wanted_tiles)  # 0 or 1, since slabs <= wanted_tiles.
        self.first_step = self.slab * slab_depth + is_later * left_over
        self.steps = slab_depth + left_over - is_later * left_over
        self.batch: Position = {
            loop.induction_variable: at for loop, at in zip(nest.batch, batch, strict=True)
        }
        # A loop over the tile's rows or columns ends at the least of these.
        self.rows = strips * size.kernel_rows, height - self.top
        self.columns = AffineExpr(size.tile_columns), width - self.left
        self.width, self.outside = width, Builder.before(self.loop.op)

    def _count_slabs(
        self, builder: Builder, extents: list[AffineExpr], sizes: list[AffineExpr | int]
    ) -> AffineExpr:
        """The shapes alone decide, so that the result is the same with any number of threads."""
        most = self.depth // self.size.least_slab
        if not self.nest.merge or most.known in (0, 1):
            return AffineExpr(1)
        tiles = build.greatest(builder, 1, steps_of(builder, tile_counts(builder, extents, sizes)))
        wanted = AffineExpr(self.size.wanted_tiles) // tiles
        return build.greatest(builder, 1, build.least(builder, wanted, most))

    def each_result(self, *most_rows: AffineExpr) -> tuple[Loop, Loop]:
        i = Loop(self.loop.inside, 0, *self.rows, *most_rows, marks=INDEPENDENT)
        return i, Loop(i.inside, 0, *self.columns, marks=INDEPENDENT)

    def at(self, i: AffineExpr | int, j: AffineExpr | int) -> Position:
        """The batch, row and column of one of the tile's results."""
        return self.batch | {
            self.nest.rows.induction_variable: self.top + i,
            self.nest.columns.induction_variable: self.left + j,
        }

    def loop_over_steps(
        self,
        builder: Builder,
        block: Loop,
        enabled: AffineExpr | int = 1,
        initial: Sequence[Value] = (),
        marks: Marks | None = None,
    ) -> Loop:
        """The loop over one block of the reduction."""
        ends = enabled * self.size.depth, self.steps - block.at
        return Loop(builder, 0, *ends, initial=initial, marks=marks)

    def reduced_at(self, block: Loop, k: Loop) -> Position:
        """The values of the reduced loops at one step of a block."""
        loops = self.nest.reduced
        found = uncoalesced(k.inside, self.first_step + block.at + k.at, self.lengths)
        return {loop.induction_variable: at for loop, at in zip(loops, found, strict=True)}
