"""A function of an MLIR module as Python calls it."""

from __future__ import annotations

from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toyc import pipeline
from toyc.analysis.effects import effects_on
from toyc.api.arguments import Parameter, can_cross, dtype_of
from toyc.api.export import exported
from toyc.api.function import Function
from toyc.dialects import func, toy
from toyc.driver.compilation import Compilation
from toyc.ir import Module, builtin
from toyc.ir.effects import NO_EFFECTS
from toyc.ir.types import BF16, F16, MemRefType, ScalarType, SignedOrUnsignedType, TensorType, Type
from toyc.runtime.host import Storage
from toyc.runtime.hosted import ArrayFunction, Guard
from toyc.support.diagnostics import Source


class _Library:
    """What the functions of one module share."""

    def __init__(self, source: Source, compilation: Compilation) -> None:
        self.source, self.compilation = source, compilation
        self.module = compilation.read(source)
        # A script is written for the whole module, and each function is compiled from a part.
        compilation.run_passes(self.module, pipeline.SCRIPT, only_if_needed=True)
        self.variables: dict[str, Storage] = {}


def public_functions(source: Source, compilation: Compilation) -> dict[str, MlirFunction]:
    library = _Library(source, compilation)
    functions = [*library.module.functions(func.Func), *library.module.functions(toy.Func)]
    return {each.sym_name: MlirFunction(each, library) for each in functions if each.is_public}


def _is_given_as_bits(element: Type) -> bool:
    """Compiled code has made plain integers of these."""
    return element in (F16, BF16) or isinstance(element, SignedOrUnsignedType)


class MlirFunction(Function):
    """A function of MLIR declares its types, so it is compiled once, when it is first called."""

    def __init__(self, function: builtin.Function, library: _Library) -> None:
        arity = len(function.function_type.inputs)
        super().__init__(function.sym_name, arity, library.source, library.compilation)
        self._function = function
        self._library = library
        self._unguarded: ArrayFunction | None = None
        types = function.function_type.results
        self._given_as_bits = {
            place: type.element
            for place, type in enumerate(types)
            if _is_given_as_bits(type.element)
        }
        is_one_array = len(types) == 1 and not isinstance(types[0], ScalarType)
        self._gives_one_array = is_one_array and not self._given_as_bits
        self._scalars = [place for place, type in enumerate(types) if isinstance(type, ScalarType)]

    def __repr__(self) -> str:
        return f"<MLIR function {self.__name__}{self._function.function_type}>"

    def _convert_and_call(self, arguments: tuple[Any, ...]) -> list[Any]:
        arrays = self._converted(arguments)
        results = (self._unguarded or self._compile())(*arrays)
        assert results is not False
        return results

    def _converted(self, arguments: tuple[Any, ...]) -> list[NDArray[Any]]:
        arrays = list(map(Parameter.array_for, self._parameters, arguments))
        for written, other in self._must_lie_apart:
            if np.may_share_memory(arrays[written], arrays[other]):
                arrays[other] = self._apart(arrays, written, other)
        return arrays

    def _returned(self, results: list[Any]) -> Any:
        for place, element in self._given_as_bits.items():
            results[place] = results[place].view(dtype_of(element))
        for place in self._scalars:
            results[place] = results[place][()]
        if len(results) > 1:
            return tuple(results)
        return results[0] if results else None

    def _write(self, results: list[Any], out: Any) -> Any:
        raise TypeError(f"{self.__name__}() is a function of MLIR, which takes no out=")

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

    def _to_schedule(self, arguments: tuple[Any, ...], any_sizes: bool) -> tuple[Module, str]:
        for parameter, argument in zip(self._parameters, arguments, strict=False):
            parameter.array_for(argument)
        signature = self._require_signature(f"{self.__name__}{self._function.function_type}")
        return exported(self._library.module, self.__name__), signature

    def _compile(self) -> ArrayFunction:
        library, parameters = self._library, self._parameters
        with self._compiling():
            if self._unguarded is None:
                module, _ = self._to_schedule((), any_sizes=False)
                linked = library.compilation.link(module, library.variables)
                self._unguarded = linked.function()
                if all(each.can_be_guarded for each in parameters):
                    expected = [each.expected for each in parameters]
                    self._guarded = linked.function(Guard(expected, apart=self._must_lie_apart))
        return self._unguarded
