"""`toyc.compile`: functions of Toy or MLIR that Python can call. `function.py` has the call.

NumPy and the rest of the compiler are imported only when something is compiled.
"""

from __future__ import annotations

import os
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from toyc.support import forking
from toyc.support.diagnostics import Source

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from toyc.api.function import Function
    from toyc.driver.compilation import Compilation
    from toyc.driver.plugins import Plugin
    from toyc.ir import Module


class Program:
    """A compiled source. Its attributes are its functions."""

    def __init__(self, functions: Mapping[str, Function]) -> None:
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
    schedule: str | os.PathLike[str] | None = None,
    optimise: bool = True,
    cache: str | os.PathLike[str] | None = None,
    shared_libs: Iterable[str | os.PathLike[str]] = (),
) -> Program:
    """Check a text, file or module, and give a program whose functions work on NumPy arrays.

    `language` is "toy" or "mlir". By default a text is Toy, and a file's suffix decides.
    A function becomes machine code when it is first called. An error in the source, or later in the
    shapes of the arguments, raises `ToyError`. `plugins` are Python files or modules that use
    `toyc.extend`. With `checked`, the code tests its subscripts, buffers and integer divisions.
    `schedule` is a script's text or file, as a function's method `schedule` gives it. Without
    `optimise`, only the passes that a program needs run, which gives a baseline to compare with.
    `cache` is a folder in which machine code is kept for other processes. `shared_libs` are the
    libraries of C in which functions without a body are looked up.
    """
    if not isinstance(source, (str, os.PathLike)):
        source, plugins = _as_text(source, plugins)
        language = "mlir"
    if language not in (None, "toy", "mlir"):
        raise ValueError(f"the language must be 'toy' or 'mlir', not {language!r}")
    if isinstance(plugins, str):
        raise TypeError("plugins must be a list of paths or modules, not one path")
    if isinstance(shared_libs, (str, os.PathLike)):
        raise TypeError("shared_libs must be a list of paths, not one path")
    if not isinstance(cache, (str, os.PathLike, type(None))):
        raise TypeError(f"the cache must be a folder's path, not {type(cache).__name__}")
    if not isinstance(schedule, (str, os.PathLike, type(None))):
        raise TypeError(f"the schedule must be a str or a path, not {type(schedule).__name__}")
    name = "" if isinstance(source, str) else os.fsdecode(source)
    with forking.COMPILING:
        from toyc.api.function import script_for, with_schedule
        from toyc.driver.compilation import Compilation
        from toyc.ir.text.resources import MlirSource

        compilation = Compilation(
            optimise, plugins=plugins, checked=checked, cache=cache, shared_libs=shared_libs
        )
        compilation.warn = lambda said: warnings.warn(str(said), stacklevel=1)
        is_mlir = language == "mlir" or (language is None and name.lower().endswith(".mlir"))
        given = None if schedule is None else _read(schedule, Source, "<schedule>")
        script = script_for(compilation, given)
        functions = functions_of(_read(source, MlirSource if is_mlir else Source), compilation)
        return Program(with_schedule(functions, script))


def functions_of(source: Source, compilation: Compilation) -> Mapping[str, Function]:
    """What Python can call in a source of either language."""
    if source.is_mlir:
        from toyc.api.mlir_function import public_functions

        return public_functions(source, compilation)
    from toyc.api.toy_function import checked_functions, with_python_names

    return with_python_names(checked_functions(source, compilation))


Blobs = tuple[tuple[int, bytes], ...]


@lru_cache(maxsize=16)
def restored(
    text: str,
    blobs: Blobs | None,
    plugins: tuple[Plugin, ...],
    checked: bool,
    schedule: str | None,
    optimise: bool,
    cache: str | None,
    shared_libs: tuple[str, ...],
) -> Mapping[str, Function]:
    """The functions of a pickled source, which is Toy if it has no `blobs`.

    They are cached, so a worker that is sent one function with every task compiles it only once.
    A pickle may have travelled, so its `cache` is used only where that is a folder of this user's.
    """
    with forking.COMPILING:
        from toyc.api.function import script_for, with_schedule
        from toyc.api.toy_function import functions_in
        from toyc.driver.compilation import Compilation
        from toyc.ir.text.resources import MlirSource

        if cache is not None:
            from toyc.driver.cache.folder import is_private

            cache = cache if os.path.isdir(cache) and is_private(os.stat(cache)) else None
        name = "<source>"
        compilation = Compilation(
            optimise, plugins=plugins, checked=checked, cache=cache, shared_libs=shared_libs
        )
        if compilation.cache:
            compilation.warn = lambda said: warnings.warn(str(said), stacklevel=1)
        script = script_for(
            compilation, None if schedule is None else Source("<schedule>", schedule)
        )
        functions: Mapping[str, Function]
        if blobs is None:
            source = Source(name, text)
            functions = functions_in(compilation.check(source), source, compilation)
        else:
            functions = functions_of(MlirSource(name, text, blobs=dict(blobs)), compilation)
        return with_schedule(functions, script)


def _as_text(module: object, plugins: Iterable[Plugin]) -> tuple[str, list[Plugin]]:
    """A module as text, so that the program can be pickled, and the module can go on changing."""
    from toyc.driver.compilation import READ_BY
    from toyc.ir import Module
    from toyc.ir.text.printer import to_text

    if not isinstance(module, Module):
        kind = type(module).__name__
        raise TypeError(f"the source must be a str or a path, or a module of IR, not {kind}")
    own = READ_BY[module].portable_plugins if module in READ_BY else ()
    return to_text(module, locations=True), [*own, *(each for each in plugins if each not in own)]


def _read(source: str | os.PathLike[str], kind: type[Source], name: str = "<source>") -> Source:
    if isinstance(source, str):
        return kind(name, source)
    with open(source, "rb", buffering=1 << 20) as file:
        return kind.read(os.fsdecode(source), file)
