"""Links a compiled program into this process, and runs it or makes it a Python function."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Sequence
from ctypes import PYFUNCTYPE, c_char_p, c_int, c_void_p, py_object, pythonapi
from functools import cache, reduce
from importlib import import_module
from typing import Any, Literal

from toyc.backend import jit
from toyc.backend.target import NativeModule
from toyc.dialects import abi
from toyc.ir.types import Shape
from toyc.runtime import runtime_text, threads
from toyc.runtime.host import Host, address_of

ArrayFunction = Callable[..., list[Any] | Literal[False]]
"""Gives the results of `main`, or `False` if it was not compiled for such arguments."""

_HOOKS = [name for name in abi.HOOKS if name != abi.PARALLEL]


def as_program(code: bytes, host: Host) -> Callable[[], object]:
    """A `main` that takes nothing, and whose results are printed. It does not need NumPy."""
    runtime = _runtime(with_arrays=False)
    entry = _link(code, host, {name: runtime[name] for name in _HOOKS})
    launch = PYFUNCTYPE(c_int, c_void_p, py_object, *[c_void_p] * 3)(runtime["toyrt.launch"])
    return lambda: launch(entry, host, None, None, None)


def as_function(code: bytes, host: Host, shapes: Sequence[Shape]) -> ArrayFunction:
    """A real CPython function, because a call through ctypes costs more than a small kernel.

    It takes aligned, C-contiguous arrays of f64. It checks their ranks and which sizes are 1, but
    trusts any other size that `shapes` gives.
    """
    runtime = _runtime(with_arrays=True)
    hooks = {name: runtime[name] for name in _HOOKS}
    entry = _link(code, host, hooks | {"toyrt.result": runtime["toyrt.keep_result"]})
    signatures = [reduce(lambda bits, n: 2 * bits + (n == 1), shape, 1) for shape in shapes]
    program = struct.pack(f"PPq{len(shapes)}q", entry, _numpy_table(), len(shapes), *signatures)
    new = PYFUNCTYPE(py_object, c_void_p, py_object, c_void_p)(("PyCFunction_NewEx", pythonapi))
    function: ArrayFunction = new(runtime["toyrt.method"], (program, host), None)
    return function


def _link(code: bytes, host: Host, hooks: dict[str, int]) -> int:
    if host.is_parallel:
        with jit.LOCK:
            hooks[abi.PARALLEL] = threads.pool()[abi.PARALLEL]
    library = jit.Library(code, hooks | host.addresses, [abi.ENTRY])
    host.kept.append(library)
    return library[abi.ENTRY]


def _runtime(with_arrays: bool) -> jit.Library:
    with jit.LOCK:  # A second copy would be unloaded while a program is still linked to it.
        return _compiled_runtime(with_arrays)


@cache
def _compiled_runtime(with_arrays: bool) -> jit.Library:
    """The hooks do too little to be worth the time that optimising them would add to each start."""
    text = runtime_text("blocks", "buffers", "hosted", *["arrays"] * with_arrays)
    needed = re.findall(r"^declare .*@(Py\w+)", text, re.MULTILINE)
    imports = {name: address_of(getattr(pythonapi, name)) for name in needed}
    exports = [*_HOOKS, "toyrt.launch", *["toyrt.method", "toyrt.keep_result"] * with_arrays]
    code = NativeModule(text, optimise=False, for_jit=True).object_code()
    return jit.Library(code, imports, exports)


@cache
def _numpy_table() -> int:
    """The table through which every extension module calls NumPy."""
    capsule = import_module("numpy._core._multiarray_umath")._ARRAY_API
    pointer_in = PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", pythonapi))
    return int(pointer_in(capsule, None))
