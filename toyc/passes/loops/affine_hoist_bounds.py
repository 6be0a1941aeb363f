"""Compute the bounds of a nest's inner loops before the nest, where they are the same throughout.

    affine.for %i = 0 to %m {
      %end = affine.min affine_map<()[s0] -> (s0, 100)>()[%n]
      affine.for %j = 0 to %end {
becomes
    %end = affine.min affine_map<()[s0] -> (s0, 100)>()[%n]
    affine.for %i = 0 to %m {
      affine.for %j = 0 to %end {

This is *loop-invariant code motion*, for bounds alone. The tilers size their tiles and buffers
before a nest starts, so they pass over one whose bounds are not known by then.

What can fail, such as a division by a symbol, stays: the outer loop might have had no steps.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.hoisting import hoist


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        loops = root.find(affine.For)
        hoist(
            root, needed=[v for each in loops for v in (*each.lower_operands, *each.upper_operands)]
        )
