"""What this machine can do at best: how fast all its threads read memory, and multiply and add.

A kernel can be no faster than the slower of the two allows. That is the *roofline* of Williams,
Waterman and Patterson. Each limit is measured when it is first needed, by a loop of LLVM IR.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from ctypes import CFUNCTYPE, c_int64, c_void_p
from functools import cache
from time import perf_counter

import numpy as np

from toyc.backend import jit, target
from toyc.backend.native import NativeModule
from toyc.runtime.threads import thread_count
from toyc.support import forking

SMALLEST, LARGEST = 64 << 10, 256 << 20
"""Of the amounts of data for which a kernel's limit is measured."""

ACCUMULATORS = 12
"""Each is a register, and none waits for another."""

LOOP = """
define void @probe(ptr %data, i64 %steps, i64 %passes) "prefer-vector-width"="512" {{
start:
  %sink = alloca {vector}
  %first = load {vector}, ptr %data
  br label %pass
pass:
  %done = phi i64 [0, %start], [%one_more, %end_pass]
  br label %step
step:
  %i = phi i64 [0, %pass], [%next, %step]
  {phis}
  %place = getelementptr [{count} x {vector}], ptr %data, i64 %i
  {work}
  %next = add i64 %i, 1
  %more_steps = icmp ult i64 %next, %steps
  br i1 %more_steps, label %step, label %end_pass
end_pass:
  {keep}
  %one_more = add i64 %done, 1
  %more_passes = icmp ult i64 %one_more, %passes
  br i1 %more_passes, label %pass, label %end
end:
  ret void
}}
"""
PHI = "%sum{n} = phi {vector} [splat (double {n}.0), %pass], [%next{n}, %step]"
KEEP = "store volatile {vector} %next{n}, ptr %sink"
READ = """%place{n} = getelementptr {vector}, ptr %place, i64 {n}
  %read{n} = load {vector}, ptr %place{n}
  %next{n} = fadd {vector} %sum{n}, %read{n}"""
MULTIPLY_ADD = """%product{n} = fmul contract {vector} %sum{n}, %first
  %next{n} = fadd contract {vector} %product{n}, %first"""


@cache
def _probe(work: str) -> jit.Library:
    vector = f"<{target.processor().lanes} x double>"
    parts = {
        name: "\n".join(line.format(vector=vector, n=n) for n in range(ACCUMULATORS))
        for name, line in (("phis", PHI), ("work", work), ("keep", KEEP))
    }
    text = LOOP.format(vector=vector, count=ACCUMULATORS, **parts)
    return jit.Library(NativeModule(text, True, True).object_code(), {}, ["probe"])


def _step() -> int:
    """How many elements one step of a probe takes."""
    return ACCUMULATORS * target.processor().lanes


def _elements_per_second(work: str, elements: int, steps: int) -> float:
    """Every thread runs the probe on data of its own. The best of five rounds counts."""
    with forking.COMPILING:
        probe = CFUNCTYPE(None, c_void_p, c_int64, c_int64)(_probe(work)["probe"])
    threads = thread_count()
    parts = [np.ones(elements + 8) for _ in range(threads)]
    starts = [part.ctypes.data + -part.ctypes.data % 64 for part in parts]
    enough = 100_000_000 if elements < 1 << 20 else 20_000_000  # For some milliseconds.
    passes, best = max(1, enough // (steps * _step())), float("inf")
    with ThreadPoolExecutor(threads) as pool:
        for _ in range(5):
            began = perf_counter()
            list(pool.map(lambda start: probe(start, steps, passes), starts))
            best = min(best, perf_counter() - began)
    return threads * passes * steps * _step() / best


@cache
def bytes_per_second(footprint: int) -> float:
    """For data of this size, which may or may not fit in a cache."""
    steps = max(1, footprint // 8 // thread_count() // _step())
    return 8 * _elements_per_second(READ, steps * _step(), steps)


@cache
def flops_per_second() -> float:
    """In `f64`."""
    return 2 * _elements_per_second(MULTIPLY_ADD, _step(), 2_000_000)


def seconds_to_read(bytes: float, among: float) -> float:
    """For a part of some data. How much there is in all decides which cache holds it."""
    footprint = SMALLEST
    while footprint < LARGEST and 4 * footprint <= among:
        footprint *= 4
    return bytes / bytes_per_second(footprint)


def least_seconds(flops: float, element_bytes: int, bytes: float) -> float:
    """A register holds twice as many `f32`. Smaller integers are taken to be as fast as those."""
    peak = flops_per_second() * 8 / max(4, element_bytes)
    return max(flops / peak, seconds_to_read(bytes, among=bytes))
