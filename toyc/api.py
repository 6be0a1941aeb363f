"""`toyc.compile`: functions of Toy or MLIR that Python can call."""

from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING

from toyc import forking
from toyc.diagnostics import Source

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from toyc.function import Function
    from toyc.ir.builtin import Module
    from toyc.mlir_function import MlirFunction
    from toyc.plugins import Plugin


class Program:
    """A compiled source. Its attributes are its functions."""

    def __init__(self, functions: Mapping[str, Function | MlirFunction]) -> None:
        vars(self).update(functions)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Function: ...

    def __repr__(self) -> str:
        return f"<Toy program: {', '.join(dict.fromkeys(f.__name__ for f in vars(self).values()))}>"


def compile(
    source: str | os.PathLike[str] | Module,
    *,
    language: str | None = None,
    plugins: Iterable[Plugin] = (),
    checked: bool = False,
) -> Program:
    """Check a text, file or module, and give a program whose functions work on NumPy arrays.

    `language` is "toy" or "mlir". By default a text is Toy, and a file's suffix decides.
    A function becomes machine code when it is first called. An error in the source, or later in the
    shapes of the arguments, raises `ToyError`. `plugins` are Python files or modules that use
    `toyc.extend`. With `checked`, the code tests its subscripts, buffers and integer divisions.
    """
    if not isinstance(source, (str, os.PathLike)):
        source, plugins = _as_text(source, plugins)
        language = "mlir"
    if language not in (None, "toy", "mlir"):
        raise ValueError(f"the language must be 'toy' or 'mlir', not {language!r}")
    if isinstance(plugins, str):
        raise TypeError("plugins must be a list of paths or modules, not one path")
    name = "" if isinstance(source, str) else os.fsdecode(source)
    with forking.COMPILING:
        # The command line imports this module too, and must not pay for NumPy.
        from toyc.compilation import Compilation

        compilation = Compilation(plugins=plugins, checked=checked)
        compilation.warn = lambda said: warnings.warn(str(said), stacklevel=1)
        if language == "mlir" or (language is None and name.lower().endswith(".mlir")):
            from toyc.ir.text.resources import MlirSource
            from toyc.mlir_function import public_functions

            return Program(public_functions(_read(source, MlirSource), compilation))
        from toyc.function import functions_of, with_python_names

        return Program(with_python_names(functions_of(_read(source, Source), compilation)))


def _as_text(module: object, plugins: Iterable[Plugin]) -> tuple[str, list[Plugin]]:
    """So the program is a snapshot, which can be pickled, and the module can go on changing."""
    from toyc.compilation import READ_BY
    from toyc.ir.builtin import Module
    from toyc.ir.text.printer import to_text

    if not isinstance(module, Module):
        kind = type(module).__name__
        raise TypeError(f"the source must be a str or a path, or a module of IR, not {kind}")
    own = READ_BY[module].plugins.portable if module in READ_BY else []
    return to_text(module, locations=True), [*own, *(each for each in plugins if each not in own)]


def _read(source: str | os.PathLike[str], kind: type[Source]) -> Source:
    if isinstance(source, str):
        return kind("<source>", source)
    with open(source, "rb", buffering=1 << 20) as file:
        return kind.read(os.fsdecode(source), file)
