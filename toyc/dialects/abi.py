"""The contract between code in the llvm dialect and the runtime that it is linked with.

Every function becomes `i32 @toy.NAME(ptr context, ptr results, arguments...)`, and returns 0, or 1
after a failure. A memref is passed as a pointer, its unknown sizes, and whatever its layout leaves
unknown of its offset and strides. The context starts with some words, in which compiled code leaves
sizes and numbers for the hooks below.

Every size and offset that two parties must agree on is defined here. The runtime's `.ll` files
write `$NAME` for one. Stored text of the llvm dialect has the context's offsets and the hooks'
types built in, so those can be added to but never changed.
"""

import struct
from collections.abc import Sequence
from types import SimpleNamespace

from toyc.dialects.llvm import POINTER
from toyc.ir.types import (
    F64,
    I1,
    I32,
    I64,
    MAX_RANK,
    FunctionType,
    MemRefType,
    ScalarType,
    TensorType,
    Type,
)

WORD = 8

PREFIX = "toy."
"""Keeps a program's `malloc` or `printf` apart from the C library's."""

ENTRY = "toyrt.entry"
"""Calls `main`, and prints its results. If a function is marked as exported it calls that instead,
with an array of `VIEW`s for its arguments, and gives its results to Python."""
ENTRY_TYPE = FunctionType([POINTER, POINTER], [I32])

NUMBER_MARK = "\x01"
"""Where a message shows the next `f64` from the context."""

NUMBER_WORDS = 3 * MAX_RANK
"""The context has room for the sizes of three tensors, which is the most that a message shows."""
PATH_WORD = NUMBER_WORDS
"""Where the context has the path for `toyrt.save`."""
CREDIT_WORD = PATH_WORD + 1
"""Where `toyrt.poll` says how much work, beyond `POLL_BUDGET`, may pass before its next call."""
QUARANTINE_WORD = CREDIT_WORD + 1
"""Where `toyrt.quarantine` counts the bytes that it holds back."""
IS_MASK_WORD = QUARANTINE_WORD + 1
"""Whether `toyrt.save` is to write booleans."""
STACK_WORD = IS_MASK_WORD + 1
"""Where `toyrt.measure_stack` says how many bytes of stack may be used below the context."""
WORK_WORD = STACK_WORD + 1
"""Where a recursion counts its work since the last poll."""
POLL_WORD, FAIL_WORD = WORK_WORD + 1, WORK_WORD + 2
"""The functions behind `toyrt.poll` and `toyrt.fail`. A task's context has other ones."""
CONTEXT_WORDS = FAIL_WORD + 1

STATE_WORDS = CONTEXT_WORDS - NUMBER_WORDS
"""The words after the numbers all start as 0."""

QUARANTINE_BYTES = 256 << 20

BUFFER_ALIGNMENT = 64
"""A buffer starts on a cache line, so that no vector straddles two."""
BUFFER_HEADER = 4 * WORD
"""What the allocator keeps in front of the elements: the block's size, and three links."""

POLL_BUDGET = 1 << 16
"""How much work a function does between two calls of `toyrt.poll`."""

UNMEASURED_STACK = 8192
"""How many bytes of stack a recursion may use before it asks how many there are."""

MAX_CHUNKS = 64
"""`toyrt.parallel` keeps a bit for each chunk in one word. More than this are run in order."""

GIVE = "toyrt.give"
"""Only the entry point of an exported function calls it, and only Python has it."""

RUN_TASKS = "toyrt.run_tasks"
PARALLEL = "toyrt.parallel"
"""The pool behind `RUN_TASKS`. Text that earlier releases have stored calls it directly."""
MEASURE_STACK = "toyrt.measure_stack"

FOR_LIBRARIES = {
    # (address, bytes) fills the results with zeros, which is what C finds after a failure.
    "toyrt.clear": FunctionType([POINTER, I64], []),
    # (context, elements, bytes, message): the elements, or a copy if they are borrowed, or null.
    "toyrt.own": FunctionType([POINTER, POINTER, I64, POINTER], [POINTER]),
    # (context, elements): what C is to free, or null if they are borrowed.
    "toyrt.disown": FunctionType([POINTER, POINTER], [POINTER]),
}
"""The hooks that only a library for C has."""

TASK_TYPE = FunctionType([POINTER, I64, POINTER], [I32])
"""A function that is launched takes its arguments in memory, its chunk, and its own context."""

HOOKS = {
    # (context, task, arguments, chunks) calls a function of `TASK_TYPE` for each chunk, and waits.
    RUN_TASKS: FunctionType([POINTER, POINTER, POINTER, I64], [I32]),
    PARALLEL: FunctionType([POINTER, POINTER, I64], []),
    MEASURE_STACK: FunctionType([POINTER], []),
    # (context, bytes, message): a buffer, or null after reporting the message.
    "toyrt.allocate": FunctionType([POINTER, F64, POINTER], [POINTER]),
    # (context, bytes, message, alignment): the same, for more than `BUFFER_ALIGNMENT`.
    "toyrt.allocate_aligned": FunctionType([POINTER, F64, POINTER, I64], [POINTER]),
    "toyrt.free": FunctionType([POINTER], []),
    # (context, elements): as `free`, but `is_freed` can tell. It gives 0 if they are not ours.
    "toyrt.quarantine": FunctionType([POINTER, POINTER], [I32]),
    "toyrt.is_freed": FunctionType([POINTER], [I32]),
    # (chain, bytes, alignment): memory that stands in for the stack, or null. `chain` is a word of
    # the calling function, which starts as null. Any thread may call these two.
    "toyrt.reserve": FunctionType([POINTER, F64, I64], [POINTER]),
    # (chain) frees all that was reserved on it.
    "toyrt.unreserve": FunctionType([POINTER], []),
    # (context, message)
    "toyrt.fail": FunctionType([POINTER, POINTER], []),
    # (context, elements, rank), with the sizes in the context as `i64`. `result` takes ownership.
    "toyrt.print": FunctionType([POINTER, POINTER, I64], [I32]),
    # As `print`, but it leaves the line of a number or a vector open.
    "toyrt.print_open": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.result": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.save": FunctionType([POINTER, POINTER, I64], [I32]),
    "toyrt.poll": FunctionType([POINTER], [I32]),
    # (context, value, whether it is signed)
    "toyrt.print_integer": FunctionType([POINTER, I64, I64], [I32]),
    "toyrt.print_float": FunctionType([POINTER, F64], [I32]),
    # (context, a position in `STYLES`, the bits of a number or the address of a string)
    "toyrt.write": FunctionType([POINTER, I64, I64], [I32]),
    "toyrt.clock": FunctionType([], [F64]),
    # (context, elements, rank, NumPy's number for their type, bytes in each): as `result`.
    GIVE: FunctionType([POINTER, POINTER, I64, I32, I64], [I32]),
    # (context) frees every buffer that is left.
    "toyrt.free_rest": FunctionType([POINTER], []),
    **FOR_LIBRARIES,
}

DEFAULT_PRECISION = 6
"""How many decimals `print` gives, as in the tutorial."""

STYLES = ("text", "signed", "unsigned", "address", "character", "float", "flops")

SELDOM_CALLED = ("toyrt.fail", "toyrt.poll", MEASURE_STACK)
"""LLVM is told so, and keeps the paths to them out of the way of loops."""


# MLIR's convention for C, which `passes/llvm/c_interface.py` describes.

C_PREFIX = "_mlir_ciface_"


def is_known_to_c(type: Type) -> bool:
    """A number of a usual width, or an array of such."""
    element = type.element
    is_number = isinstance(element, ScalarType) and (element.fills_its_bytes or element == I1)
    is_array = isinstance(type, (TensorType, MemRefType)) and type.ranked
    return is_number and (is_array or type == element)


def is_returned_directly(results: Sequence[Type]) -> bool:
    return len(results) < 2 and all(isinstance(each, ScalarType) for each in results)


# What the hosted runtime must know of CPython and NumPy.


def _c_struct(**fields: str) -> SimpleNamespace:
    """The offset of each field, and the `size` of all. Types are in the notation of `struct`."""
    layout, offsets = "", {}
    for name, code in fields.items():
        layout += code
        offsets[name] = struct.calcsize(layout) - struct.calcsize(code)
    return SimpleNamespace(**offsets, size=struct.calcsize(layout))


LONG_BITS = 8 * struct.calcsize("l")
"""C's `long`, which has 32 bits on Windows and 64 elsewhere."""

# An object's header ends with its type. A free-threaded build has more before that than others.
_OBJECT = {"counts": f"{object.__basicsize__ - WORD}s", "type": "P"}
OBJECT = _c_struct(**_OBJECT)

VIEW = _c_struct(
    buf="P", obj="P", len="n", itemsize="n", readonly="i", ndim="i", format="P", shape="P",
    strides="P", suboffsets="P", internal="P",
)  # fmt: skip
"""`Py_buffer`"""
VIEW_REQUEST = 0x8 | 0x4
"""`PyBUF_ND | PyBUF_FORMAT`: row-major with no gaps, and say what the elements are."""
STRIDED_VIEW_REQUEST = VIEW_REQUEST | 0x10
"""`PyBUF_STRIDES | PyBUF_FORMAT`: any layout."""
METH_FASTCALL = 0x80

ANY_SIZE, ANY_SIZE_BUT_ONE = -1, -2
"""In the pattern that a guard matches arguments with, in place of a size."""

NUMPY_ABI_VERSION = 0x02000000
"""All that follows holds for this version of NumPy's binary interface, which NumPy 2 has."""
NUMPY_API = {
    "PyArray_GetNDArrayCVersion": 0, "PyArray_Type": 2, "PyArray_New": 93,
    "PyArray_MultiplyList": 158,
}  # fmt: skip
"""Positions in the table through which every extension module calls NumPy."""
ARRAY = _c_struct(
    **_OBJECT, data="P", nd="i", dimensions="P", strides="P", base="P", descr="P", flags="i",
    weakreflist="P", buffer_info="P", mem_handler="P",
)  # fmt: skip
"""`PyArrayObject`"""
NPY_DOUBLE = 12
NPY_TYPES = {
    "i1": 0,
    "i8": 1,
    "i16": 3,
    "i32": 5,
    "i64": 7 if LONG_BITS == 64 else 9,
    "f32": 11,
    "f64": NPY_DOUBLE,
}
NPY_ARRAY_CARRAY = 0x501
NPY_ARRAY_OWNDATA = 0x4
