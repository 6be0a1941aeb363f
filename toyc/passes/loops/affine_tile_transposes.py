"""Read a transposed buffer a tile at a time, and turn each tile round in registers.

    for i:  for j:  out[i, j] = a[j, i] * b[i, j]

becomes

    for each tile:
      for each square of the tile:  load its rows of `a`, shuffle, store them in `turned`
      for i, j in the tile:  out[i, j] = turned[i, j] * b[i, j]

Without this, each element of `a` would cost a cache line and a scalar load. A square is as wide as
a vector, and what is left at the edges is copied element by element.

It fires on a nest whose loops are all independent, or all one reduction, if a load is strided in
the innermost loop and contiguous in another.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from toyc.context import Context
from toyc.dialects import affine, vector
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.ir.types import F64, VectorType
from toyc.transforms import nests
from toyc.transforms.combiner import combiners
from toyc.transforms.nests import Loop
from toyc.transforms.terms import Term, Termlike, terms_of

OPTIONS = nests.VECTOR_SIZE

TILE_ROWS = 32
TILE_COLUMNS = 256
PADDING = 8
"""Rows whose length is a power of two would compete for the same few places in the cache."""

AHEAD = 16
"""The processor does not foresee a walk down columns, so it is told this many rows ahead."""

MAX_TURNED = 2


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        loops = nests.spine(root)
        if len(loops) < 2 or not _may_be_tiled(loops):
            continue
        strided = [op for op in loops[-1].find(affine.Load) if nests.is_strided(op, loops[-1])]
        for rows in loops[:-1]:
            loads = [
                op for op in strided if nests.is_contiguous(op, rows) and op.result.type == F64
            ]
            if (
                loads
                and min(rows.extent or TILE_ROWS, loops[-1].extent or TILE_COLUMNS)
                >= context.lanes()
            ):
                context.remark(loads[0], "tiled this transpose, and turned its tiles in registers")
                _tile(loops, rows, loads[:MAX_TURNED], context.lanes())
                break


def _may_be_tiled(loops: list[affine.For]) -> bool:
    root, innermost = loops[0], loops[-1]
    is_one_reduction = combiners(root) and all(
        inner.initial == outer.carried and outer.body.terminator.operands == list(inner.results)
        for outer, inner in pairwise(loops)
    )
    return (
        bool(is_one_reduction or all(map(nests.is_independent, loops)))
        and not nests.inner_loops(innermost)
        and all(store.holder is innermost for store in root.find(affine.Store))
        and nests.can_be_reordered(root)
        and not nests.is_small(loops)
    )


def _tile(loops: list[affine.For], rows: affine.For, loads: list[affine.Load], lanes: int) -> None:
    root, columns = loops[0], loops[-1]
    others = [loop for loop in loops[:-1] if loop is not rows]
    height, width, marks = nests.extent_of(rows), nests.extent_of(columns), root.take_marks()
    buffers = [nests.scratch(root, [TILE_ROWS, TILE_COLUMNS + PADDING], F64) for _ in loads]
    counts = [*map(nests.extent_of, others), height.ceildiv(TILE_ROWS), width.ceildiv(TILE_COLUMNS)]
    task, (*at, down, across) = nests.tasks(Builder.before(root), counts, root.initial, marks)
    top, left = down * TILE_ROWS, across * TILE_COLUMNS

    def position(i: Term, j: Term) -> dict[Value, Termlike]:
        counters = [loop.counter for loop in (*others, rows, columns)]
        return dict(zip(counters, [*at, top + i, left + j], strict=True))

    for load, turned in zip(loads, buffers, strict=True):
        _turn(task.inside, load, position, turned, height - top, width - left, lanes)
    i = Loop(task.inside, 0, TILE_ROWS, height - top, initial=task.op.carried, marks=marks)
    j = Loop(i.inside, 0, TILE_COLUMNS, width - left, initial=i.op.carried, marks=marks)
    given = position(i.at, j.at) | dict(zip(columns.carried, j.op.carried, strict=True))
    for load, turned in zip(loads, buffers, strict=True):
        given[load.result] = nests.load(j.inside, turned, i.at, j.at)
    yielded, stores = columns.body.terminator.operands, root.find(affine.Store)
    step = nests.copy_slice(j.inside, root, yielded, given, stores)
    root.replace_with(*task.carry_on(i.carry_on(j.carry_on(step))))


def _turn(
    builder: Builder,
    load: affine.Load,
    position: Callable[[Term, Term], dict[Value, Termlike]],
    turned: Value,
    height: Term,
    width: Term,
    lanes: int,
) -> None:
    """Fill `turned` with what `load` reads in one tile. `height` and `width` may exceed it."""

    def source(i: Term, j: Term) -> list[Term]:
        return [term.replaced(position(i, j)) for term in terms_of(load.subscripts)]

    whole_height, whole_width = height // lanes * lanes, width // lanes * lanes
    j = Loop(builder, 0, TILE_COLUMNS, whole_width, step=lanes)
    i = Loop(j.inside, 0, TILE_ROWS, whole_height, step=lanes)
    starts = [[term.value(i.inside) for term in source(i.at, j.at + n)] for n in range(lanes)]
    square = [
        i.inside.emit(vector.Load(load.buffer, at, type=VectorType([lanes], F64))) for at in starts
    ]
    for n in range(lanes):
        nests.prefetch(i.inside, load.buffer, *source(i.at, j.at + AHEAD + n))
    for n, row in enumerate(_transposed(i.inside, square)):
        i.inside.insert(vector.Store(row, turned, [(i.at + n).value(i.inside), j.op.counter]))

    for first_row, first_column in ((whole_height, Term(0)), (Term(0), whole_width)):
        if first_row != height and first_column != width:
            i = Loop(builder, first_row, TILE_ROWS, height)
            j = Loop(i.inside, first_column, TILE_COLUMNS, width)
            nests.store(
                j.inside, nests.load(j.inside, load.buffer, *source(i.at, j.at)), turned, i.at, j.at
            )


def _transposed(builder: Builder, rows: list[Value]) -> list[Value]:
    """Each round swaps the two blocks off the diagonal, in squares twice as large as the last."""
    lanes, rows = len(rows), list(rows)
    for size in (1 << power for power in range(lanes.bit_length() - 1)):
        upper = [lanes + lane - size if lane & size else lane for lane in range(lanes)]
        for top in (row for row in range(lanes) if not row & size):
            pair = rows[top], rows[top + size]
            rows[top] = builder.emit(vector.Shuffle(*pair, mask=upper))
            rows[top + size] = builder.emit(vector.Shuffle(*pair, mask=[n + size for n in upper]))
    return rows
