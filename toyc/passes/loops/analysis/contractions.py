"""Recognises a contraction: a reduction that reads each element for many results.

    for i:  for j:  out[i, j] = sum over k of a[i, k] * b[k, j]

A row of `a` is read again for every `j`, and a column of `b` for every `i`. The loops of any such
nest are sorted by which loads move with them:

    columns   the innermost loops around the reduction, which move the same loads
    rows      loops around those, which move some other loads and none of these
    batch     every other loop around the reduction
    reduced   the loops that carry the accumulator

A matrix product has this form, and so have a batch of them, a table of distances and a convolution.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from toyc.dialects import affine
from toyc.passes.loops.analysis import nests


class Contraction(NamedTuple):
    batch: list[affine.For]
    rows: list[affine.For]
    columns: list[affine.For]
    """Rows and columns are several loops only if the columns and the reduction have known sizes."""
    reduced: list[affine.For]
    row_loads: list[affine.Load]
    """Those that move with the rows and not with the columns, as `a[i, k]` does."""
    column_loads: list[affine.Load]

    def transposed(self) -> Contraction:
        """The same nest, with the outer loops as its columns."""
        batch, rows, columns, reduced, row_loads, column_loads = self
        return Contraction(batch, columns, rows, reduced, column_loads, row_loads)

    @property
    def is_transposed(self) -> bool:
        return self.columns[0] in nests.loops_around(self.rows[0])


def contraction_at(root: affine.For) -> Contraction | None:
    """The nest under `root`, if it has that form. Whether it may be tiled is for the steps."""
    loops = nests.band(root)
    outer = list(takewhile(nests.is_independent, loops))
    reduced = loops[len(outer) :]
    if len(outer) < 2 or not reduced or not _is_one_reduction(reduced):
        return None
    columns, loads = outer[-1], reduced[-1].find(affine.Load)
    moved = {loop: [load for load in loads if nests.moves(load, loop)] for loop in outer}
    candidates = [
        each for each in outer if moved[each] and {*moved[each]}.isdisjoint(moved[columns])
    ]
    only_loads = loads == [op for op in reduced[0].walk() if op.effects.reads or op.effects.writes]
    if not (moved[columns] and candidates and only_loads):
        return None
    row_loads, column_loads = moved[candidates[-1]], moved[columns]
    all_rows, all_columns = candidates[-1:], [columns]
    if all(loop.extent is not None for loop in [columns, *reduced]):
        all_rows = [each for each in outer if moved[each] == row_loads]
        alike = takewhile(
            lambda each: moved[each] == column_loads and each.extent is not None, outer[::-1]
        )
        all_columns = list(alike)[::-1]
    batch = [loop for loop in outer if loop not in all_rows + all_columns]
    return Contraction(batch, all_rows, all_columns, reduced, row_loads, column_loads)


def _is_one_reduction(loops: Sequence[affine.For]) -> bool:
    is_straight = all(nests.carries_straight(*pair) for pair in pairwise(loops))
    return is_straight and len(loops[0].carried) == 1 and not nests.inner_loops(loops[-1])
