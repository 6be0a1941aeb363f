"""Reading a module, and running passes on it, from Python."""

from __future__ import annotations

import warnings
from collections.abc import Iterable

from toyc import pipeline
from toyc.driver.compilation import READ_BY, Compilation
from toyc.driver.plugins import Plugin, PluginPass
from toyc.ir import Module
from toyc.ir.text.resources import MlirSource
from toyc.passes.table_row import Pass
from toyc.support import forking
from toyc.support.diagnostics import Source


def parse(text: str, language: str = "toy", plugins: Iterable[Plugin] = ()) -> Module:
    """The IR of a Toy program, or of MLIR's text with `language="mlir"`. `str` prints it.

    The module remembers its `plugins`, for `run_passes` and `toyc.compile`.
    """
    if language not in ("toy", "mlir"):
        raise ValueError(f"the language must be 'toy' or 'mlir', not {language!r}")
    with forking.COMPILING:
        compilation = _new_compilation(plugins)
        module = compilation.read((MlirSource if language == "mlir" else Source)("<source>", text))
    READ_BY[module] = compilation
    return module


def run_passes(module: Module, *passes: str | PluginPass) -> None:
    """Change a module by some passes in turn, and verify it before and after each.

    A pass is a flag of `toyc-opt`, such as `"cse"` or `"affine-loop-tile=tile-size=8"`, or a
    function under `@compiler_pass`. The name of a stage, such as `"mlir-affine"`, stands for the
    optimised pipeline up to there.
    """
    with forking.COMPILING:
        compilation = READ_BY.get(module) or READ_BY.setdefault(module, _new_compilation(()))
        compilation.verify(module)
        for each in passes:
            if isinstance(each, PluginPass):
                compilation.run_passes(module, [Pass(each)])
            elif each in pipeline.TABLE:
                compilation.lower(module, each)
            else:
                compilation.run_passes(module, [compilation.pass_named(each)])


def _new_compilation(plugins: Iterable[Plugin]) -> Compilation:
    compilation = Compilation(plugins=plugins)
    compilation.verify_each = True
    compilation.warn = lambda said: warnings.warn(str(said), stacklevel=1)
    return compilation
