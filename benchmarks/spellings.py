"""Two natural ways to write one computation should take about the same time."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from measuring import Figure, side_by_side

import toyc


def _loops(order: str, body: str, result: str = "zeros(n, n)") -> str:
    heads = "".join(f"for {variable} in range(n) {{ " for variable in order)
    return f"var c = {result}; {heads}{body}{' }' * len(order)} return c;"


PRODUCT = "c[i, j] = c[i, j] + a[i, k] * b[k, j];"
PAIRS = {
    "`exp` in a loop, and of the array": (
        _loops("ij", "c[i, j] = exp(a[i, j]) * 2;"),
        "return exp(a) * 2;",
    ),
    "loops down columns, and along rows": (
        _loops("ji", "c[i, j] = a[i, j] + b[i, j];"),
        _loops("ij", "c[i, j] = a[i, j] + b[i, j];"),
    ),
    "a product with loops k, j, i, and i, j, k": (_loops("kji", PRODUCT), _loops("ijk", PRODUCT)),
    "a loop that finds a maximum, and `max`": (
        "var m = 0; for i in range(n) { for j in range(n) { m = maximum(m, a[i, j]); } } return m;",
        "return max(a);",
    ),
    "`pow(a, 2)`, and `a * a`": ("return pow(a, 2);", "return a * a;"),
    "`a[:, 3:4]`, and a reshape": (
        "var k = n - 597; return b + a[:, k:k + 1];",
        "var k = n - 597; return b + reshape(a[:, k], -1, 1);",
    ),
    "`(transpose(a) * 3)[j, i]`, and `a[i, j] * 3`": (
        _loops("ij", "c[i, j] = (transpose(a) * 3)[j, i];"),
        _loops("ij", "c[i, j] = a[i, j] * 3;"),
    ),
}


def figures() -> Iterator[Figure]:
    arguments = np.random.default_rng(0).random((2, 600, 600))
    for work, bodies in PAIRS.items():
        texts = (f"def f(a, b) {{ var n = dim(a, 0); {body} }}" for body in bodies)
        first, second = (partial(toyc.compile(text).f, *arguments) for text in texts)
        np.testing.assert_array_equal(first(), second())
        seconds = side_by_side(first, second, rounds=3, warm=True)
        yield Figure(work, max(seconds) / min(seconds), "x apart", 0, 2, (*seconds,))
