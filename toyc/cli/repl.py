"""The REPL: reads entries from a terminal or a pipe, a line at a time."""

from __future__ import annotations

import io
import re
import sys
from contextlib import suppress

import toyc
from toyc.cli import process
from toyc.cli.session import Session
from toyc.compilation import Compilation
from toyc.diagnostics import Source, ToyError
from toyc.frontend.parser import Unfinished


def run(compilation: Compilation) -> int:
    """From a pipe, the status says whether any entry failed. At a terminal it is 0."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    repl = Repl(Session(compilation))
    if sys.stdin.isatty():
        _converse(repl)
        return 0
    for line in sys.stdin:
        repl.take(line)
    repl.finish()
    return repl.status


class Repl:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.lines: list[str] = []
        self.lines_before = 0
        self.open_brackets = 0
        self.status = 0

    def take(self, line: str) -> None:
        """Add a line to the entry, and run the entry if that completes it."""
        self.lines.append(line)
        code = re.sub(r'"[^"]*"|#.*', "", line)
        self.open_brackets += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        # A fault inside brackets waits for their end, or each remaining line would be another.
        if self.open_brackets <= 0:
            self.finish(may_continue=True)

    def finish(self, may_continue: bool = False) -> None:
        try:
            self.session.enter(Source("<repl>", "".join(self.lines), self.lines_before + 1))
        except ToyError as error:
            if may_continue and isinstance(error, Unfinished):
                return
            self.status = process.report(error)
        self.discard()

    def discard(self) -> None:
        self.lines_before += len(self.lines)
        self.lines, self.open_brackets = [], 0


def _converse(repl: Repl) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (Importing it gives `input` line editing.)
    print(f"toyc {toyc.__version__}. Ctrl-C drops an entry, and Ctrl-D leaves.")
    while True:
        try:
            repl.take(input("...> " if repl.lines else "toy> ") + "\n")
        except KeyboardInterrupt:
            print()
            repl.discard()
        except EOFError:
            print()
            return repl.finish()
