"""Take out of each loop what is the same in all its iterations.

    affine.for %i = 0 to 8 { %p = arith.mulf %x, %y : f64  ... }
becomes
    %p = arith.mulf %x, %y : f64
    affine.for %i = 0 to 8 { ... }

A load moves only if the loop is known to run, and writes nothing that may be the same memory.
"""

from __future__ import annotations

from toyc.analysis.aliases import may_alias
from toyc.analysis.effects import effects_within
from toyc.dialects import affine
from toyc.ir import Module, Operation
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.hoisting import hoist


def run(module: Module, context: Context) -> None:
    for loop in reversed(nests.unscheduled_loops(module)):  # Inner loops first.
        hoist(loop, safe=_steady_loads(loop))


def _steady_loads(loop: affine.For) -> list[Operation]:
    effects = effects_within(loop)
    if not (effects.only_accesses_memory and (loop.extent or 0) > 0):
        return []
    loads = (op for op in loop.body if isinstance(op, affine.Load))
    return [op for op in loads if not any(may_alias(op.buffer, each) for each in effects.writes)]
