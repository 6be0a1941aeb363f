"""Prints IR that does not verify, and so may not fit the custom form of its operations."""

from __future__ import annotations

from toyc.ir.builtin import Function
from toyc.ir.core import Operation
from toyc.ir.text.printer import Printer

_CONTEXT = 4
_WIDTH = 160


class _CarefulPrinter(Printer):
    """As in MLIR, the offender gets the generic form, which assumes nothing."""

    def __init__(self, offender: Operation | None) -> None:
        super().__init__(generic=False, locations=False)
        self.offender = offender

    def operation(self, op: Operation) -> str:
        indent = self.indent
        if op is not self.offender:
            try:
                return super().operation(op)
            except Exception:  # It is broken too, in any way at all.
                self.indent = indent
        results = f"{self._results(op)} = " if op.results else ""
        mark = "\0" if op is self.offender else ""
        return mark + results + self._generic_form(op)


def whole_text(op: Operation) -> str:
    return _CarefulPrinter(None).operation(op)


def surroundings(offender: Operation) -> list[str]:
    """The first line of its function, and the lines around its own, which is marked."""
    outermost = offender
    while outermost.parent_op and not isinstance(outermost, Function):
        outermost = outermost.parent_op
    lines = _CarefulPrinter(offender).operation(outermost).split("\n")
    at = next((i for i, line in enumerate(lines) if "\0" in line), 0)
    start, end = max(1, at - _CONTEXT), at + _CONTEXT + 1
    shown = [lines[0], *lines[start:end]]
    if start > 1:
        shown.insert(1, "  ...")
    if end < len(lines):
        shown.append("  ...")
    return [("> " if "\0" in line else "  ") + line.replace("\0", "")[:_WIDTH] for line in shown]
