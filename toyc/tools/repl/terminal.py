"""The REPL on a terminal: editing, completion and history, and values shown with their shapes."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.lexers import PygmentsLexer
from prompt_toolkit.output import ColorDepth
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

import toyc
from toyc import pipeline
from toyc.frontend.lexer import KEYWORDS
from toyc.runtime.host import element_format
from toyc.tools.highlighting import ToyLexer
from toyc.tools.process import wants_colour
from toyc.tools.repl.loop import COMMANDS, Repl, is_complete
from toyc.tools.repl.session import Session, Variable, describe

_EDGE = 3
"""How many rows or columns are shown at each end of a long axis."""


def converse(repl: Repl) -> None:
    console = Console()
    repl.session.show = lambda value: _show(value, console, repl.session.compilation.precision)
    prompt: PromptSession[str] = PromptSession(
        lexer=PygmentsLexer(ToyLexer),
        completer=_Names(repl.session),
        complete_while_typing=False,
        history=_History(),
        multiline=True,
        prompt_continuation="...> ",
        key_bindings=_keys(),
        color_depth=None if wants_colour() else ColorDepth.MONOCHROME,
    )
    print(f"toyc {toyc.__version__}. Type :help for help.")
    while not repl.has_quit:
        try:
            for line in prompt.prompt("...> " if repl.lines else "toy> ").split("\n"):
                repl.take(line + "\n")
        except KeyboardInterrupt:
            print("interrupted", file=sys.stderr)
            repl.discard()
        except EOFError:
            return repl.finish()


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    def run_or_continue(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        is_on_last_line = "\n" not in buffer.document.text_after_cursor
        if is_on_last_line and is_complete(buffer.text):
            buffer.validate_and_handle()
        else:
            buffer.newline()

    return keys


class _History(FileHistory):
    """In the user's state folder. If that cannot be used, history lasts for this session."""

    def __init__(self) -> None:
        state = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
        self.path = Path(state, "toyc", "history")
        super().__init__(self.path)

    def load_history_strings(self) -> Iterator[str]:
        with suppress(OSError):
            yield from super().load_history_strings()

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            super().store_string(string)


class _Names(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        text, library = document.text_before_cursor, self.session.library
        if text.startswith(":load "):
            yield from PathCompleter().get_completions(Document(text[len(":load ") :]), event)
            return
        names = [*self.session.variables, *library.functions, *library.structs, *library.builtins]
        word = re.split(r"\W", text)[-1]
        if re.fullmatch(r":\w*", text):
            names, word = list(COMMANDS), text
        elif stage := re.fullmatch(r":emit +(\S*)", text):
            names, word = list(pipeline.TEXT_STAGES), stage[1]
        elif (member := re.search(r"(\w+)\.\w*$", text)) and member[1] in self.session.variables:
            names = list(self.session.variables[member[1]].kind.field_names)
        else:
            names += KEYWORDS
        for name in sorted({name for name in names if name.startswith(word)}):
            yield Completion(name, -len(word))


def _show(value: Variable, console: Console, precision: int | None) -> None:
    element = element_format(precision).strip()
    for label, array in value.labelled():
        console.print(Text(f"{label} {describe(array)}".strip(), "dim"))
        rows = (
            array.reshape(-1, array.shape[-1])
            if array.ndim and array.size
            else array.reshape(1, -1)
        )
        table = Table(box=box.SIMPLE, show_header=False, show_edge=False, padding=(0, 0, 0, 1))
        columns = _abridged(rows.shape[1])
        for _ in columns:
            table.add_column(justify="right", style="cyan", overflow="fold")
        for i in _abridged(len(rows)) if array.size else ():
            cells = (
                "..." if i is None or j is None else element % float(rows[i, j]) for j in columns
            )
            table.add_row(*cells)
        console.print(table)


def _abridged(size: int) -> list[int | None]:
    if size <= 2 * _EDGE + 1:
        return list(range(size))
    return [*range(_EDGE), None, *range(size - _EDGE, size)]
