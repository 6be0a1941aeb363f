"""Write each named operation of linalg as the `linalg.generic` that it stands for.

    linalg.matvec ins(%a, %x : memref<2x3xf32>, memref<3xf32>) outs(%y : memref<2xf32>)

becomes

    linalg.generic {
      indexing_maps = [(d0, d1) -> (d0, d1), (d0, d1) -> (d1), (d0, d1) -> (d0)],
      iterator_types = ["parallel", "reduction"]
    } ins(%a, %x : memref<2x3xf32>, memref<3xf32>) outs(%y : memref<2xf32>) {
    ^bb0(%left: f32, %right: f32, %so_far: f32):
      %0 = arith.mulf %left, %right : f32
      %1 = arith.addf %so_far, %0 : f32
      linalg.yield %1 : f32
    }

No later pass knows a product or a convolution by its name. They find one from its subscripts.
"""

from __future__ import annotations

from toyc.dialects import linalg
from toyc.ir import Builder, Module
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.find(linalg.Linalg):
        generalized(op)


def generalized(op: linalg.Linalg) -> linalg.Generic:
    if isinstance(op, linalg.Generic):
        return op
    generic = linalg.Generic.of(op.inputs, op.outputs, op.maps, op.iterators, op.take_regions())
    op.replace_with(*Builder.before(op).insert(generic).results)
    return generic
