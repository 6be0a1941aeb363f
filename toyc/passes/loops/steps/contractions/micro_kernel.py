"""Tiles a contraction around a *micro-kernel*, which keeps a block of results in registers."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from toyc.dialects import affine, arith
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.common.build import INDEPENDENT, NewLoop
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction, computations_in
from toyc.passes.loops.steps.contractions.axis import Piece, Position
from toyc.passes.loops.steps.contractions.packing import Packing
from toyc.passes.loops.steps.contractions.tiles import Blocking, Tiles
from toyc.passes.loops.steps.copy_slice import backward_slice, copy_slice
from toyc.passes.loops.steps.merge import merged


def tile_contraction(contraction: Contraction, blocking: Blocking) -> None:
    _Product(Tiles(contraction, blocking)).build()


class _Product:
    """Each tile accumulates in `totals`, and is finished when its last block is done."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.nest, self.size = tiles, tiles.nest, tiles.size
        self.reduction, lanes = self.nest.reduced[0], self.size.lanes
        shape = self.size.tile_rows, ceil(self.size.tile_columns / lanes) * lanes
        self.totals = build.scratch(tiles.loop.op, shape, self.reduction.result.type)
        self.packing = Packing(tiles)

    def build(self) -> None:
        tiles = self.tiles
        inside, at, given = self._each_result(self.reduction.initial)
        (start,) = copy_slice(inside, self.nest.root, self.reduction.initial, given)
        if tiles.slabs != 1:
            slab, zero = build.index(inside, tiles.slab), arith.index(inside, 0)
            is_first = inside.emit(arith.CmpI(slab, zero, predicate="eq"))
            (identity,) = build.identities(inside, self.reduction)
            start = inside.emit(arith.Select(is_first, start, identity))
        build.store(inside, start, self.totals, *at)

        self.packing.pad_panels()
        self._reduce(*tiles.each_block())

        # Whether the reduction is split into slabs may be known only while running. An `scf.if`
        # would hide the loops inside it from the passes that follow, so the loops of each case
        # have their extent multiplied by 1 or 0 instead.
        is_split = build.least(tiles.outside, 1, tiles.slabs - 1)
        if is_split != 1:
            stored = [store.value for store in self.nest.root.find(affine.Store)]
            inside, at, given = self._each_result(stored, enabled=-is_split + 1)
            self._finish(inside, given, build.load(inside, self.totals, *at))
        if is_split != 0:
            self._merge_slabs(is_split)
        self.nest.root.erase()

    def _each_result(
        self, wanted: Sequence[Value], enabled: AffineExpr | int = 1
    ) -> tuple[Builder, list[AffineExpr], Position]:
        """Loops over the tile. What `wanted` needs that is the same all along a row comes first."""
        tiles, root, columns = self.tiles, self.nest.root, self.nest.columns[0]
        builder, i = tiles.rows.walk(tiles.loop.inside, enabled)
        given = tiles.rows.at(i, builder) | tiles.columns.fixed
        outside = set(computations_in(root)) - set(columns.walk())
        needed = backward_slice(root, wanted, {self.reduction.result})
        early = [op.result for op in root.walk() if op in needed and op in outside]
        given |= dict(zip(early, copy_slice(builder, root, early, given), strict=True))
        inside, j = tiles.columns.walk(builder)
        return inside, [i, j], given | tiles.columns.at(j)

    def _finish(self, builder: Builder, position: Position, total: Value) -> None:
        """Do with a result what the old nest did after its reduction."""
        given = position | {self.reduction.result: total}
        copy_slice(builder, self.nest.root, (), given, self.nest.root.find(affine.Store))

    def _merge_slabs(self, is_split: AffineExpr) -> None:
        """Tiles leave partial results in memory, and a nest like the old one merges them."""
        tiles = self.tiles
        assert self.nest.merge
        loops = [*self.nest.batch, *self.nest.rows, *self.nest.columns]
        extents = [build.greatest(tiles.outside, 0, nests.extent_of(each)) for each in loops]
        extents[0] *= is_split
        shape, element = [tiles.slabs, *extents], self.reduction.result.type
        partials = build.temporary(tiles.loop.op, shape, element, last=self.nest.root)

        i = NewLoop(tiles.loop.inside, 0, tiles.rows.size * is_split)
        j = NewLoop(i.inside, 0, tiles.columns.size)
        total, here = build.load(j.inside, self.totals, i.at, j.at), tiles.at(i.at, j.at)
        build.store(
            j.inside,
            total,
            partials,
            tiles.slab,
            *(here[each.induction_variable] for each in loops),
        )

        builder, position = Builder.before(self.nest.root), Position()
        for old, extent in zip(loops, extents, strict=True):
            new = NewLoop(builder, 0, extent)
            builder, position[old.induction_variable] = new.inside, new.at
        first = build.load(builder, partials, 0, *position.values())
        slab = NewLoop(builder, 1, tiles.slabs, initial=[first])
        later = build.load(slab.inside, partials, slab.at, *position.values())
        (total,) = slab.carry_on([merged(slab.inside, self.nest.merge, slab.op.carried[0], later)])
        self._finish(builder, position, total)

    def _reduce(self, builder: Builder, block: Piece) -> None:
        """Bounds that are always the looser are there for the estimate of the loop's work."""
        tiles, size = self.tiles, self.size
        wide, lanes = size.kernel_columns, size.lanes
        self.packing.pack_block(builder, block)
        vectors = tiles.columns.size.ceildiv(lanes)
        panels, others = (
            build.computed_once(builder, each)
            for each in (vectors // (wide // lanes), vectors % (wide // lanes))
        )
        strip = NewLoop(builder, 0, tiles.row_axis.step, tiles.rows.size, step=size.kernel_rows)
        self.packing.pack_strip(strip, block)
        if panels != 0:
            panel = NewLoop(strip.inside, 0, ceil(size.tile_columns / wide), panels)
            j = NewLoop(panel.inside, 0, wide, marks=INDEPENDENT)
            self._micro_kernel(j.inside, block, strip.at, panel.at * wide + j.at)
        if others != 0:
            piece = NewLoop(strip.inside, 0, wide // lanes - 1, others)
            j = NewLoop(piece.inside, 0, lanes, marks=INDEPENDENT)
            self._micro_kernel(j.inside, block, strip.at, panels * wide + piece.at * lanes + j.at)

    def _micro_kernel(self, builder: Builder, block: Piece, top: AffineExpr, j: AffineExpr) -> None:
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
        ends = dict.fromkeys([tiles.depth_axis.step * block.split.unit, block.size])
        k = NewLoop(builder, 0, *ends, initial=initial)
        self.packing.prefetch_next_strip(k, block, top)
        given = block.at(k.at) | self.packing.column_elements(k, j)
        steps = []
        for row, so_far in zip(rows, k.op.carried, strict=True):
            given |= self.packing.row_elements(k, top, row)
            given |= tiles.at(top + row, j) | {innermost.carried[0]: so_far}
            steps += copy_slice(k.inside, self.nest.root, innermost.body.terminator.operands, given)
        for row, total in zip(rows, k.carry_on(steps), strict=True):
            if merge:
                so_far = build.load(builder, self.totals, top + row, j)
                total = merged(builder, merge, so_far, total)
            build.store(builder, total, self.totals, top + row, j)
