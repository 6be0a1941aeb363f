"""The forms that Toy shares with NumPy, each against NumPy, with sizes known and unknown."""

from itertools import product

import numpy as np
import pytest
from helpers import called

import toyc

A = np.arange(24.0).reshape(2, 3, 4) - 7
V = np.array([3.0, -1, 2, 0])

# An expression of `a`, `v` and `one`, and its NumPy if that differs. `v[:one]` may have any size.
FORMS = {
    "-v ** 2 // 3 * 2 ** -1": None,
    "a[::-1, 1::2, -2::-2]": None,
    "v[::9007199254740992] + v[::-9007199254740992]": "v[:1] + v[-1:]",
    "a[1, None, :, None, -1]": None,
    "a[[[0], [1]], [2, 0, -1]]": None,
    "a[v[3:3 + one], [2, 0], [1, 1]]": "a[0, [2, 0], 1]",
    "max(a, axis=(-1, 0), keepdims=1)": "a.max((-1, 0), keepdims=True)",
    "std(a, axis=(0, 2)) + std(v)": "a.std((0, 2)) + v.std()",
    "transpose(a, axes=(1, -1, 0))": "a.transpose(1, 2, 0)",
    "v @ transpose(a, axes=(0, 2, 1))": "v @ a.transpose(0, 2, 1)",
    "a[:one] @ transpose(a, axes=(0, 2, 1))": "a[:1] @ a.transpose(0, 2, 1)",
    "a[:, None] @ a[:one, :, :, None][0, :, :]": "a[:, None] @ a[0, :, :, None]",
    "concatenate([a, a[:, :0], a[:, ::2]], axis=-2)": "np.concatenate([a, a[:, ::2]], 1)",
    "concatenate([[1, 2], [3, 4]])": "[1, 2, 3, 4]",
    "cumsum(a, axis=1) + cumsum(a, axis=-1)": "a.cumsum(1) + a.cumsum(-1)",
    "cumsum(a) + cumsum(one)": "a.cumsum() + 1",
    "linspace(0.1, 0.7, 6 + one)": "np.linspace(0.1, 0.7, 7)",
    "linspace(v, 1, 3)": "np.linspace(v, 1, 3)",
    "concatenate([linspace(2, 3, one), linspace(2, 3, 0)])": "[2]",
    "eye(3 * one) - ones(3, 1)": "np.eye(3) - 1",
    "a[a[:, :, 0] > 0]": None,
    "a[:, [[2, 0], [1, -1]], 1:3]": None,
    "a[[1, 1, 0], ::-2] + a[1:, :2, [3, 0, 0, 1]]": None,
    "sort(abs(a), axis=1) + sort(v)": "np.sort(abs(a), 1) + np.sort(v)",
    "argsort(a % 3) + argsort(v[:one])": "np.argsort(a % 3, kind='stable')",
    "argsort(sqrt(v) / v)": "[0, 2, 1, 3]",
    "prod(a, axis=(0, 1)) + prod(v[:0]) + stop_gradient(v)": "a.prod((0, 1)) + 1 + v",
}


@pytest.mark.parametrize("form", FORMS)
def test_an_expression(form):
    expected = eval(FORMS[form] or form, {"np": np, "a": A, "v": V})
    for optimise, known_sizes in ((True, False), (False, True)):
        source = f"def f(a, v, one) {{ return {form}; }}"
        (actual,) = called(source, A, V, 1, optimise=optimise, known_sizes=known_sizes)
        assert actual.shape == np.shape(expected)
        np.testing.assert_allclose(actual, expected, rtol=1e-15 * ("std" in form))


@pytest.mark.parametrize("step", [-3, -1, 2])
def test_every_slice_with_a_step(step):
    source = f"def f(a, i, j) {{ a[i:j:{step}] += 10; return {{a, a[i::{step}], a[:j:{step}]}}; }}"
    f = toyc.compile(source).f
    for size, i, j in product([0, 5], range(-7, 8), range(-7, 8)):
        a = np.arange(float(size))
        actual = f(a, i, j)
        a[i:j:step] += 10
        assert [each.tolist() for each in actual] == [
            each.tolist() for each in (a, a[i::step], a[:j:step])
        ]


SPECIAL = np.array(
    [0, -0.0, 0.1, -0.1, 0.5, -0.5, 1, -1, 1.5, 2.5, -2.5, 7, 5e-324, 1e308, 2.0**53]
)
SPECIAL = np.append(SPECIAL, [np.inf, -np.inf, np.nan])

EXACT = {
    "x // y": lambda x, y: x // y,
    "ceil(x)": lambda x, y: np.ceil(x),
    "round(x)": lambda x, y: np.round(x),
    "sign(x)": lambda x, y: np.sign(x),
    "clip(x, y, 1)": lambda x, y: np.clip(x, y, 1),
    "clip(x, -1, y)": lambda x, y: np.clip(x, -1, y),
    "clip(x, 0, 1)": lambda x, y: np.clip(x, 0.0, 1),
    "clip(x, -1, -0)": lambda x, y: np.clip(x, -1, -0.0),
}


def test_what_is_numpys_bit_for_bit(optimise):
    x, y = (each.ravel() for each in np.meshgrid(SPECIAL, SPECIAL))
    found = called(f"def f(x, y) {{ return {{{', '.join(EXACT)}}}; }}", x, y, optimise=optimise)
    for actual, (form, oracle) in zip(found, EXACT.items(), strict=True):
        with np.errstate(all="ignore"):
            assert list(map(repr, actual)) == list(map(repr, oracle(x, y))), form


def test_the_other_functions_are_within_two_ulp():
    names = ["tan", "arcsin", "arccos", "arctan", "log1p", "expm1"]
    x = np.append(SPECIAL, np.linspace(-1, 1, 101))
    calls = ", ".join(f"{name}(x)" for name in names)
    found = called(f"def f(x) {{ return {{{calls}, arctan2(x, x[::-1])}}; }}", x)
    with np.errstate(all="ignore"):
        expected = [*(getattr(np, name)(x) for name in names), np.arctan2(x, x[::-1])]
    np.testing.assert_allclose(found, expected, rtol=2 * 2.0**-52)
