"""Keep an element that a loop updates again and again in a register.

    affine.for %k = 0 to %n {
      %so_far = affine.load %c[%i, %j] : memref<?x?xf64>
      ...
      affine.store %next, %c[%i, %j] : memref<?x?xf64>
    }
becomes
    %first = affine.load %c[%i, %j] : memref<?x?xf64>
    %last = affine.for %k = 0 to %n iter_args(%so_far = %first) -> (f64) {
      ...
      affine.yield %next : f64
    }
    affine.store %last, %c[%i, %j] : memref<?x?xf64>

This is *scalar replacement*. The loop is then a reduction, which keeps its order. Nothing else in
the loop may touch that buffer.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.promote import promote
from toyc.passes.loops.steps.step import Decision


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module):
        for loop in reversed(root.find(affine.For)[1:]):
            stores = loop.find(affine.Store)
            if len(stores) == 1 and not nests.moves(stores[0], loop):
                with Decision(
                    context, loop, "kept the element that this loop updates in a register"
                ):
                    promote(loop)
