"""A Toy function as Python calls it: converts the arguments, and finds or compiles their code."""

from __future__ import annotations

import gc
import sys
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from math import prod
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from toyc import forking, pipeline
from toyc.compilation import Compilation
from toyc.diagnostics import Diagnostic, Location, Source, ToyError, count
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.entry import Element, generate_entry
from toyc.frontend.generator import generate
from toyc.frontend.kinds import TENSOR, Kind
from toyc.frontend.library import Library
from toyc.ir.builtin import Module
from toyc.ir.types import F32, F64, I1, MAX_RANK, Shape, integer
from toyc.runtime import npy
from toyc.runtime.hosted import ArrayFunction

Array = NDArray[np.float64]
Shapes = tuple[Shape, ...]

_LARGE = 1 << 15
"""Converting an array with more elements than this in a copy takes longer than most kernels do."""

_TINY = 100
"""A first call with no more elements than this in any array is a trial. Other sizes will follow."""

_CONVERTED_AS_READ = "?bhilqBHILQf"
"""NumPy's letters for booleans, integers and `float32`."""


class _Variant(NamedTuple):
    """What code is compiled for."""

    shapes: Shapes
    masks: tuple[bool, ...]
    formats: str
    """A letter for the elements of each array. The code converts all but "d" to `f64` itself."""

    def for_any_sizes(self) -> _Variant:
        """A size of 1 stays, because it broadcasts."""
        shapes = [tuple([1 if size == 1 else None for size in shape]) for shape in self.shapes]
        return _Variant(tuple(shapes), self.masks, self.formats)


def functions_of(source: Source, compilation: Compilation) -> dict[str, Function]:
    """Warnings about the source itself are Python's `SyntaxWarning`s."""
    said: list[Diagnostic] = []
    usual, compilation.warn = compilation.warn, said.append
    functions = functions_in(compilation.check(source), source, compilation)
    compilation.warn = usual
    for each in said:
        warnings.warn(str(each), SyntaxWarning, stacklevel=3)
    return functions


def functions_in(library: Library, source: Source, compilation: Compilation) -> dict[str, Function]:
    generate(library, Location(source), is_program=False)  # Only to report its errors now.
    return {name: Function(each, library, compilation) for name, each in library.functions.items()}


@lru_cache(maxsize=16)
def _shared_functions(text: str, plugins: tuple[Any, ...], checked: bool) -> dict[str, Function]:
    """A worker that is sent one function with every task compiles it only once."""
    compilation, source = Compilation(plugins=plugins, checked=checked), Source("<source>", text)
    return functions_in(compilation.check(source), source, compilation)


def _unpickle(text: str, name: str, plugins: tuple[Any, ...], checked: bool = False) -> Function:
    """Stored pickles name this function and this module."""
    with forking.COMPILING:
        return _shared_functions(text, plugins, checked)[name]


class Function:
    """It is compiled at most twice for each combination of ranks, axes of size 1 and dtypes.

    Many functions only ever see one set of sizes, and code for known sizes needs no checks and no
    second versions, so it compiles in half the time. The first sizes get such code, and keep it.
    All others share code that takes any.
    """

    def __init__(
        self, definition: ast.Function, library: Library, compilation: Compilation
    ) -> None:
        self.__name__ = definition.name.text
        self._definition = definition
        self._library = library
        self._compilation = compilation
        self._kinds = {p.name.text: library.kind_of(p) or TENSOR for p in definition.parameters}
        self._compiled: dict[_Variant, ArrayFunction] = {}
        self._first_sizes: dict[_Variant, Shapes] = {}
        """For each variant with unknown sizes, those that have code of their own, if any do."""
        self._latest: ArrayFunction = lambda *arguments: False
        self._result: Kind | None = None
        self._files: dict[str, Location] | None = None

    def __repr__(self) -> str:
        return f"<Toy function {self.__name__}({', '.join(self._kinds)})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (
            self._definition.location.source.text,
            self.__name__,
            tuple(self._compilation.plugins.portable),
            self._compilation.checked,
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
            allowed = np.float64, result.dtype.type
            if not isinstance(target, np.ndarray) or target.dtype.type not in allowed:
                raise TypeError("out= must be a NumPy array of float64, or for a mask of booleans")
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
        given = [as_numbers(leaf) for each, kind in pairs for leaf in _flatten(each, kind)]
        given += self._loaded(given)
        shapes = tuple([array.shape for array in given])
        masks = tuple(array.dtype.kind == "b" for array in given)
        formats = "".join(map(_format_for, given))
        variant = _Variant(shapes, masks, formats)
        code = self._compiled.get(variant) or self._compiled.get(variant.for_any_sizes())
        code = code or self._compile(variant)
        takes_plain_arrays = all(kind is TENSOR for kind in self._kinds.values())
        if takes_plain_arrays and not (self._files or any(masks)) and set(formats) <= {"d"}:
            self._latest = code
        results = code(*map(_contiguous, given, formats))
        assert results is not False
        return results

    def _loaded(self, arguments: list[NDArray[Any]]) -> list[NDArray[Any]]:
        """The contents of the files that the function loads."""
        files = self._files or {}
        try:
            return [npy.load(path, where) for path, where in files.items()]
        except ToyError:
            # A file may be missing because the function means to save it first. Say that instead.
            module, _ = self._entry([()] * (len(arguments) + len(files)))
            with forking.COMPILING:
                early = [pipeline.PASSES["inline"], pipeline.PASSES["toy-read-files"]]
                self._compilation.run_passes(module, early)
            raise

    def _compile(self, exact: _Variant) -> ArrayFunction:
        if (rank := max(map(len, exact.shapes), default=0)) > MAX_RANK:
            message = f"an argument has rank {rank}, above the limit of {MAX_RANK}"
            raise ToyError(message, self._definition.location)
        general = exact.for_any_sizes()
        with forking.COMPILING, _without_garbage_collection():
            is_trial = all(prod(cast(tuple[int], shape)) <= _TINY for shape in exact.shapes)
            if general not in self._compiled and general not in self._first_sizes and not is_trial:
                # Known sizes can make an error of a block that will not run. Unknown ones cannot.
                with suppress(ToyError):
                    self._compiled[exact] = self._code_for(exact)
                self._first_sizes[general] = exact.shapes if exact in self._compiled else ()
            if exact not in self._compiled and general not in self._compiled:
                self._compiled[general] = self._code_for(
                    general, self._first_sizes.get(general, ())
                )
            return self._compiled.get(exact) or self._compiled[general]

    def _entry(
        self, shapes: Sequence[Shape], masks: Sequence[bool] = (), formats: str = ""
    ) -> tuple[Module, list[Kind]]:
        definition = self._definition
        return generate_entry(
            self._library, definition.location, self._kinds, shapes, definition.reached,
            files=list(self._files or ()),
            masks=masks,
            constants=self._library.constants_seen_by(definition),
            elements=list(map(_element, formats)),
        )  # fmt: skip

    def _code_for(self, variant: _Variant, but_not: Shapes = ()) -> ArrayFunction:
        module, kinds = self._entry(*variant)
        self._result = kinds[0] if kinds else None
        code = self._compilation.load(module, variant.shapes, variant.formats, but_not)
        masks = toy.listed_positions(module, toy.MASK_RESULTS)
        return partial(_giving_booleans, code, masks) if masks else code


def _giving_booleans(code: ArrayFunction, masks: Sequence[int], *arguments: Any) -> Any:
    """Compiled code holds a mask as ones and zeros, by which NumPy, and Toy, would gather."""
    results = code(*arguments)
    for place in masks:
        if results is not False and results[place].ndim:
            results[place] = results[place].astype(bool)
    return results


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """A compile makes so many objects that Python would search the caller's whole heap."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def as_numbers(argument: Any) -> NDArray[Any]:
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
    if not isinstance(argument, (list, tuple)):
        return isinstance(argument, np.ma.MaskedArray) and bool(np.ma.is_masked(argument))
    if depth > MAX_RANK or {*map(type, argument)} <= {bool, int, float}:
        return False
    return any(_has_masked_elements(item, depth + 1) for item in argument)


def _format_for(array: NDArray[Any]) -> str:
    is_worth_it = array.size > _LARGE and array.dtype.char in _CONVERTED_AS_READ
    return array.dtype.char if is_worth_it else "d"


def _element(format: str) -> Element:
    dtype = np.dtype(format)
    if dtype.kind == "f":
        return Element(F32 if dtype.itemsize == 4 else F64)
    if dtype.kind == "b":
        return Element(I1)
    return Element(integer(8 * dtype.itemsize), is_unsigned=dtype.kind == "u")


def _contiguous(numbers: NDArray[Any], format: str) -> NDArray[Any]:
    """An aligned, C-contiguous array: the same memory, if it is one already."""
    # The runtime takes only buffers whose format is that very letter. The view sees to that.
    array = np.asarray(numbers, format, "C").view(format)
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
