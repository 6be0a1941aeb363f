"""Write out the loops of whatever is left of linalg, which is all of it on buffers.

    linalg.dot ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%c : memref<f32>)

becomes

    scf.for %k = %c0 to %c8 step %c1 {
      ... load %a[%k], %b[%k] and %c[] ...
      %sum = arith.addf %so_far, %product fastmath<reassoc,contract> : f32
      memref.store %sum, %c[] : memref<f32>
    }

The loops get no marks, because the buffers may overlap. Like loops that a person wrote, they are
raised to affine ones and analysed, and are tiled and vectorised where that is proved safe.
"""

from __future__ import annotations

from toyc.dialects import linalg
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.reordering import allow_reordering
from toyc.passes.tensors.from_mlir.to_loops import to_loops


def run(module: Module, context: Context) -> None:
    for op in reversed(module.find(linalg.Linalg)):
        allow_reordering(op)
        to_loops(op)
