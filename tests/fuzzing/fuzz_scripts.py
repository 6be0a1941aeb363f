"""Tiles, fuses and vectorises random programs of linalg with random scripts.

`mlir-runner` says what the plain program prints. toyc must print the same with the script, and so
must whatever `mlir-opt` makes of the script, unless MLIR has changed the result itself. MLIR also
has to accept what toyc makes of it. `make fuzz` runs this, with a count and a first seed.
"""

import re
import sys
from math import prod

import fuzz
from fuzz_linalg import numbers_in
from helpers import command, output_of, parse_ir, printed, run_with_real_mlir, transformed
from random_linalg import Program
from random_scripts import Script

from toyc import ToyError

ERASE = "test-transform-dialect-erase-schedule"


def draw(seed, known_sizes):
    program = str(Program(seed, known_sizes))
    return program, f"{program}\n{Script(seed, program)}"


def run(text, setting):
    compilation = setting.compilation()
    with setting.applied():
        return numbers_in(printed(lambda: compilation.run(parse_ir(text, compilation=compilation))))


def fault_in(seed, setting):
    """An empty text if all is well."""
    program, scripted = draw(seed, setting.known_sizes)
    expected = numbers_in(run_with_real_mlir(program))
    if run(scripted, setting) != expected:
        return "a wrong answer"
    ours = transformed(scripted, "transform-interpreter")
    output_of("mlir-opt", stdin=ours)
    theirs = command("mlir-opt", "--transform-interpreter", f"--{ERASE}", stdin=scripted)
    shapes = re.findall(r"vector<((?:\d+x)+)", theirs.stdout)
    if theirs.returncode or any(prod(map(int, each.split("x")[:-1])) > 2000 for each in shapes):
        return ""
    try:
        found = run(theirs.stdout, setting)
    except ToyError as error:
        found = error.diagnostics[0].message
    if found == expected or "needs a size from" in found:
        return ""
    try:
        is_mlir_right = numbers_in(run_with_real_mlir(theirs.stdout)) == expected
    except AssertionError:  # It cannot lower what it has made, or that crashes.
        return ""
    return f"of what mlir-opt makes: {str(found)[:200]}" if is_mlir_right else ""


def report(seed):
    return fuzz.first_fault(fault_in, seed, [fuzz.Setting.of(seed)])


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
