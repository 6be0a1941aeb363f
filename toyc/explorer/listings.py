"""Each stage as lines of text, each with the lines of the source that it came from."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from toyc.ir import Function, Module, Operation
from toyc.ir.attributes import Dense
from toyc.ir.text.printer import Printer
from toyc.support.diagnostics import MAX_CALLS, Location, Source


class Line(NamedTuple):
    """`origins` are lines of the source. If `op` starts here, it is `length` lines long."""

    text: str
    origins: tuple[int, ...] = ()
    op: Operation | None = None
    length: int = 1
    starts: str = ""
    """The name of the function that starts here, if one does."""


_MAX_WIDTH = 400
_MAX_ELEMENTS = 24


def shortened(text: str) -> str:
    half = _MAX_WIDTH // 2
    return text if len(text) <= _MAX_WIDTH else f"{text[:half]} ... {text[-half:]}"


class Origins:
    """Tells from which lines of one source an operation has come."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._known: dict[Location, tuple[int, ...]] = {}

    def of(self, location: Location) -> tuple[int, ...]:
        """Inlined code also belongs to each call that led to it, and shared code to each sharer."""
        if location not in self._known:
            frames = islice(location.frames(), MAX_CALLS)
            lines = [each.line for each in frames if each.source is self.source]
            lines += [line for each in location.others for line in self.of(each)]
            self._known[location] = tuple(dict.fromkeys(lines))
        return self._known[location]

    def place_of(self, location: Location) -> Location:
        """A `loc(...)` in MLIR names some other file, so this gives where the text has it."""
        places = (each for each in (location, *location.others) if each.source is self.source)
        return next(places, location)


def of_tree(text: str) -> list[Line]:
    found = ((line, re.search(r":(\d+):\d+$", line)) for line in text.splitlines())
    return [Line(line, (int(place[1]),) if place else ()) for line, place in found]


class _Abridged(Dense):
    def without_type(self) -> str:
        first = ", ".join(f"{self[i].value:g}" for i in range(3))
        return f"dense<{first}, ... {self.type.count:,} elements>"


class _MarkingPrinter(Printer):
    """Starts each operation with its number between NULs, which no printed string can hold."""

    def __init__(self) -> None:
        super().__init__(generic=False, locations=False)
        self.printed: list[tuple[Operation, int]] = []
        """Each operation, and the number of its lines."""

    def operation(self, op: Operation) -> str:
        whole = op.attributes
        op.attributes = {
            name: _Abridged(value.type, value.data)
            if isinstance(value, Dense)
            and value.resource is None
            and len(value.data) > _MAX_ELEMENTS * value.element.bytes
            else value
            for name, value in whole.items()
        }
        text, op.attributes = super().operation(op), whole
        self.printed.append((op, text.count("\n") + 1))
        return f"\0{len(self.printed) - 1}\0{text}"


def of_module(module: Module, origins: Origins) -> list[Line]:
    printer = _MarkingPrinter()

    def line(text: str) -> Line:
        if "\0" not in text:
            return Line(text)
        indent, number, rest = text.split("\0")
        op, length = printer.printed[int(number)]
        name = f"@{op.sym_name}" if isinstance(op, Function) and op.blocks else ""
        return Line(
            indent + rest, () if op is module else origins.of(op.location), op, length, name
        )

    return list(map(line, printer.operation(module).split("\n")))
