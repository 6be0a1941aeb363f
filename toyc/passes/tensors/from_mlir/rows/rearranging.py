"""The parts of vectors that only take their elements from others, or from numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from math import prod
from typing import cast

from toyc.dialects import arith, vector
from toyc.dialects.common import Mixed
from toyc.dialects.linalg import scalars
from toyc.dialects.vector import rearranging
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import ScalarType, Type, integer
from toyc.passes.common.preconditions.logic import Checker, Logic
from toyc.passes.tensors.from_mlir.rows.unrolled import (
    Place,
    Rule,
    Unrolled,
    elements_of,
    flat_position,
    type_at,
)


def rule_for(op: Operation, operands: Mapping[Value, Unrolled], builder: Builder) -> Rule | None:
    first = operands.get(op.operands[0]) if op.operands and op.results else None
    if first is None:
        return None
    type = op.results[0].type
    match op:
        case vector.Broadcast():
            return partial(_broadcast, first, type)
        case vector.FromElements():
            return lambda at: (
                None if None in at else op.elements[flat_position(at, type.static_shape)]
            )
        case vector.Extract():
            return partial(_extract, op, first, builder)
        case vector.Insert():
            return partial(_insert, op, first, operands[op.vector], builder)
        case vector.Shuffle():
            return partial(_shuffle, op, first, operands[op.second])
        case rearranging.Transpose():
            return lambda at: first[[at[op.permutation.index(k)] for k in range(len(at))]]
        case rearranging.ShapeCast():
            return partial(_shape_cast, first, type)
        case rearranging.BitCast():
            return partial(_bit_cast, first, type, builder)
        case rearranging.ExtractStridedSlice():
            return partial(_block_of, first, op.corner(first.type), type, builder)
        case rearranging.InsertStridedSlice():
            return partial(_with_block, op, first, operands[op.destination])
        case rearranging.Interleave():
            return partial(_interleave, first, operands[op.second], builder)
    return None


def _broadcast(source: Unrolled, type: Type, at: Place) -> Value:
    own = zip(at[len(at) - len(source.shape) :], source.shape, strict=True)
    return source.repeated([0 if size == 1 else k for k, size in own], type_at(type, at))


def _choices(op: vector.Extract | vector.Insert) -> list[tuple[int, ...]]:
    """Where the operation's position may be. One that is a value may be anywhere on its axis."""
    position = [k if isinstance(k, int) else None for k in Mixed.of(op, "position")]
    return list(elements_of(tuple(position), op.vector.type.static_shape[: len(position)]))


def _is_at(
    op: vector.Extract | vector.Insert, choice: Sequence[int | None], builder: Builder
) -> bool | Value:
    logic, pairs = Logic(builder), zip(Mixed.of(op, "position"), choice, strict=False)
    return logic.all_of(logic.compare(given, "eq", k or 0) for given, k in pairs)


def check_position(op: vector.Extract | vector.Insert, builder: Builder) -> None:
    """No operation will be left of which `check-preconditions` could ask this."""
    checker = Checker(op, lambda array, axis: array.type.static_shape[axis])
    checker.builder = builder
    for axis, at in enumerate(Mixed.of(op, "position")):
        checker.require_in_range("the", at, axis, checker.size_of(op.vector, axis))


def _extract(op: vector.Extract, source: Unrolled, builder: Builder, at: Place) -> Value:
    first, *others = _choices(op)
    chosen = source[first + at]
    for choice in others:
        is_this = cast(Value, _is_at(op, choice, builder))
        chosen = builder.emit(arith.Select(is_this, source[choice + at], chosen))
    return chosen


def _insert(
    op: vector.Insert, part: Unrolled, whole: Unrolled, builder: Builder, at: Place
) -> Value | None:
    if None in at[: len(op.position)]:
        return None
    is_new, inner = _is_at(op, at, builder), at[len(op.position) :]
    if isinstance(is_new, bool):
        return part[inner] if is_new else whole[at]
    return builder.emit(arith.Select(is_new, part[inner], whole[at]))


def _shuffle(op: vector.Shuffle, first: Unrolled, second: Unrolled, at: Place) -> Value | None:
    if at[0] is None:
        return None
    picked, (size, *_) = (
        max(op.mask[at[0]], 0),
        first.shape or (1,),
    )  # A pick of -1 may be anything.
    source, picked = (first, picked) if picked < size else (second, picked - size)
    return source[(picked, *at[1:]) if source.shape else ()]


def _shape_cast(source: Unrolled, type: Type, at: Place) -> Value | None:
    """A line stays whole if the source has an axis as long, with as many elements after it."""
    shape, position, place = type.static_shape, flat_position(at, type.static_shape), []
    for size in reversed(source.shape):
        position, subscript = divmod(position, size)
        place.append(subscript)
    found: list[int | None] = [*reversed(place)]
    if None in at:
        axis = at.index(None)
        wanted = shape[axis], prod(shape[axis + 1 :])
        alike = [
            k for k, n in enumerate(source.shape) if (n, prod(source.shape[k + 1 :])) == wanted
        ]
        if not alike:
            return None
        found[alike[0]] = None
    return source[found]


def _bit_cast(source: Unrolled, type: Type, builder: Builder, at: Place) -> Value | None:
    """Each element is put together from the bits of those that it overlaps."""
    old, new = cast(ScalarType, source.type.element), cast(ScalarType, type.element)

    def converted(value: Value, to: Type) -> Value:
        return value if value.type == to else builder.emit(arith.Bitcast(value, type=to))

    if old.width == new.width:
        return converted(source[at], type_at(type, at))
    if None in at:
        return None
    *row, lane = cast(tuple[int, ...], at)
    start, wide, pieces = lane * new.width, integer(max(old.width, new.width)), []
    for other in range(start // old.width, (start + new.width - 1) // old.width + 1):
        bits = converted(source[[*row, other]], integer(old.width))
        bits = scalars.converted(builder, bits, wide, is_unsigned=True)
        shift = other * old.width - start
        kind = arith.ShLI if shift >= 0 else arith.ShRUI
        pieces.append(builder.emit(kind(bits, arith.constant(builder, abs(shift), wide))))
    joined = reduce(lambda a, b: builder.emit(arith.OrI(a, b)), pieces)
    return converted(scalars.converted(builder, joined, integer(new.width)), new)


def _block_of(
    source: Unrolled, corner: list[int], type: Type, builder: Builder, at: Place
) -> Value:
    part = source[[None if k is None else k + start for k, start in zip(at, corner, strict=True)]]
    if part.type == type_at(type, at):
        return part
    start, length = corner[at.index(None)], type.static_shape[at.index(None)]
    return builder.emit(vector.Shuffle(part, part, mask=range(start, start + length)))


def _with_block(
    op: rearranging.InsertStridedSlice, block: Unrolled, whole: Unrolled, at: Place
) -> Value | None:
    within = [
        None if k is None else k - start for k, start in zip(at, op.corner(whole.type), strict=True)
    ]
    if any(
        k is not None and k not in range(n) for k, n in zip(within, op.block_shape, strict=True)
    ):
        return whole[at]
    missing = len(at) - len(block.shape)
    if None in at and (
        (axis := at.index(None)) < missing or op.block_shape[axis] < whole.shape[axis]
    ):
        return None
    return block[within[missing:]]


def _interleave(first: Unrolled, second: Unrolled, builder: Builder, at: Place) -> Value | None:
    *row, lane = at
    if lane is not None:
        source = second if lane % 2 else first
        return source[[*row, lane // 2] if source.shape else ()]
    if not first.shape:
        return None
    lanes = first.shape[-1]
    mask = [k + side for k in range(lanes) for side in (0, lanes)]
    return builder.emit(vector.Shuffle(first[at], second[at], mask=mask))
