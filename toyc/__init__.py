"""A compiler and JIT for Toy, the tensor language of the MLIR tutorial."""

from toyc.api import compile
from toyc.diagnostics import ToyError

__all__ = ["ToyError", "compile"]
__version__ = "0.1.0"
