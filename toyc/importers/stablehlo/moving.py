"""The rules for the operations that only move elements. Most become a copy that fusion absorbs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import prod

from toyc import extend
from toyc.extend import AffineMap, Builder, Dense, Emitter, TensorType, Value, arith, linalg, tensor
from toyc.importers.arrays import empty, filled, generated, index, picking, window, with_window
from toyc.importers.stablehlo import operations as hlo
from toyc.importers.stablehlo import scalars
from toyc.importers.stablehlo.values import I64, integer_like, number, shape_of, signless, width_of


def _copied(builder: Builder, x: Value, shape: Sequence[int], source: AffineMap) -> Value:
    """`source` gives the subscripts of `x` for each position in the result."""
    maps = [source, picking(len(shape), range(len(shape)))]
    result = empty(builder, shape, x.type.element)
    return builder.emit(linalg.Generic([x], [result], indexing_maps=maps, body=lambda _, a, b: a))


def constant(builder: Builder, op: hlo.Constant) -> Value:
    dense = Dense(signless(op.value.type), op.value.data, op.value.resource)
    if not (dense.is_splat or dense.type.rank == 0):
        return builder.emit(arith.Constant(value=dense))
    only = builder.emit(arith.Constant(value=dense[0]))
    return filled(builder, shape_of(op.result), only) if dense.type.rank else only


def iota(builder: Builder, op: hlo.Iota) -> Value:
    def element(emit: Emitter, at: list[Value]) -> Value:
        return scalars.converted(emit, emit.converted(at[op.axis], I64), I64, op.result.type)

    return generated(builder, shape_of(op.result), signless(op.result.type.element), element)


def broadcast(builder: Builder, op: hlo.BroadcastInDim, x: Value) -> Value:
    shape = shape_of(op.result)
    if not x.type.rank:
        return filled(builder, shape, number(builder, x)) if shape else x
    loops = [None if size == 1 else axis for size, axis in zip(x.type.shape, op.axes, strict=True)]
    return _copied(builder, x, shape, picking(len(shape), loops))


def transpose(builder: Builder, op: hlo.Transpose, x: Value) -> Value:
    loops = list(map(op.axes.index, range(x.type.rank)))
    return _copied(builder, x, shape_of(op.result), picking(len(op.axes), loops))


def reversed_along(builder: Builder, x: Value, axes: Sequence[int]) -> Value:
    shape = shape_of(x)
    last = {axis: shape[axis] - 1 for axis in axes}

    def source(*at: extend.AffineExpr) -> list[extend.AffineExpr]:
        return [-i + last[axis] if axis in last else i for axis, i in enumerate(at)]

    return _copied(builder, x, shape, AffineMap.of(len(shape), source)) if axes else x


def reshaped(builder: Builder, x: Value, shape: Sequence[int]) -> Value:
    """Fusion stops at a view. So where only axes of size 1 come or go, this is a copy instead."""
    old, element = shape_of(x), x.type.element
    if prod(old) != prod(shape):
        raise ValueError(f"{x.type} has another number of elements")
    if old == list(shape):
        return x
    if not shape:
        only = builder.emit(tensor.Extract(x, [index(builder, 0)] * len(old)))
        return builder.emit(tensor.FromElements([only], type=TensorType([], element)))
    if [n for n in old if n != 1] == [n for n in shape if n != 1]:
        moving = (axis for axis, size in enumerate(shape) if size != 1)
        loops = [None if size == 1 else next(moving) for size in old]
        return _copied(builder, x, shape, picking(len(shape), loops))
    if len(old) > 1:
        flat = TensorType([prod(old)], element)
        x = builder.emit(tensor.CollapseShape(x, groups=[range(len(old))], type=flat))
    if len(shape) > 1:
        groups, type = [range(len(shape))], TensorType(shape, element)
        x = builder.emit(tensor.ExpandShape(x, groups=groups, static_output_shape=shape, type=type))
    return x


def slice(builder: Builder, op: hlo.Slice, x: Value) -> Value:
    ranges = zip(op.start_indices, op.limit_indices, op.strides, strict=True)
    sizes = [len(range(*each)) for each in ranges]
    return window(builder, x, op.start_indices, sizes, op.strides) if sizes else x


def concatenate(builder: Builder, op: hlo.Concatenate, *parts: Value) -> Value:
    return builder.emit(tensor.Concat(parts, axis=op.dimension, type=signless(op.result.type)))


def padded(
    builder: Builder,
    x: Value,
    filler: Value,
    borders: Sequence[tuple[int, int]],
    steps: Sequence[int],
) -> Value:
    """The elements lie `steps` apart. A negative border cuts some off."""
    spans = [
        (size - 1) * step + 1 if size else 0 for size, step in zip(shape_of(x), steps, strict=True)
    ]
    starts = [max(low, 0) for low, _ in borders]
    ends = [max(high, 0) for _, high in borders]
    sizes = [sum(each) for each in zip(starts, spans, ends, strict=True)]
    if sizes != shape_of(x):
        whole = filled(builder, sizes, filler)
        x = with_window(builder, whole, x, starts, steps) if x.type.count else whole
    kept = [low + span + high for (low, high), span in zip(borders, spans, strict=True)]
    return x if kept == sizes else window(builder, x, [max(-low, 0) for low, _ in borders], kept)


def pad(builder: Builder, op: hlo.Pad, x: Value, filler: Value) -> Value:
    borders, steps = list(zip(op.low, op.high, strict=True)), [gap + 1 for gap in op.interior]
    return padded(builder, x, number(builder, filler), borders, steps)


def bitcast(builder: Builder, op: hlo.BitcastConvert, x: Value) -> Value:
    """If the widths differ, the narrower side has one more axis, with the lowest bits first."""
    target = signless(op.result.type.element)
    old, new = width_of(x.type), width_of(target)
    if old == new:
        return scalars.lower(builder, op, x)

    def element(emit: Emitter, at: list[Value]) -> Value:
        def bits_at(place: list[Value]) -> Value:
            found = emit.builder.emit(tensor.Extract(x, place))
            return emit(arith.Bitcast, found, type=integer_like(found.type))

        if old > new:
            bits = bits_at(at[:-1])
            distance = emit(arith.MulI, emit.converted(at[-1], bits.type), new)
            bits = emit.converted(emit(arith.ShRUI, bits, distance), integer_like(target))
        else:
            parts = (bits_at([*at, index(emit.builder, k)]) for k in range(new // old))
            wide = (emit.converted(each, integer_like(target), is_unsigned=True) for each in parts)
            placed = [emit(arith.ShLI, each, k * old) for k, each in enumerate(wide)]
            bits = reduce(lambda a, b: emit(arith.OrI, a, b), placed)
        return emit(arith.Bitcast, bits, type=target)

    return generated(builder, shape_of(op.result), target, element)
