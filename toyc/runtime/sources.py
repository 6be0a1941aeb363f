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


# The lowest address of this thread's stack. Only a program with a recursion asks.
_END_OF_STACK_ON = {
    "linux": """
declare i64 @pthread_self()
declare i32 @pthread_getattr_np(i64, ptr)
declare i32 @pthread_attr_getstack(ptr, ptr, ptr)
declare i32 @pthread_attr_destroy(ptr)
define internal i64 @toyrt.end_of_stack(i64 %assumed) {
  %attributes = alloca [16 x i64]
  %end_slot = alloca i64
  %size_slot = alloca i64
  %thread = call i64 @pthread_self()
  %error = call i32 @pthread_getattr_np(i64 %thread, ptr %attributes)
  %is_known = icmp eq i32 %error, 0
  br i1 %is_known, label %known, label %unknown
known:
  call i32 @pthread_attr_getstack(ptr %attributes, ptr %end_slot, ptr %size_slot)
  call i32 @pthread_attr_destroy(ptr %attributes)
  %end = load i64, ptr %end_slot
  ret i64 %end
unknown:
  ret i64 %assumed
}""",
    "darwin": """
declare ptr @pthread_self()
declare i64 @pthread_get_stackaddr_np(ptr)
declare i64 @pthread_get_stacksize_np(ptr)
define internal i64 @toyrt.end_of_stack(i64 %assumed) {
  %thread = call ptr @pthread_self()
  %top = call i64 @pthread_get_stackaddr_np(ptr %thread)
  %size = call i64 @pthread_get_stacksize_np(ptr %thread)
  %end = sub i64 %top, %size
  ret i64 %end
}""",
    "win32": """
declare void @GetCurrentThreadStackLimits(ptr, ptr)
define internal i64 @toyrt.end_of_stack(i64 %assumed) {
  %end_slot = alloca i64
  %top_slot = alloca i64
  call void @GetCurrentThreadStackLimits(ptr %end_slot, ptr %top_slot)
  %end = load i64, ptr %end_slot
  ret i64 %end
}""",
}
_ASSUMED_END_OF_STACK = """
define internal i64 @toyrt.end_of_stack(i64 %assumed) {
  ret i64 %assumed
}"""


# How many cores a library may use, and what it does after `fork`.
_AT_FORK = """
declare i32 @pthread_atfork(ptr, ptr, ptr)
define internal void @toyrt.in_each_child(ptr %action) {
  call i32 @pthread_atfork(ptr null, ptr null, ptr %action)
  ret void
}"""
_CORES = """
{declaration}
define internal i64 @toyrt.usable_cores() {{
  {instructions}
  %has_some = icmp sgt i32 %count, 0
  %at_least_one = select i1 %has_some, i32 %count, i32 1
  %cores = zext i32 %at_least_one to i64
  ret i64 %cores
}}"""
_CORES_ON = {
    "linux": (
        "declare i32 @sched_getaffinity(i32, i64, ptr)\ndeclare i1024 @llvm.ctpop.i1024(i1024)",
        """%set = alloca i1024
  store i1024 0, ptr %set
  call i32 @sched_getaffinity(i32 0, i64 128, ptr %set)
  %bits = load i1024, ptr %set
  %ones = call i1024 @llvm.ctpop.i1024(i1024 %bits)
  %count = trunc i1024 %ones to i32""",
    ),
    # 58 is _SC_NPROCESSORS_ONLN there.
    "darwin": ("declare i32 @sysconf(i32)", "%count = call i32 @sysconf(i32 58)"),
    "win32": (
        "declare i32 @pthread_num_processors_np()",
        "%count = call i32 @pthread_num_processors_np()",
    ),
}
_NO_FORK = """
define internal void @toyrt.in_each_child(ptr %action) {
  ret void
}"""
_NO_WORKERS = """
define internal void @toyrt.dismiss_workers() {
  ret void
}"""


def hosted(with_arrays: bool, system: str = sys.platform) -> str:
    files = ["hosted", "arrays", "results"] if with_arrays else ["hosted"]
    return "\n".join([_allocator(system), *map(_file, files), _standard_error(system), _clock()])


def thread_pool() -> str:
    return "\n".join([_file("tasks"), _file("threads"), _file("python_threads"), _clock()])


def tasks() -> str:
    return _file("tasks")


def stack(system: str = sys.platform) -> str:
    return "\n".join([_file("stack"), _END_OF_STACK_ON.get(system, _ASSUMED_END_OF_STACK)])


def standalone(system: str = sys.platform) -> str:
    return "\n".join([_without_python(system), _file("program")])


def library(with_threads: bool, system: str = sys.platform) -> str:
    parts = [_without_python(system), _file("library"), STANDALONE_CLOCK]
    if not with_threads:
        return "\n".join([*parts, _NO_WORKERS])
    declaration, instructions = _CORES_ON.get(system, _CORES_ON["darwin"])
    parts += map(_file, ["tasks", "threads", "posix_threads"])
    parts += [_CORES.format(declaration=declaration, instructions=instructions)]
    return "\n".join([*parts, _NO_FORK if system == "win32" else _AT_FORK])


def _without_python(system: str) -> str:
    return "\n".join([_allocator(system), _file("standalone"), _standard_error(system)])


def _standard_error(system: str) -> str:
    # The BSDs, from which macOS has its C library, spell it as macOS does.
    declaration, instruction = _STANDARD_ERROR_ON.get(system, _STANDARD_ERROR_ON["darwin"])
    return _STANDARD_ERROR.format(declaration=declaration, instruction=instruction)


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
