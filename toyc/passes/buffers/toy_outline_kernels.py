"""Move a group into a function of its own where its loops need one, or where there are many groups.

    shape.assuming %w { toy.fused ins(%a : memref<?xf64>) outs(%b : memref<?xf64>) { ... } }
becomes
    shape.assuming %w { func.call @kernel(%a, %b) : (memref<?xf64>, memref<?xf64>) -> () }
    func.func private @kernel(%a: memref<?xf64>, %b: memref<?xf64> {llvm.noalias}) { ... }

In MLIR a size or an offset that is computed in a region is not valid in an affine loop, and only a
function starts afresh. Groups that are alike share one kernel, so a long program lowers, vectorises
and compiles each kind of loop once. A short program with known sizes is left in one piece.
"""

from __future__ import annotations

from toyc.dialects import compute, func, fusion
from toyc.ir import Module, types_of
from toyc.ir.types import INDEX
from toyc.passes.common.outline import Outliner
from toyc.passes.context import Context

MAX_INLINE_GROUPS = 32


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in module.functions(func.Func):
        groups = [group for group in function.find(fusion.Fused) if group.is_bufferized]
        for group in groups:
            needs_function = group.parent_op is not function and _needs_symbols(group)
            if needs_function or len(groups) > MAX_INLINE_GROUPS:
                outliner.kernel(group, noalias=group.outputs)


def _needs_symbols(group: fusion.Fused) -> bool:
    values = [*group.operands, *(member.result for member in group.members)]
    has_offsets = any(
        isinstance(member, (fusion.Slice, compute.Compute)) and INDEX in types_of(member.operands)
        for member in group.members
    )
    return has_offsets or any(value.type.count is None for value in values)
