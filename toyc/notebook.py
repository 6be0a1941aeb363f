"""The `%%toy` cell for IPython and Jupyter, which `%load_ext toyc` installs."""

from __future__ import annotations

import argparse
import os
import shlex
import sys
from typing import Any, NoReturn

from toyc import pipeline
from toyc.compilation import Compilation, require_main
from toyc.diagnostics import Source, ToyError
from toyc.function import functions_in, with_python_names


class CellError(ToyError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of the compiler's own stack."""
        return str(self).splitlines()


class _Flags(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ToyError(f"%%toy: {message}")


def register(shell: Any) -> None:
    def toy(line: str, cell: str) -> None:
        """%%toy [--emit STAGE [--opt]] [--plugin FILE]

        Define the cell's functions for Python, and run `main` if it has one. Or show a stage.
        """
        try:
            shell.push(_run_cell(line, Source("<cell>", cell, first_line=2)))
        except ToyError as error:
            shown = CellError("")
            shown.diagnostics = error.diagnostics
            raise shown from None

    shell.register_magic_function(toy, "cell", "toy")


def _run_cell(line: str, source: Source) -> dict[str, Any]:
    parser = _Flags(add_help=False)
    parser.add_argument("-emit", "--emit", choices=pipeline.TEXT_STAGES)
    parser.add_argument("-opt", "--opt", action="store_true")
    parser.add_argument("-plugin", "--plugin", action="append", default=[])
    try:
        flags = parser.parse_args(shlex.split(line.replace(os.sep, "/")))
    except ValueError:
        parser.error("a quotation is not closed")
    compilation = Compilation(flags.opt or not flags.emit, plugins=flags.plugin)
    compilation.warn = lambda warning: print(warning, file=sys.stderr)
    if flags.emit:
        print(compilation.text_of(compilation.advance(source, flags.emit), flags.emit), end="")
        return {}
    library = compilation.check(source)
    functions = functions_in(library, source, compilation)
    if functions.pop("main", None):
        module = compilation.generate(library, source)
        require_main(module, source)
        compilation.run(module)
    return with_python_names(functions)
