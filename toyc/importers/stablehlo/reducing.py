"""The rules for products, convolutions and reductions. Each is one `linalg.generic`."""

from __future__ import annotations

from collections.abc import Sequence

from toyc import extend
from toyc.extend import AffineExpr, AffineMap, Builder, Emitter, Value, linalg
from toyc.importers.arrays import empty, filled, picking, scanned
from toyc.importers.stablehlo import moving, scalars
from toyc.importers.stablehlo import operations as hlo
from toyc.importers.stablehlo.syntax import pairs_of
from toyc.importers.stablehlo.values import number, run_block, shape_of, signless, wide_enough


def _contraction(
    builder: Builder, op: hlo.Hlo, factors: Sequence[Value], maps: list[AffineMap], shape: list[int]
) -> Value:
    """Floats of 16 bits are added up in `f32`, and rounded once."""
    element = wide_enough(op.result.type.element)

    def step(inside: Builder, a: Value, b: Value, total: Value) -> Value:
        emit, pairs = Emitter(inside), zip((a, b), op.operands, strict=True)
        widened = [scalars.converted(emit, x, given.type, element) for x, given in pairs]
        product = scalars.apply(emit, "multiply", element, *widened)
        return scalars.apply(emit, "add", element, total, product)

    zeros = filled(builder, shape, extend.constant(builder, 0, signless(element)))
    totals = builder.emit(linalg.Generic(factors, [zeros], indexing_maps=maps, body=step))
    return Emitter(builder).converted(totals, signless(op.result.type.element))


def dot(builder: Builder, op: hlo.DotGeneral, lhs: Value, rhs: Value) -> Value:
    """The loops are the result's axes, and then the contracted ones."""
    axes, shape = op.axes, shape_of(op.result)
    loops = len(shape) + len(axes.lhs_contracting_dimensions)
    free = iter(range(len(axes.lhs_batching_dimensions), len(shape)))

    def map_for(x: Value, batch: Sequence[int], contracted: Sequence[int]) -> AffineMap:
        named = {axis: place for place, axis in enumerate(batch)}
        named |= {axis: len(shape) + place for place, axis in enumerate(contracted)}
        return picking(loops, [named[k] if k in named else next(free) for k in range(x.type.rank)])

    maps = [
        map_for(lhs, axes.lhs_batching_dimensions, axes.lhs_contracting_dimensions),
        map_for(rhs, axes.rhs_batching_dimensions, axes.rhs_contracting_dimensions),
        picking(loops, range(len(shape))),
    ]
    return _contraction(builder, op, [lhs, rhs], maps, shape)


def convolution(builder: Builder, op: hlo.Convolution, image: Value, kernel: Value) -> Value:
    """Each axis has a label, and each label a loop. With groups, an axis `g` is split off.

    `b` is the batch, `o` and `i` are the features that go out and in, a digit is a place in the
    result, and one with a `k` is a place in the window.
    """
    layouts = op.layouts
    space = [str(axis) for axis in range(len(layouts.image) - 2)]
    strides, spacings, dilations = (
        dict(zip(space, each or [1] * len(space), strict=True))
        for each in (op.window_strides, op.lhs_dilation, op.rhs_dilation)
    )
    borders = dict(zip(space, pairs_of(op.padding, len(space)), strict=True))
    image = moving.padded(
        builder,
        image,
        extend.constant(builder, 0, image.type.element),
        [borders.get(label, (0, 0)) for label in layouts.image],
        [spacings.get(label, 1) for label in layouts.image],
    )
    flipped = [label for label, flag in zip(space, op.reversed_axes, strict=False) if flag]
    kernel = moving.reversed_along(builder, kernel, list(map(layouts.kernel.index, flipped)))

    of_image = ["i" if label == "f" else label for label in layouts.image]
    of_kernel = [f"k{label}" if label in space else label for label in layouts.kernel]
    of_result = ["o" if label == "f" else label for label in layouts.result]
    shape = shape_of(op.result)
    if (groups := op.feature_group_count * op.batch_group_count) > 1:

        def split(labels: list[str], sizes: list[int], label: str) -> list[int]:
            labels.insert(axis := labels.index(label), "g")
            return [*sizes[:axis], groups, sizes[axis] // groups, *sizes[axis + 1 :]]

        grouped = "b" if op.batch_group_count > 1 else "i"
        image = moving.reshaped(builder, image, split(of_image, shape_of(image), grouped))
        kernel = moving.reshaped(builder, kernel, split(of_kernel, shape_of(kernel), "o"))
        shape = split(of_result, shape, "o")
    loops = of_result + [
        each if each == "i" else f"k{each}" for each in of_image if each in ("i", *space)
    ]

    def map_for(labels: list[str], slides: bool = False) -> AffineMap:
        def subscripts(*variables: AffineExpr) -> list[AffineExpr]:
            at = dict(zip(loops, variables, strict=True))
            moved = {k: at[k] * strides[k] + at[f"k{k}"] * dilations[k] for k in space if slides}
            return [(at | moved)[label] for label in labels]

        return AffineMap.of(len(loops), subscripts)

    maps = [map_for(of_image, slides=True), map_for(of_kernel), map_for(of_result)]
    totals = _contraction(builder, op, [image, kernel], maps, shape)
    return moving.reshaped(builder, totals, shape_of(op.result))


def _reduced(
    builder: Builder,
    op: hlo.Reduce | hlo.ReduceWindow,
    inputs: Sequence[Value],
    starts: Sequence[Value],
    maps: list[AffineMap],
) -> Sequence[Value]:
    """Any input after one for each start only gives the lengths of some loops."""

    def step(inside: Builder, *elements: Value) -> list[Value]:
        return run_block(inside, op.body, [*elements[len(inputs) :], *elements[: len(starts)]])

    outputs = [filled(builder, shape_of(op.results[0]), each) for each in starts]
    return builder.insert(linalg.Generic(inputs, outputs, indexing_maps=maps, body=step)).results


def reduce(builder: Builder, op: hlo.Reduce, *operands: Value) -> Sequence[Value]:
    count, rank = len(op.results), operands[0].type.rank
    if not set(op.dimensions) <= set(range(rank)):
        raise ValueError("it has no such dimensions")
    whole = picking(rank, range(rank))
    kept = picking(rank, [axis for axis in range(rank) if axis not in op.dimensions])
    starts = [number(builder, each) for each in operands[count:]]
    return _reduced(builder, op, operands[:count], starts, [whole] * count + [kept] * count)


def reduce_window(builder: Builder, op: hlo.ReduceWindow, *operands: Value) -> Sequence[Value]:
    count, rank = len(op.results), operands[0].type.rank
    starts = [number(builder, each) for each in operands[count:]]
    strides, spacings, dilations = (
        each or [1] * rank for each in (op.window_strides, op.base_dilations, op.window_dilations)
    )
    borders = pairs_of(op.padding, rank)
    if count == 1 and {*strides, *spacings, *dilations} == {1}:  # noqa: SIM102
        if totals := _as_running_totals(builder, op, operands[0], borders):
            return [totals]

    def slide(*at: AffineExpr) -> list[AffineExpr]:
        return [at[k] * strides[k] + at[rank + k] * dilations[k] for k in range(rank)]

    pairs = zip(operands[:count], starts, strict=True)
    inputs = [moving.padded(builder, x, start, borders, spacings) for x, start in pairs]
    inputs.append(empty(builder, op.window_dimensions, starts[0].type))
    maps = [AffineMap.of(2 * rank, slide)] * count + [picking(2 * rank, range(rank, 2 * rank))]
    return _reduced(builder, op, inputs, starts, maps + [picking(2 * rank, range(rank))] * count)


def _as_running_totals(
    builder: Builder, op: hlo.ReduceWindow, x: Value, borders: list[tuple[int, int]]
) -> Value | None:
    """JAX writes `cumsum` as a window as long as the axis, which would take n * n steps."""
    windows = zip(op.window_dimensions, borders, strict=True)
    axes = [axis for axis, each in enumerate(windows) if each != (1, (0, 0))]
    if len(axes) != 1 or op.window_dimensions[axes[0]] != (length := shape_of(x)[axes[0]]):
        return None
    if sorted(borders[axes[0]]) != [0, length - 1]:
        return None

    def combine(inside: Builder, so_far: Value, element: Value) -> Value:
        return run_block(inside, op.body, [element, so_far] if backwards else [so_far, element])[0]

    backwards = borders[axes[0]][0] == 0
    return scanned(builder, x, axes[0], combine, backwards)
