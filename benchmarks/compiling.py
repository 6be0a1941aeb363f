"""How long compiling takes: the whole programs beside Numba, and one product beside another."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from statistics import geometric_mean, median
from time import perf_counter
from typing import Any

import numpy as np
from measuring import Figure, print_table, spell
from programs.table import TABLE, jit

import toyc

TWO_PRODUCTS = """
import timeit, numpy, toyc
f = toyc.compile("def f(a, b) { return a @ b; }").f
print([timeit.timeit(lambda: f(a, a), number=1) for a in map(numpy.eye, (200, 300))])
"""


def _compiling(make: Callable[[], Callable[..., Any]], arguments: Callable[[], Any]) -> float:
    """How much longer the first call takes than the second."""
    first, second = arguments(), arguments()
    start = perf_counter()
    function = make()
    function(*first)
    middle = perf_counter()
    function(*second)
    return (middle - start) - (perf_counter() - middle)


def _measure() -> dict[str, tuple[float, float]]:
    warm_up = np.ones((300, 300))
    toyc.compile("def f(a) { return sum(exp(a @ a)); }").f(warm_up)
    jit(lambda a: np.exp(a @ a).sum())(warm_up)
    found, compiled = {}, set()
    for program in TABLE:
        # Two spellings in Toy may share a peer, which Numba would not compile a second time.
        if not program.numba or program.numba in compiled:
            continue
        compiled.add(program.numba)

        def arguments(program=program):
            return program.make(np.random.default_rng(0))

        ours = _compiling(lambda text=program.toy: toyc.compile(text).f, arguments)
        found[program.name] = ours, _compiling(lambda its=program.numba: its, arguments)
    return found


def figures() -> Iterator[Figure]:
    # In a process of its own, because Numba compiles a function only once in each.
    times = json.loads(subprocess.check_output([sys.executable, __file__]))
    print_table(["program", "toyc", "Numba"], ([n, *map(spell, times[n])] for n in times))
    ours, theirs = map(geometric_mean, zip(*times.values(), strict=True))
    work = "compiling the whole programs, geometric mean"
    yield Figure(work, ours / theirs, "x Numba's time", at_most=1, seconds=(ours, theirs))

    script = [sys.executable, "-c", TWO_PRODUCTS]
    runs = [json.loads(subprocess.check_output(script)) for _ in range(5)]
    first, second = map(median, zip(*runs, strict=True))
    work, unit = "a process's second product, of other sizes", "x its first's time"
    yield Figure(work, second / first, unit, at_most=0.33, seconds=(second, first))


if __name__ == "__main__":
    print(json.dumps(_measure()))
