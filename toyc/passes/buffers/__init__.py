"""To the stage `mlir-affine`: tensors become buffers, and each group becomes a nest of loops."""

from toyc.dialects import fusion
from toyc.dialects.structured import StructuredOp
from toyc.ir import Operation


def why_illegal(op: Operation) -> str | None:
    """After this stage, whatever computes an array does so in loops."""
    if isinstance(op, fusion.Fused):
        return "must be bufferized before it can become loops"
    if isinstance(op, StructuredOp):
        return "must be grouped and bufferized before it can become loops"
    return None
