"""Put small buffers that do not leave their function on the stack, where they cost nothing.

    %0 = memref.alloc() : memref<2x3xf64>
    ...
    memref.dealloc %0 : memref<2x3xf64>
becomes
    %0 = memref.alloca() : memref<2x3xf64>
    ...

It takes buffers of up to 16 elements that are freed in the block that allocates them. Long
functions are split first, which keeps every stack frame small.
"""

from __future__ import annotations

from toyc.dialects import affine, func, memref, scf
from toyc.ir import Builder, Module, Operation
from toyc.ir.interfaces import RegionBranch
from toyc.passes.buffers.buffer_hoisting import small_buffers
from toyc.passes.context import Context

MAX_PER_FUNCTION = 256


def run(module: Module, context: Context) -> None:
    for function in module.functions(func.Func):
        blocks = [block for op in function.walk() if op.structural for block in op.blocks]
        found = [pair for block in blocks for pair in small_buffers(block)]
        for allocation, free in found[:MAX_PER_FUNCTION]:
            free.erase()
            on_stack = memref.Alloca.assemble([], [allocation.result.type], allocation.attributes)
            allocation.replace_with(Builder.before(allocation).emit(on_stack))
            hoist_out_of_loops(on_stack)


def hoist_out_of_loops(buffer: memref.Alloca) -> None:
    """The iterations of an `scf.parallel` may run at the same time, so each keeps its own."""
    outermost: Operation = buffer
    while isinstance(parent := outermost.parent_op, RegionBranch):
        if isinstance(parent, scf.Parallel):
            break
        if isinstance(parent, affine.For):
            parent.take_marks()
        outermost = parent
    if outermost is not buffer:
        Builder.before(outermost).insert(buffer.detach())
