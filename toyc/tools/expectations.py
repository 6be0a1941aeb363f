"""`--verify-diagnostics`: compares what was reported with what comments in the input expect.

    // expected-error@+1 {{does not dominate}}

After `@` comes a distance in lines, `above` or `below`; without it, the comment's line is meant.
The text must occur in the message. With `-re`, as in `expected-note-re`, a part of it in further
double braces is a regular expression.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from toyc.support.diagnostics import Diagnostic, Location, Source, ToyError

_EXPECTATION = re.compile(
    r"expected-(error|warning|note|remark)(-re)? *(?:@([-+][0-9]{1,9}|above|below))? *\{\{(.*)\}\}"
)


class _Expectation:
    def __init__(self, found: re.Match[str], line: int, location: Location) -> None:
        self.severity, self.is_pattern, _, self.text = found.groups()
        self.line = line
        self.location = location

    def is_met_by(self, said: Diagnostic) -> bool:
        if (said.severity, said.location.line) != (self.severity, self.line):
            return False
        parts = re.split(r"\{\{(.*?)\}\}", self.text) if self.is_pattern else [self.text]
        pattern = "".join(
            f"(?:{part})" if i % 2 else re.escape(part) for i, part in enumerate(parts)
        )
        try:
            return re.search(pattern, said.message) is not None
        except re.error as error:
            raise ToyError(f"this is not a regular expression: {error}", self.location) from None


def unexpected(source: Source, reported: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    """An error for each diagnostic that nothing expects, and for each expectation that is unmet."""
    unmet = list(_expectations(source))
    for said in (each for diagnostic in reported for each in (diagnostic, *diagnostic.notes)):
        if met := next((each for each in unmet if each.is_met_by(said)), None):
            unmet.remove(met)
        else:
            yield Diagnostic(f"unexpected {said.severity}: {said.message}", said.location)
    for each in unmet:
        yield Diagnostic(f'expected {each.severity} "{each.text}" was not produced', each.location)


def _expectations(source: Source) -> Iterator[_Expectation]:
    by_line = {
        source.position(found.start())[0]: found for found in _EXPECTATION.finditer(source.text)
    }
    for line, found in by_line.items():
        step = {"above": -1, "below": 1}.get(found[3])
        target = line + (step or int(found[3] or 0))
        while step and target in by_line:
            target += step
        yield _Expectation(found, target, Location(source, found.start()))
