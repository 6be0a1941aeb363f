"""The explanation as text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from toyc.explorer.changes import Change, changes
from toyc.explorer.listings import shortened
from toyc.explorer.trace import Step
from toyc.support.diagnostics import count, printable

_MAX_REMARKS = 100
_MAX_LINES = 3000
_MAX_CHANGES = 300
"""In a longer program than that. In a network, the rest are more of the same."""
_COLOURS = {"=": "1;34", "+": "32", "-": "31", "@": "90", "!": "33"}


def render(steps: Sequence[Step], colour: bool) -> Iterator[str]:
    for is_silent, run in groupby(steps, lambda s: s.is_idle and not (s.remarks or s.has_failed)):
        if is_silent:
            names = [step.name for step in run]
            yield from (_line("@", f"-- changed nothing: {name}", colour) for name in _rows(names))
            yield "\n"
        else:
            for step in run:
                yield from _step(step, colour)


def diff(rows: Iterable[Change], colour: bool, most: int = _MAX_LINES) -> Iterator[str]:
    rest = iter(rows)
    for kind, line in islice(rest, most):
        yield _line(kind, f"{kind.strip('@'):1} {shortened(line.text)}", colour)
    if left_out := sum(1 for _ in rest):
        yield _line("@", f"  ... and {left_out:,} more lines, which explain --html shows", colour)


def _rows(names: Sequence[str]) -> list[str]:
    return textwrap.wrap(", ".join(names), 80, break_on_hyphens=False)


def _step(step: Step, colour: bool) -> Iterator[str]:
    took = "" if step.seconds is None else f" ({step.seconds * 1000:.1f} ms)"
    outcome = " failed" if step.has_failed else ""
    yield _line("=", f"== {step.name}{took}{outcome}: {step.purpose.replace('`', '')}", colour)
    for remark, _ in step.remarks[:_MAX_REMARKS]:
        yield _line("!", f"{remark.location}: remark: {remark.message}", colour)
    if left_out := step.remarks[_MAX_REMARKS:]:
        yield _line(
            "!", f"... and {count(len(left_out), 'more remark')}, which --html shows", colour
        )
    # LLVM's optimiser leaves so little as it was that its listing is the shorter.
    if step.matches is None or (step.stage == "llvm" and not step.is_idle):
        yield from diff(((" ", line) for line in step.lines), colour)
    elif not step.is_idle:
        most = _MAX_CHANGES if len(step.lines) > _MAX_LINES else 2 * _MAX_LINES
        yield from diff(changes(step.before, step.lines, step.matches), colour, most)
    yield "\n"


def _line(kind: str, text: str, colour: bool) -> str:
    text = printable(text)
    return f"\x1b[{_COLOURS[kind]}m{text}\x1b[0m\n" if colour and kind in _COLOURS else f"{text}\n"
