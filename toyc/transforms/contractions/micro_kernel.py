"""Tiles a contraction around a *micro-kernel*, which keeps a block of results in registers."""

from __future__ import annotations

from toyc.analysis import nests
from toyc.analysis.contractions import Contraction
from toyc.dialects import affine, arith
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.transforms import build
from toyc.transforms.build import INDEPENDENT, Loop
from toyc.transforms.contractions.packing import Packing
from toyc.transforms.contractions.tiles import Blocking, Position, Tiles
from toyc.transforms.copy_slice import copy_slice
from toyc.transforms.merge import merged


def tile_contraction(contraction: Contraction, blocking: Blocking) -> None:
    _Product(Tiles(contraction, blocking)).build()


class _Product:
    """Each tile accumulates in `totals`, and is finished when its last block is done."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.nest, self.size = tiles, tiles.nest, tiles.size
        self.reduction = self.nest.reduced[0]
        shape = self.size.tile_rows, self.size.tile_columns
        self.totals = build.scratch(tiles.loop.op, shape, self.reduction.result.type)
        self.packing = Packing(tiles)

    def build(self) -> None:
        tiles = self.tiles
        i, j = tiles.each_result()
        (start,) = copy_slice(
            j.inside, self.nest.root, self.reduction.initial, tiles.at(i.at, j.at)
        )
        if tiles.slabs != 1:
            slab, zero = build.index(j.inside, tiles.slab), arith.index(j.inside, 0)
            is_first = j.inside.emit(arith.CmpI(slab, zero, predicate="eq"))
            (identity,) = build.identities(j.inside, self.reduction)
            start = j.inside.emit(arith.Select(is_first, start, identity))
        build.store(j.inside, start, self.totals, i.at, j.at)
        self.packing.pad_panels()

        self._reduce(Loop(tiles.loop.inside, 0, tiles.steps, step=self.size.depth))

        is_split = build.least(tiles.outside, 1, tiles.slabs - 1)  # 0 or 1: it turns loops off.
        if is_split != 1:
            i, j = tiles.each_result((-is_split + 1) * self.size.tile_rows)
            total = build.load(j.inside, self.totals, i.at, j.at)
            self._finish(j.inside, tiles.at(i.at, j.at), total)
        if is_split != 0:
            self._merge_slabs(is_split)
        self.nest.root.erase()

    def _finish(self, builder: Builder, position: Position, total: Value) -> None:
        """Do with a result what the old nest did after its reduction."""
        given = position | {self.reduction.result: total}
        copy_slice(builder, self.nest.root, (), given, self.nest.root.find(affine.Store))

    def _merge_slabs(self, is_split: AffineExpr) -> None:
        """Tiles leave partial results in memory. These are few, so the loops stay scalar."""
        tiles = self.tiles
        assert self.nest.merge
        loops = [*self.nest.batch, self.nest.rows, self.nest.columns]
        extents = [build.greatest(tiles.outside, 0, nests.extent_of(each)) for each in loops]
        extents[0] *= is_split
        shape, element = [tiles.slabs, *extents], self.reduction.result.type
        partials = build.temporary(tiles.loop.op, shape, element, last=self.nest.root)
        i = Loop(tiles.loop.inside, 0, *tiles.rows, is_split * self.size.tile_rows)
        j = Loop(i.inside, 0, *tiles.columns)
        total = build.load(j.inside, self.totals, i.at, j.at)
        build.store(j.inside, total, partials, tiles.slab, *tiles.at(i.at, j.at).values())

        builder, position = Builder.before(self.nest.root), Position()
        for old, extent in zip(loops, extents, strict=True):
            new = Loop(builder, 0, extent)
            builder, position[old.induction_variable] = new.inside, new.at
        first = build.load(builder, partials, 0, *position.values())
        slab = Loop(builder, 1, tiles.slabs, initial=[first])
        later = build.load(slab.inside, partials, slab.at, *position.values())
        (total,) = slab.carry_on([merged(slab.inside, self.nest.merge, slab.op.carried[0], later)])
        self._finish(builder, position, total)

    def _reduce(self, block: Loop) -> None:
        tiles = self.tiles
        self.packing.pack_block(block)
        strip = Loop(block.inside, 0, *tiles.rows, step=self.size.kernel_rows)
        self.packing.pack_strip(block, strip)

        wide, narrow = self.size.kernel_columns, self.size.narrow_columns
        panel = Loop(strip.inside, 0, *(end // wide for end in tiles.columns))
        j = Loop(panel.inside, 0, wide, marks=INDEPENDENT)
        self._micro_kernel(j.inside, block, strip.at, panel.at * wide + j.at)

        # Only the last tile can have columns left over. In any other, `room` is not above 0.
        pieces, room = (tiles.width % wide).ceildiv(narrow), tiles.columns[0] - tiles.columns[1]
        if pieces != 0:
            whole = build.computed_once(tiles.outside, tiles.width % self.size.tile_columns // wide)
            piece = Loop(strip.inside, 0, wide // narrow, pieces, room * wide)
            j = Loop(piece.inside, 0, narrow, marks=INDEPENDENT)
            self._micro_kernel(j.inside, block, strip.at, whole * wide + piece.at * narrow + j.at)

    def _micro_kernel(self, builder: Builder, block: Loop, top: AffineExpr, j: AffineExpr) -> None:
        """Reduce one block for a strip's rows in one column. The rows are *unrolled and jammed*.

        With a merge each block starts afresh, which rounds less. Without, it goes on in order.
        """
        tiles = self.tiles
        merge, innermost = self.nest.merge, self.nest.reduced[-1]
        rows = range(self.size.kernel_rows)
        if merge:
            initial = build.identities(builder, self.reduction) * len(rows)
        else:
            initial = [build.load(builder, self.totals, top + row, j) for row in rows]
        k = tiles.loop_over_steps(builder, block, initial=initial)
        given = tiles.reduced_at(block, k)
        given |= self.packing.column_elements(k, j)
        steps = []
        for row, so_far in zip(rows, k.op.carried, strict=True):
            given |= self.packing.row_elements(k, top, row)
            given |= tiles.at(top + row, j) | {innermost.carried[0]: so_far}
            steps += copy_slice(k.inside, self.nest.root, innermost.body.terminator.operands, given)
        for row, total in zip(rows, k.carry_on(steps), strict=True):
            if merge:
                total = merged(
                    builder, merge, build.load(builder, self.totals, top + row, j), total
                )
            build.store(builder, total, self.totals, top + row, j)
