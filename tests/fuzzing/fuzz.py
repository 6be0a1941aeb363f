"""Runs random programs against NumPy. A difference is shrunk, and blamed on a pass.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import gc
import io
import os
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module

from helpers import entry_module, in_a_child, shown, unknown_sizes
from random_programs import FAULTS, draw
from variations import Setting

import toyc.passes
from toyc import ToyError
from toyc.tools.bisection import Bisection

EACH_PASS_EVERY = 500


def shapes_of(program, setting):
    arrays = program.inputs.values()
    return [a.shape for a in arrays] if setting.known_sizes else unknown_sizes(*arrays)


def outcome(program, setting):
    """What it prints."""
    arrays = [array.copy() for array in program.inputs.values()]
    shapes = shapes_of(program, setting)
    compilation = setting.compilation()
    with setting.applied(), redirect_stdout(io.StringIO()) as out:
        try:
            module = entry_module(program.source, shapes, compilation)

            compilation.link(module).function()(*arrays)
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
    compilation, shapes = setting.compilation(), shapes_of(program, setting)

    def run(finishing, module):
        finishing.link(module).function()(*[array.copy() for array in program.inputs.values()])

    with setting.applied():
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
    return report_on(draw(seed), Setting.all_for(seed), seed)


def report_on(program, settings, seed):
    for setting in settings:
        if found := symptom(program, setting):
            fails = partial(_has_symptom, setting=setting, wanted=found)
            program = shrunk(program, fails)
            found = guilty_pass(program, setting) or f"{found}, only when all passes run together"
        elif seed % EACH_PASS_EVERY == 0:
            found = guilty_pass(program, setting)
        if found:
            return f"seed {seed}: {found}\n{setting}\n{program}"
    return None


def _has_symptom(program, setting, wanted):
    return symptom(program, setting) == wanted


def first_fault(fault_in, seed, settings):
    """`fault_in` is given the seed and a setting, and gives an empty text if all is well."""
    for setting in settings:
        if (found := in_a_child(fault_in, seed, setting)) not in ("", "skipped"):
            return f"seed {seed}: {found}\n{setting}"
    return None


def warm_up():
    """Children then inherit the compiled runtime, and all the passes."""
    for each in pkgutil.walk_packages(toyc.passes.__path__, "toyc.passes."):
        import_module(each.name)
    import_module("toyc.dialects.everything")
    for setting in Setting.all_for(0):
        outcome(draw(0), setting)
    gc.freeze()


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
