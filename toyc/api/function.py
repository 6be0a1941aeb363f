"""The one way in which Python calls a compiled function, whether that was Toy or MLIR.

A call first offers its arguments to machine code, whose *guard* lets in arrays that are just what
it was compiled for. That costs about as much as calling a ufunc. Anything else comes back to
Python, which checks and converts it, compiles if it must, and calls the same code unguarded.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from toyc.driver.compilation import Compilation
from toyc.support import forking
from toyc.support.diagnostics import Source, count

if TYPE_CHECKING:
    from toyc.runtime.hosted import ArrayFunction


class Function:
    def __init__(self, name: str, arity: int, source: Source, compilation: Compilation) -> None:
        self.__name__ = name
        self._arity = arity
        self._source = source
        self._compilation = compilation
        self._guarded: ArrayFunction = lambda *arguments: False
        self._gives_one_array = False

    def __call__(self, /, *arguments: Any, out: Any = None) -> Any:
        results = self._guarded(*arguments)
        if results is False:
            if len(arguments) != self._arity:
                wanted = count(self._arity, "argument")
                raise TypeError(f"{self.__name__}() takes {wanted}, but is given {len(arguments)}")
            results = self._convert_and_call(arguments)
        if out is not None:
            return self._write(results, out)
        return results[0] if self._gives_one_array else self._returned(results)

    def _convert_and_call(self, arguments: tuple[Any, ...]) -> list[Any]:
        raise NotImplementedError

    def _returned(self, results: list[Any]) -> Any:
        """What Python gets for the arrays that the code has given."""
        raise NotImplementedError

    def _write(self, results: list[Any], out: Any) -> Any:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        """A function is pickled as its source, and each process compiles that for itself."""
        source, compilation = self._source, self._compilation
        rest = self.__name__, compilation.portable_plugins, compilation.checked
        if source.is_mlir:
            blobs = tuple(getattr(source, "blobs", {}).items())
            return import_module("toyc.mlir_function")._unpickle, (source.text, blobs, *rest)
        return import_module("toyc.function")._unpickle, (source.text, *rest)


@contextmanager
def compiling() -> Iterator[None]:
    """A compile makes so many objects that Python would search the caller's heap for garbage."""
    with forking.COMPILING:
        was_enabled = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_enabled:
                gc.enable()
