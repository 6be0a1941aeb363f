"""To the stage `mlir`: from generic functions to one function in which every rank is known."""

from toyc.dialects import toy
from toyc.ir import Operation

_REPLACED_BY = {
    "inline": (toy.Call,),
    "toy-read-files": (toy.Load,),
    "toy-differentiate": (toy.Grad, toy.Watch),
    "toy-shape-inference": (toy.Unset, toy.Composite),
}


def why_illegal(op: Operation) -> str | None:
    """After this stage there are no calls, files, gradients, structs or unknown ranks."""
    if isinstance(op, (toy.Struct, toy.StructAccess, toy.StructConstant)):
        return "works on a struct whose fields are not known while compiling"
    is_generic = isinstance(op, toy.ToyOp) and not op.operands_ranked
    if is_generic or isinstance(op, (toy.Cast, toy.Dim)):
        return "works on a tensor whose rank is not known while compiling"
    for flag, kinds in _REPLACED_BY.items():
        if isinstance(op, kinds):
            return f"must be replaced by what it stands for, which '{flag}' does"
    return None
