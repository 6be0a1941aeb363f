"""The table that each program enters itself in, with its inputs and its peers."""

import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numba

warnings.simplefilter("ignore", numba.NumbaPerformanceWarning)
jit = numba.njit(fastmath=True)


class Program(NamedTuple):
    name: str
    toy: str
    make: Callable[..., tuple[Any, ...]]
    """Its arguments, from a generator of random numbers."""
    numpy: Callable[..., Any]
    numba: Callable[..., Any] | None = None


TABLE: list[Program] = []


def entry(*fields: Any) -> None:
    TABLE.append(Program(*fields))


def rand(*shapes: Any, then: tuple[Any, ...] = ()) -> Callable[..., tuple[Any, ...]]:
    return lambda random: (*map(random.random, shapes), *then)
