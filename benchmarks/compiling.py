"""How long the whole programs take to compile, beside Numba."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from statistics import geometric_mean
from time import perf_counter
from typing import Any

import numpy as np
from measuring import Figure, print_table, spell
from programs.table import TABLE, jit

import toyc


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


if __name__ == "__main__":
    print(json.dumps(_measure()))
