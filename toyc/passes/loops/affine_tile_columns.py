"""Turn a reduction that walks down columns into one that streams along rows.

    for j:  out[j] = tail(for i: accumulate a[i, j])

becomes

    for each slab of rows and each tile of columns:
      for each band of 8 rows in the slab:
        for j in the tile:  partial[slab, j] = for i in the band: accumulate a[i, j]
    for each later slab:  for j:  partial[0, j] = combine(partial[0, j], partial[slab, j])
    for j:  out[j] = tail(partial[0, j])

Now the loop over `j` reads consecutive elements, and is the one to be vectorised. A band shares a
load and a store of the accumulator. Tiles keep the accumulators in the cache, and slabs give
threads something to share when there are few columns.

It fires where more loads are strided in the reduction, and contiguous in the loop around it, than
the other way round. The reduction must be reorderable.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from toyc.context import Context
from toyc.dialects import affine
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.transforms import nests
from toyc.transforms.combiner import Combiner, combiners
from toyc.transforms.nests import INDEPENDENT, Loop
from toyc.transforms.terms import Term, Termlike, greatest, least

BAND = 8
TILE = 2048
MAX_SLABS = 16
MIN_SLAB = 256
"""In rows. It must be at least `MAX_SLABS`, or rounding could leave the last slab empty."""


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        outer = list(takewhile(nests.is_independent, nests.spine(root)))
        if not outer or not nests.can_be_reordered(root):
            continue
        for fold in nests.inner_loops(outer[-1]):
            if _walks_columns(fold, outer) and (found := combiners(fold)):
                context.remark(fold, "reordered this reduction, to read along rows")
                _Columns(outer, fold, found).reorder()


def _walks_columns(fold: affine.For, outer: list[affine.For]) -> bool:
    stores = fold.find(affine.Store)
    if nests.trips(fold) is None or nests.inner_loops(fold) or stores:
        return False
    loads = fold.find(affine.Load)
    down = [op for op in loads if nests.is_strided(op, fold) and nests.is_contiguous(op, outer[-1])]
    along = [op for op in loads if nests.is_strided(op, outer[-1])]
    return len(down) > len(along) and not nests.is_small([*outer, fold])


class _Columns:
    def __init__(self, outer: list[affine.For], fold: affine.For, found: list[Combiner]) -> None:
        self.outer = outer
        self.fold = fold
        self.combiners = found
        self.builder = Builder(outer[0].block, fold.location, outer[0])
        self.extents = list(map(nests.extent_of, outer))
        self.rows = nests.extent_of(fold)
        self.slabs = greatest(
            self.builder, 1, least(self.builder, MAX_SLABS, self.rows // MIN_SLAB)
        )
        self.partials = [
            nests.temporary(outer[0], [self.slabs, *self.extents], each.type)
            for each in fold.results
        ]

    def reorder(self) -> None:
        self._accumulate()
        self._merge_slabs()
        here, fold = Builder.before(self.fold), self.fold
        totals = self._load(here, 0, *(loop.counter for loop in self.outer))
        for position, start in enumerate(fold.initial):
            if getattr(start.owner, "value", None) != fold.identities[position]:
                totals[position] = self.combiners[position].combine(here, start, totals[position])
        fold.replace_with(*totals)

    def _accumulate(self) -> None:
        *others, columns = self.extents
        padded = greatest(self.builder, 1, self.rows)  # Even no rows must start the accumulators.
        height = padded.ceildiv(self.slabs).computed(self.builder)
        task, (*at, slab, tile) = nests.tasks(
            self.builder, [*others, self.slabs, columns.ceildiv(TILE)]
        )
        top, left = slab * height, tile * TILE
        band = Loop(task.inside, top, top + height, padded, step=BAND)
        column = Loop(band.inside, left, left + TILE, columns, marks=INDEPENDENT)
        starts = nests.identities(column.inside, self.fold)
        earlier = self._load(column.inside, slab, *at, column.at)
        so_far = [
            nests.resumed(column.inside, band, top, *each)
            for each in zip(starts, earlier, strict=True)
        ]
        row = Loop(column.inside, band.at, band.at + BAND, top + height, self.rows, initial=so_far)
        old = [*(loop.counter for loop in self.outer), *self.fold.body.arguments]
        given: dict[Value, Termlike] = dict(
            zip(old, [*at, column.at, *row.op.body.arguments], strict=True)
        )
        step = nests.copy_slice(
            row.inside, self.outer[0], self.fold.body.terminator.operands, given
        )
        self._store(column.inside, row.carry_on(step), slab, *at, column.at)

    def _merge_slabs(self) -> None:
        if self.slabs == 1:
            return
        loop = slab = Loop(self.builder, 1, self.slabs)
        at: list[Term] = []
        for extent in self.extents:
            loop = Loop(loop.inside, 0, extent)
            at.append(loop.at)
        parts = zip(
            self.combiners,
            self._load(loop.inside, 0, *at),
            self._load(loop.inside, slab.at, *at),
            strict=True,
        )
        self._store(loop.inside, [each.combine(loop.inside, a, b) for each, a, b in parts], 0, *at)

    def _load(self, builder: Builder, *at: Termlike) -> list[Value]:
        return [nests.load(builder, partial, *at) for partial in self.partials]

    def _store(self, builder: Builder, values: Sequence[Value], *at: Termlike) -> None:
        for value, partial in zip(values, self.partials, strict=True):
            nests.store(builder, value, partial, *at)
