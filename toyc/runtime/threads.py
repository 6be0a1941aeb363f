"""Sets up the pool in `threads.ll`, the first time that a program has a parallel loop."""

from __future__ import annotations

import os
import sys
from ctypes import c_int64
from functools import cache

from toyc.backend import jit
from toyc.backend.target import NativeModule
from toyc.diagnostics import ToyError
from toyc.dialects import abi
from toyc.runtime import runtime_text


def thread_count() -> int:
    wanted = os.environ.get("TOYC_NUM_THREADS", "").strip()
    if sys.platform != "linux":  # The pool counts on its semaphores and its clock.
        return 1
    if not wanted:
        return min(len(os.sched_getaffinity(0)), abi.MAX_CHUNKS)
    if not (wanted.isdecimal() and len(wanted) < 10 and int(wanted) > 0):
        raise ToyError(f"TOYC_NUM_THREADS must be a whole number above 0, not '{wanted}'")
    return min(int(wanted), abi.MAX_CHUNKS)


@cache
def pool() -> jit.Library:
    """No thread starts until a loop turns out to be large. Call it with `jit.LOCK` held."""
    threads = thread_count()
    code = NativeModule(runtime_text("threads"), optimise=False, for_jit=True).object_code()
    library = jit.Library(code, {}, [abi.PARALLEL, "toyrt.threads", "toyrt.state"])
    c_int64.from_address(library["toyrt.threads"]).value = threads

    def forget_workers() -> None:
        c_int64.from_address(library["toyrt.state"]).value = 0

    os.register_at_fork(after_in_child=forget_workers)
    return library
