"""The REPL: gathers lines into entries, and carries out entries and `:commands`."""

from __future__ import annotations

import io
import os
import re
import sys
from time import perf_counter

from toyc import pipeline
from toyc.frontend.parser import Unfinished, parse_entry
from toyc.support.diagnostics import Source, ToyError, suggestion
from toyc.tools import process
from toyc.tools.repl.session import Session, describe

COMMANDS = {
    ":emit": "STAGE EXPR  show what an expression becomes at a stage",
    ":time": "EXPR        run an entry, and say how long compiling and running took",
    ":load": "FILE        take in the definitions and statements of a file",
    ":vars": "            list the variables, functions and structs",
    ":help": "            show this",
    ":quit": "            leave, as Ctrl-D does",
}


def run_from_pipe(repl: Repl) -> int:
    """The status says whether any entry failed."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for line in sys.stdin:
        repl.take(line)
        if repl.has_quit:
            break
    repl.finish()
    return repl.status


def _is_command(text: str) -> bool:
    return text.lstrip().startswith(":")


def _brackets_opened(text: str) -> int:
    code = re.sub(r'"[^"\n]*"|#.*', "", text)
    return sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))


def is_complete(text: str) -> bool:
    """Whether more lines could not help. Something wrong is complete too."""
    try:
        if not _is_command(text):
            parse_entry(Source("", text))
    except ToyError as error:
        return not isinstance(error, Unfinished) and _brackets_opened(text) <= 0
    return True


class Repl:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.lines: list[str] = []
        self.lines_before = 0
        self.open_brackets = 0
        self.status = 0
        self.has_quit = False

    def take(self, line: str) -> None:
        """Add a line to the entry, and run the entry if that completes it."""
        self.lines.append(line)
        self.open_brackets += _brackets_opened(line)
        # A fault inside brackets waits for their end, or each remaining line would be another.
        if self.open_brackets <= 0 or _is_command(self.lines[0]):
            self.finish(may_continue=True)

    def finish(self, may_continue: bool = False) -> None:
        text = "".join(self.lines)
        is_command = _is_command(text)
        try:
            if is_command:
                self._command(*_first_word(text))
            else:
                self.session.enter(self._source(text))
        except ToyError as error:
            if may_continue and isinstance(error, Unfinished) and not is_command:
                return
            self.status = process.report(error)
        self.discard()

    def discard(self) -> None:
        self.lines_before += len(self.lines)
        self.lines, self.open_brackets = [], 0

    def _source(self, text: str) -> Source:
        return Source("<repl>", text, self.lines_before + 1)

    def _command(self, name: str, rest: str) -> None:
        if name not in COMMANDS:
            raise ToyError(
                f"there is no command '{name}'{suggestion(name, COMMANDS) or '; try :help'}"
            )
        takes_an_argument = not COMMANDS[name].startswith(" ")
        if bool(rest) != takes_an_argument:
            raise ToyError(f"usage: {name} {COMMANDS[name].partition('  ')[0]}".strip())
        match name:
            case ":emit":
                self._emit(*_first_word(rest))
            case ":time":
                self._time(rest)
            case ":load":
                path = os.path.expanduser(rest.strip('"'))
                self.session.enter(
                    process.read_source(os.path.join(".", path) if path == "-" else path)
                )
            case ":vars":
                self._list_names()
            case ":help":
                print("Type a definition, a statement or an expression. The last ';' is optional.")
                print(*(f"  {each} {meaning}" for each, meaning in COMMANDS.items()), sep="\n")
            case _:
                self.has_quit = True

    def _emit(self, stage: str, text: str) -> None:
        if stage not in pipeline.TEXT_STAGES or not text:
            raise ToyError(
                f"usage: :emit STAGE EXPR, with one of {', '.join(pipeline.TEXT_STAGES)}"
            )
        process.write_result(self.session.listing(self._source(text), stage), "-")

    def _time(self, text: str) -> None:
        start = perf_counter()
        running = self.session.enter(self._source(text))
        compiling = perf_counter() - start - running
        print(f"compiled in {compiling * 1000:.1f} ms, ran in {running * 1000:.3f} ms")

    def _list_names(self) -> None:
        for name, variable in self.session.variables.items():
            for label, array in variable.labelled():
                print(f"{name}{label}: {describe(array)}")
        for name, function in self.session.library.functions.items():
            print(f"def {name}({', '.join(each.name.text for each in function.parameters)})")
        for name in self.session.library.structs:
            print(f"struct {name}")


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1)
    return first, "".join(rest).strip()
