"""The explanation as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.cli.explain.trace import Step
from toyc.diagnostics import count, printable

_MAX_REMARKS = 100
_COLOURS = {"=": "1;34", "+": "32", "-": "31", "@": "90", "!": "33"}


def render(steps: Sequence[Step], colour: bool) -> Iterator[str]:
    def line(kind: str, text: str) -> str:
        text = printable(text)
        return (
            f"\x1b[{_COLOURS[kind]}m{text}\x1b[0m\n" if colour and kind in _COLOURS else f"{text}\n"
        )

    for step in steps:
        took = "" if step.seconds is None else f" ({step.seconds * 1000:.1f} ms)"
        yield line("=", f"== {step.name}{took}: {step.purpose}")
        for remark in step.remarks[:_MAX_REMARKS]:
            yield line("!", f"{remark.location}: remark: {remark.message}")
        if left_out := step.remarks[_MAX_REMARKS:]:
            yield line("!", f"... and {count(len(left_out), 'more remark')}, which --html shows")
        if step.changes is None:
            yield from (line(" ", f"  {text}") for text, _ in step.lines)
        else:
            yield from (
                line(kind, f"{kind.strip('@'):1} {text}") for kind, (text, _) in step.changes
            )
        yield "\n"
