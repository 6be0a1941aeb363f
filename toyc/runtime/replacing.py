"""Writes a file so that an older one survives any failure."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """What is written takes the file's place at the end. A device or a pipe is written directly."""
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode is not None and not stat.S_ISREG(mode):
        with open(path, "wb") as device:
            yield device
        return
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".toyc-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            yield file
        if mode is not None:
            os.chmod(draft, stat.S_IMODE(mode))
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
