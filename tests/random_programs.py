"""Draws a program together with what NumPy says that each of its values is."""

import operator

import numpy as np
from helpers import literal
from hypothesis import strategies as st

OPERATORS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "%": operator.mod, "<": operator.lt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip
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
        self.values[name] = np.asarray(value, dtype=float)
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
    kinds = ["binary"] * 4 + ["extreme", "reduce", "reduce", "unary", "shape", "number"]
    kind = draw(st.sampled_from(kinds + list(DATA_STEPS)))
    if kind in DATA_STEPS and (made := DATA_STEPS[kind](draw, program, name, a)):
        return made

    if kind in ("binary", "extreme"):
        other = draw(st.sampled_from([n for n in names if _broadcast(a, program.values[n])]))
        b = program.values[other]
        if kind == "binary":
            symbol = draw(st.sampled_from(list(OPERATORS)))
            return program.declare(f"{name} {symbol} {other}", OPERATORS[symbol](a, b))
        # Adding 0 hides which of two zeros won a tie.
        function = draw(st.sampled_from(["maximum", "minimum"]))
        return program.declare(f"{function}({name}, {other}) + 0", getattr(np, function)(a, b) + 0)
    if kind == "reduce" and (made := _reduce(draw, program, name, a)):
        return made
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
    forms |= {f"{each}({name})": getattr(np, each)(a) for each in ("abs", "sqrt", "floor")}
    text = draw(st.sampled_from(list(forms)))
    return program.declare(text, forms[text])


def _reduce(draw, program, name, a):
    axis = draw(st.sampled_from([None, *range(-a.ndim, a.ndim)]))
    count = a.size if axis is None else a.shape[axis]
    choices = ["max", "min", "argmax", "argmin"] * bool(count) + ["sum"] * _sums_exactly(a)
    if not (choices := choices + ["mean"] * (count > 0 and _sums_exactly(a))):
        return None
    function, keepdims = draw(st.sampled_from(choices)), draw(st.integers(0, 1))
    keywords = f", keepdims={keepdims}" + ("" if axis is None else f", axis={axis}")
    value = getattr(np, function)(a, axis=axis, keepdims=bool(keepdims))
    return program.declare(f"{function}({name}{keywords}) + 0", value + 0)


def _size(draw, name, a, axis):
    """Ways to write one size: the compiler knows the first, traces the second, and must wait."""
    n = a.shape[axis]
    return draw(
        st.sampled_from([str(n), f"dim({name}, {axis})", f"{n} + 0", f"dim({name}, {axis}) * 1"])
    )


def _create(draw, program, name, a):
    if a.ndim == 0:
        return None
    sizes = [draw(st.sampled_from([_size(draw, name, a, k), "2 - 1"])) for k in range(a.ndim)]
    shape = [1 if size == "2 - 1" else n for size, n in zip(sizes, a.shape, strict=True)]
    text = f"zeros({', '.join(sizes)}) + arange({sizes[-1]}) * {name}"
    return program.declare(text, np.zeros(shape) + np.arange(shape[-1]) * a)


def _reshape(draw, program, name, a):
    axes = draw(st.permutations(range(a.ndim)))
    sizes, shape = [_size(draw, name, a, k) for k in axes], [a.shape[k] for k in axes]
    if a.ndim == 0 or (a.size and draw(st.booleans())):
        position = draw(st.integers(0, a.ndim))
        sizes[position : position + 1], shape[position : position + 1] = ["-1"], [-1]
    return program.declare(f"reshape({name}, {', '.join(sizes)})", a.reshape(shape))


def _matmul(draw, program, name, a):
    options = {name: a, f"transpose({name})": a.T, **program.values}
    fitting = [
        text for text, b in options.items() if b.ndim in (1, 2) and b.shape[:1] == a.shape[-1:]
    ]
    fitting = [
        text for text in fitting if _is_small_and_whole(options[text]) and options[text].size < 200
    ]
    if a.ndim not in (1, 2) or a.size > 200 or not fitting or not _is_small_and_whole(a):
        return None
    text = draw(st.sampled_from(fitting))
    return program.declare(f"{name} @ {text} + 0", a @ options[text] + 0)


def _where(draw, program, name, a):
    other = draw(st.sampled_from([n for n, b in program.values.items() if _broadcast(a, b)]))
    return program.declare(
        f"where({name}, {other}, -{name})", np.where(a, program.values[other], -a)
    )


def _loop(draw, program, name, a):
    """Two variables that swap, while the value that both started as stays in use."""
    x, y = program.declare(name, a), program.declare(name, a)
    start, end = draw(st.integers(-1, 1)), draw(st.integers(0, 3))
    inner = f"for j in range(i) {{ {y} = {y} - j; }}"
    body = f"var t = {x}; {x} = {y} * i + {name}; {y} = t; {inner}"
    program.statements.append(f"for i in range({start}, {end}) {{ {body} }}")
    first = second = a
    for i in range(start, end):
        first, second = second * float(i) + a, first
        for j in range(i):
            second = second - j
    program.values[x], program.values[y] = np.asarray(first), np.asarray(second)
    return draw(st.sampled_from([x, y]))


DATA_STEPS = {step.__name__: step for step in (_create, _reshape, _matmul, _where, _loop)}


def _is_small_and_whole(a):
    return bool(np.all((a == np.round(a)) & (abs(a) < 2**15)))


def _broadcast(a, b):
    pairs = list(zip(a.shape[::-1], b.shape[::-1], strict=False))
    fits = all(m == n or 1 in (m, n) for m, n in pairs)
    return fits and np.prod(np.broadcast_shapes(a.shape, b.shape)) < 5000


def _sums_exactly(a):
    """Whether every order of addition gives the same result."""
    finite = a[np.isfinite(a)]
    return bool(np.all((finite == np.round(finite)) & (abs(finite) < 2**30)))
