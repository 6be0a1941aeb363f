"""Dissolve each `shape.assuming`. From here on nothing is reordered, so order alone is the guard.

    %0 = shape.assuming %w -> (f64) {
      %1 = func.call @kernel(%a) : (memref<?xf64>) -> f64
      shape.assuming_yield %1 : f64
    }
becomes
    %0 = call @kernel(%a) : (memref<?xf64>) -> f64

The checks themselves stay.
"""

from __future__ import annotations

from toyc.dialects import shape
from toyc.ir import Module
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for guard in module.find(shape.Assuming):
        for op in guard.body:
            if not op.terminator:
                guard.block.insert(op.detach(), before=guard)
        guard.replace_with(*guard.body.terminator.operands)
