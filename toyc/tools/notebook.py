"""The `%%toy` cell for IPython and Jupyter, which `%load_ext toyc` installs."""

from __future__ import annotations

import argparse
import os
import shlex
import sys
from importlib import import_module
from typing import Any, NoReturn

from toyc import pipeline
from toyc.api.mlir_function import public_functions
from toyc.api.toy_function import functions_in, with_python_names
from toyc.driver.compilation import Compilation
from toyc.driver.entry_points import require_main
from toyc.explorer.explanation import Explanation
from toyc.explorer.trace import trace
from toyc.ir import Function
from toyc.ir.text.resources import MlirSource
from toyc.support.diagnostics import Source, ToyError


class CellError(ToyError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of the compiler's own stack."""
        return str(self).splitlines()


class _Flags(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ToyError(f"%%toy: {message}")


def register(shell: Any) -> None:
    def toy(line: str, cell: str) -> None:
        """%%toy [-x mlir] [--emit STAGE [--opt]] [--explain] [--checked] [--plugin NAME]
        [--disable-pass NAME]

        Define the cell's functions for Python, and run `main` if it has one. Or show a stage,
        or the explorer's page.
        """
        try:
            shell.push(_run_cell(line, cell, shell.user_ns))
        except ToyError as error:
            shown = CellError("")
            shown.diagnostics = error.diagnostics
            raise shown from None

    shell.register_magic_function(toy, "cell", "toy")


def _run_cell(line: str, cell: str, variables: dict[str, Any]) -> dict[str, Any]:
    parser = _Flags(add_help=False)
    parser.add_argument("-emit", "--emit", choices=pipeline.TEXT_STAGES)
    parser.add_argument("-opt", "--opt", action="store_true")
    parser.add_argument("-plugin", "--plugin", action="append", default=[])
    parser.add_argument("-x", "--x", choices=("toy", "mlir"))
    parser.add_argument("-disable-pass", "--disable-pass", action="append", default=[])
    parser.add_argument("-checked", "--checked", action="store_true")
    parser.add_argument("-explain", "--explain", action="store_true")
    try:
        flags = parser.parse_args(shlex.split(line.replace(os.sep, "/")))
    except ValueError:
        parser.error("a quotation is not closed")
    is_mlir = flags.x == "mlir"
    if is_mlir and flags.emit == "ast":
        parser.error("MLIR has no syntax tree to emit")
    source = (MlirSource if is_mlir else Source)("<cell>", cell, first_line=2)
    optimise = flags.opt or not flags.emit
    plugins = [variables.get(name, name) for name in flags.plugin]
    compilation = Compilation(optimise, plugins=plugins, checked=flags.checked)
    try:
        compilation.disable(flags.disable_pass)
    except ValueError as refusal:
        parser.error(str(refusal))
    compilation.warn = lambda warning: print(warning, file=sys.stderr)
    if flags.explain:
        explanation = Explanation(source, trace(source, compilation, flags.emit or "asm"))
        import_module("IPython.display").display(explanation)
    elif flags.emit:
        reached = compilation.advance(source, flags.emit)
        print(compilation.text_of(reached, flags.emit), end="")
    else:
        return (_run_mlir if is_mlir else _run_toy)(source, compilation)
    return {}


def _run_mlir(source: Source, compilation: Compilation) -> dict[str, Any]:
    functions = public_functions(source, compilation)
    module = compilation.read_mlir(source)
    main = module.symbols().get("main")
    if isinstance(main, Function) and not main.function_type.inputs:
        functions.pop("main", None)
        require_main(module, source)
        compilation.run(module)
    return functions


def _run_toy(source: Source, compilation: Compilation) -> dict[str, Any]:
    library = compilation.check(source)
    functions = functions_in(library, source, compilation)
    if functions.pop("main", None):
        module = compilation.generate(library, source)
        require_main(module, source)
        compilation.run(module)
    return with_python_names(functions)
