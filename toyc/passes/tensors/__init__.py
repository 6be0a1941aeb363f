"""To the stage `mlir-tensor`: sizes are checked, and operations are fused into groups."""

from toyc.dialects import func, toy
from toyc.ir import Operation
from toyc.ir.builtin import Unregistered
from toyc.ir.types import ScalarType, TensorType

_HAVE_A_FORM_ON_BUFFERS = {
    "toy.fused", "toy.constant", "toy.print", "toy.print_line", "toy.save", "arith.constant",
    "tensor.dim", "tensor.cast", "tensor.reshape", "tensor.collapse_shape", "tensor.expand_shape",
    "tensor.empty", "tensor.from_elements", "tensor.extract", "tensor.insert",
    "bufferization.to_tensor", "bufferization.to_buffer",
}  # fmt: skip


def why_illegal(op: Operation) -> str | None:
    """Once its operations are grouped, all else only makes, views or passes on a tensor."""
    if not any(isinstance(each.type, TensorType) for each in (*op.operands, *op.results)):
        return None
    for each in (*op.operands, *op.results):
        if isinstance(each.type, TensorType) and not isinstance(each.type.element, ScalarType):
            return f"works on {each.type}, whose elements no pass has lowered"
    parent = op.parent_op
    while parent and parent.structural and not isinstance(parent, func.Func):
        parent = parent.parent_op
    if parent and parent.name in ("toy.fused", "toy.compute", "toy.reduce"):
        return None
    if isinstance(op, toy.Reshape):
        is_known = not op.needs_loops and not op.effects.can_fail
    elif isinstance(op, Unregistered):
        is_known = not op.regions
    else:
        is_known = op.structural or op.name in _HAVE_A_FORM_ON_BUFFERS
        is_known = (is_known or is_transfer_on_a_tensor(op)) and op.name != "scf.forall"
    return None if is_known and isinstance(parent, func.Func) else "cannot be bufferized"


def is_transfer_on_a_tensor(op: Operation) -> bool:
    """One that needs only a buffer to become a load or a store."""
    return getattr(op, "is_like_a_load", False) and not getattr(op, "buffers", None)
