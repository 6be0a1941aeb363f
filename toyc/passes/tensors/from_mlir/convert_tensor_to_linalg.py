"""Spell out `tensor.pad`, `concat`, `splat` and `generate` with linalg and slices.

    %p = tensor.pad %a low[1] high[2] { ... yield %zero } : tensor<4xf32> to tensor<7xf32>

becomes

    %0 = tensor.empty() : tensor<7xf32>
    %1 = linalg.generic ... outs(%0 : tensor<7xf32>) { ... yield %zero } -> tensor<7xf32>
    %p = tensor.insert_slice %a into %1[1] [4] [1] : tensor<4xf32> into tensor<7xf32>

Fusion can then compute `%a` straight into its place. A border that is not one number is computed
under a branch, since its block need not make sense at the positions inside.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate, product

from toyc.dialects import affine, arith, fusion, linalg, scf, tensor
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import I1
from toyc.passes.common.preconditions.extents import measured, require_equal, size_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in reversed(module.walk()):
        if isinstance(op, tensor.Pad):
            op.replace_with(_pad(op, Builder.before(op)))
        elif isinstance(op, tensor.Concat):
            op.replace_with(_concat(op, Builder.before(op)))
        elif isinstance(op, tensor.Splat):
            op.replace_with(_splat(op, Builder.before(op)))
        elif isinstance(op, tensor.Generate):
            op.replace_with(_generate(op, Builder.before(op)))


def _empty_like(op: Operation, unknown_sizes: Sequence[Value]) -> Value:
    return Builder.before(op).emit(tensor.Empty(unknown_sizes, type=op.result.type))


def _empty_of(op: Operation, sizes: Sequence[AffineExpr]) -> Value:
    """A size that the result's type claims is checked."""
    builder, shape = Builder.before(op), op.result.type.shape
    numbers = [affine.evaluate(each, builder.emit) for each in sizes]
    for axis, (claimed, size) in enumerate(zip(shape, numbers, strict=True)):
        if claimed is not None:
            require_equal(builder, claimed, size, f"axis {axis} of the result")
    return _empty_like(op, [arith.index(builder, numbers[k]) for k in op.result.type.unknown_axes])


def _generated(
    builder: Builder, empty: Value, element: Callable[[Builder, list[Value]], Value]
) -> Value:
    def compute(inside: Builder, unused: list[Value]) -> list[Value]:
        at = [inside.emit(linalg.Index(loop=loop)) for loop in range(empty.type.rank)]
        return [element(inside, at)]

    return linalg.Generic.computing(builder, [], [empty], compute).result


def _splat(op: tensor.Splat, builder: Builder) -> Value:
    return _generated(builder, _empty_like(op, op.sizes), lambda inside, at: op.value)


def _generate(op: tensor.Generate, builder: Builder) -> Value:
    empty = _empty_like(op, op.sizes)
    return _generated(builder, empty, lambda inside, at: scf.inlined(inside, op.body, at)[0])


def _sizes(builder: Builder, array: Value) -> list[int | Value]:
    """A number only where the type has one, as a slice wants them."""
    sizes = (measured(builder, size_of(array, axis)) for axis in range(array.type.rank))
    pairs = zip(array.type.shape, sizes, strict=True)
    return [arith.index(builder, size) if known is None else known for known, size in pairs]


def _placed(builder: Builder, part: Value, whole: Value, offsets: Sequence[int | Value]) -> Value:
    if 0 in part.type.shape:
        return whole
    sizes = _sizes(builder, part)
    return builder.emit(fusion.InsertSlice.of([part, whole], offsets, sizes, whole.type))


def _pad(op: tensor.Pad, builder: Builder) -> Value:
    lows, sizes = [low for low, _ in op.borders], _sizes(builder, op.source)
    ends = [AffineExpr.of(low) + AffineExpr.of(size) for low, size in zip(lows, sizes, strict=True)]
    empty = _empty_of(
        op, [end + AffineExpr.of(high) for end, (_, high) in zip(ends, op.borders, strict=True)]
    )
    is_one_number = not any(each.users for each in op.body.arguments) and op.effects.only_reads

    def border(inside: Builder, at: list[Value]) -> Value:
        if is_one_number:
            return scf.inlined(inside, op.body, at)[0]
        is_inside = arith.constant(inside, True, I1)
        for position, low, size in zip(at, lows, sizes, strict=True):
            within = inside.emit(arith.SubI(position, arith.index(builder, low)))
            fits = inside.emit(arith.CmpI(within, arith.index(builder, size), predicate="ult"))
            is_inside = inside.emit(arith.AndI(is_inside, fits))
        branch = empty_branch(inside, is_inside, [empty.type.element])
        then, otherwise = (Builder(block, op.location) for block in branch.blocks)
        then.insert(scf.Yield(arith.constant(then, 0, branch.result.type)))
        otherwise.insert(scf.Yield(scf.inlined(otherwise, op.body, at)))
        return branch.result

    return _placed(builder, op.source, _generated(builder, empty, border), lows)


def _concat(op: tensor.Concat, builder: Builder) -> Value:
    first, axis = op.inputs[0], op.axis
    for (place, part), other in product(enumerate(op.inputs), range(first.type.rank)):
        if other != axis:
            what = f"axis {other} of operand #{place}"
            require_equal(builder, size_of(first, other), size_of(part, other), what)
    lengths = (AffineExpr.of(_sizes(builder, part)[axis]) for part in op.inputs)
    *starts, end = accumulate(lengths, initial=AffineExpr(0))
    sizes = enumerate(map(AffineExpr.of, _sizes(builder, first)))
    whole = _empty_of(op, [end if k == axis else size for k, size in sizes])
    for part, start in zip(op.inputs, starts, strict=True):
        offset = affine.evaluate(start, builder.emit)
        offsets = [offset if k == axis else 0 for k in range(first.type.rank)]
        whole = _placed(builder, part, whole, offsets)
    return whole
