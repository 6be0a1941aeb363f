"""Runs random programs of linalg against `mlir-runner`.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import re
import sys

import fuzz
from helpers import parse_ir, printed, run_with_real_mlir, through_mlir_opt
from random_linalg import Program


def numbers_in(output):
    """A sum of zeros in another order may have another sign."""
    return [
        float(each)
        for each in re.findall(r"-?\d[\d.e+]*|nan|inf", re.sub(r"base@ = \w+", "", output))
    ]


def fault_in(seed, setting):
    """An empty text if all is well. Every fourth program also shows real MLIR a stage of ours."""
    text, compilation = str(Program(seed, setting.known_sizes)), setting.compilation()
    module = parse_ir(text, compilation=compilation)
    with setting.applied():
        if seed % 4 == 0:
            compilation.lower(module, ["mlir-tensor", "mlir-affine", "mlir-vector"][seed % 3])
            module = parse_ir(through_mlir_opt(module), compilation=compilation)
        ours = printed(lambda: compilation.run(module))
    return "" if numbers_in(ours) == numbers_in(run_with_real_mlir(text)) else "a wrong answer"


def report(seed):
    return fuzz.first_fault(fault_in, seed, fuzz.Setting.all_for(seed))


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
