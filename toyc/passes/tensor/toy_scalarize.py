"""Keep values of rank 0 as plain `f64`, so that they live in registers and need no buffer.

    %0 = toy.constant dense<2.0> : tensor<f64>
    %1 = toy.sum(%a : tensor<4xf64>) to tensor<f64>
    %2 = toy.div %1, %0 : tensor<f64>
becomes
    %0 = arith.constant 2.0 : f64
    %1 = toy.sum(%a : tensor<4xf64>) to f64
    %2 = arith.divf %1, %0 : f64

Toy operations take an `f64` wherever they take rank 0. Any other user gets its tensor back through
`tensor.from_elements`.
"""

from __future__ import annotations

from collections.abc import Callable

from toyc.dialects import arith, tensor, toy
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.passes.context import Context

_RANK_0 = toy.tensor()


def run(module: Module, context: Context) -> None:
    boxes = []
    for op in module.find(toy.ToyOp):
        if isinstance(op.holder, toy.Fused):
            continue
        reader = _Scalars(Builder.before(op))
        op.set_operands([reader(v, ()) if v.type == _RANK_0 else v for v in op.operands])
        if op.result.type != _RANK_0:
            continue
        if all(operand.type.ranked and not operand.type.rank for operand in op.operands):
            scalar = op.element((), reader)
        elif isinstance(op, toy.Reduction):
            scalar = reader.emit(op.clone({}))
            scalar.type = _RANK_0.element
        else:
            continue
        boxes.append(reader.builder.insert(tensor.FromElements(scalar, type=_RANK_0)))
        op.replace_with(boxes[-1].result)
    for box in boxes:
        if not box.is_used:
            box.erase()


class _Scalars:
    """Builds the only element of an operation whose operands all have rank 0."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder

    def __call__(self, operand: Value, at: toy.Index) -> Value:
        if box := operand.defined_by(tensor.FromElements):
            return box.elements[0]
        return self.emit(tensor.Extract(operand)) if operand.type == _RANK_0 else operand

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)

    def reduce(
        self, operand: Value, identity: float, combine: Callable[[Value, Value], Value]
    ) -> Value:
        return combine(arith.constant(self.builder, identity), operand)
