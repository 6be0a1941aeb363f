"""What this machine can do at best: how fast all its threads read memory, and multiply and add."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import CFUNCTYPE, c_int64, c_void_p
from functools import cache
from time import perf_counter

import numpy as np

from toyc.backend import jit, target
from toyc.backend.native import NativeModule
from toyc.runtime.threads import thread_count

THREADS = thread_count()

ACCUMULATORS = 12
"""Each is a register, and none waits for another."""

WIDTH = ACCUMULATORS * target.processor().lanes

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


def _elements_per_second(work: str, elements: int, steps: int) -> float:
    """Every thread runs the probe on data of its own. The best of five rounds counts."""
    probe = CFUNCTYPE(None, c_void_p, c_int64, c_int64)(_probe(work)["probe"])
    parts = [np.ones(elements + 8) for _ in range(THREADS)]
    starts = [part.ctypes.data + -part.ctypes.data % 64 for part in parts]
    passes, best = max(1, 200_000_000 // (steps * WIDTH)), float("inf")
    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(5):
            began = perf_counter()
            list(pool.map(lambda start: probe(start, steps, passes), starts))
            best = min(best, perf_counter() - began)
    return THREADS * passes * steps * WIDTH / best


@cache
def bytes_per_second(footprint: int) -> float:
    """For data of this size, which may or may not fit in a cache."""
    elements = footprint // 8 // THREADS
    return 8 * _elements_per_second(READ, elements, elements // WIDTH)


@cache
def flops_per_second() -> float:
    return 2 * _elements_per_second(MULTIPLY_ADD, WIDTH, 20_000_000)
