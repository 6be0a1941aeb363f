"""The explanation as text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from toyc.explorer.changes import Change
from toyc.explorer.trace import Step
from toyc.support.diagnostics import count, printable

_MAX_REMARKS = 100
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


def diff(changes: Iterable[Change], colour: bool) -> Iterator[str]:
    return (_line(kind, f"{kind.strip('@'):1} {line.text}", colour) for kind, line in changes)


def _rows(names: Sequence[str]) -> list[str]:
    return textwrap.wrap(", ".join(names), 80, break_on_hyphens=False)


def _step(step: Step, colour: bool) -> Iterator[str]:
    took = "" if step.seconds is None else f" ({step.seconds * 1000:.1f} ms)"
    outcome = " failed" if step.has_failed else ""
    yield _line("=", f"== {step.name}{took}{outcome}: {step.purpose}", colour)
    for remark, _ in step.remarks[:_MAX_REMARKS]:
        yield _line("!", f"{remark.location}: remark: {remark.message}", colour)
    if left_out := step.remarks[_MAX_REMARKS:]:
        yield _line(
            "!", f"... and {count(len(left_out), 'more remark')}, which --html shows", colour
        )
    whole = [(" ", line) for line in step.lines]
    # LLVM's optimiser leaves so little as it was that its listing is the shorter.
    yield from diff(whole if step.changes is None or step.stage == "llvm" else step.changes, colour)
    yield "\n"


def _line(kind: str, text: str, colour: bool) -> str:
    text = printable(text)
    return f"\x1b[{_COLOURS[kind]}m{text}\x1b[0m\n" if colour and kind in _COLOURS else f"{text}\n"
