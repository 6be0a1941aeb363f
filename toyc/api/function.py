"""The one way in which Python calls a compiled function, whether that was Toy or MLIR.

A call first offers its arguments to machine code, whose *guard* lets in arrays that are just what
it was compiled for. That costs about as much as calling a ufunc. Anything else comes back to
Python, which checks and converts it, compiles if it must, and calls the same code unguarded.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from toyc.driver.compilation import Compilation
from toyc.support import forking
from toyc.support.diagnostics import Source, count

if TYPE_CHECKING:
    from toyc.explorer.explanation import Explanation
    from toyc.ir import Module
    from toyc.passes.transform.script import Script
    from toyc.profiler.report import Profile
    from toyc.runtime.hosted import ArrayFunction

REPEAT = 10
"""How many calls a profile is the mean of."""


class Function:
    def __init__(self, name: str, arity: int, source: Source, compilation: Compilation) -> None:
        self.__name__ = name
        self._arity = arity
        self._source = source
        self._compilation = compilation
        self._guarded: ArrayFunction = lambda *arguments: False
        self._gives_one_array = False
        self._script: Script | None = None
        """The schedule that replaces the loop passes' own, if one was given for this function."""

    def __call__(self, /, *arguments: Any, out: Any = None) -> Any:
        results = self._guarded(*arguments)
        if results is False:
            self._require_arity(arguments)
            results = self._convert_and_call(arguments)
        if out is not None:
            return self._write(results, out)
        return results[0] if self._gives_one_array else self._returned(results)

    def schedule(self, /, *arguments: Any, any_sizes: bool = False) -> str:
        """The steps that the loop passes take for these arguments, as a script for `schedule=`.

        It is for exactly their sizes, or with `any_sizes` for all arrays of their ranks.
        """
        self._require_arity(arguments)
        with self._compiling():
            return self._compilation.schedule_of(*self._to_schedule(arguments, any_sizes))

    def profile(self, /, *arguments: Any, repeat: int = REPEAT, any_sizes: bool = False) -> Profile:
        """What each kernel takes for these arguments. The result shows as a table.

        A copy of the function is compiled with clocks in it, and called once to warm up and then
        `repeat` times. It is for exactly their sizes, or with `any_sizes` for all of their ranks.
        """
        from toyc.profiler.report import Profiler

        self._require_arity(arguments)
        if not (isinstance(repeat, int) and repeat > 0):
            raise ValueError(f"repeat= must be a whole number above 0, not {repeat!r}")
        arrays = self._converted(arguments)
        with self._compiling():
            profiler = Profiler(self._compilation, self._to_schedule(arguments, any_sizes)[0])
        call = partial(profiler.linked.function(), *arrays)
        call()
        return profiler.measure(call, repeat)

    def explain(self, /, *arguments: Any, any_sizes: bool = False) -> Explanation:
        """What each pass does for these arguments, to print or to see as a page. Nothing runs."""
        from toyc.explorer.explanation import Explanation
        from toyc.explorer.trace import trace

        self._require_arity(arguments)
        with self._compiling():
            module = self._to_schedule(arguments, any_sizes)[0]
            return Explanation(self._source, trace(self._source, self._compilation, "asm", module))

    def _require_arity(self, arguments: tuple[Any, ...]) -> None:
        if len(arguments) != self._arity:
            wanted = count(self._arity, "argument")
            raise TypeError(f"{self.__name__}() takes {wanted}, but is given {len(arguments)}")

    def _to_schedule(self, arguments: tuple[Any, ...], any_sizes: bool) -> tuple[Module, str]:
        """A new module for a call with these arguments, and its signature."""
        raise NotImplementedError

    def _require_signature(self, signature: str) -> str:
        if self._script and self._script.signature not in ("", signature):
            raise self._script.refusal(signature)
        return signature

    @contextmanager
    def _compiling(self) -> Iterator[None]:
        """A compile makes so many objects that Python would search the whole heap for garbage."""
        with forking.COMPILING:
            was_enabled = gc.isenabled()
            gc.disable()
            if self._script:
                self._compilation.use_script(self._script)  # All functions share the compilation.
            try:
                yield
            finally:
                self._compilation.context.script = None
                if was_enabled:
                    gc.enable()

    def _convert_and_call(self, arguments: tuple[Any, ...]) -> list[Any]:
        raise NotImplementedError

    def _converted(self, arguments: tuple[Any, ...]) -> list[Any]:
        """The arrays that the code is given."""
        raise NotImplementedError

    def _returned(self, results: list[Any]) -> Any:
        """What Python gets for the arrays that the code has given."""
        raise NotImplementedError

    def _write(self, results: list[Any], out: Any) -> Any:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        """A function is pickled as its source, and each process compiles that for itself."""
        source, compilation = self._source, self._compilation
        script = self._script.source.text if self._script else None
        settings = compilation.portable_plugins, compilation.checked, script, compilation.optimise
        cache, libraries = compilation.cache, compilation.libraries
        places = cache and cache.folder.path, libraries.names if libraries else ()
        rest = self.__name__, *settings, *places
        if source.is_mlir:
            blobs = tuple(getattr(source, "blobs", {}).items())
            return import_module("toyc.mlir_function")._unpickle, (source.text, blobs, *rest)
        return import_module("toyc.function")._unpickle, (source.text, *rest)


def with_schedule(
    functions: Mapping[str, Function], script: Script | None
) -> Mapping[str, Function]:
    """Give a script to the function that it names, or to all if it names none."""
    if script is not None:
        chosen = [each for each in functions.values() if script.is_for(each.__name__)]
        if script.signature and not chosen:
            raise script.refusal("any function of this program")
        for function in chosen:
            function._script = script
    return functions


def script_for(compilation: Compilation, source: Source | None) -> Script | None:
    """An early script applies to a whole module when that is read, so the compilation gets it."""
    if source is None:
        return None
    from toyc.passes.transform.script import Script

    script = Script(source)
    if script.is_early:
        compilation.use_script(script)
    return script
