"""Allocate small buffers at the function's entry and free them at its end, as the tutorial does.

    %0 = memref.alloc() : memref<2xf64>
    ... use %0 ...
    memref.dealloc %0 : memref<2xf64>
    %1 = memref.alloc() : memref<3xf64>
becomes
    %1 = memref.alloc() : memref<3xf64>
    %0 = memref.alloc() : memref<2xf64>
    ... use %0 ...

It takes buffers of up to 16 elements that are allocated and freed in the function's own block. It
leaves a function that has very many: keeping them all alive makes register allocation quadratic.
"""

from __future__ import annotations

from toyc.dialects import arith, func, memref, toy
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.passes.context import Context

MAX_HOISTED = 64


def run(module: Module, context: Context) -> None:
    for function in module.functions(func.Func):
        body = function.body
        frees = {
            op.buffer: op for op in body if isinstance(op, memref.Dealloc) and _is_small(op.buffer)
        }
        if len(function.blocks) > 1 or not 0 < len(frees) <= MAX_HOISTED:
            continue
        in_order_of_use = dict.fromkeys(
            v for op in function.walk() for v in op.operands if v in frees
        )
        for buffer in in_order_of_use:
            assert isinstance(buffer.owner, Operation)
            allocation = buffer.owner.detach()
            body.insert(allocation, next(op for op in body if not isinstance(op, arith.Constant)))
            body.insert(frees[buffer].detach(), body.terminator)


def _is_small(buffer: Value) -> bool:
    allocation = buffer.defined_by(memref.Alloc)
    return bool(allocation and not allocation.operands and (buffer.type.count or 0) <= toy.SMALL)
