"""How a Python value becomes an array that compiled code can be given."""

from __future__ import annotations

import sys
import warnings
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toyc.dialects import abi
from toyc.ir.strides import layout_of, strides_of
from toyc.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    INDEX,
    MAX_RANK,
    MemRefType,
    ScalarType,
    SignedOrUnsignedType,
    TensorType,
    Type,
    integer,
)
from toyc.runtime.hosted import Expected
from toyc.support.diagnostics import ToyError

DTYPES: dict[Type, np.dtype[Any]] = {
    I1: np.dtype(bool),
    INDEX: np.dtype(np.int64),
    F32: np.dtype(np.float32),
    F64: np.dtype(np.float64),
    F16: np.dtype(np.float16),
    **{integer(width): np.dtype(f"int{width}") for width in (8, 16, 32, 64)},
    **{
        SignedOrUnsignedType(f"{sign}i{width}", width): np.dtype(f"{name}{width}")
        for sign, name in (("s", "int"), ("u", "uint"))
        for width in (8, 16, 32, 64)
    },
}


def dtype_of(element: Type) -> np.dtype[Any]:
    """NumPy has no `bfloat16` of its own. JAX and others share the one in `ml_dtypes`."""
    if element != BF16:
        return DTYPES[element]
    if not find_spec("ml_dtypes"):
        raise ToyError("arrays of bf16 need the package ml_dtypes; run 'pip install ml_dtypes'")
    bfloat16: type[np.generic] = import_module("ml_dtypes").bfloat16
    return np.dtype(bfloat16)


def _is_bfloat16(dtype: np.dtype[Any]) -> bool:
    return dtype.kind == "V" and dtype.name == "bfloat16"


_WORTH_A_WARNING = 1 << 16
_MISALIGNED = (
    "an argument's address is no multiple of its elements' size, so each call has to copy it; "
    "pass `array.copy()`, made once, instead"
)


def as_numbers(argument: Any) -> NDArray[Any]:
    # `asarray` would drop the mask. Nothing can be masked unless `numpy.ma` has been imported.
    if "numpy.ma" in sys.modules and _has_masked_elements(argument, depth=0):
        raise TypeError(
            "an argument has masked elements, and Toy has no missing values; "
            "pass its filled(...) or compressed() instead"
        )
    array = np.asarray(argument)
    if array.dtype.kind not in "biuf" and not _is_bfloat16(array.dtype):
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


def contiguous(numbers: NDArray[Any], dtype: Any) -> NDArray[Any]:
    """An aligned, C-contiguous array: the same memory, if it is one already."""
    array = np.asarray(numbers, dtype, "C")
    if array.flags.aligned:
        return array
    if array.nbytes >= _WORTH_A_WARNING:  # Python shows each warning once.
        warnings.warn(_MISALIGNED, RuntimeWarning, stacklevel=1)
    return array.copy()


def can_cross(type: Type) -> bool:
    """Whether NumPy has such a value."""
    is_array = isinstance(type, (TensorType, MemRefType)) and type.ranked and strides_of(type)
    return type.element in (*DTYPES, BF16) and bool(is_array or isinstance(type, ScalarType))


class Parameter:
    """A parameter of an MLIR function, whose type says which arrays it takes."""

    def __init__(self, name: str, type: Type, is_written: bool) -> None:
        """`name` is what an error calls it."""
        self.name, self.type, self.is_written = name, type, is_written
        self.dtype = dtype_of(type.element)
        self.layout = strides_of(type) if layout_of(type) else None

    def array_for(self, argument: Any) -> NDArray[Any]:
        """A `bfloat16` array has no buffer to give, so it goes as its bits."""
        is_memref = isinstance(self.type, MemRefType)
        array = self._in_place(argument) if is_memref else self._converted(argument)
        return array.view(np.int16) if self.type.element == BF16 else array

    def _converted(self, argument: Any) -> NDArray[Any]:
        if self.dtype.kind in "iu":
            self._check_range(argument)
        array = as_numbers(argument)
        self._check_shape(array)
        kind = {"u": np.int64, "V": np.float64}.get(self.dtype.kind, self.dtype)
        if array.size and not np.can_cast(array.dtype, kind, "same_kind"):
            fault = f"NumPy's 'same_kind' does not convert the dtype {array.dtype} to {self.dtype}"
            raise TypeError(self._misfit(fault))
        if self.type == I1:  # Any byte but 0 is true, and a scalar is passed as one bit.
            array = np.asarray(bool(array))
        return contiguous(array, self.dtype)

    @property
    def can_be_guarded(self) -> bool:
        """A guard knows no strides and no `bfloat16`, nor that any byte but 0 is a true scalar."""
        return not (self.layout or self.type == I1 or self.type.element == BF16)

    @property
    def expected(self) -> Expected:
        """What needs none of the work above."""
        shape = [abi.ANY_SIZE if size is None else size for size in self.type.shape]
        return Expected(self.dtype.char, shape, self.is_written)

    def _misfit(self, fault: str) -> str:
        return f"{self.name} is a {self.type}, but {fault}"

    def _check_shape(self, array: NDArray[Any]) -> None:
        if array.ndim != self.type.rank:
            raise TypeError(self._misfit(f"the array has the rank {array.ndim}"))
        if any(n not in (None, size) for n, size in zip(self.type.shape, array.shape, strict=True)):
            raise ValueError(self._misfit(f"the array has the shape {array.shape}"))

    def _check_range(self, argument: Any) -> None:
        """MLIR's integers have no sign, so NumPy's unsigned ones of their width pass as bits."""
        array = np.asarray(argument)
        if isinstance(argument, (np.ndarray, np.generic)):
            may_be_negative = self.dtype.kind == "u" and array.dtype.kind == "i"
            if array.itemsize <= self.dtype.itemsize and not may_be_negative:
                return
        elif array.dtype.kind == "f":  # NumPy makes floats of a list such as [2**63, -1].
            array = np.asarray(argument, object)
        is_whole = array.dtype.kind in "iu" or (
            array.dtype == object and all(isinstance(each, int) for each in array.flat)
        )
        room = np.iinfo(self.dtype)
        for end in (int(array.min()), int(array.max())) if is_whole and array.size else ():
            if not room.min <= end <= room.max:
                shown = end if end.bit_length() < 200 else f"a number of {end.bit_length()} bits"
                raise ValueError(self._misfit(f"{shown} does not fit in that"))

    def _in_place(self, array: Any) -> NDArray[Any]:
        if not isinstance(array, np.ndarray):
            raise TypeError(
                self._misfit(
                    f"a {type(array).__name__} cannot be used in place; pass a NumPy array"
                )
            )
        if array.dtype != self.dtype:
            raise TypeError(
                self._misfit(f"the array has the dtype {array.dtype}, not {self.dtype}")
            )
        as_numbers(array)  # Only to refuse one with masked elements.
        self._check_shape(array)
        if array.size and not self._has_the_layout(array):
            needs = f"those of {self.layout}" if self.layout else "those of a C-contiguous one"
            fault = (
                f"the array's layout differs: its strides are {array.strides} bytes, not {needs}"
            )
            raise ValueError(self._misfit(fault))
        if not array.flags.aligned:
            raise ValueError(self._misfit("the array's layout differs: it is not aligned"))
        if self.is_written and not array.flags.writeable:
            raise ValueError(self._misfit("the array is read-only, and the function writes to it"))
        return _with_plain_strides(array) if self.layout else np.asarray(array)

    def _has_the_layout(self, array: NDArray[Any]) -> bool:
        if self.layout is None:
            return array.flags.c_contiguous
        axes = zip(array.shape, array.strides, self.layout.strides, strict=True)
        return all(
            size == 1 or typed in (None, step / array.itemsize) for size, step, typed in axes
        )


def _with_plain_strides(array: NDArray[Any]) -> NDArray[Any]:
    """NumPy leaves any number as the stride of an axis of size 1. It gets the row-major one."""
    strides: list[int] = []
    row_major = array.itemsize
    for size, step in reversed(list(zip(array.shape, array.strides, strict=True))):
        strides.insert(0, row_major if size == 1 or not array.size else step)
        row_major = strides[0] * size
    return np.lib.stride_tricks.as_strided(array, strides=strides)
