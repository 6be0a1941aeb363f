"""Runs random loop nests against Python: as Toy, and as MLIR whose arguments may be one buffer.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import random
import sys

import fuzz
from helpers import in_a_child, parse_ir
from random_nests import MATRICES, VECTOR, agrees_with_python, as_mlir, draw_nest, draw_toy


def setting_of(seed):
    return fuzz.Setting.of(seed)._replace(optimise=True, miniature=True)


def mlir_of(seed):
    nest, dice = draw_nest(seed, is_toy=False), random.Random(-seed)
    passed = [*dice.choice([MATRICES, MATRICES, dice.choices(MATRICES, k=3)]), VECTOR]
    return nest, passed, as_mlir(nest, passed, setting_of(seed).known_sizes)


def fault_in_mlir(seed):
    """An empty text if all is well."""
    (nest, passed, text), setting = mlir_of(seed), setting_of(seed)
    shapes = [a.shape if setting.known_sizes else (None,) * a.ndim for a in nest.arrays.values()]
    with fuzz.in_miniature(setting), fuzz.with_threads(setting):
        function = fuzz.compilation_for(setting, True).load(parse_ir(text), shapes)
        results = function(*nest.arrays.values())
    return "" if agrees_with_python(results, nest, passed) else f"a wrong answer\n{setting}{text}"


def report(seed):
    if seed % 4 == 1:
        return fuzz.report_on(draw_toy(seed), setting_of(seed), seed)
    found = in_a_child(fault_in_mlir, seed)
    return found and f"seed {seed}: {found}"


if __name__ == "__main__":
    fuzz.warm_up()
    fault_in_mlir(0)
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
