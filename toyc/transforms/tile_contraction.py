"""Tiles a contraction around a *micro-kernel*, which keeps a block of results in registers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

from toyc.analysis import nests
from toyc.analysis.affine import Integer, expressions_of
from toyc.analysis.contractions import Contraction
from toyc.dialects import affine, arith
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.affine_map import AffineMap, inputs
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import ScalarType
from toyc.transforms import build
from toyc.transforms.build import INDEPENDENT, Loop, Marks
from toyc.transforms.copy_slice import copy_slice
from toyc.transforms.merge import merged
from toyc.transforms.tile import loop_over_tiles, steps_of, tile_counts, uncoalesced
from toyc.transforms.version import all_positive

PADDING = 8
"""Rows of a buffer whose length is a power of two would compete for the same places in a cache."""

AHEAD = 1024
"""How many elements before it packs one it asks for it."""
CACHE_LINE = 8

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


def tile_contraction(contraction: Contraction, blocking: Blocking) -> None:
    _Tiling(contraction, blocking).build()


class _Tiling:
    """Here `i`, `j` and `k` count from the corner of the current tile and block."""

    def __init__(self, nest: Contraction, size: Blocking) -> None:
        self.nest, self.size = nest, size
        self.reduction = nest.reduced[0]
        builder = Builder(nest.root.block, self.reduction.location, nest.root)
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
        slab_depth = build.computed_once(builder, self.depth.ceildiv(self.slabs))
        self.tile, (self.slab, *batch, self.top, self.left) = loop_over_tiles(
            builder, [self.slabs, *extents], [1, *sizes]
        )
        self.first_step = self.slab * slab_depth
        self.steps = list(dict.fromkeys([slab_depth, self.depth - self.first_step]))
        self.batch: Position = {
            loop.induction_variable: at for loop, at in zip(nest.batch, batch, strict=True)
        }
        # A loop over the tile's rows or columns ends at the least of these.
        self.rows = strips * size.kernel_rows, height - self.top
        self.columns = AffineExpr(size.tile_columns), width - self.left
        self.width, self.outside = width, Builder.before(self.tile.op)

        self.totals = self._scratch(self.reduction.result, size.tile_rows, size.tile_columns)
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

    def build(self) -> None:
        i, j = self._each_result()
        (start,) = copy_slice(
            j.inside, self.nest.root, self.reduction.initial, self._at(i.at, j.at)
        )
        if self.slabs != 1:
            slab, zero = build.index(j.inside, self.slab), arith.index(j.inside, 0)
            is_first = j.inside.emit(arith.CmpI(slab, zero, predicate="eq"))
            (identity,) = build.identities(j.inside, self.reduction)
            start = j.inside.emit(arith.Select(is_first, start, identity))
        build.store(j.inside, start, self.totals, i.at, j.at)
        self._pad_panels()

        self._reduce(Loop(self.tile.inside, 0, *self.steps, step=self.size.depth))

        is_split = build.least(self.outside, 1, self.slabs - 1)  # 0 or 1: it turns loops off.
        if is_split != 1:
            i, j = self._each_result((-is_split + 1) * self.size.tile_rows)
            total = build.load(j.inside, self.totals, i.at, j.at)
            self._finish(j.inside, self._at(i.at, j.at), total)
        if is_split != 0:
            self._merge_slabs(is_split)
        self.nest.root.erase()

    def _finish(self, builder: Builder, position: Position, total: Value) -> None:
        """Do with a result what the old nest did after its reduction."""
        given = position | {self.reduction.result: total}
        copy_slice(builder, self.nest.root, (), given, self.nest.root.find(affine.Store))

    def _merge_slabs(self, is_split: AffineExpr) -> None:
        """Tiles leave partial results in memory. These are few, so the loops stay scalar."""
        assert self.nest.merge
        loops = [*self.nest.batch, self.nest.rows, self.nest.columns]
        extents = [build.greatest(self.outside, 0, nests.extent_of(each)) for each in loops]
        extents[0] *= is_split
        shape, element = [self.slabs, *extents], self.reduction.result.type
        partials = build.temporary(self.tile.op, shape, element, last=self.nest.root)
        i = Loop(self.tile.inside, 0, *self.rows, is_split * self.size.tile_rows)
        j = Loop(i.inside, 0, *self.columns)
        total = build.load(j.inside, self.totals, i.at, j.at)
        build.store(j.inside, total, partials, self.slab, *self._at(i.at, j.at).values())

        builder, position = Builder.before(self.nest.root), Position()
        for old, extent in zip(loops, extents, strict=True):
            new = Loop(builder, 0, extent)
            builder, position[old.induction_variable] = new.inside, new.at
        first = build.load(builder, partials, 0, *position.values())
        slab = Loop(builder, 1, self.slabs, initial=[first])
        later = build.load(slab.inside, partials, slab.at, *position.values())
        (total,) = slab.carry_on([merged(slab.inside, self.nest.merge, slab.op.carried[0], later)])
        self._finish(builder, position, total)

    def _each_result(self, *most_rows: AffineExpr) -> tuple[Loop, Loop]:
        i = Loop(self.tile.inside, 0, *self.rows, *most_rows, marks=INDEPENDENT)
        return i, Loop(i.inside, 0, *self.columns, marks=INDEPENDENT)

    def _at(self, i: AffineExpr | int, j: AffineExpr | int) -> Position:
        return self.batch | {
            self.nest.rows.induction_variable: self.top + i,
            self.nest.columns.induction_variable: self.left + j,
        }

    def _steps(
        self,
        builder: Builder,
        block: Loop,
        enabled: AffineExpr | int = 1,
        initial: Sequence[Value] = (),
        marks: Marks | None = None,
    ) -> Loop:
        """The loop over one block of the reduction."""
        ends = (end - block.at for end in self.steps)
        return Loop(builder, 0, enabled * self.size.depth, *ends, initial=initial, marks=marks)

    def _reduced_at(self, block: Loop, k: Loop) -> Position:
        loops = self.nest.reduced
        found = uncoalesced(k.inside, self.first_step + block.at + k.at, self.lengths)
        return {loop.induction_variable: at for loop, at in zip(loops, found, strict=True)}

    # Packing.

    def _scratch(self, like: Value, *shape: int, layout: AffineMap | None = None) -> Value:
        return build.scratch(self.tile.op, shape, like.type, layout)

    def _runs_along_depth(self, load: affine.Load) -> bool:
        return len(self.nest.reduced) == 1 and nests.is_contiguous(load, self.reduction)

    def _read(self, builder: Builder, load: affine.Load, position: Position) -> Value:
        return copy_slice(builder, self.nest.root, [load.result], position)[0]

    def _pad_panels(self) -> None:
        """The last vector is computed in full, and whatever was in memory could make it slow."""
        narrow = self.size.narrow_columns
        k = Loop(self.tile.inside, 0, self.size.depth, self.depth)
        end = self.width.ceildiv(narrow) * narrow - self.left
        j = Loop(k.inside, self.width - self.left, self.size.tile_columns, end)
        for load, panels in self.panels.items():
            zero = arith.constant(j.inside, 0, cast(ScalarType, load.result.type))
            build.store(j.inside, zero, panels, k.at, j.at)

    def _pack_panels(self, block: Loop, load: affine.Load) -> None:
        """The inner loop is the one that reads consecutive elements, unless those are too few."""
        by_rows = AffineExpr(0) if self._runs_along_depth(load) else self._fills_vector(self.width)
        if by_rows != 1:
            j = Loop(block.inside, 0, *self.columns, (-by_rows + 1) * self.size.tile_columns)
            k = self._steps(j.inside, block, marks=INDEPENDENT if by_rows == 0 else None)
            position = self._at(0, j.at) | self._reduced_at(block, k)
            element = self._read(k.inside, load, position)
            build.store(k.inside, element, self.panels[load], k.at, j.at)
        if by_rows != 0:
            k, width = self._steps(block.inside, block, by_rows), self.size.kernel_columns
            reduced = self._reduced_at(block, k)
            self._prefetch_a_later_row(block, k, load)
            panel = Loop(k.inside, 0, *(end.ceildiv(width) for end in self.columns))
            j = Loop(panel.inside, 0, width, self.columns[1] - panel.at * width, marks=INDEPENDENT)
            column = panel.at * width + j.at
            element = self._read(j.inside, load, self._at(0, column) | reduced)
            build.store(j.inside, element, self.panels[load], k.at, column)

    def _fills_vector(self, extent: AffineExpr) -> AffineExpr:
        """1 or 0."""
        return all_positive(self.outside, extent - self.size.narrow_columns + 1)

    def _prefetch_a_later_row(self, block: Loop, k: Loop, load: affine.Load) -> None:
        """The processor does not foresee the jump from one short piece of a row to the next."""
        if len(self.nest.reduced) == 1 and nests.is_contiguous(load, self.nest.columns):
            piece = build.least(self.outside, self.size.tile_columns, self.width)
            rows = AffineExpr(AHEAD).ceildiv(build.greatest(self.outside, 1, piece))
            later = self.first_step + block.at + k.at + build.computed_once(self.outside, rows)
            j = Loop(k.inside, 0, *self.columns, step=CACHE_LINE)
            position = self._at(0, j.at) | {self.reduction.induction_variable: later}
            ahead = self._read(j.inside, load, position).owner
            assert isinstance(ahead, affine.Load)
            build.prefetch(j.inside, load.buffer, *expressions_of(ahead.subscripts))
            ahead.erase()

    def _pack_strip(self, block: Loop, strip: Loop, load: affine.Load) -> None:
        i = Loop(strip.inside, 0, self.size.kernel_rows, self.rows[1] - strip.at)
        k = self._steps(i.inside, block, marks=INDEPENDENT)
        position = self._at(strip.at + i.at, 0) | self._reduced_at(block, k)
        build.store(k.inside, self._read(k.inside, load, position), self.strips[load], i.at, k.at)

    def _pack_all_strips(self, block: Loop, load: affine.Load) -> None:
        """One strip of a transposed operand would use only a part of each cache line."""
        by_steps = self._fills_vector(nests.extent_of(self.nest.rows))
        if by_steps != 1:
            i = Loop(block.inside, 0, self.rows[1], (-by_steps + 1) * self.size.tile_rows)
            k = self._steps(i.inside, block)
            element = self._read(k.inside, load, self._at(i.at, 0) | self._reduced_at(block, k))
            build.store(k.inside, element, self.strips[load], k.at, i.at)
        if by_steps != 0:
            k = self._steps(block.inside, block, by_steps)
            reduced = self._reduced_at(block, k)
            i = Loop(k.inside, 0, self.size.tile_rows, self.rows[1], marks=INDEPENDENT)
            element = self._read(i.inside, load, self._at(i.at, 0) | reduced)
            build.store(i.inside, element, self.strips[load], k.at, i.at)

    # Computing.

    def _reduce(self, block: Loop) -> None:
        for load in self.panels:
            self._pack_panels(block, load)
        for load in self.strips:
            if not self._runs_along_depth(load):
                self._pack_all_strips(block, load)
        strip = Loop(block.inside, 0, *self.rows, step=self.size.kernel_rows)
        for load in filter(self._runs_along_depth, self.strips):
            self._pack_strip(block, strip, load)

        wide, narrow = self.size.kernel_columns, self.size.narrow_columns
        panel = Loop(strip.inside, 0, *(end // wide for end in self.columns))
        j = Loop(panel.inside, 0, wide, marks=INDEPENDENT)
        self._micro_kernel(j.inside, block, strip.at, panel.at * wide + j.at)

        # Only the last tile can have columns left over. In any other, `room` is not above 0.
        pieces, room = (self.width % wide).ceildiv(narrow), self.columns[0] - self.columns[1]
        if pieces != 0:
            whole = build.computed_once(self.outside, self.width % self.size.tile_columns // wide)
            piece = Loop(strip.inside, 0, wide // narrow, pieces, room * wide)
            j = Loop(piece.inside, 0, narrow, marks=INDEPENDENT)
            self._micro_kernel(j.inside, block, strip.at, whole * wide + piece.at * narrow + j.at)

    def _micro_kernel(self, builder: Builder, block: Loop, top: AffineExpr, j: AffineExpr) -> None:
        """Reduce one block for a strip's rows in one column. The rows are *unrolled and jammed*.

        With a merge each block starts afresh, which rounds less. Without, it goes on in order.
        """
        merge, innermost = self.nest.merge, self.nest.reduced[-1]
        rows = range(self.size.kernel_rows)
        if merge:
            initial = build.identities(builder, self.reduction) * len(rows)
        else:
            initial = [build.load(builder, self.totals, top + row, j) for row in rows]
        k = self._steps(builder, block, initial=initial)
        given = self._reduced_at(block, k)
        for load, panels in self.panels.items():
            given[load.result] = build.load(k.inside, panels, k.at, j)
        steps = []
        for row, so_far in zip(rows, k.op.carried, strict=True):
            for load, strip in self.strips.items():
                place = (row, k.at) if self._runs_along_depth(load) else (k.at, top + row)
                given[load.result] = build.load(k.inside, strip, *place)
            given |= self._at(top + row, j) | {innermost.carried[0]: so_far}
            steps += copy_slice(k.inside, self.nest.root, innermost.body.terminator.operands, given)
        for row, total in zip(rows, k.carry_on(steps), strict=True):
            if merge:
                total = merged(
                    builder, merge, build.load(builder, self.totals, top + row, j), total
                )
            build.store(builder, total, self.totals, top + row, j)
