"""Runs random loop nests against Python: as Toy, and as MLIR whose arguments may be one buffer.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import random
import sys

import fuzz
from random_nests import MATRICES, VECTOR, agrees_with_python, as_mlir, draw_nest, draw_toy
from variations import Setting

from toyc.api.mlir_function import public_functions
from toyc.ir.text.resources import MlirSource


def settings_for(seed):
    return [each._replace(optimise=True, miniature=True) for each in Setting.all_for(seed)]


def fault_in_mlir(seed, setting):
    """An empty text if all is well."""
    nest, dice = draw_nest(seed, is_toy=False), random.Random(-seed)
    passed = [*dice.choice([MATRICES, MATRICES, dice.choices(MATRICES, k=3)]), VECTOR]
    text, compilation = as_mlir(nest, passed, setting.known_sizes), setting.compilation()
    with setting.applied():
        function = public_functions(MlirSource("nest.mlir", text), compilation)["main"]
        results = function(*nest.arrays.values())
    return "" if agrees_with_python(results, nest, passed) else f"a wrong answer\n{text}"


def report(seed):
    if seed % 4 == 1:
        return fuzz.report_on(draw_toy(seed), settings_for(seed), seed)
    return fuzz.first_fault(fault_in_mlir, seed, settings_for(seed))


if __name__ == "__main__":
    fuzz.warm_up()
    fault_in_mlir(0, settings_for(0)[0])
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
