"""Vectorisation: each lane of a vector takes one iteration of a loop.

First a loop for the iterations that are left over is peeled off. Then `vector_body.py` rewrites the
body. In a reduction each lane accumulates by itself, and the lanes are merged afterwards.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence

from toyc.analysis.reductions import Merge, merges_of
from toyc.dialects import affine, arith, math, vector
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Dense
from toyc.ir.types import I64, VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import keep_first_part, peel, set_bounds
from toyc.passes.loops.steps.legality import require_any_order
from toyc.passes.loops.steps.split_reduction import merged
from toyc.passes.loops.steps.step import refuse, require, require_amount, step
from toyc.passes.loops.steps.vector_body import VectorBody, can_be_masked, without_vector_form

MAX_LANES = 1024

_WITHOUT_BRANCHES = math.Exp, math.Log, math.Tanh, math.Erf
"""The expansions of the other costly functions need a number of lanes that is a power of two."""


@step("vectorise this loop")
def vectorize(
    loop: affine.For, width: int, streams: int = 1, tail: int = 0, masked: bool = False
) -> tuple[affine.For, affine.For | None]:
    """Give each of `width` lanes an iteration. The loop need not be the innermost.

    With several `streams`, the lanes read from so many distant places. Given a `tail`, what is left
    over goes to vectors of that width first. If those are `masked`, they take all of it. Gives the
    loop, and a new one for the iterations that are still left over, or `None`.
    """
    _require_vector_form(loop, width, streams, tail, masked)
    merges, left_over = merges_of(loop) or [], peel(loop, width)
    narrow = left_over if tail else []
    if tail:
        left_over = [] if masked else [rest for each in narrow for rest in peel(each, tail)]
    for rest in left_over:
        for inner in rest.find(affine.For)[1:]:
            inner.take_marks()  # A row that is left over keeps its order, as one in a lane does.

    starts = [Dense(VectorType([width], each.type), each.data) for each in loop.identities]
    lanes = [
        Builder.before(loop).emit(arith.Constant(value=each)) for each in starts[: len(merges)]
    ]
    new = {loop: _vector_loop(loop, width, lanes, streams)}
    lanes = list(new[loop].results)
    for each in narrow:
        lanes = [
            _narrowed(Builder.before(each), *pair, tail) for pair in zip(merges, lanes, strict=True)
        ]
        new[each] = _vector_loop(each, tail, lanes, masked=masked)
        lanes = list(new[each].results)

    # The lanes go from one vector loop to the next, and join the scalar totals after the last.
    *earlier, last = new
    totals = [
        _merged_lanes(Builder.before(last), *each)
        for each in zip(merges, last.initial, lanes, strict=True)
    ]
    _replace(last, new[last], totals)
    for each in earlier:
        _replace(each, new[each], each.initial)
    return loop, left_over[0] if left_over else None


def _require_vector_form(
    loop: affine.For, width: int, streams: int, tail: int, masked: bool
) -> None:
    require_amount(width, MAX_LANES, least=2)
    require_amount(streams, width // 2)
    require_amount(tail, width, least=0)
    require(loop.step == 1, "its step is not 1")
    require_any_order(loop)
    if narrow := without_vector_form(loop):
        refuse(f"its '{narrow.name}' has no vector form here")
    is_plain = all(isinstance(op, _WITHOUT_BRANCHES) for op in loop.walk() if op.costly)
    if loop.carried or streams > 1 or tail or not is_plain:
        are_powers = (
            all(each.bit_count() == 1 for each in (width, streams, tail or 2)) and tail != 1
        )
        require(are_powers, "here the numbers of lanes and of streams must be powers of two")
    if streams > 1:
        require(
            len(loop.lower_map.results) == len(loop.upper_map.results) == 1,
            "streams need a loop with one bound at each end",
        )
        require(
            not (loop.find(affine.Store) or nests.inner_loops(loop)),
            "streams need an innermost loop that only reads",
        )
    if masked:
        require(
            tail and can_be_masked(loop), "a mask needs a tail, and accesses that are contiguous"
        )


def _vector_loop(
    loop: affine.For, width: int, initial: Sequence[Value], streams: int = 1, masked: bool = False
) -> affine.For:
    """A new loop in front of `loop`, which does its work."""
    before = Builder.before(loop)
    new = build.NewLoop(before, 0, 0, step=width // streams, initial=initial, marks=loop.marks)
    set_bounds(new.op, *nests.bounds(loop))
    gap = keep_first_part(new.op, streams) if streams > 1 else AffineExpr(0)
    VectorBody(loop, new, streams, gap, _mask(new) if masked else None).fill()
    return new.op


def _replace(old: affine.For, new: affine.For, results: Sequence[Value]) -> None:
    """Whoever holds the old loop, or one inside it, then holds its vector form."""
    pairs = list(zip(old.find(affine.For), new.find(affine.For), strict=True))
    old.replace_with(*results)
    for handle, loop in pairs:
        handle.take_over(loop)


def _mask(loop: build.NewLoop) -> Value:
    """True in the lanes that stand for iterations before the loop's end."""
    emit, width = loop.inside.emit, loop.op.step
    type, left = VectorType([width], I64), [end - loop.at for end in nests.bounds(loop.op)[1]]
    count = build.index(loop.inside, build.least(loop.inside, *left))
    counts = emit(vector.Broadcast(emit(arith.IndexCast(count, type=I64)), type=type))
    positions = emit(arith.Constant(value=Dense(type, struct.pack(f"<{width}q", *range(width)))))
    return emit(arith.CmpI(positions, counts, predicate="slt"))


def _narrowed(builder: Builder, merge: Merge, lanes: Value, width: int) -> Value:
    """Merge the halves of a vector until it has only `width` lanes."""
    while (half := vector.lanes(lanes) // 2) >= width:
        masks = range(half), range(half, 2 * half)
        low, high = (builder.emit(vector.Shuffle(lanes, lanes, mask=mask)) for mask in masks)
        lanes = merged(builder, merge, low, high)
    return lanes


def _merged_lanes(builder: Builder, merge: Merge, so_far: Value, lanes: Value) -> Value:
    """A *horizontal reduction*: merge all the lanes with each other, and then with `so_far`."""
    lanes = _narrowed(builder, merge, lanes, 2)
    first, second = (builder.emit(vector.Extract(lanes, position=[i])) for i in range(2))
    return merged(builder, merge, so_far, merged(builder, merge, first, second))
