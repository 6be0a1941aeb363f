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

from toyc.analysis import nests
from toyc.context import Context
from toyc.ir.builtin import Module
from toyc.transforms.hoist import hoist_bounds


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        hoist_bounds(root)
