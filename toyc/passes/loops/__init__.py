"""To the stage `mlir-vector`: loops are restructured for caches, vectors and threads."""

from toyc.ir import Operation
from toyc.ir.types import BF16, F16, TensorType, needs_unrolling


def why_illegal(op: Operation) -> str | None:
    """After this stage, each value fits in registers or is a buffer of such."""
    for result in op.results:
        is_converted = op.name in ("arith.bitcast", "arith.truncf") and result.type.element == F16
        if result.type.element in (F16, BF16) and not is_converted:
            return f"works on {result.type.element}, which must be emulated first"
        if isinstance(result.type, TensorType) or needs_unrolling(result.type):
            return f"gives {result.type}, which cannot be compiled to machine code"
    return None
