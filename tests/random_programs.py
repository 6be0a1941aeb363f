"""Draws a program together with what NumPy says that each of its values is."""

import operator

import numpy as np
from helpers import literal
from hypothesis import strategies as st

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
# On both sides of a vector's edges, and of the line between stores and globals.
SIZES = st.sampled_from([1, 2, 3, 4, 7, 8, 9, 17, 33, 0])


class Program:
    """Statements over the inputs `x0`, `x1`, ..., which declare `values` in order."""

    def __init__(self, inputs):
        self.inputs = {f"x{i}": array for i, array in enumerate(inputs)}
        self.values = dict(self.inputs)
        self.statements = []
        self.printed = []

    def declare(self, text, value, shape=""):
        name = f"v{len(self.values)}"
        self.statements.append(f"var {name}{shape} = {text};")
        self.values[name] = np.asarray(value)
        return name

    def with_unknown_sizes(self):
        body = "\n".join(self.statements)
        return f"def same(x) {{ return x; }}\ndef f({', '.join(self.inputs)}) {{\n{body}\n}}\n"

    def with_known_sizes(self):
        declarations = "".join(
            f"var {name}<{', '.join(map(str, a.shape))}> = {literal(a.ravel() if a.ndim else a)};\n"
            for name, a in self.inputs.items()
        )
        call = f"f({', '.join(self.inputs)});"
        return f"{self.with_unknown_sizes()}def main() {{\n{declarations}{call}\n}}\n"

    def __repr__(self):
        return self.with_known_sizes()


@st.composite
def programs(draw):
    full = draw(st.lists(SIZES, min_size=1, max_size=3).filter(lambda s: np.prod(s) < 1500))
    random = np.random.default_rng(draw(st.integers(0, 1000)))

    def array():
        shape = [size if draw(st.integers(0, 3)) < 3 else 1 for size in full]
        dropped = draw(st.sampled_from([0, 0, 1, 3]))
        return np.asarray(random.integers(-4, 5, shape[dropped:]), dtype=float)

    program = Program([array() for _ in range(draw(st.integers(1, 3)))])
    with np.errstate(all="ignore"):
        for _ in range(draw(st.integers(3, 12))):
            name = _step(draw, program)
            if draw(st.integers(0, 4)) == 4:
                _print(program, name)
    _print(program, name)
    return program


def _print(program, name):
    program.statements.append(f"print({name});")
    program.printed.append(program.values[name])


def _step(draw, program):
    names = list(program.values)[::-1]  # Hypothesis favours the first, which makes chains.
    name = draw(st.sampled_from(names))
    a = program.values[name]
    kind = draw(st.sampled_from(["binary"] * 4 + ["extreme", "reduce", "unary", "shape", "number"]))

    if kind in ("binary", "extreme"):
        other = draw(st.sampled_from([n for n in names if _broadcast(a, program.values[n])]))
        b = program.values[other]
        if kind == "binary":
            symbol = draw(st.sampled_from(list(OPERATORS)))
            return program.declare(f"{name} {symbol} {other}", OPERATORS[symbol](a, b))
        # Adding 0 hides which of two zeros won a tie.
        function = draw(st.sampled_from(["maximum", "minimum"]))
        return program.declare(f"{function}({name}, {other}) + 0", getattr(np, function)(a, b) + 0)
    if kind == "reduce" and (choices := ["max", "min"] * bool(a.size) + ["sum"] * _sums_exactly(a)):
        function = draw(st.sampled_from(choices))
        return program.declare(f"{function}({name}) + 0", getattr(np, function)(a) + 0)
    if kind == "shape":
        if a.ndim == 0:
            shape = draw(st.sampled_from([v.shape for v in program.values.values()]))
            value = np.full(shape, a)
        else:
            shapes = [a.shape[::-1], (a.size,), (a.size, 1)]
            value = a.reshape(draw(st.sampled_from(shapes)))
        return program.declare(name, value, f"<{', '.join(map(str, value.shape))}>")
    if kind == "number":
        number = draw(st.sampled_from([2, 0.1, 0, 1e308]))
        return program.declare(f"{number} * {name}", number * a)
    forms = {f"transpose({name})": a.T, f"-{name}": -a, f"same({name})": a}
    text = draw(st.sampled_from(list(forms)))
    return program.declare(text, forms[text])


def _broadcast(a, b):
    pairs = list(zip(a.shape[::-1], b.shape[::-1], strict=False))
    fits = all(m == n or 1 in (m, n) for m, n in pairs)
    return fits and np.prod(np.broadcast_shapes(a.shape, b.shape)) < 5000


def _sums_exactly(a):
    """Whether every order of addition gives the same result."""
    finite = a[np.isfinite(a)]
    return bool(np.all((finite == np.round(finite)) & (abs(finite) < 2**30)))
