"""Puts the runtime's LLVM IR together for one system.

The `.ll` files are the same everywhere. The few functions that cannot be are defined here.
"""

from __future__ import annotations

import os
import re
import sys
from operator import attrgetter

from toyc.dialects import abi

# Huge pages only make large buffers faster, so other systems do without.
_LINUX_HUGE_PAGES = """
declare i32 @madvise(ptr, i64, i32)
define internal void @toyrt.ask_for_huge_pages(ptr %block, i64 %size) {
  %page = call ptr @llvm.ptrmask.p0.i64(ptr %block, i64 -4096)
  ; 14 is MADV_HUGEPAGE. It is only advice, so a refusal does not matter.
  call i32 @madvise(ptr %page, i64 %size, i32 14)
  ret void
}"""
_NO_HUGE_PAGES = """
define internal void @toyrt.ask_for_huge_pages(ptr %block, i64 %size) {
  ret void
}"""

# C's `stderr` is a macro, which each C library expands in its own way.
_STANDARD_ERROR = """
{declaration}
define internal ptr @toyrt.standard_error() {{
  %stream = {instruction}
  ret ptr %stream
}}"""
_STANDARD_ERROR_ON = {
    "linux": ("@stderr = external global ptr", "load ptr, ptr @stderr"),
    "darwin": ("@__stderrp = external global ptr", "load ptr, ptr @__stderrp"),
    "win32": ("declare ptr @__acrt_iob_func(i32)", "call ptr @__acrt_iob_func(i32 2)"),
}

# CPython's monotonic clock, which needs no GIL. It became public in 3.13.
_CLOCK = """
declare i32 @PyTime_MonotonicRaw(ptr)
define internal i64 @toyrt.nanoseconds() {
  %slot = alloca i64
  call i32 @PyTime_MonotonicRaw(ptr %slot)
  %now = load i64, ptr %slot
  ret i64 %now
}"""
_CLOCK_BEFORE_3_13 = """
declare i64 @_PyTime_GetMonotonicClock()
define internal i64 @toyrt.nanoseconds() {
  %now = call i64 @_PyTime_GetMonotonicClock()
  ret i64 %now
}"""


# Some C libraries for Windows lack `timespec_get`, so only a program that asks the time gets this.
STANDALONE_CLOCK = f"""
declare i32 @timespec_get(ptr, i32)

define double @toyrt.clock() {{
  %time = alloca {{ i64, i64 }}
  call i32 @timespec_get(ptr %time, i32 1)
  %whole = load i64, ptr %time
  %rest_field = getelementptr i64, ptr %time, i64 1
  %rest = load i{abi.LONG_BITS}, ptr %rest_field
  %seconds = sitofp i64 %whole to double
  %nanoseconds = sitofp i{abi.LONG_BITS} %rest to double
  %fraction = fmul double %nanoseconds, 1.0e-9
  %now = fadd double %seconds, %fraction
  ret double %now
}}"""


def hosted(with_arrays: bool, system: str = sys.platform) -> str:
    files = ["hosted", "arrays", "results"] if with_arrays else ["hosted"]
    return "\n".join([_allocator(system), *map(_file, files), _clock()])


def thread_pool() -> str:
    return "\n".join([_file("threads"), _clock()])


def standalone(system: str = sys.platform) -> str:
    # The BSDs, from which macOS has its C library, spell it as macOS does.
    declaration, instruction = _STANDARD_ERROR_ON.get(system, _STANDARD_ERROR_ON["darwin"])
    standard_error = _STANDARD_ERROR.format(declaration=declaration, instruction=instruction)
    return "\n".join([_allocator(system), _file("standalone"), standard_error])


def _allocator(system: str) -> str:
    huge_pages = _LINUX_HUGE_PAGES if system == "linux" else _NO_HUGE_PAGES
    return "\n".join([_file("blocks"), huge_pages, _file("buffers"), _file("quarantine")])


def _clock() -> str:
    return _CLOCK if sys.version_info >= (3, 13) else _CLOCK_BEFORE_3_13


def _file(name: str) -> str:
    """With each `$NAME` or `$NAME.field` replaced by its value in `abi`."""
    with open(os.path.join(os.path.dirname(__file__), f"{name}.ll"), encoding="utf-8") as file:
        text = file.read()
    return re.sub(r"\$([A-Z_]+(?:\.\w+)?)", lambda found: str(attrgetter(found[1])(abi)), text)
