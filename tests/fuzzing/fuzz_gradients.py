"""Differentiates random programs, and compares that with finite differences.

The programs are those of `random_programs`, on numbers that have no ties, and with a loss that is
made of their last variables. The first derivative is compared with differences of NumPy's loss, and
the second with differences of the first. `make fuzz` runs it, with a count and a first seed.
"""

import io
import re
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

import fuzz
import numpy as np
import oracle
from helpers import entry_module
from random_programs import FAULTS, PRELUDE, Author, Program, execute, form, lines

STEP = 1e-6


class SmoothAuthor(Author):
    """It leaves out infinities, and what has no finite slope at some point."""

    may_return = False

    def array(self, full, is_whole):
        shape = super().array([min(n, 9) for n in full], is_whole).shape
        return np.asarray(np.random.default_rng(self.dice.getrandbits(32)).uniform(-2, 2, shape))

    def inexact(self, a):
        return self.pick(
            [
                form(f"{name}({{}})", f"np.{name}({{}})", a)
                for name in ("tanh", "sin", "cos", "arctan")
            ]
            + [
                form("exp(sin({}))", "np.exp(np.sin({}))", a),
                form("log(1 + {} ** 2)", "np.log(1 + {} ** 2)", a),
                form("({0} / (2 + cos({1})))", "real({0} / (2 + np.cos({1})))", a, self.name()),
                form(
                    "((2 + sin({})) ** sin({}))",
                    "real((2 + np.sin({})) ** np.sin({}))",
                    a,
                    self.name(),
                ),
                form(
                    "arctan2({}, 2 + sin({}))",
                    "real(np.arctan2({}, 2 + np.sin({})))",
                    a,
                    self.name(),
                ),
            ]
        )

    def expression(self, depth):
        if depth and self.dice.random() < 0.2:
            return form("({})", None, self.inexact(self.expression(depth - 1)))
        while True:
            text = super().expression(depth)
            if not re.search(r"sqrt|1e\+308| [/%] (?!\(2 \+|3 - 1|2\))", text.toy):
                return text


class Loss:
    def __init__(self, program):
        self.inputs = program.inputs
        self.statements = tuple(each for each in program.statements if "print" not in each.head.toy)
        heads = " ".join(each.head.toy.split("=")[0] for each in self.statements)
        declared = re.findall(r"v\d+", " ".join(re.findall(r"var [v\d, ]+", heads)))
        self.names = [*self.inputs, *declared]

    def variables(self, inputs):
        variables, printed = execute(self.statements, inputs)
        oracle.require(not any(isinstance(each, Exception) for each in printed))
        return variables

    def __call__(self, x):
        variables = self.variables(self.inputs | {"x0": x})
        return sum(np.sin(variables[name] + k).sum() for k, name in enumerate(self.names))

    def source(self, order):
        body = "\n".join(lines(self.statements, "toy", 1))
        total = " + ".join(f"sum(sin({name} + {k}))" for k, name in enumerate(self.names))
        names = ", ".join(self.inputs)
        derivative = [f"grad(loss)({names})", f"grad(slope)({names}, along)"][order - 1]
        return f"""{PRELUDE}
def loss({names}) {{\n{body}\n  return {total};\n}}
def slope({names}, along) {{ return sum(grad(loss)({names}) * along); }}
def f({names}, along) {{ return {derivative}; }}
"""


def difference(function, x, direction):
    """The slope along a direction. A kink or a jump nearby makes the point unsuitable."""
    before, here, after = (function(np.asarray(x + k * STEP * direction)) for k in (-1, 0, 1))
    left, right = (here - before) / STEP, (after - here) / STEP
    oracle.require(abs(left - right) < 1e-3 * (1 + abs(right)) and abs(right) < 1e4)
    return (left + right) / 2


def compiled(loss, order, setting, along):
    arrays = [*loss.inputs.values(), along]
    shapes = fuzz.shapes_of(Program(dict(enumerate(arrays)), ()), setting)
    compilation = setting.compilation()
    with setting.applied():
        code = compilation.link(entry_module(loss.source(order), shapes, compilation)).function()

    def gradient(x):
        with redirect_stdout(io.StringIO()):
            return code(x, *arrays[1:])[0]

    return gradient


def fault_in(seed, setting):
    """An empty text if all is well, or "skipped" if finite differences cannot judge it."""
    numbers, are_finite, real = np.random.default_rng(seed), [], oracle.real

    def noting(value):
        are_finite.append(np.isfinite(real(value)).all())
        return real(value)

    try:
        with patch.multiple(oracle, exact=noting, real=noting), np.errstate(all="ignore"):
            loss = Loss(SmoothAuthor(seed).program())
            x = loss.inputs["x0"]
            along, across = (np.asarray(numbers.uniform(-1, 1, x.shape)) for _ in range(2))
            expected = [difference(loss, x, along)]
    except FAULTS:
        return "skipped"
    gradient = compiled(loss, 1, setting, along)
    actual = [np.sum(gradient(x) * along)]
    if np.isnan(actual[0]) and not all(are_finite):
        return "skipped"  # As in JAX, a NaN that is overwritten can still reach the gradient.
    if seed % 3 == 0:
        try:
            expected.append(difference(lambda x: np.sum(gradient(x) * along), x, across))
            actual.append(np.sum(compiled(loss, 2, setting, along)(x) * across))
        except oracle.Unsuitable:
            pass
    is_right = gradient(x).shape == x.shape and np.allclose(actual, expected, 1e-4, 1e-4)
    return "" if is_right else f"{actual}, not {expected}\n{loss.source(1)}"


def report(seed):
    return fuzz.first_fault(fault_in, seed, fuzz.Setting.all_for(seed))


if __name__ == "__main__":
    fuzz.warm_up()
    sys.exit(fuzz.run_seeds(report, *map(int, sys.argv[1:])))
