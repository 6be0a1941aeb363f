"""The cache's files. They hold code that will run, so nobody else may be able to write them.

Each is `KEY.toyc`: a mark, a digest of the key and the content, and the content. It is written
under another name and then renamed, so processes that share the folder need no lock.
"""

from __future__ import annotations

import os
import re
import stat
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from toyc.support.diagnostics import ToyError

MAX_BYTES = 1 << 30
MAX_ENTRIES = 4096

_MARK = b"toyc cache\n"
_OURS = re.compile(r"[0-9a-f]{64}\.toyc(\.[0-9a-f]{12}\.tmp)?")
_ABANDONED = 3600
"""After so many seconds, nobody is still writing a draft."""


def is_private(status: os.stat_result) -> bool:
    """Windows has no such modes. There a folder is as private as the one that it is in."""
    if os.name != "posix":
        return True
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.path.abspath(os.path.expanduser(path))
        self._require_privacy()

    def _require_privacy(self) -> None:
        if os.path.isdir(self.path) and not is_private(os.stat(self.path)):
            raise ToyError(
                f"other users can write to the cache '{self.path}', which holds machine code; "
                "name a folder that is yours alone, or run 'chmod go-w' on it"
            )

    def read(self, key: str) -> bytes | None:
        """Nothing, if the entry is missing or damaged, or might be somebody else's."""
        path = os.path.join(self.path, f"{key}.toyc")
        try:
            if not os.path.isfile(path):
                return None
            with open(path, "rb") as file:
                status = os.fstat(file.fileno())
                if not is_private(status) or status.st_size > MAX_BYTES:
                    return None
                seal, content = file.read(len(_MARK) + sha256().digest_size), file.read()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)  # So that it counts as lately used.
        return content if seal == _seal(key, [content]) else None

    def write(self, key: str, parts: Sequence[bytes]) -> None:
        parts = [_seal(key, parts), *parts]
        if (size := sum(map(len, parts))) > MAX_BYTES:
            return
        os.makedirs(self.path, mode=0o700, exist_ok=True)
        self._require_privacy()
        self._make_room(size)
        path = os.path.join(self.path, f"{key}.toyc")
        draft = f"{path}.{os.urandom(6).hex()}.tmp"
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.writelines(parts)
            os.replace(draft, path)
        finally:
            with suppress(OSError):
                os.remove(draft)

    def _make_room(self, size: int) -> None:
        """Delete the entries that have gone unused for longest. Another process may do the same."""
        entries = []
        for name in filter(_OURS.fullmatch, os.listdir(self.path)):
            with suppress(FileNotFoundError):
                status = os.lstat(path := os.path.join(self.path, name))
                if not stat.S_ISREG(status.st_mode):
                    continue
                if name.endswith(".toyc"):
                    entries.append((status.st_mtime, status.st_size, path))
                elif status.st_mtime < time.time() - _ABANDONED:
                    os.remove(path)
        for count, (_, taken, path) in enumerate(sorted(entries, reverse=True), start=2):
            size += taken
            if size > MAX_BYTES or count > MAX_ENTRIES:
                with suppress(FileNotFoundError):
                    os.remove(path)


def _seal(key: str, parts: Sequence[bytes]) -> bytes:
    digest = sha256(key.encode())
    for each in parts:
        digest.update(each)
    return _MARK + digest.digest()
