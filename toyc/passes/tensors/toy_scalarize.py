"""Keep values of rank 0 as plain `f64`, so that they live in registers and need no buffer.

    %0 = toy.constant dense<2.0> : tensor<f64>
    %1 = toy.sum(%a : tensor<4xf64>) to tensor<f64>
    %2 = toy.div %1, %0 : tensor<f64>
becomes
    %0 = arith.constant 2.0 : f64
    %1 = toy.sum(%a : tensor<4xf64>) to f64
    %2 = arith.divf %1, %0 : f64

Toy operations take an `f64` wherever they take rank 0, and `scf` passes it on. Any other user
gets its tensor back through `tensor.from_elements`.
"""

from __future__ import annotations

from toyc.dialects import fusion, scf, tensor, toy
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import F64
from toyc.passes.common.group import can_be_grouped
from toyc.passes.context import Context
from toyc.passes.tensors.elements import ElementBuilder

_RANK_0 = toy.tensor()
_CONTROL = (scf.For, scf.While, scf.If)


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, toy.ToyOp) and (can_be_grouped(op) or isinstance(op, toy.Constant)):
            if not isinstance(op.parent_op, fusion.Fused) and not isinstance(op, fusion.Slice):
                _scalarize(op, ElementBuilder(Builder.before(op)))
        elif isinstance(op, _CONTROL):
            _unbox_operands(op)
            for block in op.blocks:
                for value in block.arguments:
                    _retype(value, Builder(block, op.location, block.first))
            for value in op.results:
                _retype(value, Builder.after(op))
        elif op.terminator and isinstance(op.parent_op, _CONTROL):
            _unbox_operands(op)
        elif isinstance(op, tensor.Extract) and op.source.type == _RANK_0:
            op.replace_with(ElementBuilder(Builder.before(op))(op.source, ()))
    for box in module.find(tensor.FromElements):
        if not box.is_used:
            box.erase()


def _scalarize(op: toy.ToyOp, read: ElementBuilder) -> None:
    _unbox_operands(op)
    if op.result.type != _RANK_0:
        return
    if any(operand.type.rank for operand in op.operands):
        _retype(op.result, Builder.after(op))
    else:
        op.replace_with(read.emit(tensor.FromElements(op.element((), read), type=_RANK_0)))


def _unbox_operands(op: Operation) -> None:
    read = ElementBuilder(Builder.before(op))
    op.set_operands([read(value, ()) if value.type == _RANK_0 else value for value in op.operands])


def _retype(value: Value, builder: Builder) -> None:
    if value.type == _RANK_0:
        users = list(value.users)
        value.set_type(F64)
        value.replace_with(builder.emit(tensor.FromElements(value, type=_RANK_0)), users)
