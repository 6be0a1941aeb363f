"""To the stage `mlir-vector`: loops are restructured for caches, vectors and threads."""

from toyc.ir import Operation
from toyc.ir.types import F16, TensorType, needs_unrolling


def why_illegal(op: Operation) -> str | None:
    """After this stage, each value fits in registers or is a buffer of such."""
    for result in op.results:
        if result.type.element == F16:
            return "works on f16, which cannot be compiled to machine code"
        if isinstance(result.type, TensorType) or needs_unrolling(result.type):
            return f"gives {result.type}, which cannot be compiled to machine code"
    return None
