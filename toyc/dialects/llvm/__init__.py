"""LLVM IR, one instruction to an operation, with block arguments in place of phis."""

from toyc.dialects.llvm import arithmetic, functions, memory
from toyc.dialects.llvm.arithmetic import *  # noqa: F403
from toyc.dialects.llvm.functions import *  # noqa: F403  # noqa: F403
from toyc.dialects.llvm.memory import *  # noqa: F403

MODULES = (arithmetic, functions, memory)
