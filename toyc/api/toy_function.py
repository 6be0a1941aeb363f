"""A Toy function as Python calls it: converts the arguments, and finds or compiles their code."""

from __future__ import annotations

import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import prod
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from toyc import pipeline
from toyc.api.arguments import as_numbers, contiguous
from toyc.api.function import Function
from toyc.dialects import toy
from toyc.dialects.abi import ANY_SIZE_BUT_ONE
from toyc.driver.compilation import Compilation
from toyc.frontend import ast
from toyc.frontend.entry import Element, generate_entry
from toyc.frontend.generator import generate
from toyc.frontend.library import TENSOR, Kind, Library
from toyc.ir import Module
from toyc.ir.types import F32, F64, I1, MAX_RANK, Shape, integer
from toyc.runtime import npy
from toyc.runtime.hosted import ArrayFunction, Expected, Guard
from toyc.support import forking
from toyc.support.diagnostics import Diagnostic, Location, Source, ToyError, count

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

    @staticmethod
    def of(arrays: Sequence[NDArray[Any]]) -> _Variant:
        shapes = tuple([array.shape for array in arrays])
        masks = tuple(array.dtype.kind == "b" for array in arrays)
        return _Variant(shapes, masks, "".join(map(_format_for, arrays)))

    def signature(self, function: str) -> str:
        """`f(float64[300, 200], mask[?])`"""
        parts = [
            f"{'mask' if is_mask else np.dtype(format).name}{list(shape)}".replace("None", "?")
            for shape, is_mask, format in zip(*self, strict=True)
        ]
        return f"{function}({', '.join(parts)})"

    def for_any_sizes(self) -> _Variant:
        """A size of 1 stays, because it broadcasts."""
        shapes = [tuple([1 if size == 1 else None for size in shape]) for shape in self.shapes]
        return _Variant(tuple(shapes), self.masks, self.formats)


class _Code(NamedTuple):
    guarded: ArrayFunction
    unguarded: ArrayFunction


def checked_functions(source: Source, compilation: Compilation) -> dict[str, Function]:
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
    return {
        name: ToyFunction(each, library, compilation) for name, each in library.functions.items()
    }


class ToyFunction(Function):
    """A Toy function is compiled at most twice for each combination of ranks, ones and dtypes.

    Many functions only ever see one set of sizes, and code for known sizes needs no checks and no
    second versions, so it compiles in half the time. The first sizes get such code, and keep it.
    All others share code that takes any.
    """

    def __init__(
        self, definition: ast.Function, library: Library, compilation: Compilation
    ) -> None:
        source = definition.location.source
        super().__init__(definition.name.text, len(definition.parameters), source, compilation)
        self._definition = definition
        self._library = library
        self._kinds = {p.name.text: library.kind_of(p) or TENSOR for p in definition.parameters}
        self._compiled: dict[_Variant, _Code] = {}
        self._first_sizes: dict[_Variant, Shapes] = {}
        """For each variant with unknown sizes, those that have code of their own, if any do."""
        self._result: Kind | None = None
        self._files: dict[str, Location] | None = None

    def __repr__(self) -> str:
        return f"<Toy function {self.__name__}({', '.join(self._kinds)})>"

    def _returned(self, results: list[Array]) -> Any:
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
        given = self._arrays_for(arguments)
        _, masks, formats = variant = _Variant.of(given)
        code = self._compiled.get(variant) or self._compiled.get(variant.for_any_sizes())
        code = code or self._compile(variant)
        takes_plain_arrays = all(kind is TENSOR for kind in self._kinds.values())
        if takes_plain_arrays and not (self._files or any(masks)) and set(formats) <= {"d"}:
            self._guarded = code.guarded
        results = code.unguarded(*map(contiguous, given, formats))
        assert results is not False
        return results

    def _arrays_for(self, arguments: tuple[Any, ...]) -> list[NDArray[Any]]:
        pairs = zip(arguments, self._kinds.values(), strict=True)
        if self._files is None:
            self._files = self._library.files_loaded_by(self._definition)
        given = [as_numbers(leaf) for each, kind in pairs for leaf in _flatten(each, kind)]
        given += self._loaded(given)
        if (rank := max((each.ndim for each in given), default=0)) > MAX_RANK:
            message = f"an argument has rank {rank}, above the limit of {MAX_RANK}"
            raise ToyError(message, self._definition.location)
        return given

    def _converted(self, arguments: tuple[Any, ...]) -> list[NDArray[Any]]:
        given = self._arrays_for(arguments)
        return list(map(contiguous, given, _Variant.of(given).formats))

    def _to_schedule(self, arguments: tuple[Any, ...], any_sizes: bool) -> tuple[Module, str]:
        exact = _Variant.of(self._arrays_for(arguments))
        variant = self._scheduled_variant(exact) or (exact.for_any_sizes() if any_sizes else exact)
        return self._entry(*variant)[0], variant.signature(self.__name__)

    def _scheduled_variant(self, exact: _Variant) -> _Variant | None:
        """The one that the function's script is for, which must take these arguments."""
        if not (self._script and self._script.signature):
            return None
        if exact.for_any_sizes().signature(self.__name__) == self._script.signature:
            return exact.for_any_sizes()
        self._require_signature(exact.signature(self.__name__))
        return exact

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

    def _compile(self, exact: _Variant) -> _Code:
        general = exact.for_any_sizes()
        with self._compiling():
            if only := self._scheduled_variant(exact):
                self._compiled[only] = self._compiled.get(only) or self._code_for(only)
                return self._compiled[only]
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

    def _code_for(self, variant: _Variant, but_not: Shapes = ()) -> _Code:
        module, kinds = self._entry(*variant)
        self._result = kinds[0] if kinds else None
        self._gives_one_array = self._result is TENSOR
        linked = self._compilation.link(module)
        guard = Guard(_expecting(variant.shapes), unless=_expecting(but_not))
        ways = linked.function(guard), linked.function()
        if masks := linked.positions.get(toy.MASK_RESULTS):
            return _Code(*(partial(_giving_booleans, each, masks) for each in ways))
        return _Code(*ways)


def _expecting(shapes: Shapes) -> list[Expected]:
    """Code for an unknown size does not broadcast it, so that size must not be 1."""
    return [Expected("d", [ANY_SIZE_BUT_ONE if n is None else n for n in each]) for each in shapes]


def _giving_booleans(code: ArrayFunction, masks: Sequence[int], *arguments: Any) -> Any:
    """Compiled code holds a mask as ones and zeros, by which NumPy, and Toy, would gather."""
    results = code(*arguments)
    for place in masks:
        if results is not False and results[place].ndim:
            results[place] = results[place].astype(bool)
    return results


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
