"""Keeps the compiler usable in a child process.

`fork` copies only the thread that calls it. Whatever lock another thread held stays held in the
child for ever, and a compile takes many: Python's on each module that it imports, and llvmlite's
around each call. So compiles take turns under one lock, and `fork` waits for that.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

COMPILING = threading.RLock()
"""Held for a whole compile. It also guards whatever a process has only one of."""

_locks: list[AbstractContextManager[object]] = [COMPILING]
_held = ExitStack()

_CAN_FORK = hasattr(os, "register_at_fork")  # Windows cannot.


def hold_across_fork(lock: AbstractContextManager[object]) -> None:
    """Add a lock that is also taken outside a compile. It must never be taken around one."""
    _locks.append(lock)


def in_each_child(action: Callable[[], None]) -> None:
    if _CAN_FORK:
        os.register_at_fork(after_in_child=action)


def _before_fork() -> None:
    for lock in _locks:  # The compile that is being waited for may still add to the list.
        _held.enter_context(lock)


def _after_fork() -> None:
    _held.pop_all().close()


if _CAN_FORK:
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )
