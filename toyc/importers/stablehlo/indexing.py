"""The rules for the operations whose subscripts are data: slices, gather, scatter and sort.

None of them can fail. A window that is read is *clamped*: moved until it fits. An element that
would be scattered out of bounds is left out.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any

from toyc import extend
from toyc.extend import Builder, Emitter, Type, Value, arith, linalg, tensor
from toyc.importers import arrays
from toyc.importers.arrays import INDEX, Size, generated, index, nest, window, with_window
from toyc.importers.stablehlo import operations as hlo
from toyc.importers.stablehlo import scalars
from toyc.importers.stablehlo.syntax import pairs_of
from toyc.importers.stablehlo.values import I1, I32, is_unsigned, number, run_block, shape_of


def _clamped(emit: Emitter, start: Value, type: Type, least: int, most: int) -> Value:
    """A subscript that had some type, as an `index` within bounds."""
    if is_unsigned(type):
        start = emit(arith.MinUI, emit(arith.IndexCastUI, start, type=INDEX), most)
    return emit(arith.MaxSI, emit(arith.MinSI, emit.converted(start, INDEX), most), least)


def _starts(builder: Builder, x: Value, given: Sequence[Value], sizes: Sequence[int]) -> list[Size]:
    return [
        _clamped(Emitter(builder), number(builder, start), start.type, 0, whole - size)
        if size != whole
        else 0
        for start, whole, size in zip(given, shape_of(x), sizes, strict=True)
    ]


def dynamic_slice(builder: Builder, op: hlo.DynamicSlice, x: Value, *_: Value) -> Value:
    sizes = op.slice_sizes
    return window(builder, x, _starts(builder, x, op.inputs[1:], sizes), sizes) if sizes else x


def dynamic_update(
    builder: Builder, op: hlo.DynamicUpdateSlice, x: Value, part: Value, *_: Value
) -> Value:
    if part.type == x.type or not part.type.count:
        return part if part.type.count else x
    return with_window(builder, x, part, _starts(builder, x, op.inputs[2:], shape_of(part)))


def _start_at(builder: Builder, starts: Value, batch: list[Value], axis: int, place: int) -> Value:
    """One of a window's subscripts, which lie along `axis`. One past the last is of size 1."""
    along = [index(builder, place)] if axis < starts.type.rank else []
    return builder.emit(tensor.Extract(starts, [*batch[:axis], *along, *batch[axis:]]))


def _batched(
    batch: list[Value], of_operand: Sequence[int], of_starts: Sequence[int], vector_axis: int
) -> dict[int, Value]:
    """The operand's axes that go along with one of the subscripts', and where each stands."""
    pairs = zip(of_operand, of_starts, strict=True)
    return {axis: batch[other - 1 if other > vector_axis else other] for axis, other in pairs}


def gather(builder: Builder, op: hlo.Gather, x: Value, starts: Value) -> Value:
    """Some axes of the result say which window, and the `offset_dims` where in it."""
    axes, sizes = op.axes, shape_of(x)
    dropped = *axes.collapsed_slice_dims, *axes.operand_batching_dims
    spanned = [axis for axis in range(len(sizes)) if axis not in dropped]

    def element(emit: Emitter, at: list[Value]) -> Value:
        batch = [each for axis, each in enumerate(at) if axis not in axes.offset_dims]
        place = dict(zip(spanned, (at[axis] for axis in axes.offset_dims), strict=True))
        place |= _batched(
            batch,
            axes.operand_batching_dims,
            axes.start_indices_batching_dims,
            axes.index_vector_dim,
        )
        for k, axis in enumerate(axes.start_index_map):
            start = _start_at(emit.builder, starts, batch, axes.index_vector_dim, k)
            start = _clamped(emit, start, op.starts.type, 0, sizes[axis] - op.slice_sizes[axis])
            place[axis] = emit(arith.AddI, start, place[axis]) if axis in place else start
        subscripts = [index(emit.builder, place.get(axis, 0)) for axis in range(len(sizes))]
        return emit.builder.emit(tensor.Extract(x, subscripts))

    return generated(builder, shape_of(op.result), x.type.element, element)


def _all_inside(emit: Emitter, places: Sequence[Value], sizes: Sequence[int]) -> Value:
    tests = [emit(arith.CmpI, at, n, predicate="ult") for at, n in zip(places, sizes, strict=True)]
    return reduce(lambda a, b: emit(arith.AndI, a, b), tests, extend.constant(emit.builder, 1, I1))


def scatter(builder: Builder, op: hlo.Scatter, *operands: Value) -> Sequence[Value]:
    """The last axes of a window that no subscript moves are updated together, as one row."""
    count, axes = len(op.results), op.axes
    targets, starts, updates = operands[:count], operands[count], operands[count + 1 :]
    sizes, lengths = shape_of(targets[0]), shape_of(updates[0])
    dropped = *axes.inserted_window_dims, *axes.input_batching_dims
    spanned = [axis for axis in range(len(sizes)) if axis not in dropped]
    axis_for = dict(zip(axes.update_window_dims, spanned, strict=True))
    row = 0
    while axis_for.get(len(lengths) - 1 - row) == len(sizes) - 1 - row:
        if len(sizes) - 1 - row in axes.scatter_dims_to_operand_dims:
            break
        row += 1
    outer, rest = lengths[: len(lengths) - row], lengths[len(lengths) - row :]

    def step(inside: Builder, at: list[Value], so_far: Sequence[Value]) -> Sequence[Value]:
        emit = Emitter(inside)
        batch = [each for axis, each in enumerate(at) if axis not in axis_for]
        place = {axis_for[axis]: each for axis, each in enumerate(at) if axis in axis_for}
        place |= _batched(
            batch,
            axes.input_batching_dims,
            axes.scatter_indices_batching_dims,
            axes.index_vector_dim,
        )
        for k, axis in enumerate(axes.scatter_dims_to_operand_dims):
            start = _start_at(inside, starts, batch, axes.index_vector_dim, k)
            start = _clamped(emit, start, op.inputs[count].type, -sizes[axis], sizes[axis])
            place[axis] = emit(arith.AddI, start, place[axis]) if axis in place else start
        where = [index(inside, place.get(axis, 0)) for axis in range(len(sizes) - row)]

        def update(then: Builder) -> Sequence[Value]:
            if rest:
                return _update_rows(then, op, so_far, where, updates, at, rest)
            old = [then.emit(tensor.Extract(each, where)) for each in so_far]
            given = [then.emit(tensor.Extract(each, at)) for each in updates]
            pairs = zip(run_block(then, op.body, old + given), so_far, strict=True)
            return [then.emit(tensor.Insert(new, each, where)) for new, each in pairs]

        fits = _all_inside(emit, where, sizes[: len(where)])
        return extend.add_if(inside, fits, update, lambda _: so_far)

    return nest(builder, outer, targets, step) if updates[0].type.count else targets


def _update_rows(
    builder: Builder,
    op: hlo.Scatter,
    targets: Sequence[Value],
    where: list[Value],
    updates: Sequence[Value],
    at: list[Value],
    rest: list[int],
) -> list[Value]:
    def taking(outer: list[Value]) -> dict[str, Sequence[Size]]:
        return {
            "static_offsets": [*outer, *(0 for _ in rest)],
            "static_sizes": [*(1 for _ in outer), *rest],
            "static_strides": [1] * (len(outer) + len(rest)),
        }

    def row_of(x: Value, outer: list[Value]) -> Value:
        type = extend.TensorType(rest, x.type.element)
        return builder.emit(tensor.ExtractSlice(x, type=type, **taking(outer)))

    rows = [row_of(each, where) for each in targets] + [row_of(each, at) for each in updates]
    combined = linalg.Generic(
        rows,
        [arrays.empty(builder, rest, each.type.element) for each in targets],
        body=lambda inside, *elements: run_block(inside, op.body, elements[: len(rows)]),
    )
    pairs = zip(builder.insert(combined).results, targets, strict=True)
    window: dict[str, Any] = taking(where)
    return [builder.emit(tensor.InsertSlice(new, each, **window)) for new, each in pairs]


def select_and_scatter(
    builder: Builder, op: hlo.SelectAndScatter, x: Value, source: Value, start: Value
) -> Value:
    """Each element of `source` goes to the one that `select` prefers in its window of `x`.

    It is the gradient of a pooling. The padding is never chosen.
    """
    sizes = shape_of(x)
    strides, lengths = (
        each or [1] * len(sizes) for each in (op.window_strides, op.window_dimensions)
    )
    borders, zero = pairs_of(op.padding, len(sizes)), index(builder, 0)

    def scatter_one(outside: Builder, at: list[Value], totals: Sequence[Value]) -> Sequence[Value]:
        def consider(inside: Builder, within: list[Value], best: Sequence[Value]) -> list[Value]:
            emit, (has_one, value, *chosen) = Emitter(inside), best
            here = [
                emit(arith.AddI, emit(arith.MulI, i, stride), emit(arith.SubI, k, low))
                for i, k, stride, (low, _) in zip(at, within, strides, borders, strict=True)
            ]
            exists = _all_inside(emit, here, sizes)
            here = [_clamped(emit, i, INDEX, 0, n - 1) for i, n in zip(here, sizes, strict=True)]
            candidate = inside.emit(tensor.Extract(x, here))
            stays = emit(arith.AndI, has_one, run_block(inside, op.select, [value, candidate])[0])
            wins = emit(arith.AndI, exists, emit(arith.XOrI, stays, 1))
            pairs = zip([candidate, *here], [value, *chosen], strict=True)
            return [
                emit(arith.OrI, has_one, exists),
                *(emit(arith.Select, wins, *p) for p in pairs),
            ]

        nothing = [extend.constant(outside, 0, each) for each in (I1, x.type.element)]
        has_one, _, *chosen = nest(outside, lengths, nothing + [zero] * len(sizes), consider)

        def update(then: Builder) -> Value:
            old, given = (
                then.emit(tensor.Extract(totals[0], chosen)),
                then.emit(tensor.Extract(source, at)),
            )
            (new,) = run_block(then, op.scatter, [old, given])
            return then.emit(tensor.Insert(new, totals[0], chosen))

        return extend.add_if(outside, has_one, update, lambda _: totals)

    empty = arrays.filled(builder, sizes, number(builder, start))
    return nest(builder, shape_of(source), [empty], scatter_one)[0]


def sort(builder: Builder, op: hlo.Sort, *inputs: Value) -> list[Value]:
    def comes_before(inside: Builder, first: list[Value], second: list[Value]) -> Value:
        in_turns = [each for pair in zip(first, second, strict=True) for each in pair]
        return run_block(inside, op.body, in_turns)[0]

    axis = range(inputs[0].type.rank)[op.dimension]
    return arrays.sorted_together(builder, inputs, axis, comes_before)


def top_k(builder: Builder, op: hlo.TopK, x: Value) -> list[Value]:
    def comes_before(inside: Builder, first: list[Value], second: list[Value]) -> Value:
        return scalars.compared(
            Emitter(inside), "GT", "TOTALORDER", op.input.type, first[0], second[0]
        )

    positions = generated(builder, shape_of(x), I32, lambda emit, at: emit.converted(at[-1], I32))
    return arrays.sorted_together(builder, [x, positions], x.type.rank - 1, comes_before, op.k)
