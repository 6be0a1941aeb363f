"""Takes random steps on loop nests, and compares each result with that of the plain loops.

The nests are hand-written ones with random dependences, and the compiler's own. On its own it also
applies edited copies of its printed schedule, which reach the deep compositions.

`make fuzz` runs it, with a count of schedules and a first seed as its arguments.
"""

import json
import os
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, takewhile
from unittest.mock import patch

import fuzz
import numpy as np
from helpers import entry_module, in_a_child, unknown_sizes
from random_nests import MATRICES, VECTOR, agrees_with_python, as_mlir, draw_nest
from random_schedules import edited, steps_in, take_steps

import toyc
from toyc import extend, pipeline
from toyc.api.export import exported
from toyc.driver.compilation import Compilation
from toyc.ir.text.resources import MlirSource
from toyc.passes.transform.script import Script
from toyc.support.diagnostics import Source

PASSES = [
    "affine-loop-tile=tile-size=3",
    "affine-loop-unroll=unroll-factor=2",
    "affine-loop-invariant-code-motion",
    "affine-scalrep",
    "affine-promote-accumulators",
    "sccp",
    "cse",
]

LOOPS = "for i in range(dim(c, 0)) { for j in range(dim(c, 1)) { %s } } return c;"
# Each with the shapes of a, b and c. The inputs are small integers, so every sum is exact.
TOY = {
    "return a @ b;": "mk kn m",
    "return maximum(a @ b + c, 0);": "mk kn n",
    "return a @ transpose(b) - c;": "mk nk mn",
    "return transpose(a) @ b;": "km kn m",
    "return transpose(a) @ transpose(b);": "km nk m",
    "return transpose(a) @ a * 2;": "km m m",
    "return a @ transpose(a) - c;": "mk m m",
    "return a @ transpose(b) + b @ transpose(a);": "mk mk m",
    "return a @ c;": "mk m k",
    "return sum(a, axis=0) * c;": "km m m",
    "return max(a, axis=0) - min(a * b, axis=0);": "km km m",
    "return a - max(a, axis=1, keepdims=1) + sum(a * b, axis=1, keepdims=1);": "mk mk m",
    "return transpose(a) * b + c;": "nm mn n",
    "return sum(transpose(a) * b);": "nm mn n",
    "return sum(a * a) + max(a) - sum(c);": "mk m n",
    "return sum(a * b, axis=1);": "qmk qmk m",
    "c[1:] = c[1:] + (a @ b)[1:]; return c;": "mk kn mn",
    LOOPS % "for k in range(dim(a, 1)) { c[i, j] = c[i, j] + a[i, k] * b[k, j]; }": "mk kn mn",
    LOOPS % "c[i, j] = c[i, j] * 2 + a[j, i];": "nm m mn",
}
LINALG = {
    "conv_2d_nchw_fchw": "qkYX mkuv qmyx",
    "conv_2d_nhwc_fhwc": "qYXk muvk qyxm",
    "batch_matmul": "qmk qkn qmn",
    "matmul": "mk kn mn",
    "pooling_nhwc_max": "qYXk uv qyxk",
}


def _draw_program(dice, setting):
    """A function that gives a new module for some compilation, and arguments for that."""
    name = dice.choice([*TOY, *LINALG, *LINALG])
    sizes = {each: dice.choice([2, 3, 7, 8, 13, 17, 24, 37]) for each in "mnk"}
    sizes |= {each: dice.choice([1, 2, 3]) for each in "quv"}
    sizes |= {each: dice.choice([2, 5, 7, 9]) for each in "yx"}
    sizes |= {"Y": sizes["y"] + sizes["u"] - 1, "X": sizes["x"] + sizes["v"] - 1}
    shapes = [[sizes[each] for each in axes] for axes in (TOY | LINALG)[name].split()]
    numbers = np.random.default_rng(dice.getrandbits(32))
    arrays = [numbers.integers(-5, 6, each).astype(float) for each in shapes]
    known = [each.shape for each in arrays] if setting.known_sizes else unknown_sizes(*arrays)
    if name in TOY:
        return lambda c: entry_module(f"def f(a, b, c) {{ {name} }}", known, c), arrays
    a, b, c = (f"tensor<{''.join(f'{n or chr(63)}x' for n in each)}f64>" for each in known)
    window = "{dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>}"
    parameter, weights = "%b", ""
    if dice.random() < 0.6:  # Constant weights have known sizes, whatever the others have.
        given, b = b, f"tensor<{''.join(f'{n}x' for n in shapes[1])}f64>"
        parameter, weights = "%unused", f"%b = arith.constant dense<{arrays[1].tolist()}> : {b}"
    text = f"""func.func @f(%a: {a}, {parameter}: {given if weights else b}, %c: {c}) -> {c} {{
      {weights}
      %r = linalg.{name} {"" if "matmul" in name else window}
        ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      return %r : {c}
    }}"""
    return lambda c: exported(c.read_mlir(MlirSource("test.mlir", text)), "f"), arrays


def _on_the_compilers_nests(dice, setting):
    """Yields the steps of each schedule that was accepted and right, or a text if one is wrong."""
    new_module, arrays = _draw_program(dice, setting)

    def lowered(script):
        """As far as the end of the script, or of the passes' own schedule."""
        compilation = setting._replace(optimise=True).compilation()
        compilation.verify_each, module = False, new_module(compilation)
        compilation.context.script = Script(Source("schedule", script))
        rows = takewhile(lambda row: row is not pipeline.SCHEDULE, compilation.passes_to("jit"))
        compilation.run_passes(module, [*rows, pipeline.SCHEDULE], only_if_needed=True)
        return compilation, module

    def results(compilation, module, then_the_passes=False):
        compilation.context.script = None if then_the_passes else Script(Source("schedule", ""))
        rows = compilation.passes_to("jit")
        rows = rows[rows.index(pipeline.SCHEDULE) :]
        compilation.run_passes(module, rows, only_if_needed=True)
        function = compilation.link(module).function()
        first, second = (function(*[each.copy() for each in arrays]) for _ in range(2))
        return [*first, *second]  # The second call finds what the first has precomputed.

    plain = results(*lowered(""))
    compilation = setting._replace(optimise=True).compilation()
    own = compilation.schedule_of(new_module(compilation))
    for turn in range(6):
        script = "" if turn < 2 else own if turn == 5 else edited(dice, own)
        try:
            compilation, module = lowered(script)
        except toyc.ToyError as error:
            if error.diagnostics[0].location.source.name != "schedule":
                raise
            continue
        taken = steps_in(script) + take_steps(dice, module, [30, 15, 20, 8, 0, 0][turn])
        found = results(compilation, module, then_the_passes=dice.random() < 0.2)
        is_right = all(np.array_equal(*pair) for pair in zip(found, plain, strict=True))
        yield taken if is_right else f"a wrong answer after {taken}\n{script}"


def _on_a_hand_written_nest(dice, setting):
    nest, pick = draw_nest(dice.getrandbits(32), is_toy=False), dice.choice
    passed = [*pick([MATRICES] * 3 + [["x0", "x1", "x0"]]), VECTOR]
    for _ in range(3):
        module = extend.parse(as_mlir(nest, passed, setting.known_sizes), "mlir")
        function = module.body.first
        buffers = zip(function.body.arguments[1:], passed, strict=True)
        function.mark_noalias([formal for formal, actual in buffers if passed.count(actual) == 1])
        extend.run_passes(module, *(pick(PASSES) for _ in range(pick([0, 0, 1, 3]))))
        taken = take_steps(dice, module, pick([8, 20, 40]), by=extend)
        extend.run_passes(module, *(pick(PASSES) for _ in range(pick([0, 1]))))
        with patch.object(Compilation, "verify_each", False):
            results = toyc.compile(module, checked=setting.checked).main(*nest.arrays.values())
        is_right = agrees_with_python(results, nest, passed)
        yield taken if is_right else f"a wrong answer after {taken}\n{module}"


def outcomes(seed):
    """For each schedule of this seed, its steps, or a text that says what went wrong."""
    setting = fuzz.Setting.of(seed)._replace(miniature=True)
    schedules = _on_the_compilers_nests if seed % 2 else _on_a_hand_written_nest
    with setting.applied():
        return [each for each in schedules(random.Random(seed), setting) if each]


def _in_a_child(seed):
    said = in_a_child(lambda: json.dumps(outcomes(seed)))
    return json.loads(said) if said.startswith("[") else [said]


def main(wanted=10_000, first=0):
    checked, steps, faults = 0, Counter(), 0
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for seeds in (range(start, start + 50) for start in count(first, 50)):
            for seed, found in zip(seeds, pool.map(_in_a_child, seeds), strict=True):
                for each in found:
                    checked += 1
                    if isinstance(each, str):
                        faults += 1
                        print(f"seed {seed}: {each}\n", flush=True)
                    else:
                        steps.update(each)
            print(f"seed {seed}, {checked} schedules, {faults} faults", end="\r", file=sys.stderr)
            if checked >= wanted:
                print(f"{checked} schedules, {faults} faults; the steps taken: {dict(steps)}")
                return int(faults > 0)


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(main(*map(int, sys.argv[1:])))
