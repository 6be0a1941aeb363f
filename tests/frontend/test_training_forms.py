"""Updates that scatter, sorting, products, and arithmetic on structs, each against NumPy."""

import numpy as np
import pytest
from helpers import called, error_of, main, run

import toyc

A = np.arange(24.0).reshape(2, 3, 4) - 7
ROWS = np.array([2, 0, 2, -1])


@pytest.mark.parametrize(
    "update",
    [
        "a[[1, 0, 1]] = a[0] * [[[1]], [[2]], [[3]]]",
        "a[[1, 1]] += a[::-1]",
        "a[:, rows] = rows * 1",
        "a[:, rows, 1:3] *= 2",
        "a[[[0], [1]], rows] -= rows",
        "a[rows % 2, rows, rows] = [1, 2, 3, 4]",
        "a[:, rows[:0]] = 5",
    ],
)
def test_an_update_through_a_gather(update):
    names = {"a": A.copy(), "rows": ROWS}
    exec(update, names)
    source = f"def f(a, rows) {{ var old = a; {update}; return {{a, old}}; }}"
    for optimise, known_sizes in (True, False), (False, True):
        found = called(source, A, ROWS, optimise=optimise, known_sizes=known_sizes)
        np.testing.assert_array_equal(found, [names["a"], A])


def test_sorting_is_stable_and_puts_nan_last():
    f = toyc.compile("def f(a) { return {sort(a, axis=0), argsort(a, axis=0)}; }").f
    random = np.random.default_rng(0)
    for size in 0, 2, 3, 17, 64, 1000:
        a = random.choice([np.nan, -np.inf, -0.0, 0.0, 1, 2, np.inf], (size, 2))
        values, order = f(a)
        assert values.tobytes() == np.sort(a, 0, kind="stable").tobytes()
        np.testing.assert_array_equal(order, np.argsort(a, 0, kind="stable"))


V, W = np.array([3.0, 0, -1, 2]), np.array([1.0, 10, 100, 1000])


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ("return prod(v);", [0, -6, 0, 0]),
        ("return prod(v * [0, 1, 1, 1]);", [0, 0, 0, 0]),
        ("return prod(v + 2);", [8, 20, 40, 10]),
        ("return sum(sort(v) * w);", [1000, 10, 1, 100]),
        ("return sum(argsort(v) * v);", [2, 1, 3, 0]),
        ("return sum(v * stop_gradient(v));", V),
        ("return sum([v, 2 * v][:, [0, 0, 3]]);", [6, 0, 0, 3]),
        ("var a = v; a[[1, 2, 1]] = 2 * v[[0, 0, 3]]; return sum(a * w);", [201, 0, 0, 1020]),
        ("var a = v; a[[1, 1]] += v[[0, 3]]; return sum(a * w);", [1, 10, 100, 1010]),
    ],
)
def test_a_gradient(body, wanted):
    source = f"def g(v, w) {{ {body} }} def f(v, w) {{ return grad(g)(v, w); }}"
    for known_sizes in True, False:
        np.testing.assert_array_equal(called(source, V, W, known_sizes=known_sizes)[0], wanted)


STRUCTS = "struct Pair { var a; var b; } struct Nest { Pair p; var c; }\n"


def test_arithmetic_goes_field_by_field(optimise):
    body = """
        Nest n = {{[1, 4], 9}, 16};
        var m = 2 * -sqrt(n) + n;
        m /= {{1, 2}, 4};
        var x, y = {0, 0};
        x, y = maximum(m.p, 0);
        x, y = {y, x};
        print(m.p.a, m.p.b, m.c, x, y);"""
    found = run(STRUCTS + main(body), optimise).split()
    assert list(map(float, found)) == [-1, 0, 1.5, 2, 1.5, 0, 0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("var a = [1, 2]; a[[0, 2]] = 1; print(a);", "out of range"),
        ("var a = [1, 2]; a[[0.5]] = 1; print(a);", "whole number"),
        ("var a = [1, 2]; a[[0, 1]] = [1, 2, 3]; print(a);", "3"),
        ("print(zeros(2, 2, 2)[[0], :, [1]]);", "subscript"),
        ("print(sort(1));", "axis"),
        ("Pair p = {1, 2}; print((p + {1, 2, 3}).a);", "layout"),
        ("Pair p = {1, 2}; print((p + [1, 2]).a);", "rank 0"),
        ("Pair p = {1, 2}; print(sum(p));", "struct"),
        ("var a = 1; a, b = {1, 2};", "'b'"),
        ("var a, b = {1, 2}; a, b = {1, 2, 3};", "3"),
    ],
)
def test_an_error(body, message):
    assert message in error_of(STRUCTS + main(body)).splitlines()[0].partition("error: ")[2]
