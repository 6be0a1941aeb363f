"""Tiles a band of loops, and gives each tile a transposed copy of what it reads down columns."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from toyc.analysis import nests
from toyc.analysis.affine import Integer, expressions_of, replaced
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine, vector
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import VectorType
from toyc.transforms import build
from toyc.transforms.build import Loop
from toyc.transforms.copy_slice import copy_slice
from toyc.transforms.tile import loop_over_tiles

PADDING = 8
"""Rows whose length is a power of two would compete for the same few places in the cache."""

AHEAD = 16
"""The processor does not foresee a walk down columns, so it is told this many rows ahead."""


class Tile(NamedTuple):
    rows: int
    columns: int
    lanes: int


_Position = Callable[[AffineExpr, AffineExpr], dict[Value, Integer]]
"""Gives the old induction variables for a row and a column of the current tile."""


def can_tile(band: list[affine.For]) -> bool:
    """Its loops must all be independent, or all be one reduction whose merge is known."""
    root, innermost = band[0], band[-1]
    is_one_reduction = merges_of(root) and all(
        inner.initial == outer.carried and outer.body.terminator.operands == list(inner.results)
        for outer, inner in pairwise(band)
    )
    return (
        bool(is_one_reduction or all(map(nests.is_independent, band)))
        and not nests.inner_loops(innermost)
        and all(store.parent_op is innermost for store in root.find(affine.Store))
        and nests.loads_can_move_up(root)
    )


def can_pack(load: affine.Load) -> bool:
    """Its copy is made ahead of the loops' bodies, so it must need nothing that they compute."""
    subscripts = expressions_of(load.subscripts)
    needed = [load.buffer, *(value for each in subscripts for value in each.values())]
    return not any(map(nests.is_computed_in_a_loop, needed))


def tile_transposes(
    band: list[affine.For], rows: affine.For, loads: list[affine.Load], size: Tile
) -> None:
    """The tiles span `rows`, in which the `loads` are contiguous, and the innermost loop."""
    root, columns = band[0], band[-1]
    others = [loop for loop in band[:-1] if loop is not rows]
    order, marks = [*others, rows, columns], root.take_marks()
    copies = [
        build.scratch(root, [size.rows, size.columns + PADDING], op.result.type) for op in loads
    ]
    extents, sizes = list(map(nests.extent_of, order)), [*(1 for _ in others), *size[:2]]
    tile, (*at, top, left) = loop_over_tiles(
        Builder.before(root), extents, sizes, root.initial, marks
    )
    height, width = nests.extent_of(rows) - top, nests.extent_of(columns) - left

    def position(i: AffineExpr, j: AffineExpr) -> dict[Value, Integer]:
        variables = [loop.induction_variable for loop in order]
        return dict(zip(variables, [*at, top + i, left + j], strict=True))

    for load, copy in zip(loads, copies, strict=True):
        _pack_transposed(tile.inside, load, position, copy, height, width, size)
    i = Loop(tile.inside, 0, size.rows, height, initial=tile.op.carried, marks=marks)
    j = Loop(i.inside, 0, size.columns, width, initial=i.op.carried, marks=marks)
    given = position(i.at, j.at) | dict(zip(columns.carried, j.op.carried, strict=True))
    for load, copy in zip(loads, copies, strict=True):
        given[load.result] = build.load(j.inside, copy, i.at, j.at)
    yielded, stores = columns.body.terminator.operands, root.find(affine.Store)
    step = copy_slice(j.inside, root, yielded, given, stores)
    root.replace_with(*tile.carry_on(i.carry_on(j.carry_on(step))))


def _pack_transposed(
    builder: Builder,
    load: affine.Load,
    position: _Position,
    copy: Value,
    height: AffineExpr,
    width: AffineExpr,
    size: Tile,
) -> None:
    """Fill `copy` with what `load` reads in one tile. `height` and `width` may exceed the tile."""

    def source(i: AffineExpr, j: AffineExpr) -> list[AffineExpr]:
        return [replaced(each, position(i, j)) for each in expressions_of(load.subscripts)]

    lanes, type = size.lanes, VectorType([size.lanes], load.result.type)
    whole_height, whole_width = height // lanes * lanes, width // lanes * lanes
    j = Loop(builder, 0, size.columns, whole_width, step=lanes)
    i = Loop(j.inside, 0, size.rows, whole_height, step=lanes)
    starts = [[build.index(i.inside, e) for e in source(i.at, j.at + n)] for n in range(lanes)]
    square = [i.inside.emit(vector.Load(load.buffer, at, type=type)) for at in starts]
    for n in range(lanes):
        build.prefetch(i.inside, load.buffer, *source(i.at, j.at + AHEAD + n))
    for n, row in enumerate(_transposed(i.inside, square)):
        at = [build.index(i.inside, i.at + n), j.op.induction_variable]
        i.inside.insert(vector.Store(row, copy, at))

    bottom_edge, right_edge = (whole_height, AffineExpr(0)), (AffineExpr(0), whole_width)
    for first_row, first_column in (bottom_edge, right_edge):
        if first_row != height and first_column != width:
            i = Loop(builder, first_row, size.rows, height)
            j = Loop(i.inside, first_column, size.columns, width)
            element = build.load(j.inside, load.buffer, *source(i.at, j.at))
            build.store(j.inside, element, copy, i.at, j.at)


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
