"""Carry an accumulator from one iteration to the next as a value, instead of through memory.

    affine.store %start, %acc[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %so_far = affine.load %acc[0] : memref<1xf64>
      ...
      affine.store %next, %acc[0] : memref<1xf64>
    }
    %total = affine.load %acc[0] : memref<1xf64>
becomes
    %total = affine.for %i = 0 to 4 iter_args(%so_far = %start) -> (f64) {
      ...
      affine.yield %next : f64
    }

This is *promotion to registers*, which LLVM's pass of the same name does too. The loop passes
recognise a reduction only in this form.

It takes a `memref.alloca` of one element that only affine loads and stores use. The first must be a
store, with nothing but `affine.for` between its block and the others. The order of the arithmetic
does not change.
"""

from __future__ import annotations

from toyc.ir import Module
from toyc.passes.common.promote_slots import promotable_slots, promote
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    promote(promotable_slots(module))
