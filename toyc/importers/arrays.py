"""Builds the tensors and loops that the importers' rules are made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from toyc import extend
from toyc.extend import AffineMap, Builder, Emitter, TensorType, Type, Value, arith, linalg, tensor

INDEX = extend.parse_type("index")

Size = int | Value
Step = Callable[[Builder, list[Value], Sequence[Value]], Sequence[Value]]
"""From a position and the carried values, it gives their next ones."""


def index(builder: Builder, item: Size) -> Value:
    return extend.constant(builder, item, INDEX) if isinstance(item, int) else item


def sizes_of(builder: Builder, x: Value) -> list[Size]:
    return [
        builder.emit(tensor.Dim(x, index(builder, axis))) if size is None else size
        for axis, size in enumerate(x.type.shape)
    ]


def empty(builder: Builder, sizes: Sequence[Size], element: Type) -> Value:
    type = TensorType([each if isinstance(each, int) else None for each in sizes], element)
    return builder.emit(tensor.Empty([n for n in sizes if isinstance(n, Value)], type=type))


def filled(builder: Builder, sizes: Sequence[Size], number: Value) -> Value:
    return builder.emit(linalg.Fill([number], [empty(builder, sizes, number.type)]))


def picking(loops: int, picked: Iterable[int | None]) -> AffineMap:
    """The map whose subscripts are some of the loops. `None` stands for the subscript 0."""
    return AffineMap.of(loops, lambda *at: [0 if loop is None else at[loop] for loop in picked])


def generated(
    builder: Builder,
    sizes: Sequence[Size],
    element: Type,
    compute: Callable[[Emitter, list[Value]], Value],
) -> Value:
    """A tensor whose elements `compute` gives from their positions."""

    def body(inside: Builder, _: Value) -> Value:
        at = [inside.emit(linalg.Index(loop=axis)) for axis in range(len(sizes))]
        return compute(Emitter(inside), at)

    return builder.emit(linalg.Generic([], [empty(builder, sizes, element)], body=body))


def window(
    builder: Builder,
    x: Value,
    starts: Sequence[Size],
    sizes: Sequence[Size],
    steps: Sequence[int] = (),
) -> Value:
    steps = steps or [1] * len(sizes)
    return builder.emit(
        tensor.ExtractSlice(x, static_offsets=starts, static_sizes=sizes, static_strides=steps)
    )


def with_window(
    builder: Builder, x: Value, part: Value, starts: Sequence[Size], steps: Sequence[int] = ()
) -> Value:
    sizes, steps = sizes_of(builder, part), steps or [1] * len(starts)
    return builder.emit(
        tensor.InsertSlice(part, x, static_offsets=starts, static_sizes=sizes, static_strides=steps)
    )


def nest(
    builder: Builder, sizes: Sequence[Size], initial: Sequence[Value], step: Step
) -> Sequence[Value]:
    """Loops over all positions within some sizes, in row-major order."""

    def level(outside: Builder, at: list[Value], carried: Sequence[Value]) -> Sequence[Value]:
        if len(at) == len(sizes):
            return step(outside, at, carried)
        return extend.add_for(
            outside, 0, sizes[len(at)], lambda b, i, *now: level(b, [*at, i], now), carried
        )

    return level(builder, [], initial)


def replaced(items: Sequence[Value], place: int, new: Value) -> list[Value]:
    return [*items[:place], new, *items[place + 1 :]]


def scanned(
    builder: Builder,
    x: Value,
    axis: int,
    combine: Callable[[Builder, Value, Value], Value],
    backwards: bool = False,
) -> Value:
    """Running totals along an axis. `combine` is given the total so far and the next element."""
    sizes, emit = sizes_of(builder, x), Emitter(builder)
    sizes[axis] = last = emit(arith.SubI, index(builder, sizes[axis]), 1)

    def step(inside: Builder, at: list[Value], totals: Sequence[Value]) -> list[Value]:
        emit = Emitter(inside)
        done = emit(arith.SubI, last, at[axis]) if backwards else at[axis]
        places = [
            replaced(at, axis, each)
            for each in (done, emit(arith.AddI, done, -1 if backwards else 1))
        ]
        total = combine(inside, *(inside.emit(tensor.Extract(totals[0], each)) for each in places))
        return [inside.emit(tensor.Insert(total, totals[0], places[1]))]

    return nest(builder, sizes, [x], step)[0]


def sorted_together(
    builder: Builder,
    tensors: Sequence[Value],
    axis: int,
    comes_before: Callable[[Builder, list[Value], list[Value]], Value],
    count: Size | None = None,
) -> list[Value]:
    """Reorder tensors alike along an axis, and keep the first `count` there.

    `comes_before` is given an element of each tensor at one position, and at another.
    """

    def compare(inside: Builder, *positions: list[Value]) -> Value:
        first, second = ([inside.emit(tensor.Extract(x, at)) for x in tensors] for at in positions)
        return comes_before(inside, first, second)

    order, sizes = (
        extend.add_sort(builder, tensors[0], axis, compare),
        sizes_of(builder, tensors[0]),
    )
    sizes[axis] = sizes[axis] if count is None else count

    def reordered(x: Value) -> Value:
        def element(emit: Emitter, at: list[Value]) -> Value:
            source = emit.converted(emit.builder.emit(tensor.Extract(order, at)), INDEX)
            return emit.builder.emit(tensor.Extract(x, replaced(at, axis, source)))

        return generated(builder, sizes, x.type.element, element)

    return list(map(reordered, tensors))
