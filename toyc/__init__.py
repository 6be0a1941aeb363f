"""A compiler and JIT for Toy, the tensor language of the MLIR tutorial."""

from toyc.api import compile
from toyc.diagnostics import ToyError

__all__ = ["ToyError", "compile"]
__version__ = "0.1.0"


def load_ipython_extension(shell: object) -> None:
    """What `%load_ext toyc` calls."""
    from toyc.notebook import register

    register(shell)
