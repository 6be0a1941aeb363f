"""Links object code into this process."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable, Mapping
from functools import cache

from llvmlite import binding

from toyc.backend import target
from toyc.backend.native import NativeModule
from toyc.support.diagnostics import ToyError

C_MATHS = (
    "fmod", "pow", "exp", "log", "tanh", "sin", "cos", "floor", "fma", "fmax", "fmin",
    "ceil", "round", "roundeven", "trunc",
)  # fmt: skip
_IMPLICIT_CALLS = ("memcpy", "memmove", "memset", *C_MATHS, *(f"{name}f" for name in C_MATHS))
"""What LLVM calls, undeclared, in place of an instruction that the processor does not have."""


class Library:
    """Linked code, which is unloaded when this object is dropped.

    Each has an engine of its own: a shared one keeps 9 KB for each library that it ever linked.
    """

    def __init__(self, code: bytes, imports: Mapping[str, int], exports: Iterable[str]) -> None:
        builder = binding.JITLibraryBuilder().add_object_img(code).add_current_process()
        # Left to itself, LLVM could take `sin` from any of the libraries that Windows has loaded.
        implicit = {name: address_in_process(name) for name in _IMPLICIT_CALLS}
        for name, address in {**implicit, **imports}.items():
            if address is not None:
                builder.import_symbol(name, address)
        for name in exports:
            builder.export_symbol(name)
        engine = binding.create_lljit_compiler(
            target.machine(optimise=False, for_jit=True),
            use_jit_link=target.HAS_JIT_LINK,
            suppress_errors=True,
        )
        try:
            self._tracker = builder.link(engine, "toy")  # The tracker keeps its engine alive.
        except RuntimeError as error:
            # LLVM does not say what it missed, but object code spells out each name that it needs.
            lacking = [name for name, address in implicit.items() if address is None]
            needed = [name for name in lacking if name.encode() + b"\0" in code]
            raise _cannot_run(needed, str(error)) from None

    def __getitem__(self, exported: str) -> int:
        return int(self._tracker[exported])


def compile_runtime(text: str, exports: Iterable[str], given: Mapping[str, int] = {}) -> Library:
    """Link a part of the runtime. It does too little to repay the time of optimising it."""
    module = NativeModule(text, optimise=False, for_jit=True)
    found = {name: given.get(name) or address_in_process(name) for name in module.imports()}
    imports = {name: address for name, address in found.items() if address is not None}
    if missing := [name for name in found if name not in imports]:
        raise _cannot_run(missing)
    return Library(module.object_code(), imports, exports)


def _cannot_run(missing: list[str], otherwise: str = "") -> ToyError:
    names = ", ".join(f"'{name}'" for name in missing)
    cause = f"neither Python nor the C library has {names}" if missing else otherwise
    return ToyError(f"toyc cannot link machine code on this system: {cause}")


@cache
def address_in_process(name: str) -> int | None:
    """Where CPython or the C library has a symbol, if either does."""
    for library in _libraries():
        try:
            return ctypes.cast(library[name], ctypes.c_void_p).value
        except AttributeError:
            continue
    return None


@cache
def _libraries() -> list[ctypes.CDLL]:
    """Outside Windows, `pythonapi` searches the whole process."""
    others = ["ucrtbase", "kernel32"] if os.name == "nt" else []
    return [ctypes.pythonapi, *map(ctypes.CDLL, others)]
