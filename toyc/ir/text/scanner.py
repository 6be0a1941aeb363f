"""A cursor over MLIR's text, which reads its words, numbers, strings and lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from toyc.support.diagnostics import MAX_NESTING, Diagnostic, Location, Source, ToyError

T = TypeVar("T")

WORD = re.compile(r"[A-Za-z_][\w$.]*", re.ASCII)
_SPACE = re.compile(r"\s*+(?://[^\n]*+\s*+)*+")
_INTEGER = re.compile(r"-?(?:0x[0-9A-Fa-f]+|[0-9]+)")
_STRING = re.compile(r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"')
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")
_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}


class Scanner:
    """`offset` always rests on the next character that is not space or a comment."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.depth = 0
        self.reading = ""
        """The operation whose custom form this is in, if any."""
        self.move_to(0)

    def move_to(self, offset: int) -> None:
        space = _SPACE.match(self.text, offset)
        self.offset = space.end() if space else offset

    def location(self) -> Location:
        return Location(self.source, self.offset)

    def fail(self, message: str, where: Location | None = None, *notes: Diagnostic) -> NoReturn:
        raise ToyError(message, where or self.location(), *notes)

    def expected(self, what: str) -> NoReturn:
        if self.sees("\ufffd") or self.sees("\0"):
            self.fail("this file is not UTF-8 text; save it as UTF-8")
        if self.at_end:
            self.fail(f"expected {what}, but the input ends here")
        word = WORD.match(self.text, self.offset)
        found = f", not '{word[0]}'" if word else ""
        form = (
            f": this form of '{self.reading}' is invalid or not supported" if self.reading else ""
        )
        self.fail(f"expected {what}{found}{form}")

    @property
    def at_end(self) -> bool:
        return self.offset == len(self.text)

    def sees(self, literal: str) -> bool:
        """Whether some text comes next. `accept` also moves past it, and `expect` insists on it."""
        if not self.text.startswith(literal, self.offset):
            return False
        word = WORD.match(self.text, self.offset)
        return word is None or word[0] == literal

    def accept(self, literal: str) -> bool:
        if seen := self.sees(literal):
            self.move_to(self.offset + len(literal))
        return seen

    def expect(self, literal: str) -> None:
        if not self.accept(literal):
            self.expected(f"'{literal}'")

    def match(self, pattern: re.Pattern[str]) -> str | None:
        found = pattern.match(self.text, self.offset)
        if found is None:
            return None
        self.move_to(found.end())
        return found[0]

    def take(self, pattern: re.Pattern[str], what: str) -> str:
        return self.match(pattern) or self.expected(what)

    def integer(self) -> int:
        start = self.location()
        text = self.take(_INTEGER, "an integer")
        value = int(text, 16 if "x" in text else 10) if len(text) < 40 else 1 << 63
        if not -(1 << 63) <= value < 1 << 63:
            self.fail("this integer does not fit in 64 bits", start)
        return value

    def string(self) -> str:
        start = self.location()
        text = self.take(_STRING, "a string")[1:-1]
        if "\\" not in text:
            return text

        def unescape(escape: re.Match[bytes]) -> bytes:
            if len(escape[1]) == 2:
                return bytes([int(escape[1], 16)])
            return _ESCAPES.get(escape[1]) or self.fail("unknown escape in this string", start)

        return _ESCAPE.sub(unescape, text.encode()).decode("utf-8", errors="surrogateescape")

    def name(self) -> str:
        """A bare word or a string."""
        return self.string() if self.sees('"') else self.take(WORD, "a name")

    def separated(self, item: Callable[[], T]) -> list[T]:
        """One or more items with commas between them."""
        items = [item()]
        while self.accept(","):
            items.append(item())
        return items

    def enclosed(self, opening: str, item: Callable[[], T], closing: str) -> list[T]:
        """Any number of items with commas between them, in brackets."""
        with self.nested():
            self.expect(opening)
            items = [] if self.sees(closing) else self.separated(item)
        self.expect(closing)
        return items

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_NESTING:
            self.fail(f"brackets and blocks are nested deeper than the limit of {MAX_NESTING}")
        yield
        self.depth -= 1
