"""Builds the loops of a stable sort, for Toy's `argsort` and for the sorts of other dialects.

It is a *merge sort* from the bottom up: runs of 1 are merged into runs of 2, those into runs of 4,
and so on, between two buffers. That takes n log n steps whatever the input, and needs no recursion.
What it sorts is the positions, so one sort can reorder any number of tensors.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from toyc.dialects import arith, scf, tensor
from toyc.ir import Builder, Value, types_of
from toyc.ir.types import I64, INDEX, TensorType

Comparison = Callable[[Builder, list[Value], list[Value]], Value]


def add_sort(builder: Builder, like: Value, axis: int, comes_before: Comparison) -> Value:
    """Add a stable sort along one axis. Gives the positions, as `i64`s in the shape of `like`.

    `comes_before(builder, a, b)` gets the subscripts of two elements, and gives an `i1`: whether
    the first belongs strictly before the second.
    """
    sizes = [
        builder.emit(tensor.Dim(like, arith.index(builder, k))) if size is None else size
        for k, size in enumerate(like.type.shape)
    ]
    unknown = [each for each in sizes if isinstance(each, Value)]
    order = builder.emit(tensor.Empty(unknown, type=like.type.with_element(I64)))
    length = arith.index(builder, sizes[axis])
    others = sizes[:axis] + sizes[axis + 1 :]
    if others:  # With no elements, there may still be very many rows.
        count = reduce(
            lambda a, b: builder.emit(arith.MulI(a, b)), map(partial(arith.index, builder), sizes)
        )
        others[0] = builder.emit(arith.MinSI(arith.index(builder, others[0]), count))

    def sort_row(inside: Builder, row: list[Value], so_far: Sequence[Value]) -> Sequence[Value]:
        def at(position: Value) -> list[Value]:
            return [*row[:axis], position, *row[axis:]]

        found = _sorted_positions(inside, length, lambda b, i, j: comes_before(b, at(i), at(j)))

        def copy(inner: Builder, k: list[Value], whole: Sequence[Value]) -> list[Value]:
            position = inner.emit(arith.IndexCast(inner.emit(tensor.Extract(found, k)), type=I64))
            return [inner.emit(tensor.Insert(position, whole[0], at(k[0])))]

        return scf.nest(inside, [(0, length, 1)], so_far, copy)

    return scf.nest(builder, [(0, each, 1) for each in others], [order], sort_row)[0]


def _sorted_positions(
    builder: Builder, length: Value, comes_before: Callable[[Builder, Value, Value], Value]
) -> Value:
    def count(inside: Builder, k: list[Value], so_far: Sequence[Value]) -> list[Value]:
        return [inside.emit(tensor.Insert(k[0], so_far[0], k))]

    def is_unfinished(inside: Builder, width: Value, *buffers: Value) -> list[Value]:
        return [inside.emit(arith.CmpI(width, length, predicate="slt")), width, *buffers]

    def merge_all(inside: Builder, width: Value, runs: Value, spare: Value) -> list[Value]:
        twice = inside.emit(arith.AddI(width, width))

        def merge_two(inner: Builder, start: list[Value], merged: Sequence[Value]) -> list[Value]:
            middle, end = (
                inner.emit(arith.MinSI(inner.emit(arith.AddI(start[0], each)), length))
                for each in (width, twice)
            )
            return [_merged(inner, runs, merged[0], (start[0], middle, end), comes_before)]

        return [twice, *scf.nest(inside, [(0, length, twice)], [spare], merge_two), runs]

    first, second = (
        builder.emit(tensor.Empty([length], type=TensorType([None], INDEX))) for _ in range(2)
    )
    start = [arith.index(builder, 1), *scf.nest(builder, [(0, length, 1)], [first], count), second]
    loop = scf.While(start, types=types_of(start), before=is_unfinished, body=merge_all)
    return builder.insert(loop).results[1]


def _merged(
    builder: Builder,
    runs: Value,
    target: Value,
    bounds: tuple[Value, Value, Value],
    comes_before: Callable[[Builder, Value, Value], Value],
) -> Value:
    """Merge the runs on the two sides of the middle. At a tie the left one goes first."""
    start, middle, end = bounds
    one = arith.index(builder, 1)
    last = builder.emit(arith.SubI(end, one))

    def step(inside: Builder, k: list[Value], carried: Sequence[Value]) -> list[Value]:
        (merged, i, j), emit = carried, inside.emit
        # A run that has ended is still read, at a place that exists, so that there is no branch.
        left, right = (
            emit(tensor.Extract(runs, [emit(arith.MinSI(each, last))])) for each in (i, j)
        )
        left_is_over = emit(arith.CmpI(i, middle, predicate="sge"))
        right_wins = emit(arith.OrI(left_is_over, comes_before(inside, right, left)))
        takes_right = emit(arith.AndI(emit(arith.CmpI(j, end, predicate="slt")), right_wins))
        return [
            emit(tensor.Insert(emit(arith.Select(takes_right, right, left)), merged, k)),
            emit(arith.Select(takes_right, i, emit(arith.AddI(i, one)))),
            emit(arith.Select(takes_right, emit(arith.AddI(j, one)), j)),
        ]

    return scf.nest(builder, [(start, end, 1)], [target, start, middle], step)[0]
