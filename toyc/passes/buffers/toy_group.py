"""Make a group of one out of each operation that fusion has not taken.

    %1 = toy.neg %0 : tensor<4xf64>
becomes
    %1 = toy.fused ins(%0 : tensor<4xf64>) -> (tensor<4xf64>) { ... toy.neg ... }

Later passes then know one operation that computes, however many the dialect has. Constants that
are stored and reshapes that share a buffer need no loops, and stay as they are.
"""

from __future__ import annotations

from toyc.dialects.structured import StructuredOp
from toyc.ir import Module
from toyc.passes.common.group import can_be_grouped, make_group
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.find(StructuredOp):
        if can_be_grouped(op):
            make_group([op])
