"""Writes a file so that an older one survives any failure."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """What is written takes the file's place at the end.

    A device, a pipe or a stream that is already open, such as `/dev/stdout`, is written directly.
    """
    # `realpath` would turn both `name/` and `absent/../name` into `name`, which `open` would not.
    if not stat.S_ISDIR(os.stat(os.path.dirname(path) or os.curdir).st_mode):
        raise _error(errno.ENOTDIR)
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        mode = None
    descriptor = _descriptor_named_by(path)
    if descriptor is not None or (mode is not None and not stat.S_ISREG(mode)):
        if sys.stdout is not None:
            sys.stdout.flush()  # What has been printed may be on its way to the same place.
        with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
            yield stream
        return
    # Renaming over a file needs no permission on it. The superuser too is held to its mode.
    if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
        raise _error(errno.EACCES)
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


def _error(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def _descriptor_named_by(path: str) -> int | None:
    """1 for `/dev/fd/1` and any link to it. Opened afresh, the file behind it would be emptied."""
    while True:
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name) if os.path.exists(path) else None
        if not os.path.islink(path):
            return None
        path = os.path.join(folder, os.readlink(path))
