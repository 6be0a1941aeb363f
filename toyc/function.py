"""A Toy function as Python calls it: converts the arguments, and finds or compiles their code."""

from __future__ import annotations

import sys
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from toyc import forking
from toyc.compilation import Compilation
from toyc.diagnostics import Diagnostic, Location, Source, ToyError, count
from toyc.frontend import ast
from toyc.frontend.entry import generate_entry
from toyc.frontend.generator import generate
from toyc.frontend.kinds import TENSOR, Kind
from toyc.frontend.library import Library
from toyc.ir.types import MAX_RANK, Shape
from toyc.plugins import Plugin
from toyc.runtime import npy
from toyc.runtime.hosted import ArrayFunction

Array = NDArray[np.float64]

_LARGE = 1 << 15
"""Copying an array of integers with more elements than this takes longer than most kernels do."""


class _Variant(NamedTuple):
    """What code is compiled for."""

    shapes: tuple[Shape, ...]
    masks: tuple[bool, ...]
    integers: tuple[int, ...]
    """The positions of the arrays that the code converts from `int64` itself."""


def functions_of(text: str, plugins: Iterable[Plugin]) -> dict[str, Function]:
    compilation, source = Compilation(plugins=plugins), Source("<source>", text)
    said: list[Diagnostic] = []
    compilation.warn = said.append
    functions = functions_in(compilation.check(source), source, compilation)
    for each in said:
        warnings.warn(str(each), SyntaxWarning, stacklevel=3)
    return functions


def functions_in(library: Library, source: Source, compilation: Compilation) -> dict[str, Function]:
    generate(library, Location(source), is_program=False)  # Only to report its errors now.
    return {name: Function(each, library, compilation) for name, each in library.functions.items()}


@lru_cache(maxsize=16)
def _shared_functions(text: str, plugins: tuple[str, ...]) -> dict[str, Function]:
    """A worker that is sent one function with every task compiles it only once."""
    compilation, source = Compilation(plugins=plugins), Source("<source>", text)
    return functions_in(compilation.check(source), source, compilation)


def _unpickle(text: str, name: str, plugins: tuple[str, ...]) -> Function:
    """Stored pickles name this function and this module."""
    with forking.COMPILING:
        return _shared_functions(text, plugins)[name]


class Function:
    """It is compiled once for each combination of ranks, axes of size 1 and boolean arrays."""

    def __init__(
        self, definition: ast.Function, library: Library, compilation: Compilation
    ) -> None:
        self.__name__ = definition.name.text
        self._definition = definition
        self._library = library
        self._compilation = compilation
        self._kinds = {p.name.text: library.kind_of(p) or TENSOR for p in definition.parameters}
        self._compiled: dict[_Variant, ArrayFunction] = {}
        self._latest: ArrayFunction = lambda *arguments: False
        self._result: Kind | None = None
        self._files: dict[str, Location] | None = None

    def __repr__(self) -> str:
        return f"<Toy function {self.__name__}({', '.join(self._kinds)})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (
            self._definition.location.source.text,
            self.__name__,
            tuple(self._compilation.plugins.paths),
        )

    def __call__(self, /, *arguments: Any, out: Any = None) -> Any:
        # The code checks its own arguments, so clean arrays like the last ones go straight in.
        results = self._latest(*arguments)
        if results is False:
            results = self._convert_and_call(arguments)
        if out is not None:
            return self._write(results, out)
        if self._result is TENSOR:
            return results[0]
        return self._result and _nest(iter(results), self._result)

    def _write(self, results: list[Array], out: Any) -> Any:
        """The results are complete before `out` changes, so it may overlap an argument."""
        if self._result is None:
            raise TypeError(f"{self.__name__}() returns nothing, so it has no use for out=")
        pairs = list(zip(_flatten(out, self._result), results, strict=True))
        for target, result in pairs:
            if not isinstance(target, np.ndarray) or target.dtype.type is not np.float64:
                raise TypeError("out= must be a NumPy array of float64")
            if target.shape != result.shape:
                raise ValueError(f"out= has the shape {target.shape}, not {result.shape}")
            if not target.flags.writeable:
                raise ValueError("out= is read-only")
        for target, result in pairs:
            target[...] = result
        return out

    def _convert_and_call(self, arguments: tuple[Any, ...]) -> list[Array]:
        if len(arguments) != len(self._kinds):
            wanted = count(len(self._kinds), "argument")
            raise TypeError(f"{self.__name__}() takes {wanted}, but is given {len(arguments)}")
        pairs = zip(arguments, self._kinds.values(), strict=True)
        if self._files is None:
            self._files = self._library.files_loaded_by(self._definition)
        given = [_as_numbers(leaf) for each, kind in pairs for leaf in _flatten(each, kind)]
        given += [npy.load(path, where) for path, where in self._files.items()]
        shapes = tuple(tuple(1 if size == 1 else None for size in a.shape) for a in given)
        masks = tuple(array.dtype.kind == "b" for array in given)
        integers = tuple(k for k, a in enumerate(given) if a.dtype == np.int64 and a.size > _LARGE)
        variant = _Variant(shapes, masks, integers)
        code = self._compiled.get(variant) or self._compile(variant)
        takes_plain_arrays = all(kind is TENSOR for kind in self._kinds.values())
        if takes_plain_arrays and not (self._files or any(masks) or integers):
            self._latest = code
        results = code(*(_as_words(a, is_converted=k not in integers) for k, a in enumerate(given)))
        assert results is not False
        return results

    def _compile(self, variant: _Variant) -> ArrayFunction:
        location, body = self._definition.location, self._definition.reached
        if (rank := max(map(len, variant.shapes), default=0)) > MAX_RANK:
            raise ToyError(f"an argument has rank {rank}, above the limit of {MAX_RANK}", location)
        with forking.COMPILING:
            if variant not in self._compiled:
                module, kinds = generate_entry(
                    self._library, location, self._kinds, variant.shapes, body,
                    files=list(self._files or ()),
                    masks=variant.masks,
                    integers=variant.integers,
                )  # fmt: skip
                self._result = kinds[0] if kinds else None
                self._compiled[variant] = self._compilation.load(module, variant.shapes)
        return self._compiled[variant]


def _as_numbers(argument: Any) -> NDArray[Any]:
    # `asarray` would drop the mask. Nothing can be masked unless `numpy.ma` has been imported.
    if "numpy.ma" in sys.modules and _has_masked_elements(argument, depth=0):
        raise TypeError(
            "an argument has masked elements, and Toy has no missing values; "
            "pass its filled(...) or compressed() instead"
        )
    array = np.asarray(argument)
    if array.dtype.kind not in "biuf":
        raise TypeError(
            f"Toy computes with real numbers, and an argument has the dtype {array.dtype}"
        )
    return array


def _has_masked_elements(argument: Any, depth: int) -> bool:
    if not isinstance(argument, list | tuple):
        return isinstance(argument, np.ma.MaskedArray) and bool(np.ma.is_masked(argument))
    if depth > MAX_RANK or {*map(type, argument)} <= {bool, int, float}:
        return False
    return any(_has_masked_elements(item, depth + 1) for item in argument)


def _as_words(numbers: NDArray[Any], is_converted: bool) -> Array:
    """An aligned, C-contiguous array of 8-byte elements: the same memory, if it is one already."""
    # The runtime takes only buffers that say that they hold plain float64. The view sees to that.
    array = np.asarray(numbers, np.float64 if is_converted else np.int64, "C").view(np.float64)
    return array if array.size and array.flags.aligned else array.copy()


def _flatten(argument: Any, kind: Kind) -> Iterator[Any]:
    if kind is TENSOR:
        yield argument
    elif isinstance(argument, tuple) and len(argument) == len(kind.fields):
        for item, field in zip(argument, kind.fields, strict=True):
            yield from _flatten(item, field)
    else:
        raise TypeError(f"{kind} is passed as a tuple of {count(len(kind.fields), 'value')}")


def _nest(arrays: Iterator[Array], kind: Kind) -> Any:
    return (
        next(arrays) if kind is TENSOR else tuple([_nest(arrays, field) for field in kind.fields])
    )


def with_python_names(functions: dict[str, Function]) -> dict[str, Function]:
    """Python reads the name `µ` (micro) as `μ` (mu), by Unicode's NFKC. Toy keeps names as written.

    So add each function under the name that Python will look for, unless that is ambiguous.
    """
    spellings: dict[str, list[Function]] = {}
    for name, function in functions.items():
        spellings.setdefault(unicodedata.normalize("NFKC", name), []).append(function)
    return functions | {name: only[0] for name, only in spellings.items() if len(only) == 1}
