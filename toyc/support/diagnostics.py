"""Errors as data: where in which source, what is wrong, and notes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO, ClassVar

MAX_SOURCE_BYTES = 256 << 20
MAX_NESTING = 200
MAX_ERRORS = 20
MAX_CALLS = 20
MAX_OPERATIONS = 200_000
"""How large a program may be once every call is inlined."""

_LINE_WIDTH = 200
_MESSAGE_WIDTH = 1000
_MARK_SPACING = 1024


class Source:
    """A named text, without a byte-order mark and with "\\n" for every line end."""

    __slots__ = ("_marks", "first_line", "name", "text")
    is_mlir: ClassVar[bool] = False

    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        self.name = name
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.first_line = first_line
        # The (line, start of that line) at regular offsets, so that no look-up scans the text.
        self._marks = [(first_line, 0)]

    @staticmethod
    def read(name: str, stream: BinaryIO) -> Source:
        data = stream.read(MAX_SOURCE_BYTES + 1)
        if len(data) > MAX_SOURCE_BYTES:
            raise ToyError(f"{name} is larger than the limit of 256 MiB for a source file")
        return Source(name, data.decode("utf-8", errors="replace"))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        mark = offset // _MARK_SPACING
        while len(self._marks) <= mark:
            self._marks.append(self._scan(len(self._marks) - 1, len(self._marks) * _MARK_SPACING))
        line, line_start = self._scan(mark, offset)
        return line, offset - line_start + 1

    def _scan(self, mark: int, end: int) -> tuple[int, int]:
        line, line_start = self._marks[mark]
        start = mark * _MARK_SPACING
        last_line_start = self.text.rfind("\n", start, end) + 1
        return line + self.text.count("\n", start, end), last_line_start or line_start


class Elsewhere(Source):
    """A position in a file whose text is not at hand, as `loc("a.toy":3:7)` gives."""

    __slots__ = ("column",)

    def __init__(self, name: str, line: int, column: int) -> None:
        super().__init__(name, "", line)
        self.column = column

    def position(self, offset: int) -> tuple[int, int]:
        return self.first_line, self.column


class Location:
    """A place in a source. In inlined code, `caller` is the place of the call to `function`.

    For remarks, `names` are those of the variables that the operation there is given. For the
    explorer, `others` are more places that it stands for, as a kernel does that several lines
    share.
    """

    __slots__ = ("caller", "function", "names", "offset", "others", "source")

    def __init__(
        self, source: Source, offset: int = 0, caller: Location | None = None, function: str = ""
    ) -> None:
        self.source = source
        self.offset = offset
        self.caller = caller
        self.function = function
        self.names: Sequence[str] = ()
        self.others: Sequence[Location] = ()

    def called_from(self, caller: Location, function: str = "") -> Location:
        inlined = Location(self.source, self.offset, caller, function)
        inlined.names, inlined.others = self.names, self.others
        return inlined

    def naming(self, names: Iterable[str]) -> Location:
        named = Location(self.source, self.offset, self.caller, self.function)
        named.names = tuple(names)
        return named

    def also_for(self, others: Sequence[Location]) -> Location:
        fused = self.naming(self.names)
        fused.others = others
        return fused

    @property
    def line(self) -> int:
        return self.source.position(self.offset)[0]

    def operation_written(self) -> str | None:
        """The name of the operation that starts here, if this is a place in MLIR's text."""
        name = re.compile(r'"?([a-z]+\.[\w.]+)').match(self.source.text, self.offset)
        return name[1] if name and self.source.is_mlir else None

    def frames(self) -> Iterator[Location]:
        """This place, then each call that led to it."""
        frame: Location | None = self
        while frame is not None:
            yield frame
            frame = frame.caller

    def __str__(self) -> str:
        line, column = self.source.position(self.offset)
        return printable(f"{self.source.name}:{line}:{column}")


UNKNOWN = Location(Elsewhere("<unknown>", 0, 0))


class Diagnostic:
    """One error, warning or note. `listing` is lines of IR to show after it."""

    __slots__ = ("listing", "location", "message", "notes", "severity")

    def __init__(
        self,
        message: str,
        location: Location = UNKNOWN,
        severity: str = "error",
        notes: Sequence[Diagnostic] = (),
    ) -> None:
        self.message = message
        self.location = location
        self.severity = severity
        self.notes = notes
        self.listing: Sequence[str] = ()

    def __str__(self) -> str:
        parts = [part._alone() for part in (self, *self._calls(), *self.notes)]
        return "\n".join([*parts, *map(printable, self.listing)])

    def _alone(self) -> str:
        message = self.message
        if len(message) > _MESSAGE_WIDTH:
            message = f"{message[: _MESSAGE_WIDTH // 2]} ... {message[-_MESSAGE_WIDTH // 2 :]}"
        place = "toyc" if self.location is UNKNOWN else self.location
        return f"{place}: {self.severity}: {printable(message)}{_excerpt(self.location)}"

    def _calls(self) -> list[Diagnostic]:
        calls = [(frame.function, frame.caller) for frame in self.location.frames() if frame.caller]
        notes = [
            note(f"in this call to '{function}'" if function else "called from here", caller)
            for function, caller in calls[:MAX_CALLS]
        ]
        if len(calls) > MAX_CALLS:
            notes.append(note(f"and {count(len(calls) - MAX_CALLS, 'more call')}"))
        return notes


class ToyError(Exception):
    """An error in a program or in its data. `str()` gives it as `toyc` prints it."""

    def __init__(self, message: str, location: Location = UNKNOWN, *notes: Diagnostic) -> None:
        super().__init__(message)
        self.diagnostics = [Diagnostic(message, location, notes=notes)]

    @staticmethod
    def combining(errors: Sequence[ToyError]) -> ToyError:
        """One error that reports several, in the order of the source."""
        found = sorted((d for e in errors for d in e.diagnostics), key=lambda d: d.location.offset)
        combined = ToyError(found[0].message)
        combined.diagnostics = found[:MAX_ERRORS]
        if len(found) > MAX_ERRORS:
            combined.diagnostics.append(note(f"stopped after {MAX_ERRORS} errors"))
        return combined

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def too_many_operations(location: Location) -> ToyError:
    message = f"after inlining, this has more than the limit of {MAX_OPERATIONS:,} operations"
    return ToyError(message, location)


def note(message: str, location: Location = UNKNOWN) -> Diagnostic:
    return Diagnostic(message, location, "note")


def warning(message: str, location: Location) -> Diagnostic:
    return Diagnostic(message, location, "warning")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def suggestion(misspelt: str, candidates: Iterable[str], least_likeness: float = 0.6) -> str:
    """The ending "; did you mean ...?" for a message, or nothing if no candidate is plausible."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in candidates}
    typed = misspelt[:100].casefold()  # Matching is quadratic in the length of a name.
    close = get_close_matches(typed, by_folded, 5, least_likeness)
    plausible = [name for name in close if _is_a_slip(typed, name)]
    return f"; did you mean '{by_folded[plausible[0]]}'?" if plausible else ""


def _is_a_slip(typed: str, meant: str) -> bool:
    """One letter in five may be missing, added or wrong. Letters may also be out of order."""
    ours, theirs = Counter(typed), Counter(meant)
    return max((ours - theirs).total(), (theirs - ours).total()) <= max(1, len(meant) // 5)


def printable(text: str) -> str:
    """`text`, with whatever a terminal would obey replaced character for character."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\t" else " " if c.isspace() else "?" for c in text)


def _excerpt(location: Location) -> str:
    """The source line, cut around the location, and a caret under it."""
    from unicodedata import combining, east_asian_width

    text, offset = location.source.text, location.offset
    if not text:
        return ""
    start = text.rfind("\n", 0, offset) + 1
    end = len(text) if (line_end := text.find("\n", offset)) < 0 else line_end
    left = max(start, min(offset - _LINE_WIDTH // 2, end - _LINE_WIDTH))
    right = min(end, left + _LINE_WIDTH)
    before = ("..." if left > start else "") + printable(text[left:offset])
    after = printable(text[offset:right]) + ("..." if right < end else "")
    indent = "".join(
        c if c == "\t" else "" if combining(c) else "  " if east_asian_width(c) in "WF" else " "
        for c in before
    )
    return f"\n{before}{after}\n{indent}^"
