"""The passes, in a folder for each stage. `toyc.pipeline` puts them in order.

    toy/       generic functions to one function in which every rank is known
    tensors/   checks of sizes, and fusion
    buffers/   tensors to buffers, and groups to affine loops
    loops/     tiles, vectors and threads
    llvm/      loops to branches, and buffers to pointers
    common/    what runs, or is used, in several of those

A pass is a module named after its flag, with a function `run(module, context)`. Its helpers lie
beside it. Each stage's `__init__.py` declares which operations are *legal* once its passes have
run, as a conversion target does in MLIR.
"""

from collections.abc import Callable

from toyc.ir import Operation


def require_legal(module: Operation, why_illegal: Callable[[Operation], str | None]) -> None:
    """Refuse the first operation that a stage should have left behind."""
    for op in module.walk():
        if reason := why_illegal(op):
            op.refuse(reason)
