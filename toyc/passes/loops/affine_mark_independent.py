"""Mark the loops that carry no dependence.

    affine.for %i = 1 to 100 {
      %x = affine.load %a[%i - 1] : memref<100xf64>
      affine.store %x, %b[%i] : memref<100xf64>
    } {toy.independent}

The passes that tile, vectorise and share out loops go by that mark. The loops that come from tensor
operations have it from the start; this gives it to those that a person wrote. Where it cannot, a
remark names two accesses that touch the same element in different iterations.

A loop that only reads memory is marked as a reduction if its accumulators come out the same in any
order: an extreme, a sum or product of integers, or one of floats with `fastmath<reassoc>`.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.legality import mark_unordered
from toyc.passes.loops.steps.step import Decision

_OF_A_REDUCTION = "this loop is a reduction whose order does not matter", "this loop is sequential"
_OF_ANY_OTHER = "the iterations of this loop are independent", "this loop must keep its order"


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module, with_checks=True):
        for loop in reversed(root.find(affine.For)):  # A reduction needs the marks inside it.
            with Decision(context, loop, *(_OF_A_REDUCTION if loop.carried else _OF_ANY_OTHER)):
                mark_unordered(loop)
