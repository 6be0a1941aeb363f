"""Vectorisation: puts a loop over whole vectors before a loop, which does what is left over."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import NamedTuple

from toyc.analysis.affine import expressions_of
from toyc.analysis.ranges import Ranges
from toyc.analysis.reductions import merges_of, why_not_split
from toyc.dialects import affine, arith, vector
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Dense
from toyc.ir.types import I64, VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.merge import merged_lanes, narrowed
from toyc.passes.loops.steps.vector_body import VectorBody, without_vector_form


class Tail(NamedTuple):
    width: int
    is_masked: bool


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
    tail: Tail | None = None,
) -> None:
    """Each step of the new loop takes `width` iterations, in runs from `streams` places.

    Its body is that of `version`, if the loop has a faster one. `enabled` is 1 or 0, and multiplies
    its length: so with 0 every iteration is left over for `loop`. Given a `tail`, what is left over
    goes to narrower vectors first. If those are masked they take it all, and `loop` is removed.
    """
    outside, (lower,) = Builder.before(loop), expressions_of(loop.lower)
    run = width // streams
    lengths = [extent // width * run * enabled for extent in nests.extents(loop)]
    gap = build.computed_once(outside, lengths[0]) if streams > 1 else AffineExpr(0)
    merges = merges_of(loop) or []
    splats = [Dense(VectorType([width], each.type), each.data) for each in loop.identities]
    initial = [outside.emit(arith.Constant(value=each)) for each in splats[: len(merges)]]
    ends = [lower + length for length in lengths]
    vector_loop = build.NewLoop(
        outside, lower, *ends, step=run, initial=initial, marks=loop.take_marks()
    )
    VectorBody(version or loop, vector_loop, streams, gap).fill()

    results = vector_loop.op.results
    resumed = _left_over(loop, [length * streams for length in lengths])
    if resumed and tail:
        lanes = [narrowed(outside, *each, tail.width) for each in zip(merges, results, strict=True)]
        whole = [extent // tail.width * tail.width for extent in nests.extents(loop)]
        ends = expressions_of(loop.upper) if tail.is_masked else [lower + each for each in whole]
        narrow = build.NewLoop(outside, 0, *ends, step=tail.width, initial=lanes)
        narrow.op.rebind(build.applied(*resumed), narrow.op.upper, lanes)
        VectorBody(loop, narrow, 1, AffineExpr(0), _mask(narrow) if tail.is_masked else None).fill()
        results, resumed = narrow.op.results, [] if tail.is_masked else _left_over(loop, whole)
    so_far = [
        merged_lanes(outside, *each) for each in zip(merges, loop.initial, results, strict=True)
    ]
    if resumed:
        loop.rebind(build.applied(*resumed), loop.upper, so_far)
    else:
        loop.replace_with(*so_far)


def _mask(loop: build.NewLoop) -> Value:
    """True in the lanes that stand for iterations before the loop's end."""
    emit, width = loop.inside.emit, loop.op.step
    type, left = VectorType([width], I64), [end - loop.at for end in expressions_of(loop.op.upper)]
    count = build.index(loop.inside, build.least(loop.inside, *left) if left[1:] else left[0])
    counts = emit(vector.Broadcast(emit(arith.IndexCast(count, type=I64)), type=type))
    positions = emit(arith.Constant(value=Dense(type, struct.pack(f"<{width}q", *range(width)))))
    return emit(arith.CmpI(positions, counts, predicate="slt"))


def _left_over(loop: affine.For, done: Sequence[AffineExpr]) -> list[AffineExpr]:
    """The lower bounds of a loop over what remains, given how far vectors get towards each upper
    one. There are none if nothing remains."""
    (lower,), extents = expressions_of(loop.lower), nests.extents(loop)
    starts = [lower + each for each, extent in zip(done, extents, strict=True) if each != extent]
    # Where the bounds cross, the vectors end before they begin.
    may_cross = not all(map(Ranges().proves_nonnegative, extents))
    return [*starts, lower] if starts and may_cross else starts
