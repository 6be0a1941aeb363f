"""Tiling a symmetric result, such as `transpose(a) @ a`, so that half of it is only copied.

    for i = 0 to n:                    for each tile that reaches the diagonal, or lies above it:
      for j = 0 to n:        becomes     for i, j in the tile:  out[i, j] = f(i, j)
        out[i, j] = f(i, j)            for i = 0 to n:  for j = 0 to i:  out[i, j] = out[j, i]

It is legal if `f(j, i)` is the very same arithmetic on the same elements, but for the order of the
two operands of a sum or a product. BLAS has the routine `syrk` for this.

The loops over the tiles still span the whole square, so that they can be coalesced and shared among
threads. A tile below the diagonal is skipped by a *guard*, a loop of one iteration or none.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.affine import expressions_of, replaced
from toyc.analysis.aliases import may_alias
from toyc.analysis.effects import effects_within
from toyc.dialects import affine, arith
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import enclose
from toyc.passes.loops.steps.step import require, step
from toyc.passes.loops.steps.tile import tile

MAX_OPERATIONS = 128
"""Of a nest whose two halves are compared."""

_COMMUTATIVE = arith.AddF, arith.MulF, arith.AddI, arith.MulI


@step("mirror these results")
def mirror(loops: Sequence[affine.For], sizes: Sequence[int]) -> list[affine.For]:
    """Tile two loops that fill a symmetric matrix. Skip the tiles below its diagonal, and copy.

    Gives the loops over the tiles, and then the nest that copies.
    """
    require(len(loops) == 2, "it takes two loops")
    rows, columns = loops
    require(is_symmetric(rows, columns), "they are not proved to fill a symmetric matrix")
    (store,), ((start,), (end,)) = rows.find(affine.Store), nests.bounds(rows)
    down, across, *_ = tile(loops, sizes)

    top, left = (AffineExpr.of(each.induction_variable) for each in (down, across))
    past_diagonal = left + sizes[1] - top
    enclose(rows, build.NewLoop(Builder.before(rows), 0, 1, past_diagonal).op)
    outer = build.NewLoop(Builder.after(down), start, end)
    inner = build.NewLoop(outer.inside, start, outer.at)

    def place(row: AffineExpr, column: AffineExpr) -> list[AffineExpr]:
        position = {rows.induction_variable: row, columns.induction_variable: column}
        return [replaced(each, position) for each in expressions_of(store.subscripts)]

    above = build.load(inner.inside, store.buffer, *place(inner.at, outer.at))
    build.store(inner.inside, above, store.buffer, *place(outer.at, inner.at))
    return [down, across, outer.op]


def is_symmetric(rows: affine.For, columns: affine.For) -> bool:
    """Whether two independent loops over one range store the same value at (i, j) and (j, i)."""
    effects, stores = effects_within(rows), rows.find(affine.Store)
    is_square = nests.band(rows)[:2] == [rows, columns] and nests.bounds(rows) == nests.bounds(
        columns
    )
    is_plain = effects.only_accesses_memory and len(effects.writes) == len(stores) == 1
    is_plain = is_plain and len(rows.walk()) <= MAX_OPERATIONS
    if not (is_square and is_plain and all(map(nests.is_independent, (rows, columns)))):
        return False
    (store,), inside = stores, set(rows.walk())
    at = expressions_of(store.subscripts)
    is_once = store.parent_op is columns and store.buffer.definer not in inside
    variables = [AffineExpr.of(each.induction_variable) for each in (rows, columns)]
    is_own = at[-2:] == variables and not any(
        v.definer in inside for e in at[:-2] for v in e.values()
    )
    reads_it = any(may_alias(store.buffer, each) for each in effects.reads)
    return (
        is_once and is_own and not reads_it and _Swap(rows, columns).keeps(store.value, store.value)
    )


class _Swap:
    """Compares a value at (i, j) with one at (j, i)."""

    def __init__(self, rows: affine.For, columns: affine.For) -> None:
        i, j = rows.induction_variable, columns.induction_variable
        self.swapped, self.inside = {i: j, j: i}, set(rows.walk())
        self.answers: dict[tuple[Value, Value], bool] = {}

    def keeps(self, a: Value, b: Value) -> bool:
        if (a, b) not in self.answers:
            self.answers[a, b] = self._compare(a, b)
        return self.answers[a, b]

    def _compare(self, a: Value, b: Value) -> bool:
        if a in self.swapped or b in self.swapped:
            return self.swapped.get(a) is b
        first, second = a.owner, b.owner
        # A loop's own arguments are the same if the loop is, which is asked at its results.
        if a.definer not in self.inside or not isinstance(first, Operation):
            return a is b
        if isinstance(first, affine.For):
            given = [*first.operands, *first.body.terminator.operands]
            return a is b and all(self.keeps(each, each) for each in given)
        if isinstance(first, affine.Load) and isinstance(second, affine.Load):
            ours, theirs = (expressions_of(each.subscripts) for each in (first, second))
            others = {v for each in ours for v in each.values()} - self.swapped.keys()
            are_steady = all(self.keeps(each, each) for each in (*others, first.buffer))
            are_swapped = [replaced(each, self.swapped) for each in ours] == theirs
            return first.buffer is second.buffer and are_steady and are_swapped
        if not (isinstance(second, type(first)) and first.pure and first.results == (a,)):
            return False
        orders = [second.operands]
        if isinstance(first, _COMMUTATIVE):
            orders.append(second.operands[::-1])
        is_alike = (first.attributes, a.type, len(first.operands), first.regions or None) == (
            second.attributes, b.type, len(second.operands), None,
        )  # fmt: skip
        return is_alike and any(all(map(self.keeps, first.operands, each)) for each in orders)
