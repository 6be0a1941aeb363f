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
from toyc.ir import Block, Module
from toyc.passes.context import Context

MAX_HOISTED = 64


def run(module: Module, context: Context) -> None:
    for function in module.functions(func.Func):
        body = function.body
        buffers = {pair[0].result: pair for pair in small_buffers(body)}
        if len(function.blocks) > 1 or not 0 < len(buffers) <= MAX_HOISTED:
            continue
        used = (value for op in function.walk() for value in op.operands if value in buffers)
        for allocation, free in map(buffers.__getitem__, dict.fromkeys(used)):
            allocation.detach()
            body.insert(allocation, next(op for op in body if not isinstance(op, arith.Constant)))
            body.insert(free.detach(), body.terminator)


def small_buffers(block: Block) -> list[tuple[memref.Alloc, memref.Dealloc]]:
    """The small buffers that a block both allocates and frees."""
    frees = {op.buffer: op for op in block if isinstance(op, memref.Dealloc)}
    fixed = [op for op in block if isinstance(op, memref.Alloc) and not op.operands]
    small = [op for op in fixed if (op.result.type.count or 0) <= toy.SMALL]
    return [(op, frees[op.result]) for op in small if op.result in frees]
