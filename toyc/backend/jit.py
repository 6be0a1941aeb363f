"""Links object code into this process."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping

from llvmlite import binding

from toyc.backend import target
from toyc.diagnostics import ToyError

LOCK = threading.RLock()
"""Held while something that a process has only one of is being made."""


class Library:
    """Linked code, which is unloaded when this object is dropped.

    Each has an engine of its own: a shared one keeps 9 KB for each library that it ever linked.
    """

    def __init__(self, code: bytes, imports: Mapping[str, int], exports: Iterable[str]) -> None:
        builder = binding.JITLibraryBuilder().add_object_img(code).add_current_process()
        for name, address in imports.items():
            builder.import_symbol(name, address)
        for name in exports:
            builder.export_symbol(name)
        engine = binding.create_lljit_compiler(target.machine(False, True), suppress_errors=True)
        try:
            self._tracker = builder.link(engine, "toy")  # The tracker keeps its engine alive.
        except RuntimeError:
            raise ToyError("the program calls a function that this process does not have") from None

    def __getitem__(self, exported: str) -> int:
        return int(self._tracker[exported])
