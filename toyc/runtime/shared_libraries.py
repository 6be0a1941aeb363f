"""The libraries of C that a user has named, in which functions without a body are looked up."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable

from toyc.support.diagnostics import ToyError


class SharedLibraries:
    def __init__(self, names: Iterable[str | os.PathLike[str]]) -> None:
        """A name that is no file here, such as `libm.so.6`, is for the system to find."""
        self.names = tuple(os.path.abspath(n) if os.path.exists(n) else str(n) for n in names)
        self._loaded = list(map(_load, self.names))

    def address_of(self, function: str) -> int | None:
        """The first library that has it wins."""
        for library in self._loaded:
            try:
                address = ctypes.cast(library[function], ctypes.c_void_p).value
            except (AttributeError, ValueError):
                continue
            if address and _lies_in(library, address):
                return address
        return None


def _load(name: str) -> ctypes.CDLL:
    if not name:  # It would stand for the whole process.
        raise ToyError("the name of a shared library is empty")
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        reason = str(error).removeprefix(f"{name}: ")
        raise ToyError(f"cannot load the library '{name}': {reason}") from None


def _lies_in(library: ctypes.CDLL, address: int) -> bool:
    """Outside Windows, the system also searches every library that this one depends on."""
    if os.name != "posix":
        return True
    found = (ctypes.c_char_p * 4)()  # A `Dl_info`, which starts with the file's name.
    ctypes.CDLL(None).dladdr(ctypes.c_void_p(address), found)
    file = os.fsdecode(found[0] or b"")
    # The C library takes a few functions from the kernel, which lie in no file.
    return not os.path.exists(file) or ctypes.CDLL(file)._handle == library._handle
