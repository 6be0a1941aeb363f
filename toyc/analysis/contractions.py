"""Recognises a contraction: a reduction that reads each element for many results.

    for i:  for j:  out[i, j] = sum over k of a[i, k] * b[k, j]

A row of `a` is read again for every `j`, and a column of `b` for every `i`. A matrix product has
this form, and so has a table of distances.
"""

from __future__ import annotations

from typing import NamedTuple

from toyc.analysis import nests
from toyc.analysis.affine import is_transparent
from toyc.analysis.reductions import Merge, merges_of
from toyc.dialects import affine, arith
from toyc.ir.core import Operation


class Contraction(NamedTuple):
    rows: affine.For
    columns: affine.For
    reduction: affine.For
    merge: Merge
    row_loads: list[affine.Load]
    """Those that move with the rows and not with the columns, as `a[i, k]` does."""
    column_loads: list[affine.Load]


def contraction_at(root: affine.For) -> Contraction | None:
    """The nest under `root`, if it is one and its iterations may be regrouped."""
    loops = nests.band(root)
    if len(loops) != 3 or nests.inner_loops(loops[2]):
        return None
    rows, columns, reduction = loops
    loads = [op for op in reduction.walk() if op.effects.reads]
    sides: dict[tuple[bool, bool], list[affine.Load]] = {}
    for load in loads:
        if not isinstance(load, affine.Load):
            return None
        sides.setdefault((nests.moves(load, rows), nests.moves(load, columns)), []).append(load)
    merges = merges_of(reduction) or []
    is_legal = (
        nests.is_independent(rows)
        and nests.is_independent(columns)
        and all(store.parent_op is columns for store in rows.find(affine.Store))
        and _is_self_contained(reduction, rows)
        and nests.loads_can_move_up(rows)
    )
    if not (is_legal and len(merges) == 1 and set(sides) == {(True, False), (False, True)}):
        return None
    return Contraction(rows, columns, reduction, merges[0], sides[True, False], sides[False, True])


def computations_in(loop: affine.For) -> list[Operation]:
    """Its operations, without those that only spell out constants and subscripts."""
    ops = loop.walk()
    return [op for op in ops if not isinstance(op, arith.Constant) and not is_transparent(op)]


def _is_self_contained(reduction: affine.For, root: affine.For) -> bool:
    """Whether it uses nothing that the loops around it load or compute.

    A block at the edge is computed in full, and such a load would then be out of bounds.
    """
    used = {value.owner for op in reduction.walk() for value in op.operands}
    return used.isdisjoint(set(computations_in(root)) - set(reduction.walk()))
