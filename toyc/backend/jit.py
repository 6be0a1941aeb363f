"""Links object code into this process."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count
from typing import Any

from llvmlite import binding

from toyc.backend import target
from toyc.diagnostics import ToyError

LOCK = threading.RLock()
"""Held while something that a process has only one of is being made."""

_numbers = count()


@cache
def _engine() -> Any:
    return binding.create_lljit_compiler(target.machine(False, True), suppress_errors=True)


class Library:
    """Linked code, which is unloaded when this object is dropped."""

    def __init__(self, code: bytes, imports: Mapping[str, int], exports: Iterable[str]) -> None:
        builder = binding.JITLibraryBuilder().add_object_img(code).add_current_process()
        for name, address in imports.items():
            builder.import_symbol(name, address)
        for name in exports:
            builder.export_symbol(name)
        try:
            with LOCK:
                self._tracker = builder.link(_engine(), f"toy{next(_numbers)}")
        except RuntimeError:
            raise ToyError("the program calls a function that this process does not have") from None

    def __getitem__(self, exported: str) -> int:
        return int(self._tracker[exported])
