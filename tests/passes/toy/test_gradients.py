"""`grad`, against derivatives worked out by hand or by finite differences."""

import os

import numpy as np
import pytest
from helpers import (
    called,
    error_of,
    exported,
    lowered,
    main,
    run,
    run_counting_allocations,
    run_ir,
    shown,
    through_mlir_opt,
)

import toyc
from toyc.dialects import toy
from toyc.driver.compilation import Compilation

X = np.random.default_rng(0).uniform(0.1, 0.9, (3, 4))


@pytest.fixture(autouse=True)
def verify_only_in_the_soak(monkeypatch):
    """Gradients are long, and verifying after each pass would take most of the time."""
    monkeypatch.setattr(Compilation, "verify_each", "TOYC_SOAK" in os.environ)


def gradient(body, x, *, order=1, **settings):
    """Of a function of `x` and `one`. The second order is that of the first's squared length."""
    source = f"""def loss(x, one) {{ {body} }}
        def squares(x, one) {{ return sum(grad(loss)(x, one) ** 2); }}
        def f(x, one) {{ return value_and_grad({["loss", "squares"][order - 1]})(x, one); }}"""
    return called(source, x, 1, **settings)


def assert_right(body, order=1):
    """Along two directions. The compiled value is what is differenced, in one unoptimised call."""
    _, actual = gradient(body, X, order=order)
    name = ["loss(x, one)", "sum(grad(loss)(x, one) ** 2)"][order - 1]
    source = f"""def loss(x, one) {{ {body} }} def at(x, one) {{ return {name}; }}
        def f(points, one) {{
          var values = zeros(dim(points, 0));
          for k in range(dim(points, 0)) {{ values[k] = at(points[k], one); }}
          return values;
        }}"""
    ways = np.random.default_rng(1).normal(size=(2, *X.shape))
    (values,) = called(source, X + 1e-6 * np.r_[ways, -ways], 1, optimise=False, known_sizes=True)
    expected = (values[:2] - values[2:]) / 2e-6
    np.testing.assert_allclose((actual * ways).sum((1, 2)), expected, rtol=1e-5, atol=1e-7)


SMOOTH = [
    "tan(x) + arcsin(x) * arccos(x) + arctan(x) * log1p(x) - expm1(x) / sqrt(x)",
    "exp(x) * log(x) + tanh(x) * sin(x) - cos(-x) * abs(x - 0.5)",
    "x ** x[0] + arctan2(x, x[1]) + (7.3 * x) % x[2] + x // 0.3 * floor(5 * x) * sign(x)",
    "max(x, axis=0) * min(x) + mean(x, axis=1, keepdims=1) * std(x, axis=(0, 1))",
    "where(x > 0.5, x[0], x * x) + clip(x, 0.3, x[1]) + maximum(x, x[2]) * argmax(x)",
    "x[:one] * x[:, :one] + x[:2 + one]",
    "(x @ x[0]) @ x + x[:, 0] @ x[:, 1] + (transpose(x) @ x)[1]",
    "[x, -x * x] @ transpose(x) + (x[None][:one] @ [transpose(x), transpose(x)])",
    "x[0] @ transpose([x, x * x], axes=(0, 2, 1)) + [x, x] @ x[1]",
    "x[[2, 0, 2]] * x[[[0], [0], [1]], [3, 3, 1, 0]] + sum(x[x > 0.5] ** 2)",
    "cumsum(x, axis=0) * reshape(cumsum(x), 3, -1) + concatenate([x[:one], x[:0:-1]]) ** 2",
    "linspace(x[0], x[1], 3) * x",
]


@pytest.mark.parametrize("expression", SMOOTH)
def test_the_rules(expression):
    assert_right(f"return sum(sin({expression}));")


PROGRAMS = {
    "updates": "x[1, ::2] = x[0, :one]; x[2] *= x[1]; x[x > 0.6] -= x[0, 0]; return sum(x ** 3);",
    "a nest with a branch": """for i in range(1, 3) { for j in range(3, 0, -1) {
          if x[i, j] > 0.4 { x[i, j] *= x[i - 1, j - 1]; } else { x[i, j] += sin(x[0, j]); } } }
        return sum(x * x);""",
    "sizes that change": """var s = x[0, 0];
        for i in range(1, 4) { s += sum(tanh(s * x[:i, i:]) * x[:, :1][:i]); }
        return s;""",
    "a while with exits": """var i = 0;
        while 1 { i += 1; if i == 2 { continue; } x = sin(x * x[1]);
          if i > 3 { return sum(x); } }""",
}


@pytest.mark.parametrize("order", [1, 2])
@pytest.mark.parametrize("name", PROGRAMS)
def test_through_statements(name, order):
    assert_right(PROGRAMS[name], order)


def test_at_ties_and_kinks_it_answers_as_jax_does():
    kinks = {
        "sum(abs(x - 1))": [-1, 1, 1],
        "max(x)": [0, 0.5, 0.5],
        "sum(minimum(x, 1))": [1, 0.5, 0.5],
        "sum(clip(x, 0, 2))": [0.5, 1, 1],
        "sum(x ** 0 + x ** 1 + x ** 2)": [1, 3, 3],
        "sum(0 ** (x + 1))": [0, 0, 0],
        "sum(sqrt(x))": [np.inf, 0.5, 0.5],
    }
    source = "".join(f"def f{k}(x) {{ return {each}; }}" for k, each in enumerate(kinks))
    body = "".join(f"print(grad(f{k})([0, 1, 1]));" for k in range(len(kinks)))
    assert run(source + main(body)) == "".join(map(shown, kinks.values()))


def test_an_inner_gradient_does_not_confuse_its_variable_with_the_outer_one():
    source = """def add(y, x) { return x + y; }
        def outer(x) { return x * grad(add)(x, x); }
        def product(x) { var s = 1; for i in range(4) { s *= x; } return s; }
        def first(x) { return grad(product)(x); }
        def second(x) { return grad(first)(x); }"""
    assert run(source + main("print(grad(outer)(3), grad(second)(2));")) == shown([1, 24 * 2])


def test_a_mixed_derivative_of_a_power_at_the_exponent_zero():
    source = "def power(a, b) { return a ** b; } def by_base(b, a) { return grad(power)(a, b); }"
    assert run(source + main("print(grad(by_base)(0, 4));")) == shown(1 / 4)


def test_a_saved_slice_whose_size_only_the_tape_needs():
    source = """def f(x, data) {
        var i = 0;
        while i < 2 { x[i:] *= data[i:]; i += 1; }
        return sum(x);
      }"""
    assert run(source + main("print(grad(f)([1, 1, 1], [2, 3, 5]));")) == shown([2, 3 * 3, 5 * 5])


def test_the_function_runs_once_and_a_struct_gets_its_fields():
    source = """struct Pair { var used; var unused; }
        def f(Pair p) { for i in range(2) { print(i); p.used *= p.used; } return p.used; }"""
    body = "var g = grad(f)({2, [1, 2]}); print(g.used, g.unused);"
    assert run(source + main(body)) == shown(0) + shown(1) + shown([4 * 2**3, 0, 0])


@pytest.mark.parametrize(
    ("step", "kept"),
    [
        ("x[i] = 2 * x[i - 1] + x[i];", []),
        ("s += sin(data[i]) * x[i];", []),
        ("x[i] = sin(x[i - 1]);", [toy.tensor()]),
        ("x = exp(x) + data;", [toy.tensor(1000)]),
    ],
)
def test_a_loop_keeps_only_what_is_needed(step, kept):
    f = f"def f(x, data) {{ var s = 0; for i in range(1, 9) {{ {step} }} return s + sum(x); }}"
    module = lowered(f + main("print(grad(f)(zeros(1000), arange(1000)));"), "mlir")
    assert [op.value.type for op in module.find(toy.Push)] == kept


TAPED = """def f(x) {
      for i in range(1, 300) { if x[i] > -1 { x[i] *= x[i - 1]; } }
      for i in range(3) { x = x * x; }
      return x[-1];
    }""" + main("print(grad(f)(ones(300))[::100]);")


def test_going_back_through_updates_copies_nothing(tmp_path):
    done, allocated, freed = run_counting_allocations(exported(TAPED), tmp_path)
    assert done.stdout == shown([8, 8, 8])
    assert allocated == freed < 40


@pytest.mark.parametrize("stage", ["mlir", "mlir-tensor", "mlir-affine"])
def test_a_tape_passes_through_real_mlir(stage):
    assert run_ir(through_mlir_opt(lowered(TAPED, stage))) == shown([8, 8, 8])


PLUGIN = """
from toyc.extend import Reduction, Unary, arith, math

class Sinh(Unary, name="my.sinh", builtin="sinh", scalar=math.Sinh):
    def gradient(self, g, y, x):
        return g * (1 + y * y).apply("sqrt")

class Squares(Reduction, name="my.squares", builtin="squares"):
    def combine(self, read, so_far, element):
        return read.emit(math.Fma(element, element, so_far))

    def gradient(self, g, y, x):
        return 2 * x * g

class Clip(Unary, name="my.clip", builtin="clip", scalar=math.Cosh): ...

class Wrong(Unary, name="my.wrong", builtin="wrong", scalar=math.Cosh):
    def gradient(self, g, y, x):
        return g[1:]
"""


def test_a_plug_in_may_declare_a_gradient(tmp_path):
    (tmp_path / "rules.py").write_text(PLUGIN)
    source = """def right(x) { return sum(squares(sinh(x), axis=1)) + sum(clip(floor(x))); }
        def lacking(x) { return sum(clip(x)); }
        def misshapen(x) { return sum(wrong(x)); }"""
    source += "".join(
        f"def of_{f}(x) {{ return grad({f})(x); }}" for f in ("right", "lacking", "misshapen")
    )
    program = toyc.compile(source, plugins=[tmp_path / "rules.py"])
    np.testing.assert_allclose(program.of_right(X), np.sinh(2 * X))
    with pytest.raises(toyc.ToyError, match="cannot differentiate 'clip'"):
        program.of_lacking(X)
    with pytest.raises(
        toyc.ToyError, match="shape 3x4, but this operation's gradient has the shape 2x4"
    ):
        program.of_misshapen(X)


def test_an_error_in_the_function_stands():
    source = "def f(x) { var unused = x[5]; return sum(x); }"
    assert "out of range" in error_of(source + main("print(grad(f)([1]));"))


UNUSED = {
    "a norm that an `if` guards": (
        "var n = sqrt(sum(x * x)); var y = sum(x); if n > 0 { y = y / n; } return y;",
        "return sum(x);",
    ),
    "a value that a branch may overwrite": (
        "x = x * 2; if x[0] > 0 { x = arange(3); } return sum(sin(x + 1));",
        "return sum(sin(x * 2 + 1));",
    ),
    "the last state of a loop": (
        "var s = x; var y = 0; for i in range(1) { y += sum(s * s + s); s = sqrt(s); } return y;",
        "return sum(x * x + x);",
    ),
    "a loop that does not run": (
        "var r = log(x); var y = sum(x * x * x); for i in range(sum(x)) { y += sum(r); } return y;",
        "return sum(x * x * x);",
    ),
}


@pytest.mark.parametrize("name", UNUSED)
def test_a_value_that_is_unused_on_the_path_taken_adds_nothing(name, optimise):
    """To the first derivative and to the second."""
    derivatives = """def g(x) { return sum(grad(f)(x)); }
        def main() { print(grad(f)(zeros(3))); print(grad(g)(zeros(3))); }"""
    got, written_out = (
        run(f"def f(x) {{ {body} }} {derivatives}", optimise) for body in UNUSED[name]
    )
    assert "nan" not in written_out
    assert got == written_out
