"""Tiling: cutting loops into pieces, so that what one piece uses stays in a cache.

    for i = 0 to n                 for tile = 0 to n step 32
                         becomes     for i = tile to min(tile + 32, n)

For one loop this is *strip-mining*, and keeps the order. The subscripts do not change.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import affine
from toyc.ir import Builder
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import MAX_STEP, enclose, set_bounds
from toyc.passes.loops.steps.legality import require_permutable
from toyc.passes.loops.steps.step import require, require_amount, step

MAX_TILE = 1 << 31


@step("tile these loops")
def tile(loops: Sequence[affine.For], sizes: Sequence[int]) -> list[affine.For]:
    """Cut a perfect nest into tiles, of so many iterations of each loop.

    Gives the loops over the tiles, and then those within one tile, which are `loops`.
    """
    require(len(loops) == len(sizes), "each loop needs one size")
    for loop, size in zip(loops, sizes, strict=True):
        require_amount(size, MAX_TILE)
        require(size * loop.step <= MAX_STEP, "its step would be too large")
    if loops[1:]:
        require_permutable(loops)

    over_tiles, are_marked = [], True
    for loop, size in zip(loops, sizes, strict=True):
        (lowers, uppers), length = nests.bounds(loop), size * loop.step
        # Whole tiles are independent only if the loops that they have been lifted past are too.
        are_marked = are_marked and loop.is_marked
        tiles = _loop_around(loops[0], length, loop.marks if are_marked else {})
        set_bounds(tiles.op, lowers, uppers)
        if (most := nests.most_steps(loop)) is None or most > size:
            ends = [e for e in uppers if not all(nests.is_multiple(e - s, length) for s in lowers)]
            set_bounds(loop, [tiles.at], [tiles.at + length, *ends])
        over_tiles.append(tiles.op)
    return [*over_tiles, *loops]


@step("divide this loop")
def divide(
    loop: affine.For, parts: int, least: int = 1, most: int = 0, multiple: int = 1
) -> tuple[affine.For, affine.For]:
    """Cut a loop into equal parts, whose size may be known only while running.

    There are fewer than `parts` if one would have under `least` iterations, and several times as
    many if one would have over `most`. The size is rounded up to a `multiple`. Gives the loop over
    the parts, and `loop`.
    """
    require_amount(parts, 1 << 16)
    require_amount(multiple, MAX_TILE // loop.step)
    require_amount(least)
    require_amount(most, least=0)
    fits = not most or (most % multiple == 0 and most >= 2 * least)
    require(fits, "'most' must be a multiple of 'multiple', and at least twice 'least'")
    require(nests.has_fixed_bounds(loop), "its bounds are not fixed before its nest starts")
    before, steps = Builder.before(nests.root_of(loop)), nests.steps_of(loop)
    wanted = steps.ceildiv(most * parts) * parts if most else parts
    count = build.least(before, wanted, build.greatest(before, 1, steps // least))
    count = build.greatest(before, 1, count) if most else count
    return cut_into(count, loop, multiple, most), loop


def cut_into(count: AffineExpr, loop: affine.For, multiple: int, most: int = 0) -> affine.For:
    """Gives the loop over the parts. `count` must be at least 1, and the last few may be empty."""
    before, steps = Builder.before(nests.root_of(loop)), nests.steps_of(loop)
    units = build.computed_once(before, steps.ceildiv(count * multiple))
    if most:
        units = build.least(before, most // multiple, units)  # So a buffer for a part has a size.
    if units.known and steps.known and steps.known > 0:
        count = steps.ceildiv(units * multiple)
    (lower,), (upper,) = nests.bounds(loop)
    parts = _loop_around(loop, 1, build.INDEPENDENT if nests.is_independent(loop) else {})
    set_bounds(parts.op, [AffineExpr(0)], [count])
    start, size = lower + parts.at * units * (multiple * loop.step), units * multiple
    ends = (
        [start + size * loop.step] if size * count == steps else [start + size * loop.step, upper]
    )
    set_bounds(loop, [start], ends)
    return parts.op


def _loop_around(loop: affine.For, step: int, marks: build.Marks) -> build.NewLoop:
    outer = build.NewLoop(Builder.before(loop), 0, 0, step=step, initial=loop.initial, marks=marks)
    enclose(loop, outer.op)
    return outer
