"""Turn linalg on tensors into `toy.compute`, which fuses as Toy's own operations do.

    %y = linalg.matvec ins(%a, %x : tensor<2x3xf32>, tensor<3xf32>) outs(%start : tensor<2xf32>)

becomes

    %y = toy.compute ins(%start, %a, %x) -> tensor<2xf32> {
    ^bb0(%i: index, ...):
      %first = tensor.extract %start[%i]
      %sum = toy.reduce [3] from(%first : f32) { ... %so_far + %a[%i, %k] * %x[%k] ... }
      toy.produce %sum : f32
    }

An output that is never read, as a `tensor.empty` is not, drops out. Sizes that the types leave open
are checked while running.

It must not fire if the output's subscripts are more than loops, as in `out[i + k] += ...`, or if
the body has a region or an effect other than `cf.assert`. `convert-linalg-to-loops` takes those.
"""

from __future__ import annotations

from toyc.dialects import linalg
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.reordering import allow_reordering
from toyc.passes.tensors.from_mlir.to_compute import to_compute, why_not_a_formula


def run(module: Module, context: Context) -> None:
    for op in module.find(linalg.Linalg):
        if not op.results:
            continue
        if reason := why_not_a_formula(op):
            context.remark(op, f"this gets plain loops, and is not fused: {reason}")
        else:
            allow_reordering(op)
            to_compute(op)
