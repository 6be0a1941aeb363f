"""Replace a loop that runs exactly once by its body, and remove one that never runs.

    affine.for %i = %strip to %strip + 6 step 6 { ... %i ... }
becomes
    ... %strip ...

Steps leave such loops, because somebody may hold their handles. Once they are gone, LLVM can see
that a subscript such as `%i - %strip` is a constant.
"""

from __future__ import annotations

from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import replace_by_its_body


def run(module: Module, context: Context) -> None:
    for loop in nests.unscheduled_loops(module):
        if loop.parent and len(loop.lower_map.results) == len(loop.upper_map.results) == 1:
            steps = nests.steps_of(loop).known
            if steps == 1:
                replace_by_its_body(loop)
            elif steps is not None and steps < 1:
                loop.replace_with(*loop.initial)
