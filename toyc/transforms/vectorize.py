"""Vectorisation: puts a loop over whole vectors before a loop, which does what is left over."""

from __future__ import annotations

import struct
from collections.abc import Sequence

from toyc.analysis import nests
from toyc.analysis.affine import expressions_of
from toyc.analysis.ranges import Ranges
from toyc.analysis.reductions import merges_of, why_not_split
from toyc.dialects import affine, arith, vector
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Dense
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import I64, VectorType
from toyc.transforms import build
from toyc.transforms.merge import merged_lanes, narrowed
from toyc.transforms.vector_body import VectorBody, without_vector_form


def why_not_vectorizable(loop: affine.For, width: int) -> str | None:
    if not (nests.is_independent(loop) or merges_of(loop)):
        return why_not_split(loop)
    ragged = [each for each in nests.extents(loop) if each.known is None or each.known % width]
    if len(loop.lower_map.results) > 1 or len(ragged) > 1:
        return "it has several bounds"
    if narrow := without_vector_form(loop):
        return f"its '{narrow.name}' has no vector form here"
    return None


def vectorize(
    loop: affine.For,
    width: int,
    streams: int = 1,
    version: affine.For | None = None,
    enabled: AffineExpr | int = 1,
    masked_width: int = 0,
) -> None:
    """Each step of the new loop takes `width` iterations, in runs from `streams` places.

    Its body is that of `version`, if the loop has a faster one. `enabled` is 1 or 0, and multiplies
    its length: so with 0 every iteration is left over for `loop`. Given a `masked_width`, what is
    left over goes to masked vectors of that width instead, and `loop` is removed.
    """
    outside, (lower,) = Builder.before(loop), expressions_of(loop.lower)
    run = width // streams
    lengths = [extent // width * run * enabled for extent in nests.extents(loop)]
    gap = build.computed_once(outside, lengths[0]) if streams > 1 else AffineExpr(0)
    merges = merges_of(loop) or []
    splats = [Dense(VectorType([width], each.type), each.data) for each in loop.identities]
    initial = [outside.emit(arith.Constant(value=each)) for each in splats[: len(merges)]]
    ends = [lower + length for length in lengths]
    vector_loop = build.Loop(
        outside, lower, *ends, step=run, initial=initial, marks=loop.take_marks()
    )
    VectorBody(version or loop, vector_loop, streams, gap).fill()

    results = vector_loop.op.results
    resumed = _left_over(loop, [lower + length * streams for length in lengths])
    if resumed and not all(map(Ranges().proves_nonnegative, nests.extents(loop))):
        resumed.append(lower)  # Bounds that cross make the vectors end before they begin.
    if resumed and masked_width:
        lanes = [
            narrowed(outside, *each, masked_width) for each in zip(merges, results, strict=True)
        ]
        results, resumed = _masked_loop(loop, resumed, masked_width, lanes), []
    so_far = [
        merged_lanes(outside, *each) for each in zip(merges, loop.initial, results, strict=True)
    ]
    if resumed:
        loop.rebind(build.applied(*resumed), loop.upper, so_far)
    else:
        loop.replace_with(*so_far)


def _masked_loop(
    loop: affine.For, starts: list[AffineExpr], width: int, initial: list[Value]
) -> tuple[Value, ...]:
    uppers = expressions_of(loop.upper)
    masked = build.Loop(Builder.before(loop), 0, *uppers, step=width, initial=initial)
    masked.op.rebind(build.applied(*starts), masked.op.upper, initial)
    emit, type = masked.inside.emit, VectorType([width], I64)
    left = [upper - masked.at for upper in uppers]
    count = build.index(masked.inside, build.least(masked.inside, *left) if left[1:] else left[0])
    counts = emit(vector.Broadcast(emit(arith.IndexCast(count, type=I64)), type=type))
    positions = emit(arith.Constant(value=Dense(type, struct.pack(f"<{width}q", *range(width)))))
    mask = emit(arith.CmpI(positions, counts, predicate="slt"))
    VectorBody(loop, masked, 1, AffineExpr(0), mask).fill()
    return masked.op.results


def _left_over(loop: affine.For, ends: Sequence[AffineExpr]) -> list[AffineExpr]:
    """Where the vectors end, for each upper bound that they may fall short of."""
    return [
        end for end, upper in zip(ends, expressions_of(loop.upper), strict=True) if end != upper
    ]
