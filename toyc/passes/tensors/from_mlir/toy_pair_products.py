"""Let a product of small integers take two steps of its sum at once.

    c[i, j] = sum over k < 64 of  extsi(a[i, k]) * extsi(b[k, j])
becomes
    a2[i, k] = the i32 whose halves are a[i, 2k] and a[i, 2k + 1]
    b2[k, j] = the i32 whose halves are b[2k, j] and b[2k + 1, j]
    c[i, j] = sum over k < 32 of  toy.dot_pairs(a2[i, k], b2[k, j])

Multiplying 32-bit lanes is no faster than multiplying floats. But processors have one instruction
that multiplies 16-bit halves and adds them, and so does twice the work. Integers wrap, so the order
of the sum changes nothing.

It fires on a contraction that sums in `i32`, if both factors fit an `i16`, and if the last axis of
the sum has a known, even length.
"""

from __future__ import annotations

from typing import NamedTuple, cast

from toyc.analysis.demand import Demand
from toyc.dialects import affine, arith, compute, runtime, tensor
from toyc.ir import Block, Builder, Module, Operation, Region, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import I32, INDEX, ScalarType, TensorType
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.context import Context


class _Factor(NamedTuple):
    widened: Operation
    read: tensor.Extract
    axis: int
    """Along which the sum goes."""


def run(module: Module, context: Context) -> None:
    for reduction in module.find(compute.Reduce):
        formula = cast(compute.Compute, reduction.parent_op)
        product = _product_in(reduction)
        found = [_factor(each, reduction) for each in product.operands] if product else []
        factors = [each for each in found if each]
        if product and len(factors) == 2 and Demand(formula).is_contraction:
            context.remark(formula, "took the terms of this sum in pairs")
            before = Builder.before(product)
            words = [before.emit(_read_paired(each, formula)) for each in factors]
            product.replace_with(before.emit(runtime.DotPairs(*words)))
            for each in factors:
                each.widened.erase()
                each.read.erase()
            *others, length = reduction.static_extents
            reduction.static_extents = [*others, length // 2]


def _product_in(reduction: compute.Reduce) -> arith.MulI | None:
    """What each step adds to the total, if the step does nothing else."""
    ops = [op for op in reduction.body if not isinstance(op, (affine.Apply, arith.Constant))]
    total = reduction.body.terminator.operands[0].defined_by(arith.AddI)
    if not (total and reduction.identity and total.result.type == I32 and len(ops) == 7):
        return None
    terms = [each for each in total.operands if each is not reduction.body.arguments[-1]]
    product = terms[0].defined_by(arith.MulI) if len(terms) == 1 else None
    return product if product and product.lhs is not product.rhs else None


def _factor(value: Value, reduction: compute.Reduce) -> _Factor | None:
    widened = value.defined_by(arith.ExtSI) or value.defined_by(arith.ExtUI)
    read = widened.input.defined_by(tensor.Extract) if widened else None
    if not (widened and read and read.block is reduction.body and len(read.result.users) == 1):
        return None
    bits = cast(ScalarType, read.result.type).width + isinstance(widened, arith.ExtUI)
    step, length = reduction.body.arguments[-2], reduction.static_extents[-1]
    is_only_a_subscript = all(isinstance(op, tensor.Extract) for op in step.users)
    if bits > 16 or length % 2 or not is_only_a_subscript or list(read.indices).count(step) != 1:
        return None
    axis = read.indices.index(step)
    return _Factor(widened, read, axis) if read.source.type.shape[axis] == length else None


def _read_paired(factor: _Factor, formula: compute.Compute) -> tensor.Extract:
    """Gives the formula the paired tensor, as one more input."""
    position = formula.body.arguments.index(factor.read.source) - formula.result.type.rank
    paired = _paired(formula.inputs[position], factor, Builder.before(formula))
    formula.regroup([*formula.inputs, paired], formula.unknown_sizes)
    return tensor.Extract(formula.body.add_argument(paired.type), factor.read.indices)


def _paired(source: Value, factor: _Factor, before: Builder) -> Value:
    shape = list(source.type.shape)
    shape[factor.axis] = cast(int, shape[factor.axis]) // 2
    block = Block([*[INDEX] * len(shape), source.type])
    *at, given = block.arguments
    inside = Builder(block, before.location)

    def half(which: int) -> Value:
        place = list(at)
        doubled = AffineExpr.of(at[factor.axis]) * 2 + which
        place[factor.axis] = inside.emit(affine.Apply.over_dimensions(doubled))
        return inside.emit(
            type(factor.widened)(inside.emit(tensor.Extract(given, place)), type=I32)
        )

    low = inside.emit(arith.AndI(half(0), arith.constant(inside, 0xFFFF, I32)))
    high = inside.emit(arith.ShLI(half(1), arith.constant(inside, 16, I32)))
    inside.insert(compute.Produce(inside.emit(arith.OrI(low, high))))
    sizes = [
        arith.index(before, measured(before, size_of(source, k))) for k in source.type.unknown_axes
    ]
    result = TensorType(shape, I32)
    return before.emit(compute.Compute([source], sizes, type=result, regions=[Region(block)]))
