"""Tiling: cutting loops into pieces, so that what one piece uses stays in a cache."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from toyc.analysis.affine import combine_in_range, expressions_of
from toyc.dialects import affine
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common.build import INDEPENDENT, Marks, NewLoop, applied, computed_once, greatest


def strip_mine(loop: affine.For, size: int) -> affine.For:
    """Make `loop` run over one strip of `size`, inside a new loop over the strips. Gives that.

    The order of the iterations does not change, so this is always legal. The loop must have one
    bound at each end, and `size` must be a multiple of its step.
    """
    (lower,), (upper,) = expressions_of(loop.lower), expressions_of(loop.upper)
    strips = NewLoop(Builder.before(loop), lower, upper, step=size, initial=loop.initial)
    for old, new in zip(loop.results, strips.op.results, strict=True):
        old.replace_with(new)
    strips.carry_on(strips.inside.insert(loop.detach()).results)
    loop.rebind(applied(strips.at), applied(upper, strips.at + size), strips.op.carried)
    return strips.op


def loop_over_tiles(
    builder: Builder,
    extents: Sequence[AffineExpr],
    sizes: Sequence[AffineExpr | int],
    initial: Sequence[Value] = (),
    marks: Marks = INDEPENDENT,
) -> tuple[NewLoop, list[AffineExpr]]:
    """A loop over the tiles of a rectangle, and the corner at which the current tile starts.

    It is one loop instead of a nest, which is called *coalescing*, so that threads can share all
    the tiles however few lie along any one axis.
    """
    counts = tile_counts(builder, extents, sizes)
    loop = NewLoop(builder, 0, steps_of(builder, counts), initial=initial, marks=marks)
    positions = uncoalesced(loop.inside, loop.at, counts)
    return loop, [at * size for at, size in zip(positions, sizes, strict=True)]


def tile_counts(
    builder: Builder, extents: Sequence[AffineExpr], sizes: Sequence[AffineExpr | int]
) -> list[AffineExpr]:
    pairs = zip(extents, sizes, strict=True)
    return [computed_once(builder, extent.ceildiv(size)) for extent, size in pairs]


def steps_of(builder: Builder, counts: Sequence[AffineExpr]) -> AffineExpr:
    """Of a nest with these trip counts. Two that are negative must not make a positive number."""
    return prod((greatest(builder, 0, each) for each in counts[1:]), start=counts[0])


def uncoalesced(
    builder: Builder | None, step: AffineExpr, counts: Sequence[AffineExpr]
) -> list[AffineExpr]:
    """Where the loops of a nest with these trip counts stand, at that step of the whole nest.

    Any division is done at `builder`, or else left in the expressions.
    """

    def divided(kind: str, count: AffineExpr) -> AffineExpr:
        result = combine_in_range(kind, step, count)
        return computed_once(builder, result) if builder else result

    positions = []
    for count in reversed(counts[1:]):
        positions.append(divided("mod", count))
        step = divided("floordiv", count)
    return [AffineExpr(0) if counts[0] == 1 else step, *reversed(positions)]
