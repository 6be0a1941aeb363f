"""Runs random programs against NumPy. A difference is shrunk, and blamed on a pass.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import io
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, redirect_stdout
from ctypes import c_int64
from typing import NamedTuple
from unittest.mock import patch

from helpers import entry_module, in_a_child, shown, unknown_sizes
from random_programs import FAULTS, draw

from toyc import ToyError
from toyc.bisection import Bisection
from toyc.compilation import Compilation
from toyc.runtime import threads

# With these, arrays of a few dozen elements have many tiles, blocks and chunks.
MINIATURE = {
    "passes.loops.affine_block_sums": {"BLOCK": 64},
    "passes.loops.affine_loop_unroll_jam": {"LONG_ROW": 8},
    "passes.loops.affine_parallelize": {"GRAIN": 8, "ALIGNMENT": 4},
    "passes.loops.affine_super_vectorize": {"LONG": 16},
    "passes.loops.affine_prefetch": {"SMALL_BUFFER": 8},
    "passes.loops.affine_tile_columns": {"TILE": 16, "MIN_SLAB": 4, "MAX_SLABS": 4},
    "passes.loops.affine_tile_products": {"TILE_ROWS": 12, "TILE_COLUMNS": 32, "DEPTH": 8},
    "passes.loops.affine_tile_transposes": {"TILE_ROWS": 8, "TILE_COLUMNS": 16},
    "passes.outlining.func_split": {"PART_SIZE": 60},
    "transforms.contractions.packing": {"LARGE_OPERAND": 512},
    "transforms.raise_loops": {"STRIP": 200, "MAX_ROW": 400},
    "analysis.nests": {"SMALL_NEST": 8},
}
EACH_PASS_EVERY = 500


class Setting(NamedTuple):
    optimise: bool
    known_sizes: bool
    lanes: int
    threads: int
    miniature: bool

    @staticmethod
    def of(seed):
        pick = random.Random(-seed).choice
        often = [True, True, True, False]
        return Setting(pick(often), pick([True, False]), pick([2, 4, 8]), pick([1, 3]), pick(often))


def compilation_for(setting, optimise):
    compilation = Compilation(optimise, precision=None)
    compilation.context.assume_lanes(setting.lanes)
    return compilation


def in_miniature(setting):
    stack = ExitStack()
    for name, constants in MINIATURE.items() if setting.miniature else ():
        stack.enter_context(patch.multiple(f"toyc.{name}", **constants))
    return stack


def with_threads(setting):
    stack, pool_size = ExitStack(), c_int64.from_address(threads.pool()["toyrt.threads"])
    stack.callback(setattr, pool_size, "value", pool_size.value)
    pool_size.value = setting.threads
    return stack


def shapes_of(program, setting):
    arrays = program.inputs.values()
    return [a.shape for a in arrays] if setting.known_sizes else unknown_sizes(*arrays)


def outcome(program, setting):
    """What it prints."""
    arrays = [array.copy() for array in program.inputs.values()]
    shapes = shapes_of(program, setting)
    compilation = compilation_for(setting, setting.optimise)
    with with_threads(setting), in_miniature(setting), redirect_stdout(io.StringIO()) as out:
        try:
            module = entry_module(program.source, shapes, compilation)

            compilation.load(module, shapes)(*arrays)
        except ToyError as error:
            message = error.diagnostics[0].message
            print("out of range" if "out of range" in message else f"error: {message}")
        except Exception as error:
            print(f"crash: {error!r}")
    is_intact = all(
        a.tobytes() == b.tobytes() for a, b in zip(arrays, program.inputs.values(), strict=True)
    )
    return out.getvalue() + "an argument was written\n" * (not is_intact)


def expected(program):
    printed = program.printed()
    return "".join(
        "out of range\n" if isinstance(v, Exception) else shown(v, repr) for v in printed
    )


def symptom(program, setting):
    """None if all is well."""
    actual = in_a_child(outcome, program, setting)
    if actual == expected(program):
        return None
    last = actual.rstrip().rpartition("\n")[2]
    return last if last.startswith(("error", "crash", "an argument")) else "a wrong answer"


def guilty_pass(program, setting):
    """It compares with the plain pipeline, so that is first compared with NumPy."""
    if found := symptom(program, setting._replace(optimise=False)):
        return f"{found}, after only the plain passes"
    compilation, shapes = compilation_for(setting, setting.optimise), shapes_of(program, setting)

    def run(finishing, module):
        finishing.load(module, shapes)(*[array.copy() for array in program.inputs.values()])

    with with_threads(setting), in_miniature(setting):
        try:
            module = entry_module(program.source, shapes, compilation)
            guilty, found = Bisection(compilation, run).search(module)
        except Exception as error:
            return None if "out of range" in str(error) else f"crash while bisecting: {error!r}"
    return guilty and f"after the pass {guilty.flag}, {found}"


def simpler(statements):
    """Each way to leave out one statement, or to put a block's statements in its place."""
    for i, each in enumerate(statements):
        for middle in [(), *([each.body] if each.body else [])]:
            yield (*statements[:i], *middle, *statements[i + 1 :])
        for field in ("body", "otherwise") if each.body else ():
            is_while = each.head.toy.startswith("while")  # Its last statement is what ends it.
            block = getattr(each, field)
            for inner in simpler(block[: len(block) - is_while]):
                changed = each._replace(**{field: inner + block[len(block) - is_while :]})
                yield (*statements[:i], changed, *statements[i + 1 :])


def shrunk(program, fails):
    for statements in simpler(program.statements):
        try:
            if fails(smaller := program._replace(statements=statements)):
                return shrunk(smaller, fails)
        except FAULTS:
            continue
    return program


def report(seed):
    """What is wrong with the program of this seed, if anything."""
    return report_on(draw(seed), Setting.of(seed), seed)


def report_on(program, setting, seed):
    if found := symptom(program, setting):
        program = shrunk(program, lambda smaller: symptom(smaller, setting) == found)
        found = guilty_pass(program, setting) or f"{found}, only when all passes run together"
    elif seed % EACH_PASS_EVERY == 0:
        found = guilty_pass(program, setting)
    return found and f"seed {seed}: {found}\n{setting}\n{program}"


def warm_up():
    """Children then inherit the compiled runtime."""
    outcome(draw(0), Setting.of(0))


def run_seeds(report, count=20_000, first=0):
    seeds, faults = range(first, first + count), 0
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for seed, found in zip(seeds, pool.map(report, seeds, chunksize=25), strict=True):
            faults += bool(found)
            print(found + "\n" if found else "", end="", flush=True)
            print(f"seed {seed}, {faults} faults", end="\r", file=sys.stderr, flush=True)
    print(f"{count} programs, {faults} faults")
    return int(faults > 0)


if __name__ == "__main__":
    warm_up()
    sys.exit(run_seeds(report, *map(int, sys.argv[1:])))
