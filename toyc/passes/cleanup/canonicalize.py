"""Apply the registered rewrites, remove dead code, and gather constants at each function's entry.

    %1 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>
    %2 = toy.transpose(%1 : tensor<3x2xf64>) to tensor<2x3xf64>
    toy.print %2 : tensor<2x3xf64>
becomes
    toy.print %0 : tensor<2x3xf64>

A *canonical form* is the one way to write something, so that later passes need to know only that.
An unused operation stays while it could still turn out to be an error. No rewrite computes with
floats: every number that a program prints comes from its compiled code.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import arith
from toyc.ir.builtin import Function, Module
from toyc.ir.core import Operation
from toyc.ir.types import Attribute
from toyc.transforms.greedy_rewrite import rewrite_greedily


def run(module: Module, context: Context) -> None:
    rewrite_greedily(module, context.registry.rewrites, context.remark_on_rewrite)
    for function in module.functions(Function):
        _gather_constants(function)


def _gather_constants(function: Function) -> None:
    firsts: dict[Attribute, Operation] = {}
    enclosed = {inner for op in function.walk()[1:] if op.isolated for inner in op.walk()}
    for op in (each for each in function.find(arith.Constant) if each not in enclosed):
        first = firsts.setdefault(op.value, op)
        if first is not op:
            op.replace_with(first.result)
    for each in reversed(firsts.values()):
        function.body.insert(each.detach(), before=function.body.first)
