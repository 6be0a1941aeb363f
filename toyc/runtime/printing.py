"""Formats a tensor as the tutorial's compiler prints it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod

DEFAULT_PRECISION = 6

_PIECE = 1 << 14


def element_format(precision: int | None) -> str:
    """A format for `%` and for C's `printf`. `None` asks for Python's `repr`, which C lacks."""
    return "%r " if precision is None else f"%.{precision}f "


def pieces(values: Sequence[float], shape: Sequence[int], element: str) -> Iterator[str]:
    """The text, a bounded amount at a time. Each step of an axis but the last ends a line."""
    return _axis(values, shape or [1], element)


def _axis(values: Sequence[float], shape: Sequence[int], element: str) -> Iterator[str]:
    size, *inner = shape
    stride, weight = prod(inner), prod(each or 1 for each in inner)
    if weight > _PIECE:
        for i in range(size):
            yield from _axis(values[i * stride : (i + 1) * stride], inner, element)
            yield "\n"
        return
    step = element
    for each in reversed(inner):
        step = step * each + "\n"
    for start in range(0, size, _PIECE // weight):
        end = min(size, start + _PIECE // weight)
        yield step * (end - start) % tuple(values[start * stride : end * stride])
