"""Sets up the pool in `threads.ll`, the first time that a program has a parallel loop."""

from __future__ import annotations

import os
from ctypes import CDLL, c_int64, c_void_p, cast
from functools import cache

from toyc.backend import jit
from toyc.dialects import abi
from toyc.runtime import sources
from toyc.support import forking
from toyc.support.cores import usable_cores
from toyc.support.diagnostics import ToyError

_TEAM = {"toyrt.number_in_team": "omp_get_thread_num", "toyrt.start_team": "GOMP_parallel"}
"""The pool's pointers into OpenMP. Setting the last one puts the team to work."""


def thread_count() -> int:
    wanted = os.environ.get("TOYC_NUM_THREADS", "").strip()
    if not wanted:
        return min(usable_cores(), abi.MAX_CHUNKS)
    if not (wanted.isdecimal() and len(wanted) < 10 and int(wanted) > 0):
        raise ToyError(f"TOYC_NUM_THREADS must be a whole number above 0, not '{wanted}'")
    return min(int(wanted), abi.MAX_CHUNKS)


@cache
def pool() -> jit.Library:
    """No thread starts until a loop turns out to be large."""
    settings = {"toyrt.threads": thread_count(), "toyrt.cores": usable_cores()}
    exports = [abi.RUN_TASKS, abi.PARALLEL, "toyrt.state", *_TEAM, *settings]
    library = jit.compile_runtime(sources.thread_pool(), exports)
    for name, value in settings.items():
        c_int64.from_address(library[name]).value = value

    def forget_workers() -> None:
        for name in ("toyrt.state", "toyrt.start_team"):  # OpenMP would wait for its lost threads.
            c_int64.from_address(library[name]).value = 0

    forking.in_each_child(forget_workers)
    return library


def use_openmp(library: CDLL) -> None:
    if all(hasattr(library, name) for name in _TEAM.values()):
        for pointer, name in _TEAM.items():
            c_void_p.from_address(pool()[pointer]).value = cast(library[name], c_void_p).value
