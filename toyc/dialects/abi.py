"""The contract between code in the llvm dialect and the runtime that it is linked with.

Every function becomes `i32 @toy.NAME(ptr context, ptr results, arguments...)`, and returns 0, or 1
after a failure. A memref is passed as a pointer and then its unknown sizes. The context starts with
96 words, in which compiled code leaves sizes and numbers for the hooks below.
"""

from toyc.dialects.llvm import POINTER
from toyc.ir.types import F64, I32, I64, FunctionType

PREFIX = "toy."
"""Keeps a program's `malloc` or `printf` apart from the C library's."""

ENTRY = "toyrt.entry"
"""Calls `main` with the given (elements, sizes) pointer pairs, and hands on its results."""
ENTRY_TYPE = FunctionType([POINTER, POINTER], [I32])

NUMBER_MARK = "\x01"
"""Where a message shows the next `f64` from the context."""

PATH_WORD = 96
"""Where the context has the path for `toyrt.save`."""
POLL_BUDGET = 1 << 16
"""How much work a function does between two calls of `toyrt.poll`."""

MAX_CHUNKS = 64
"""`toyrt.parallel` keeps a bit for each chunk in one word. More than this are run in order."""

PARALLEL = "toyrt.parallel"

TASK_TYPE = FunctionType([POINTER, I64], [I32])
"""A function that is launched takes its other arguments from memory, and then its chunk."""

HOOKS = {
    # (task, arguments, chunks) calls a function of `TASK_TYPE` for each chunk, and waits.
    PARALLEL: FunctionType([POINTER, POINTER, I64], []),
    # (context, bytes, message): a buffer, or null after reporting the message.
    "toyrt.allocate": FunctionType([POINTER, F64, POINTER], [POINTER]),
    "toyrt.free": FunctionType([POINTER], []),
    # (context, message)
    "toyrt.fail": FunctionType([POINTER, POINTER], []),
    # (context, elements, rank), with the sizes in the context as `i64`. `result` takes ownership.
    "toyrt.print": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.result": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.save": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.poll": FunctionType([POINTER], [I32]),
    # (context, value, whether it is signed)
    "toyrt.print_integer": FunctionType([POINTER, I64, I64], [I32]),
    "toyrt.print_float": FunctionType([POINTER, F64], [I32]),
}

SELDOM_CALLED = ("toyrt.fail", "toyrt.poll")
"""LLVM is told so, and keeps the paths to them out of the way of loops."""
