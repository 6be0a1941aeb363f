"""Whole programs of the kinds in NPBench and PolyBench, each written from its mathematics.

The Toy is written as a NumPy user would write it, and is not to be respelled for speed. No
contender changes its arguments.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from measuring import side_by_side

import toyc
from programs import linear_algebra, others, stencils  # noqa: F401
from programs.table import TABLE


class Race(NamedTuple):
    name: str
    seconds: list[float]
    """toyc's, NumPy's and, if it has a version, Numba's."""

    @property
    def speed(self) -> float:
        return min(self.seconds[1:]) / self.seconds[0]


def races() -> Iterator[Race]:
    for program in TABLE:
        arguments = program.make(np.random.default_rng(2024))
        functions = toyc.compile(program.toy).f, program.numpy, program.numba
        contenders = [partial(each, *arguments) for each in functions if each]
        expected = program.numpy(*arguments)
        for contender in contenders:
            _require_agreement(contender(), expected)
        yield Race(program.name, side_by_side(*contenders, rounds=3, warm=True))


def _require_agreement(actual: Any, expected: Any) -> None:
    sides = (each if isinstance(each, tuple) else (each,) for each in (actual, expected))
    for ours, theirs in zip(*sides, strict=True):
        tolerance = 1e-10 * max(1.0, np.abs(theirs).max())
        np.testing.assert_allclose(ours, theirs, rtol=1e-8, atol=tolerance, equal_nan=False)
