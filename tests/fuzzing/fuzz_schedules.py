"""Applies random schedules and textbook passes to random loop nests, and runs them against Python.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import random
import sys

import fuzz
from random_nests import MATRICES, VECTOR, agrees_with_python, as_mlir, draw_nest

import toyc
from toyc import extend

PASSES = [
    "affine-loop-tile=tile-size=3",
    "affine-loop-unroll=unroll-factor=2",
    "affine-loop-invariant-code-motion",
    "affine-scalrep",
    "affine-promote-accumulators",
    "sccp",
    "cse",
]


def take_a_step(pick, module):
    """Try one random transformation. One that is refused must change nothing."""
    loops = extend.loops_in(module)
    if not loops:
        return
    loop, before = pick(loops), str(module)
    inner = next(iter(extend.loops_in(loop)), loop)
    beside = next((each for each in loops[::-1] if each.block is loop.block), loop)
    steps = [
        lambda: extend.interchange(loop, inner),
        lambda: extend.tile([loop, inner], [pick([2, 5]), pick([3, 4])]),
        lambda: extend.tile([loop], [pick([1, 4, 7])]),
        lambda: extend.unroll(loop, pick([1, 2, 3])),
        lambda: extend.unroll(loop, pick([2, 3]), jam=True),
        lambda: extend.fuse(loop, beside),
        lambda: extend.vectorize(loop, pick([2, 4])),
        lambda: extend.parallelize(loop, pick([3, 64])),
    ]
    try:
        pick(steps)()
    except extend.ScheduleError:
        assert str(module) == before


def fault_in(seed, setting):
    """An empty text if all is well."""
    nest, pick = draw_nest(seed, is_toy=False), random.Random(-seed).choice
    passed = [*pick([MATRICES] * 3 + [["x0", "x1", "x0"]]), VECTOR]
    module = extend.parse(as_mlir(nest, passed, setting.known_sizes), "mlir")
    function = module.body.first
    buffers = zip(function.body.arguments[1:], passed, strict=True)
    function.mark_noalias([formal for formal, actual in buffers if passed.count(actual) == 1])
    extend.run_passes(module, *(pick(PASSES) for _ in range(pick([0, 0, 1, 3]))))
    for _ in range(pick([0, 3, 8])):
        take_a_step(pick, module)
    extend.run_passes(module, *(pick(PASSES) for _ in range(pick([0, 1]))))
    with setting.applied():
        results = toyc.compile(module, checked=setting.checked).main(*nest.arrays.values())
    return "" if agrees_with_python(results, nest, passed) else f"a wrong answer\n{module}"


def report(seed):
    return fuzz.first_fault(fault_in, seed, fuzz.Setting.all_for(seed))


if __name__ == "__main__":
    fuzz.warm_up()
    fault_in(0, fuzz.Setting.of(0))
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
