"""Write `linalg.softmax` as the four nests that it stands for.

    largest = max(x, axis);  e = exp(x - largest);  total = sum(e, axis);  e / total

Taking off the largest element changes no quotient, and keeps `exp` from overflowing. On tensors,
fusion then puts the nests of each row back together.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from toyc.dialects import arith, linalg, math, memref, tensor
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.affine_expr import AffineMap
from toyc.ir.types import MemRefType, TensorType
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.context import Context

Body = Callable[[Builder, list[Value]], Value]


def run(module: Module, context: Context) -> None:
    for op in module.find(linalg.Softmax):
        op.replace_with(*_decomposed(op, Builder.before(op))[: len(op.results)])


def _decomposed(op: linalg.Softmax, builder: Builder) -> list[Value]:
    (x,), (output,), (whole, _) = op.inputs, op.outputs, op.maps
    kept = [axis for axis in range(x.type.rank) if axis != op.dimension]
    row, buffers = linalg.projection(x.type.rank, kept), []

    def nest(inputs: list[Value], output: Value, body: Body, *maps: AffineMap) -> Value:
        new = linalg.Generic.computing(builder, inputs, [output], lambda at, e: [body(at, e)], maps)
        return new.result if new.results else output

    def reduced(array: Value, kind: type[Operation], start: float) -> Value:
        shape, element = [x.type.shape[axis] for axis in kept], x.type.element
        unknown = (measured(builder, size_of(x, k)) for k in kept if k in x.type.unknown_axes)
        sizes = [arith.index(builder, each) for each in unknown]
        if op.results:
            empty = builder.emit(tensor.Empty(sizes, type=TensorType(shape, element)))
        else:
            buffers.append(
                empty := builder.emit(memref.Alloc(sizes, (), type=MemRefType(shape, element)))
            )
        filled = nest([], empty, lambda at, e: arith.constant(at, start, element))
        return nest([array], filled, lambda at, e: at.emit(kind(e[1], e[0])), whole, row)

    def shifted_exp(at: Builder, e: list[Value]) -> Value:
        return at.emit(math.Exp(at.emit(arith.SubF(e[0], e[1]))))

    powers = nest([x, reduced(x, arith.MaximumF, -inf)], output, shifted_exp, whole, row, whole)
    total = reduced(powers, arith.AddF, 0)
    result = nest([total], powers, lambda at, e: at.emit(arith.DivF(e[1], e[0])), row, whole)
    for buffer in buffers:
        builder.insert(memref.Dealloc(buffer))
    return [result]
