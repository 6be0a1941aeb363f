"""Tiles a band of loops, and gives each tile a transposed copy of what it reads down columns."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from typing import NamedTuple, cast

from toyc.analysis.affine import AffineLike, expressions_of, replaced
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import ScalarType
from toyc.passes.common import build
from toyc.passes.common.build import NewLoop
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.copy_slice import copy_slice
from toyc.passes.loops.steps.tile import loop_over_tiles
from toyc.passes.loops.steps.transposed_copy import transposed_copy

PADDING = 64
"""In bytes. Rows whose length is a power of two would compete for the same places in the cache."""


class Tile(NamedTuple):
    rows: int
    columns: int
    lanes: int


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
    elements = [cast(ScalarType, load.result.type) for load in loads]
    extents, sizes = list(map(nests.extent_of, order)), [*(1 for _ in others), *size[:2]]
    tile, (*at, top, left) = loop_over_tiles(
        Builder.before(root), extents, sizes, root.initial, marks
    )
    copies = [
        build.scratch(tile.op, [size.rows, size.columns + PADDING // each.bytes], each)
        for each in elements
    ]
    height, width = nests.extent_of(rows) - top, nests.extent_of(columns) - left

    def position(i: AffineExpr, j: AffineExpr) -> dict[Value, AffineLike]:
        variables = [loop.induction_variable for loop in order]
        return dict(zip(variables, [*at, top + i, left + j], strict=True))

    def source(load: affine.Load, i: AffineExpr, j: AffineExpr) -> list[AffineExpr]:
        return [replaced(each, position(i, j)) for each in expressions_of(load.subscripts)]

    ends = [AffineExpr(size.rows), height], [AffineExpr(size.columns), width]
    for load, copy in zip(loads, copies, strict=True):
        transposed_copy(
            tile.inside, load.buffer, partial(source, load), copy, AffineExpr(0), *ends, size.lanes
        )
    i = NewLoop(tile.inside, 0, size.rows, height, initial=tile.op.carried, marks=marks)
    j = NewLoop(i.inside, 0, size.columns, width, initial=i.op.carried, marks=marks)
    given = position(i.at, j.at) | dict(zip(columns.carried, j.op.carried, strict=True))
    for load, copy in zip(loads, copies, strict=True):
        given[load.result] = build.load(j.inside, copy, i.at, j.at)
    yielded, stores = columns.body.terminator.operands, root.find(affine.Store)
    step = copy_slice(j.inside, root, yielded, given, stores)
    root.replace_with(*tile.carry_on(i.carry_on(j.carry_on(step))))
