"""Links a compiled program into this process, and runs it or makes it a Python function."""

from __future__ import annotations

import faulthandler
import os
import signal
import struct
from collections.abc import Callable, Sequence
from ctypes import POINTER, PYFUNCTYPE, c_char_p, c_int, c_uint, c_void_p, py_object, pythonapi
from functools import cache, reduce
from importlib import import_module
from typing import Any, Literal

from toyc.backend import jit
from toyc.diagnostics import ToyError
from toyc.dialects import abi
from toyc.ir.types import Shape
from toyc.runtime import sources
from toyc.runtime.host import Host

ArrayFunction = Callable[..., list[Any] | Literal[False]]
"""Gives the results of `main`, or `False` if it was not compiled for such arguments."""

_LINKED_IF_NEEDED = abi.RUN_TASKS, abi.PARALLEL, abi.MEASURE_STACK, abi.GIVE
_HOOKS = [name for name in abi.HOOKS if name not in _LINKED_IF_NEEDED]

WordFunction = Callable[[bytes], list[Any]]
"""Gives the results of an exported function, from the words of its arguments."""


def as_program(code: bytes, host: Host) -> Callable[[], object]:
    """A `main` that takes nothing, and whose results are printed. It does not need NumPy."""
    runtime = _runtime(with_arrays=False)
    entry = _link(code, host, {name: runtime[name] for name in _HOOKS})
    launch = PYFUNCTYPE(c_int, c_void_p, py_object, c_void_p, c_void_p)(runtime["toyrt.launch"])
    return lambda: launch(entry, host, None, None)


def as_function(
    code: bytes,
    host: Host,
    shapes: Sequence[Shape],
    formats: str = "",
    but_not: Sequence[Shape] = (),
) -> ArrayFunction:
    """A real CPython function, because a call through ctypes costs more than a small kernel.

    It takes aligned, C-contiguous arrays, with a letter of `formats` for the elements of each, or
    else of f64. It checks all their sizes if `shapes` has them all. Otherwise it checks their ranks
    and which sizes are 1, and that they do not have the shapes `but_not`.
    """
    runtime = _runtime(with_arrays=True)
    hooks = {name: runtime[name] for name in _HOOKS}
    entry = _link(code, host, hooks | {"toyrt.result": runtime["toyrt.keep_result"]})
    signatures = [
        reduce(lambda bits, n: 2 * bits + (n == 1), shape, 256 + ord(letter))
        for shape, letter in zip(shapes, formats.ljust(len(shapes), "d"), strict=True)
    ]
    is_exact = all(None not in shape for shape in shapes)
    sizes = [-1 if size is None else size for shape in but_not or shapes for size in shape]
    words = [len(shapes), is_exact, *signatures, *sizes]
    program = struct.pack(f"P{len(words)}q", entry, *words)
    new = PYFUNCTYPE(py_object, c_void_p, py_object, c_void_p)(("PyCFunction_NewEx", pythonapi))
    function: ArrayFunction = new(runtime["toyrt.method"], (program, host), None)
    return function


def as_exported(code: bytes, host: Host) -> WordFunction:
    runtime = _runtime(with_arrays=True)
    entry = _link(code, host, {name: runtime[name] for name in [*_HOOKS, abi.GIVE]})
    launch = PYFUNCTYPE(c_int, c_void_p, py_object, c_char_p, py_object)(runtime["toyrt.launch"])

    def call(words: bytes) -> list[Any]:
        results: list[Any] = []
        launch(entry, host, words, results)
        return results

    return call


def _link(code: bytes, host: Host, hooks: dict[str, int]) -> int:
    imports = hooks | host.addresses
    for name, location in host.callees.items():
        if name in (abi.RUN_TASKS, abi.PARALLEL):
            from toyc.runtime import threads

            imports[name] = threads.pool()[name]
        elif name == abi.MEASURE_STACK:
            imports[name] = _stack_library()[name]
        elif name not in imports:  # A function of the C library.
            address = jit.address_in_process(name)
            if address is None:
                message = f"'@{name}' has no body, and this process has no function of that name"
                raise ToyError(message, location)
            imports[name] = address
    library = jit.Library(code, imports, [abi.ENTRY])
    host.kept.append(library)
    return library[abi.ENTRY]


@cache
def _runtime(with_arrays: bool) -> jit.Library:
    """Programs stay linked to it, so there must be only one: call it only while compiling."""
    exports = [
        *_HOOKS,
        "toyrt.launch",
        "toyrt.report_crashes",
        *["toyrt.method", "toyrt.keep_result", abi.GIVE] * with_arrays,
    ]
    numpy = _numpy_api() if with_arrays else {}
    return jit.compile_runtime(sources.hosted(with_arrays), exports, numpy)


@cache
def _stack_library() -> jit.Library:
    return jit.compile_runtime(sources.stack(), [abi.MEASURE_STACK])


def report_crashes() -> None:
    """From now on, a crash ends this process with one line that says so, and the status 1.

    Python's `faulthandler` gives the main thread a second stack, on which even an overflow of the
    first can be handled. It writes its traceback nowhere, and then calls the handler before it.
    """
    if faulthandler.is_enabled():  # Somebody wants that traceback.
        return
    install = PYFUNCTYPE(None, c_int)(_runtime(with_arrays=False)["toyrt.report_crashes"])
    for name in ("SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL", "SIGABRT", "SIGTRAP"):
        if hasattr(signal, name):
            install(getattr(signal, name))
    faulthandler.enable(os.open(os.devnull, os.O_WRONLY), all_threads=False)


def _numpy_api() -> dict[str, int]:
    """The addresses of what the runtime uses of NumPy, once its version is known to fit."""
    capsule = import_module("numpy._core._multiarray_umath")._ARRAY_API
    get_table = PYFUNCTYPE(POINTER(c_void_p), py_object, c_char_p)
    table = get_table(("PyCapsule_GetPointer", pythonapi))(capsule, None)
    version = PYFUNCTYPE(c_uint)(table[abi.NUMPY_API["PyArray_GetNDArrayCVersion"]])()
    if version != abi.NUMPY_ABI_VERSION:
        raise ToyError(
            f"this NumPy has version {version:#x} of the binary interface, and toyc knows only"
            f" {abi.NUMPY_ABI_VERSION:#x}; install NumPy 2, or a later toyc"
        )
    return {name: table[position] for name, position in abi.NUMPY_API.items()}
