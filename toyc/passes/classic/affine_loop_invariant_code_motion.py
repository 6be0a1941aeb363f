"""Take out of each loop what is the same in all its iterations.

    affine.for %i = 0 to 8 { %p = arith.mulf %x, %y : f64  ... }
becomes
    %p = arith.mulf %x, %y : f64
    affine.for %i = 0 to 8 { ... }

A load moves only if the loop is known to run, and writes nothing that may be the same memory.
"""

from __future__ import annotations

from toyc.analysis import nests
from toyc.context import Context
from toyc.ir.builtin import Module
from toyc.transforms.hoist import hoist_from


def run(module: Module, context: Context) -> None:
    for loop in reversed(nests.unscheduled_loops(module)):  # Inner loops first.
        hoist_from(loop)
