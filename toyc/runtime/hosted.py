"""Loads a compiled program into this process, as a Python function."""

from __future__ import annotations

import ctypes
import re
import sys
from collections.abc import Callable
from functools import cache
from math import prod
from typing import Any, NoReturn

from toyc.backend import jit
from toyc.backend.target import NativeModule
from toyc.diagnostics import Location, ToyError
from toyc.dialects import abi, llvm
from toyc.ir.attributes import String
from toyc.ir.builtin import Module
from toyc.runtime import hooks, printing

Entry = Callable[..., list[Any]]
"""Takes C-contiguous arrays of f64 with the ranks of `main`'s arguments, and gives its results."""


def load(module: Module, code: bytes, precision: int | None, return_arrays: bool) -> Entry:
    """Link `code`, which was compiled from `module` with its globals left to be bound.

    Without `return_arrays` the results are printed, and NumPy is never imported.
    """
    with jit.LOCK:
        runtime = _runtime()
    host = Host(module, precision)
    imports = {name: runtime[name] for name in abi.HOOKS} | host.addresses
    host.library = jit.Library(code, imports, [abi.ENTRY])
    state = host.library[abi.ENTRY], _numpy_table() if return_arrays else 0, host
    signature = ctypes.PYFUNCTYPE(
        ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
    )
    entry: Entry = signature(("PyCFunction_NewEx", ctypes.pythonapi))(
        runtime["toyrt.method"], state, None
    )
    return entry


@cache
def _runtime() -> jit.Library:
    """The hooks do too little to be worth the time that optimising them would add to each start."""
    text = hooks("hosted")
    needed = re.findall(r"^declare .*@(Py\w+)", text, re.MULTILINE)
    imports = {name: _address(getattr(ctypes.pythonapi, name)) for name in needed}
    code = NativeModule(text, optimise=False, for_jit=True).object_code()
    return jit.Library(code, imports, [*abi.HOOKS, "toyrt.method"])


@cache
def _numpy_table() -> int:
    """The table through which every extension module calls NumPy."""
    from importlib import import_module

    capsule = import_module("numpy._core._multiarray_umath")._ARRAY_API
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    return int(signature(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, None))


def _address(pointer: Any) -> int:
    return ctypes.cast(pointer, ctypes.c_void_p).value or 0


def _doubles(address: int, count: int) -> Any:
    """A view of memory. A ctypes array would make, and keep, a new type for every length."""
    signature = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)
    from_memory = signature(("PyMemoryView_FromMemory", ctypes.pythonapi))
    return from_memory(address, 8 * count, 0x100).cast("d")  # 0x100 is PyBUF_READ.


class Host:
    """What the hooks of one program call. It keeps the code and its globals alive."""

    def __init__(self, module: Module, precision: int | None) -> None:
        self.element = printing.element_format(precision)
        self.library: jit.Library | None = None
        self.memory: list[object] = []
        self.addresses: dict[str, int] = {}
        self.places: dict[int, Location] = {}
        for op in module.body:
            if isinstance(op, llvm.Global):
                self._bind(op)

    def _bind(self, op: llvm.Global) -> None:
        """A constant is used where it already lies, so LLVM never sees its elements."""
        data = op.data
        self.memory.append(
            ctypes.c_char_p(data) if op.constant else ctypes.create_string_buffer(data)
        )
        address = self.addresses[op.sym_name] = _address(self.memory[-1])
        if isinstance(op.value, String):
            self.places[address] = op.location

    def on_print(self, context: int, elements: int, rank: int) -> None:
        shape = ctypes.cast(context, ctypes.POINTER(ctypes.c_int64))[:rank]
        for piece in printing.pieces(_doubles(elements, prod(shape)), shape, self.element):
            sys.stdout.write(piece)

    def on_integer(self, context: int, value: int, unused: int) -> None:
        sys.stdout.write(f"{value}\n")

    def on_float(self, context: int, *unused: int) -> None:
        sys.stdout.write(f"{_doubles(context, 1)[0]:g}\n")

    def on_failure(self, context: int, message: int, unused: int) -> NoReturn:
        location = self.places[message]
        text = (
            ctypes.string_at(message).decode(errors="replace").removeprefix(f"{location}: error: ")
        )
        numbers = iter(_doubles(context, text.count(abi.NUMBER_MARK)))
        raise ToyError(re.sub(abi.NUMBER_MARK, lambda _: f"{next(numbers):.17g}", text), location)
