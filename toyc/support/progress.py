"""Shows on a terminal which step a long compile has reached."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

_PATIENCE = 0.5
"""In seconds. A compile that is over by then shows nothing."""


class Progress:
    """The line is there only while a step runs, so it never mixes with output or errors."""

    def __init__(self) -> None:
        self._started = self._last_end = -inf

    @contextmanager
    def of(self, step: str) -> Iterator[None]:
        now = perf_counter()
        if now - self._last_end > _PATIENCE:
            self._started = now
        is_shown = now - self._started > _PATIENCE and step != "run" and _is_on_a_terminal()
        line = f"toyc: {step} ({now - self._started:.0f} s so far)"
        if is_shown:
            print(line, end="\r", file=sys.stderr, flush=True)
        try:
            yield
        finally:
            self._last_end = -inf if step == "run" else perf_counter()
            if is_shown:
                print(" " * len(line), end="\r", file=sys.stderr, flush=True)


def _is_on_a_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()
