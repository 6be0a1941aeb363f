"""Turn each bufferized group into affine loops.

    %0 = toy.fused ins(%a : memref<4xf64>) -> (f64) { ... toy.max ... }
becomes
    %acc = memref.alloca() : memref<1xf64>
    affine.store %minus_infinity, %acc[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %best = affine.load %acc[0] : memref<1xf64>
      %x = affine.load %a[%i] : memref<4xf64>
      ... arith.cmpf and arith.select ...
      affine.store %next, %acc[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %0 = affine.load %acc[0] : memref<1xf64>

This pass knows no operation. It opens a loop for each axis of the result and asks the last member
for one element, which asks its operands in turn, down to loads from the inputs. Each answer is
remembered, so nothing is computed twice, and is placed in the outermost loop that defines its
position, so nothing that is loop-invariant is computed in a loop.

The loops are marked with what is known of them by construction: see `affine.INDEPENDENT`.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import toy
from toyc.dialects.structured import StructuredOp
from toyc.ir.builtin import Module
from toyc.transforms.group_to_loops import GroupLowering, MergeFunctions


def run(module: Module, context: Context) -> None:
    merges = MergeFunctions(module)
    for op in module.walk():
        if isinstance(op, toy.Fused):
            op.require(op.is_bufferized, "must be bufferized before it can become loops")
            GroupLowering(op, merges).lower()
        elif isinstance(op, StructuredOp) and op.parent:
            op.fail("must be grouped and bufferized before it can become loops")
