"""Interchanges a reduction with the independent loop around it.

Each result of the outer loop has an accumulator. Once the reduction is outside they are all alive
at the same time, so they move from a register into a buffer, which is called *scalar expansion*.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from toyc.analysis.affine import AffineLike
from toyc.analysis.reductions import Merge
from toyc.dialects import affine
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.common.build import INDEPENDENT, NewLoop
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.copy_slice import copy_slice
from toyc.passes.loops.steps.merge import merged
from toyc.passes.loops.steps.tile import loop_over_tiles


class ColumnBlocking(NamedTuple):
    slabs: AffineExpr
    """Into how many parts the rows are cut. Each has accumulators of its own."""
    band: int
    """How many rows are taken in between a load and a store of an accumulator."""
    tile: int
    """How many columns are worked on together."""


def interchange_reduction(
    outer: list[affine.For], reduction: affine.For, merges: list[Merge], blocking: ColumnBlocking
) -> None:
    """`outer` is a band of independent loops, of which the last holds the reduction.

    The new loops go in front of the band, which is left to read their results.
    """
    step = _Interchange(outer, reduction, merges, blocking)
    step.accumulate()
    step.merge_slabs()
    step.read_results()


class _Interchange:
    def __init__(
        self,
        outer: list[affine.For],
        reduction: affine.For,
        merges: list[Merge],
        blocking: ColumnBlocking,
    ) -> None:
        self.outer = outer
        self.reduction = reduction
        self.merges = merges
        self.blocking = blocking
        self.builder = Builder(outer[0].block, reduction.location, outer[0])
        self.extents = list(map(nests.extent_of, outer))
        sizes = [blocking.slabs, *self.extents]
        self.partials = [build.temporary(outer[0], sizes, each.type) for each in reduction.results]

    def accumulate(self) -> None:
        (slabs, band_height, tile_width), rows = self.blocking, nests.extent_of(self.reduction)
        *others, columns = self.extents
        padded = build.greatest(self.builder, 1, rows)  # Even no rows must start the accumulators.
        height = build.computed_once(self.builder, padded.ceildiv(slabs))
        tile, (*at, slab, left) = loop_over_tiles(
            self.builder, [*others, slabs, columns], [*(1 for _ in others), 1, tile_width]
        )
        top = slab * height
        band = NewLoop(tile.inside, top, top + height, padded, step=band_height)
        column = NewLoop(band.inside, left, left + tile_width, columns, marks=INDEPENDENT)
        starts = build.identities(column.inside, self.reduction)
        earlier = self._load(column.inside, slab, *at, column.at)
        so_far = [
            band.resumed(column.inside, top, *each) for each in zip(starts, earlier, strict=True)
        ]
        row = NewLoop(
            column.inside, band.at, band.at + band_height, top + height, rows, initial=so_far
        )

        old = [*(loop.induction_variable for loop in self.outer), *self.reduction.body.arguments]
        new: list[AffineLike] = [*at, column.at, *row.op.body.arguments]
        yielded = self.reduction.body.terminator.operands
        step = copy_slice(row.inside, self.outer[0], yielded, dict(zip(old, new, strict=True)))
        self._store(column.inside, row.carry_on(step), slab, *at, column.at)

    def merge_slabs(self) -> None:
        if self.blocking.slabs == 1:
            return
        loop = slab = NewLoop(self.builder, 1, self.blocking.slabs)
        at: list[AffineExpr] = []
        for extent in self.extents:
            loop = NewLoop(loop.inside, 0, extent)
            at.append(loop.at)
        totals, parts = self._load(loop.inside, 0, *at), self._load(loop.inside, slab.at, *at)
        new = [merged(loop.inside, *each) for each in zip(self.merges, totals, parts, strict=True)]
        self._store(loop.inside, new, 0, *at)

    def read_results(self) -> None:
        here, reduction = Builder.before(self.reduction), self.reduction
        totals = self._load(here, 0, *(loop.induction_variable for loop in self.outer))
        for position, start in enumerate(reduction.initial):
            if getattr(start.owner, "value", None) != reduction.identities[position]:
                totals[position] = merged(here, self.merges[position], start, totals[position])
        reduction.replace_with(*totals)

    def _load(self, builder: Builder, *at: AffineLike) -> list[Value]:
        return [build.load(builder, partial, *at) for partial in self.partials]

    def _store(self, builder: Builder, values: Sequence[Value], *at: AffineLike) -> None:
        for value, partial in zip(values, self.partials, strict=True):
            build.store(builder, value, partial, *at)
