"""Kernels called through the Python API, beside NumPy."""

import resource
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from measuring import Figure, side_by_side

import toyc

SIZES = {"65,536": 65_536, "16 M": 16 << 20}

# The expression, NumPy's way to compute it, and the least speed against that.
KERNELS: list[tuple[str, Callable[..., Any], float]] = [
    ("max(a)", lambda a, b: a.max(), 0.8),
    ("sum(a)", lambda a, b: a.sum(), 0.8),
    ("sum((a - b) * (a - b))", lambda a, b: ((a - b) * (a - b)).sum(), 3),
]


def _softmax(a: Any) -> Any:
    e = np.exp(a - a.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def _iterate(a: Any) -> Any:
    x = a
    for _ in range(10_000):
        x = x * 0.5 + 1
    return x


# Each kind of kernel that has no target yet: a body, NumPy's way, and the side of the matrices.
UNTUNED: dict[str, tuple[str, Callable[..., Any], int]] = {
    "sum(a, axis=0)": ("", lambda a, b: a.sum(0), 2048),
    "max(a, axis=1)": ("", lambda a, b: a.max(1), 2048),
    "argmax(a, axis=1)": ("", lambda a, b: a.argmax(1), 2048),
    "transpose(a) * b": ("", lambda a, b: a.T * b, 2048),
    "where(a > b, a, b * b)": ("", lambda a, b: np.where(a > b, a, b * b), 2048),
    "a % b": ("", lambda a, b: a % b, 2048),
    "exp(a)": ("", lambda a, b: np.exp(a), 2048),
    "a + arange(dim(a, 1))": ("", lambda a, b: a + np.arange(a.shape[1]), 2048),
    "softmax by rows": (
        "var e = exp(a - max(a, axis=1, keepdims=1)); return e / sum(e, axis=1, keepdims=1);",
        lambda a, b: _softmax(a),
        2048,
    ),
    "a @ b": ("", lambda a, b: a @ b, 512),
    "10,000 steps of a loop": (
        "var x = a; for i in range(10000) { x = x * 0.5 + 1; } return x;",
        lambda a, b: _iterate(a),
        4,
    ),
}


def untuned_figures() -> Iterator[Figure]:
    random = np.random.default_rng(0)
    for name, (body, peer, side) in UNTUNED.items():
        function = toyc.compile(f"def f(a, b) {{ {body or f'return {name};'} }}").f
        yield _against_numpy(
            f"{name}, {side} x {side}", function, peer, *random.random((2, side, side)), 0, 5
        )


def _against_numpy(
    work: str,
    function: Callable[..., Any],
    peer: Callable[..., Any],
    a: Any,
    b: Any,
    target: float,
    rounds: int,
) -> Figure:
    ours, theirs = partial(function, a, b), partial(peer, a, b)
    np.testing.assert_allclose(ours(), theirs(), rtol=1e-12)
    calls = max(1, 10_000_000 // a.size) if target else 1
    seconds = side_by_side(ours, theirs, rounds=rounds, calls=calls)
    return Figure(work, seconds[1] / seconds[0], "x NumPy's speed", target, seconds=(*seconds,))


def figures() -> Iterator[Figure]:
    random = np.random.default_rng(0)
    arrays = {label: (random.random(size), random.random(size)) for label, size in SIZES.items()}
    compiled = {text: toyc.compile(f"def f(a, b) {{ return {text}; }}").f for text, _, _ in KERNELS}
    yield _temporaries(compiled[KERNELS[-1][0]], *arrays["16 M"])
    for text, peer, target in KERNELS:
        for label, (a, b) in arrays.items():
            yield _against_numpy(f"{text}, {label}", compiled[text], peer, a, b, target, 15)


def _temporaries(function: Callable[..., Any], a: Any, b: Any) -> Figure:
    """It runs before NumPy's own temporaries raise the peak. One temporary would be 128 MB."""
    function(a[:100], b[:100])
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    function(a, b)
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return Figure("sum((a - b) * (a - b)), 16 M: memory", growth / 1024, "MB more", at_most=1)
