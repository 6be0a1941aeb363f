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

from toyc.analysis.reductions import Merge, merges_of
from toyc.analysis.speculation import may_trap
from toyc.dialects import affine, arith
from toyc.dialects.affine import is_transparent
from toyc.ir import Operation
from toyc.passes.loops.analysis import nests


class Contraction(NamedTuple):
    root: affine.For
    batch: list[affine.For]
    rows: list[affine.For]
    columns: list[affine.For]
    """Rows and columns are several loops only if the columns and the reduction have known sizes."""
    reduced: list[affine.For]
    merge: Merge | None
    """Without one, each result must take in its elements in their order."""
    row_loads: list[affine.Load]
    """Those that move with the rows and not with the columns, as `a[i, k]` does."""
    column_loads: list[affine.Load]


def contraction_at(root: affine.For) -> Contraction | None:
    """The nest under `root`, if it is one and its results may be computed in any order."""
    loops = nests.band(root)
    outer = list(takewhile(nests.is_independent, loops))
    reduced = loops[len(outer) :]
    if len(outer) < 2 or not reduced or not _is_one_reduction(reduced):
        return None
    columns, loads = outer[-1], reduced[-1].find(affine.Load)
    is_legal = (
        loads == [op for op in reduced[0].walk() if op.effects.reads]
        and all(store.parent_op is columns for store in root.find(affine.Store))
        and _is_self_contained(reduced[-1], root)
        and not any(map(may_trap, reduced[-1].body))  # It will also run on the padding.
        and nests.loads_can_move_up(root)
    )
    column_loads = [load for load in loads if nests.moves(load, columns)]
    if not (is_legal and column_loads):
        return None
    moved = {loop: [load for load in loads if nests.moves(load, loop)] for loop in outer}
    candidates = [
        each for each in outer if moved[each] and set(moved[each]).isdisjoint(column_loads)
    ]
    if not candidates:
        return None
    row_loads = moved[candidates[-1]]
    all_rows, all_columns = candidates[-1:], [columns]
    if all(loop.extent is not None for loop in [columns, *reduced]):
        all_rows = [each for each in outer if moved[each] == row_loads]
        alike = takewhile(
            lambda each: moved[each] == column_loads and each.extent is not None, outer[::-1]
        )
        all_columns = list(alike)[::-1]
    batch = [loop for loop in outer if loop not in all_rows + all_columns]
    merge = merges[0] if (merges := merges_of(reduced[0])) else None
    return Contraction(root, batch, all_rows, all_columns, reduced, merge, row_loads, column_loads)


def computations_in(loop: affine.For) -> list[Operation]:
    """Its operations, without those that only spell out constants and subscripts."""
    ops = loop.walk()
    return [op for op in ops if not isinstance(op, arith.Constant) and not is_transparent(op)]


def _is_one_reduction(loops: Sequence[affine.For]) -> bool:
    """Whether one accumulator goes straight down to the innermost loop, and straight back up."""
    return (
        all(len(loop.carried) == 1 for loop in loops)
        and not nests.inner_loops(loops[-1])
        and all(
            list(inner.initial) == list(outer.carried)
            and len(outer.carried[0].users) == 1
            and list(outer.body.terminator.operands) == list(inner.results)
            for outer, inner in pairwise(loops)
        )
    )


def _is_self_contained(reduction: affine.For, root: affine.For) -> bool:
    """Whether its body uses nothing that the loops around it load or compute.

    A block at the edge is computed in full, and such a load would then be out of bounds.
    """
    inside = [inner for op in reduction.body for inner in op.walk()]
    used = {value.owner for op in inside for value in op.operands}
    return used.isdisjoint(set(computations_in(root)) - set(inside))
