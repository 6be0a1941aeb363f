"""Formulas that choose by position, reduce up to it and nest, and operations with keywords."""

import numpy as np
import pytest
from helpers import ROOT

import toyc
from toyc.extend import Float, Formula, Int, Operand, Unary, arith

POSITIONS = ROOT / "examples" / "positions.py"


def compiled(expression, *plugins, **options):
    return toyc.compile(f"def f(x) {{ return {expression}; }}", plugins=plugins, **options).f


@pytest.mark.parametrize(
    ("expression", "oracle"),
    [
        ("pad(x * 2, width=3)", lambda x: np.pad(x * 2, 3)),
        ("pad(x)[1:] + 1", lambda x: np.pad(x, 1)[1:] + 1),
        ("sum(diag(x), axis=0)", lambda x: x),
        ("exp(causal(diag(x) * 0))", lambda x: np.tri(len(x))),
        ("cumprod(x)", np.cumprod),
    ],
)
def test_the_examples_at_any_size(expression, oracle, optimise):
    f = compiled(expression, POSITIONS, optimise=optimise, checked=True)
    for length in (130, 0, 1, 5, 37):
        x = 2.0 ** (np.arange(length) % 3 - 1)
        np.testing.assert_array_equal(f(x), oracle(x))


def formula_of(element, size=lambda n: n):
    class Custom(Formula, name="toy.custom", builtin="custom", ranks=(1,)):
        x = Operand()

        def shape(self, x):
            return [size(x[0])]

        def formula(self, read, i):
            return element(read, lambda k: read(self.x, k), i, read.shape(self.x)[0])

    return Custom


def greatest_sum_ending_here(read, x, i, n):
    def step(best, start):
        return read.emit(arith.MaximumF(best, read.sum([i + 1 - start], lambda k: x(start + k))))

    return read.reduce([i + 1], x(i), step)


def neighbours(read, x, i, n):
    def term(k):
        return read.where((i + k < 1) | (i + k > n), 0, lambda: x(i + k - 1))

    return read.sum([3], term)


def from_the_running_total(read, x, i, n):
    def step(so_far, j):
        return read.reduce([2], so_far, lambda inner, k: read.emit(arith.AddF(inner, x(j))))

    return read.reduce([n], x(i), step)


@pytest.mark.parametrize(
    ("element", "oracle"),
    [
        (greatest_sum_ending_here, lambda x, i: max(x[k : i + 1].sum() for k in range(i + 1))),
        (neighbours, lambda x, i: x[max(i - 1, 0) : i + 2].sum()),
        (from_the_running_total, lambda x, i: x[i] + 2 * x.sum()),
        (
            lambda read, x, i, n: read.where(i == 0, -1, lambda: x(i - 1)),
            lambda x, i: x[i - 1] if i else -1,
        ),
        (
            lambda read, x, i, n: read.where(i % 2 == 1, lambda: x(i // 2), 0),
            lambda x, i: i % 2 * x[i // 2],
        ),
        (
            lambda read, x, i, n: read.where(2 * i < n, lambda: x(2 * i), 0),
            lambda x, i: x[2 * i : 2 * i + 1].sum(),
        ),
    ],
)
@pytest.mark.parametrize("checked", [False, True])
def test_conditions_and_nested_reductions(element, oracle, checked):
    f = compiled("custom(x + 0)", formula_of(element), checked=checked)
    for length in (101, 0, 1, 2, 19):
        x = np.arange(length) * 5.0 % 11 - 6
        np.testing.assert_array_equal(f(x), [oracle(x, i) for i in range(length)])


@pytest.mark.parametrize("length", [4, 400], ids=["unknown sizes", "known sizes"])
@pytest.mark.parametrize(
    ("element", "words"),
    [
        (lambda read, x, i, n: read.where(i >= 1, lambda: x(i - 2), 0), "reads at the subscript"),
        (lambda read, x, i, n: read.where(i >= 1, x(i - 1), 0), "reads at the subscript"),
        (lambda read, x, i, n: read.where(i < 2, 0, lambda: x(i + 1)), "elements of an axis"),
        (lambda read, x, i, n: read.sum([i + 2], x), "elements of an axis"),
        (lambda read, x, i, n: read.where(0 < i < n, 1, 0), "cannot be tested by Python"),
        (lambda read, x, i, n: arith.NegF(x(i)), "not the operation 'arith.negf'"),
    ],
)
def test_a_condition_excuses_only_what_it_covers(element, words, length):
    with pytest.raises(toyc.ToyError, match=words):
        compiled("custom(x)", formula_of(element))(np.ones(length))


class Scale(Unary, name="toy.scale", builtin="scale"):
    by = Float()
    plus = Int(default=0)

    def compute(self, read, elements):
        scaled = read.emit(arith.MulF(elements[0], read.constant(self.by)))
        return read.emit(arith.AddF(scaled, read.constant(self.plus)))

    def gradient(self, g, y, x):
        return g.apply(Scale, by=self.by)


@pytest.mark.parametrize("x", [3.0, np.arange(200.0)], ids=["rank 0", "rank 1"])
def test_a_unary_takes_keywords(x, optimise):
    source = """def f(x) { return sum(scale(x, by=0.5) * scale(x, by=-2, plus=7)); }
        def slope(x) { return grad(f)(x); }"""
    program = toyc.compile(source, plugins=[Scale], optimise=optimise)
    assert program.f(x) == np.sum(x / 2 * (7 - 2 * x))
    np.testing.assert_array_equal(program.slope(x), 3.5 - 2 * x)


@pytest.mark.parametrize(
    ("call", "words"),
    [("scale(x)", "needs the keyword argument 'by'"), ("scale(x, by=x)", "written as a number")],
)
def test_wrong_keywords(call, words):
    with pytest.raises(toyc.ToyError, match=words):
        compiled(call, Scale)
