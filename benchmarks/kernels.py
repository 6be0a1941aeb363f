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


def figures() -> Iterator[Figure]:
    random = np.random.default_rng(0)
    arrays = {label: (random.random(size), random.random(size)) for label, size in SIZES.items()}
    compiled = {text: toyc.compile(f"def f(a, b) {{ return {text}; }}").f for text, _, _ in KERNELS}
    yield _temporaries(compiled[KERNELS[-1][0]], *arrays["16 M"])
    for text, peer, target in KERNELS:
        for label, (a, b) in arrays.items():
            ours, theirs = partial(compiled[text], a, b), partial(peer, a, b)
            np.testing.assert_allclose(ours(), theirs(), rtol=1e-12)
            seconds = side_by_side(ours, theirs, rounds=15, calls=max(1, 10_000_000 // a.size))
            speed = seconds[1] / seconds[0]
            yield Figure(f"{text}, {label}", speed, "x NumPy's speed", target, seconds=(*seconds,))


def _temporaries(function: Callable[..., Any], a: Any, b: Any) -> Figure:
    """It runs before NumPy's own temporaries raise the peak. One temporary would be 128 MB."""
    function(a[:100], b[:100])
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    function(a, b)
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return Figure("sum((a - b) * (a - b)), 16 M: memory", growth / 1024, "MB more", at_most=1)
