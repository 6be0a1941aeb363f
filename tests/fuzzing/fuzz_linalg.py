"""Runs random programs of linalg against `mlir-runner`.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import re
import sys

import fuzz
from helpers import in_a_child, parse_ir, printed, run_with_real_mlir, through_mlir_opt
from random_linalg import Program


def numbers_in(output):
    """A sum of zeros in another order may have another sign."""
    return [
        float(each)
        for each in re.findall(r"-?\d[\d.e+]*|nan|inf", re.sub(r"base@ = \w+", "", output))
    ]


def fault_in(seed):
    """An empty text if all is well. Every fourth program also shows real MLIR a stage of ours."""
    text, setting = str(Program(seed)), fuzz.Setting.of(seed)
    compilation, module = fuzz.compilation_for(setting, setting.optimise), parse_ir(text)
    with fuzz.in_miniature(setting), fuzz.with_threads(setting):
        if seed % 4 == 0:
            stage = parse_ir(text)
            compilation.lower(stage, ["mlir-tensor", "mlir-affine", "mlir-vector"][seed % 3])
            module = parse_ir(through_mlir_opt(stage))
        ours = printed(lambda: compilation.run(module))
    is_right = numbers_in(ours) == numbers_in(run_with_real_mlir(text))
    return "" if is_right else f"a wrong answer\n{setting}"


def report(seed):
    found = in_a_child(fault_in, seed)
    return found and f"seed {seed}: {found}"


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
