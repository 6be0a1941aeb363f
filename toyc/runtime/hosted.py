"""Links a compiled program into this process, and runs it or makes it a Python function."""

from __future__ import annotations

import faulthandler
import os
import signal
import struct
from collections.abc import Callable, Sequence
from ctypes import POINTER, PYFUNCTYPE, c_char_p, c_int, c_uint, c_void_p, py_object, pythonapi
from functools import cache
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from toyc.backend import jit
from toyc.dialects import abi
from toyc.runtime import sources
from toyc.runtime.host import Host
from toyc.runtime.image import Callee, Image
from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.runtime.shared_libraries import SharedLibraries

ArrayFunction = Callable[..., list[Any] | Literal[False]]
"""Gives the results of the exported function, or `False` if its guard declines the arguments."""

_LINKED_IF_NEEDED = abi.RUN_TASKS, abi.PARALLEL, abi.MEASURE_STACK, abi.GIVE
_HOOKS = [name for name in abi.HOOKS if name not in (*_LINKED_IF_NEEDED, *abi.FOR_LIBRARIES)]


class Expected(NamedTuple):
    """An aligned, C-contiguous array. A size may be `abi.ANY_SIZE` or `abi.ANY_SIZE_BUT_ONE`."""

    format: str
    shape: Sequence[int]
    is_written: bool = False


class Guard(NamedTuple):
    """Which arguments may go straight into machine code, unconverted and untested by Python."""

    arrays: Sequence[Expected]
    unless: Sequence[Expected] = ()
    apart: Sequence[tuple[int, int]] = ()
    """The positions of those that must not overlap."""

    def words(self) -> list[int]:
        """As `arrays.ll` reads them."""
        words = [len(self.arrays), len(self.apart), bool(self.unless), *chain(*self.apart)]
        for each in (*self.arrays, *self.unless):
            words += [ord(each.format), each.is_written, len(each.shape), *each.shape]
        return words


class Linked:
    """Object code that has been loaded into this process, with the runtime and the C library."""

    def __init__(self, image: Image, host: Host, libraries: SharedLibraries | None) -> None:
        self.host, self.positions = host, image.positions
        self._gives_arrays = image.is_called_from_python
        self._runtime = _runtime(with_arrays=self._gives_arrays)
        imports = host.addresses | {
            each.name: _in_libraries(each, libraries) if each.is_foreign else self._address_of(each)
            for each in image.callees
        }
        library = jit.Library(image.code, imports, [abi.ENTRY])
        host.kept.append(library)
        self._entry = library[abi.ENTRY]

    def _address_of(self, callee: Callee) -> int:
        name = callee.name
        if name in (abi.RUN_TASKS, abi.PARALLEL):
            from toyc.runtime import threads

            return threads.pool()[name]
        if name == abi.MEASURE_STACK:
            return _stack_library()[name]
        if name in _HOOKS or (name == abi.GIVE and self._gives_arrays):
            return self._runtime[name]
        if (address := jit.address_in_process(name)) is None:
            message = f"'@{name}' has no body, and this process has no function of that name"
            raise ToyError(message, callee.location)
        return address

    def run(self) -> None:
        """Call a `main` that takes nothing, and whose results are printed. NumPy is not needed."""
        launch = PYFUNCTYPE(c_int, c_void_p, py_object, c_void_p, c_void_p)
        launch(self._runtime["toyrt.launch"])(self._entry, self.host, None, None)

    def function(self, guard: Guard | None = None) -> ArrayFunction:
        """A real CPython function, because a call through ctypes costs more than a small kernel.

        Without a guard it trusts its caller to pass arrays that fit the function's types.
        """
        words = [abi.VIEW_REQUEST, *guard.words()] if guard else [abi.STRIDED_VIEW_REQUEST, -1]
        program = struct.pack(f"P{len(words)}q", self._entry, *words)
        new = PYFUNCTYPE(py_object, c_void_p, py_object, c_void_p)(("PyCFunction_NewEx", pythonapi))
        function: ArrayFunction = new(self._runtime["toyrt.method"], (program, self.host), None)
        return function


def _in_libraries(callee: Callee, libraries: SharedLibraries | None) -> int:
    if libraries and (address := libraries.address_of(callee.name)):
        return address
    if libraries:
        fault = f"it is not in {' or '.join(map(repr, libraries.names))}"
    else:
        fault = "name its library with --shared-libs, or in Python with shared_libs="
    raise ToyError(f"'@{callee.name}' is called here, but has no body; {fault}", callee.location)


@cache
def _runtime(with_arrays: bool) -> jit.Library:
    """Programs stay linked to it, so there must be only one: call it only while compiling."""
    exports = [*_HOOKS, "toyrt.launch", "toyrt.report_crashes"]
    if with_arrays:
        exports += ["toyrt.method", abi.GIVE]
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
