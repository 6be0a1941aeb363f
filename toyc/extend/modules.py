"""Reading a module, and running passes on it, from Python."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from ctypes import CDLL
from typing import Any

from toyc import pipeline
from toyc.driver.compilation import READ_BY, Compilation
from toyc.driver.plugin_passes import PluginPass, as_pass
from toyc.driver.plugins import Plugin
from toyc.explorer.explanation import Explanation
from toyc.explorer.trace import trace
from toyc.ir import Module, verifier
from toyc.ir.registry import Rewrite
from toyc.ir.text.resources import MlirSource
from toyc.passes.table_row import Pass
from toyc.support import forking
from toyc.support.diagnostics import UNKNOWN, Source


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


def run_passes(module: Module, *passes: str | PluginPass | Rewrite[Any]) -> None:
    """Change a module by some passes in turn, and verify it before and after each.

    A pass is a flag of `toyc-opt`, such as `"cse"` or `"affine-loop-tile=tile-size=8"`, a function
    under `@compiler_pass` or `@rewrite`, or a `rewrite_set`. The name of a stage, such as
    `"mlir-affine"`, stands for the optimised pipeline up to there.
    """
    with forking.COMPILING:
        compilation = READ_BY.get(module) or READ_BY.setdefault(module, _new_compilation(()))
        compilation.verify(module)
        for each in passes:
            if isinstance(each, Rewrite):
                compilation.run_passes(module, [Pass(as_pass(each, {}))])
            elif isinstance(each, PluginPass):
                compilation.run_passes(module, [Pass(each)])
            elif not isinstance(each, str):
                raise TypeError(f"{each!r} is no pass; declare it with @compiler_pass or @rewrite")
            elif each in pipeline.TABLE:
                compilation.lower(module, each)
            else:
                compilation.run_passes(module, [compilation.pass_named(each)])


def verify(module: Module) -> None:
    """Raise a `ToyError` at the first operation that is not well formed."""
    verifier.verify(module)


def new_module(plugins: Iterable[Plugin] = ()) -> Module:
    """A module that holds nothing yet. It remembers its `plugins`, as one from `parse` does."""
    module = Module.empty(UNKNOWN)
    with forking.COMPILING:
        READ_BY[module] = _new_compilation(plugins)
    return module


def explain(module: Module, stage: str = "asm", optimise: bool = True) -> Explanation:
    """What each pass would do to a module on the way to a stage, as `toyc explain` shows it.

    The module itself does not change. Its text is the source that the steps refer to.
    """
    if stage not in pipeline.TEXT_STAGES[1:]:
        raise ValueError(f"the stage must be one of {', '.join(pipeline.TEXT_STAGES[1:])}")
    with forking.COMPILING:
        plugins = READ_BY[module].portable_plugins if module in READ_BY else ()
        source = MlirSource("<module>", f"{module}\n")
        return Explanation(source, trace(source, Compilation(optimise, plugins=plugins), stage))


def _new_compilation(plugins: Iterable[Plugin]) -> Compilation:
    compilation = Compilation(plugins=plugins)
    compilation.verify_each = True
    compilation.warn = lambda said: warnings.warn(str(said), stacklevel=1)
    return compilation


def use_openmp(library: CDLL) -> None:
    """From now on, parallel loops run on the OpenMP threads of a library, if it has any.

    Those threads spin for a while after each job, so toyc's own would fight them for the cores.
    """
    from toyc.runtime import threads

    with forking.COMPILING:
        threads.use_openmp(library)
