"""Turn `arith` and `math` on whole tensors, and copies between layouts, into `linalg.generic`.

    %c = arith.addf %a, %b : tensor<4xf32>

becomes

    %c = linalg.generic ... ins(%a, %b) outs(%empty) {
    ^bb0(%x: f32, %y: f32, %unused: f32):
      %0 = arith.addf %x, %y : f32
      linalg.yield %0 : f32
    } -> tensor<4xf32>

A `memref.copy` between plain buffers stays, since that is one `memmove`. So does a select on a
single `i1`, which takes one tensor or the other whole.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, linalg, memref, tensor
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.strides import layout_of
from toyc.ir.types import TensorType, Type
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, memref.Copy):
            types = types_of(op.operands)
            if any(map(layout_of, types)) and all(each.ranked for each in types):
                builder = Builder.before(op)
                linalg.Generic.computing(builder, [op.source], [op.target], lambda _, x: x[:1])
                op.erase()
        elif op.elementwise and all(_is_ranked_tensor(each.type) for each in op.operands):
            _on_elements(op)


def _is_ranked_tensor(type: Type) -> bool:
    return isinstance(type, TensorType) and type.ranked


def _on_elements(op: Operation) -> None:
    builder, first = Builder.before(op), op.operands[0]
    sizes = [
        arith.index(builder, measured(builder, size_of(first, k))) for k in first.type.unknown_axes
    ]
    outputs = [builder.emit(tensor.Empty(sizes, type=each.type)) for each in op.results]

    def compute(inside: Builder, elements: list[Value]) -> Sequence[Value]:
        types = [each.type.element for each in op.results]
        scalar = op.assemble(elements[: len(op.operands)], types, op.attributes)
        return inside.insert(scalar).results

    op.replace_with(*linalg.Generic.computing(builder, op.operands, outputs, compute).results)
