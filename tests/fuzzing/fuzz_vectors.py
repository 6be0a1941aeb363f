"""Runs random programs on vectors of several axes against NumPy. `mlir-opt` must accept each.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import sys

import fuzz
from fuzz_scripts import run
from helpers import parse_ir, through_mlir_opt
from random_vectors import Program


def fault_in(seed, setting):
    program = Program(seed)
    text = through_mlir_opt(parse_ir(str(program)))
    return "" if run(text, setting) == program.printed else "a wrong answer"


def report(seed):
    return fuzz.first_fault(fault_in, seed, [fuzz.Setting.of(seed)])


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
