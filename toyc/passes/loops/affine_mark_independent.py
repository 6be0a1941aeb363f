"""Mark the loops that carry no dependence, and make them count from 0.

    affine.for %i = 1 to 100 {
      %x = affine.load %a[%i - 1] : memref<100xf64>
      affine.store %x, %b[%i] : memref<100xf64>
    }
becomes
    affine.for %i = 0 to 99 {
      %old = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
      %x = affine.load %a[%old - 1] : memref<100xf64>
      affine.store %x, %b[%old] : memref<100xf64>
    } {toy.independent}

The passes that tile, vectorise and share out loops go by that mark. The loops that come from tensor
operations have it from the start; this gives it to those that a person wrote. Where it cannot, a
remark names two accesses that may touch the same element in different iterations.

A loop that only reads memory is marked as a reduction if its accumulators come out the same in any
order: an extreme, a sum or product of integers, or one of floats with `fastmath<reassoc>`.
"""

from __future__ import annotations

from toyc.analysis.dependences import Dependence, carried_by
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.common.build import INDEPENDENT
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.marks import mark_as_reduction
from toyc.passes.loops.steps.normalize_loop import normalize_loop


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module, with_checks=True):
        for loop in reversed(root.find(affine.For)):
            if loop.carried and mark_as_reduction(loop):
                context.remark(loop, "this loop is a reduction whose order does not matter")
        for loop in root.find(affine.For):
            if loop.carried:
                pass  # Each iteration needs the last one's values.
            elif found := carried_by(loop):
                context.remark(loop, f"this loop must keep its order: {_described(found)}")
            else:
                context.remark(loop, "the iterations of this loop are independent")
                loop.attributes.update(INDEPENDENT)
            normalize_loop(loop, root)


def _described(dependence: Dependence) -> str:
    first, second = dependence
    if first.buffer is not second.buffer:
        return f"{first.place} and {second.place} use buffers that may overlap"
    return f"{first.place} and, in a later iteration, {second.place} may touch the same element"
