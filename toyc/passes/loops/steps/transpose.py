"""Transposing in registers: vectorises both loops of a copy that reads rows and writes columns.

    for j:  for i:  copy[i, j] = a[j, i]

Along either loop alone, one side would go element by element. So it goes a square at a time: load
as many vectors as one has lanes, transpose them by shuffles, and store them. What is left at the
edges is copied as before.
"""

from __future__ import annotations

from typing import cast

from toyc.analysis.affine import expressions_of, replaced
from toyc.dialects import affine, vector
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import peel, remove_dead_code
from toyc.passes.loops.steps.fuse import distribute
from toyc.passes.loops.steps.legality import require_any_order, require_perfect_nest
from toyc.passes.loops.steps.step import require, require_amount, step

MAX_SIDE = 64


@step("transpose this copy in registers")
def transpose(outer: affine.For, inner: affine.For, width: int, ahead: int = 0) -> affine.For:
    """Vectorise a copy that loads along `inner` and stores along `outer`, in squares of `width`.

    Each load also prefetches for the iteration of `outer` that is so many `ahead`. Gives `outer`.
    """
    require_amount(width, MAX_SIDE, least=2)
    require_amount(ahead, least=0)
    require(width.bit_count() == 1, "the width must be a power of two")
    require_perfect_nest([outer, inner])
    load, store = _copy_in(outer, inner)
    for loop in (outer, inner):
        require(loop.step == len(loop.lower_map.results) == 1, "a loop has a step or two starts")
        require_any_order(loop)

    edges = peel(outer, width)
    if peel(inner, width):
        edges += distribute(outer)[1:]
    for loop in (each for edge in edges for each in edge.find(affine.For)):
        loop.take_marks()  # They are too narrow for vectors or threads.
    outer.step = inner.step = width
    builder, type = Builder.before(store), VectorType([width], load.result.type)

    def subscripts(access: affine.Access, loop: affine.For, later: int) -> list[Value]:
        shift = {loop.induction_variable: AffineExpr.of(loop.induction_variable) + later}
        return [build.index(builder, replaced(e, shift)) for e in expressions_of(access.subscripts)]

    starts = [subscripts(load, outer, n) for n in range(width)]
    square = [builder.emit(vector.Load(load.buffer, each, type=type)) for each in starts]
    for n in range(width) if ahead else ():
        build.prefetch(builder, load.buffer, *subscripts(load, outer, ahead + n))
    for n, row in enumerate(_transposed(builder, square)):
        builder.insert(vector.Store(row, store.buffer, subscripts(store, inner, n)))
    store.erase()
    remove_dead_code(inner)
    return outer


def _copy_in(outer: affine.For, inner: affine.For) -> tuple[affine.Load, affine.Store]:
    ops = nests.computations_in(outer)[2:-2]
    is_copy = list(map(type, ops)) == [affine.Load, affine.Store] and ops[0].parent_op is inner
    require(is_copy and ops[0].result is ops[1].operands[0], "it must hold just a load and a store")
    load, store = cast(tuple[affine.Load, affine.Store], ops)
    is_transposed = nests.is_contiguous(load, inner) and nests.is_contiguous(store, outer)
    require(is_transposed, "it must load along the inner loop, and store along the outer")
    require(nests.lies_in_vectors(load.result.type), "no vector of such elements can be loaded")
    return load, store


def _transposed(builder: Builder, rows: list[Value]) -> list[Value]:
    """Transpose a square of vectors by shuffles alone.

    The first round swaps the two elements off the diagonal of each 2 x 2 square. The next does the
    same with the 2 x 2 blocks of each 4 x 4 square, and so on.
    """
    lanes, rows = len(rows), list(rows)
    for size in (1 << power for power in range(lanes.bit_length() - 1)):
        upper = [lanes + lane - size if lane & size else lane for lane in range(lanes)]
        for top in (row for row in range(lanes) if not row & size):
            pair = rows[top], rows[top + size]
            rows[top] = builder.emit(vector.Shuffle(*pair, mask=upper))
            rows[top + size] = builder.emit(vector.Shuffle(*pair, mask=[n + size for n in upper]))
    return rows
