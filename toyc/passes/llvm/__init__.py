"""To the stage `mlir-llvm`: loops become branches, and buffers become pointers."""

from toyc.ir import Operation


def why_illegal(op: Operation) -> str | None:
    """After this stage, only the llvm dialect is left."""
    return None if op.name.startswith("llvm.") else "cannot be compiled to machine code"
