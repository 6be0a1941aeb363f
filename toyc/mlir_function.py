"""A function of an MLIR module as Python calls it."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toyc import forking
from toyc.analysis.effects import effects_on
from toyc.compilation import Compilation
from toyc.diagnostics import Source, count
from toyc.dialects import func, toy
from toyc.ir.builtin import Function
from toyc.ir.effects import NO_EFFECTS
from toyc.ir.text.resources import MlirSource
from toyc.ir.types import MemRefType, ScalarType, TensorType, Type
from toyc.mlir_arguments import Parameter, can_cross
from toyc.runtime.host import Storage
from toyc.runtime.hosted import WordFunction
from toyc.transforms.export import exported


class _Library:
    """What the functions of one module share."""

    def __init__(self, source: Source, compilation: Compilation) -> None:
        self.source, self.compilation = source, compilation
        self.module = self.compilation.read_mlir(source)
        self.variables: dict[str, Storage] = {}


def public_functions(source: Source, compilation: Compilation) -> dict[str, MlirFunction]:
    library = _Library(source, compilation)
    functions = [*library.module.functions(func.Func), *library.module.functions(toy.Func)]
    return {each.sym_name: MlirFunction(each, library) for each in functions if each.is_public}


@lru_cache(maxsize=4)
def _shared_functions(
    text: str, blobs: tuple[tuple[int, bytes], ...], plugins: tuple[Any, ...], checked: bool
) -> dict[str, MlirFunction]:
    """A worker that is sent one function with every task compiles it only once."""
    compilation = Compilation(plugins=plugins, checked=checked)
    return public_functions(MlirSource("<source>", text, blobs=dict(blobs)), compilation)


def _unpickle(
    text: str,
    blobs: tuple[tuple[int, bytes], ...],
    name: str,
    plugins: tuple[Any, ...],
    checked: bool = False,
) -> MlirFunction:
    """Stored pickles name this function and this module."""
    with forking.COMPILING:
        return _shared_functions(text, blobs, plugins, checked)[name]


class MlirFunction:
    """Its types are declared, so it is compiled once, when it is first called."""

    def __init__(self, function: Function, library: _Library) -> None:
        self.__name__ = function.sym_name
        self._function = function
        self._library = library
        self._code: WordFunction | None = None

    def __repr__(self) -> str:
        return f"<MLIR function {self.__name__}{self._function.function_type}>"

    def __reduce__(self) -> tuple[Any, ...]:
        source, compilation = self._library.source, self._library.compilation
        plugins = tuple(compilation.plugins.portable)
        blobs = tuple(source.blobs.items()) if isinstance(source, MlirSource) else ()
        return _unpickle, (source.text, blobs, self.__name__, plugins, compilation.checked)

    def __call__(self, /, *arguments: Any) -> Any:
        parameters = self._parameters
        if len(arguments) != len(parameters):
            wanted = count(len(parameters), "argument")
            raise TypeError(f"{self.__name__}() takes {wanted}, but is given {len(arguments)}")
        arrays = list(map(Parameter.array_for, parameters, arguments))
        for written, other in self._must_lie_apart:
            if np.may_share_memory(arrays[written], arrays[other]):
                arrays[other] = self._apart(arrays, written, other)
        given = (self._code or self._compile())(b"".join(map(Parameter.words, parameters, arrays)))
        results = list(map(_as_declared, given, self._function.function_type.results))
        return tuple(results) if results[1:] else results[0] if results else None

    @cached_property
    def _parameters(self) -> list[Parameter]:
        function, module = self._function, self._library.module
        signature = function.function_type
        inferred = toy.UNRANKED if isinstance(function, toy.Func) else None
        for type in (*signature.inputs, *(each for each in signature.results if each != inferred)):
            function.require(can_cross(type), f"cannot be called from Python, which has no {type}")
        parameters = []
        for place, value in enumerate(function.body.arguments, start=1):
            effects = (
                effects_on(value, module) if isinstance(value.type, MemRefType) else NO_EFFECTS
            )
            function.require(not effects.frees, f"may free argument {place}, which NumPy owns")
            name = f"argument {place} of {self.__name__}()"
            parameters.append(Parameter(name, value.type, is_written=bool(effects.writes)))
        return parameters

    @cached_property
    def _must_lie_apart(self) -> list[tuple[int, int]]:
        """A tensor never changes, and a memref may have been promised to overlap nothing."""
        values = self._function.body.arguments
        return [
            (written, other)
            for written, other in permutations(range(len(values)), 2)
            if self._parameters[written].is_written
            and (
                isinstance(values[other].type, TensorType)
                or func.is_noalias(values[written])
                or func.is_noalias(values[other])
            )
        ]

    def _apart(self, arrays: list[NDArray[Any]], written: int, other: int) -> NDArray[Any]:
        if not isinstance(self._parameters[other].type, MemRefType):
            return arrays[other].copy()
        if np.shares_memory(arrays[written], arrays[other]):
            names = f"arguments {written + 1} and {other + 1} of {self.__name__}()"
            raise ValueError(f"{names} overlap, but one is marked 'llvm.noalias'")
        return arrays[other]

    def _compile(self) -> WordFunction:
        library = self._library
        with forking.COMPILING:
            if self._code is None:
                module = exported(library.module, self.__name__)
                self._code = library.compilation.load_exported(module, library.variables)
        return self._code


def _as_declared(array: NDArray[Any], type: Type) -> Any:

    return array[()] if isinstance(type, ScalarType) else array
