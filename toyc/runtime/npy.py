"""`load` and `save`, which use NumPy's own file format and code."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from toyc.dialects.toy.types import ADDRESSABLE_BYTES, spell_shape
from toyc.ir.types import MAX_RANK
from toyc.runtime.replacing import replacing
from toyc.support.diagnostics import Location, ToyError

_PICKLED = "it holds pickled Python objects, and loading those could run any code"
_NOT_NPY = "it is not a .npy file; to make one of a table, use numpy.loadtxt and numpy.save"
_TRUNCATED = "it is truncated"
_DAMAGED = "its header is damaged"
_PIECE = 1 << 20

# Version 3 differs from 2 only in how it spells the names of fields, which numbers do not have.
_HEADER_READERS = {
    (1, 0): np.lib.format.read_array_header_1_0,
    (2, 0): np.lib.format.read_array_header_2_0,
    (3, 0): np.lib.format.read_array_header_2_0,
}


def load(path: str, where: Location, as_stored: bool = False) -> NDArray[Any]:
    """An array of booleans if that is what the file holds, and otherwise of `float64`.

    With `as_stored`, it keeps whatever type of number the file has.
    """
    try:
        with open(path, "rb") as file:
            stored = _read(file)
        keeps_type = as_stored or stored.dtype.kind == "b"
        with np.errstate(over="ignore"):
            return np.asarray(stored, stored.dtype.type if keeps_type else np.float64, order="C")
    except OSError as error:
        is_table = path.lower().endswith((".csv", ".tsv", ".txt"))
        hint = "; also, 'load' reads only .npy files, which numpy.save makes" if is_table else ""
        raise ToyError(f"cannot load '{path}': {error.strerror}{hint}", where) from None
    except ValueError as error:
        raise ToyError(f"cannot load '{path}': {error}", where) from None


def _read(file: BinaryIO) -> NDArray[Any]:
    """Raises a `ValueError` that says what is wrong. It never seeks, so a pipe will do."""
    shape, is_column_major, dtype = _header(file)
    if dtype.hasobject:
        raise ValueError(_PICKLED)
    if dtype.kind not in "biuf":
        holds = "complex numbers" if dtype.kind == "c" else f"the dtype {dtype}"
        raise ValueError(f"it holds {holds}, and Toy has only real numbers")
    if len(shape) > MAX_RANK:
        raise ValueError(f"its rank, {len(shape)}, is above the limit of {MAX_RANK}")
    # The header may claim any size, so memory is taken only as the elements arrive.
    data, size = bytearray(), prod(shape) * dtype.itemsize
    while len(data) < size:
        piece = file.read(min(size - len(data), _PIECE))
        if not piece:
            raise ValueError(_TRUNCATED)
        data += piece
    if 8 * prod(each or 1 for each in shape) > ADDRESSABLE_BYTES:
        raise ValueError(f"its shape, {spell_shape(shape)}, has sizes too large to address")
    return np.frombuffer(data, dtype).reshape(shape, order="F" if is_column_major else "C")


def _header(file: BinaryIO) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    magic = file.read(len(np.lib.format.MAGIC_PREFIX))
    if magic.startswith(b"PK"):
        raise ValueError("it is a .npz archive; save the one array that is wanted with numpy.save")
    if not np.lib.format.MAGIC_PREFIX.startswith(magic):
        raise ValueError(_PICKLED if magic.startswith(b"\x80") else _NOT_NPY)
    version = tuple(file.read(2))
    if len(version) < 2:
        raise ValueError(_TRUNCATED)
    if version not in _HEADER_READERS:
        raise ValueError(f"it has version {version[0]}.{version[1]} of the format, not 1 to 3")
    try:
        shape, is_column_major, dtype = _HEADER_READERS[version](file)
    except OSError:
        raise
    except Exception as error:  # NumPy evaluates the header, which can fail in almost any way.
        raise ValueError(_TRUNCATED if "EOF: reading" in str(error) else _DAMAGED) from None
    if any(isinstance(size, bool) or size < 0 for size in shape):
        raise ValueError(_DAMAGED)
    return shape, is_column_major, dtype


def save(path: str, doubles: Any, shape: Sequence[int], dtype: type, where: Location) -> None:
    elements: NDArray[Any] = np.asarray(doubles, dtype)
    header = {"descr": elements.dtype.str, "fortran_order": False, "shape": tuple(shape)}
    try:
        with replacing(path) as file:
            np.lib.format.write_array_header_1_0(file, header)
            file.write(elements.data)
    except OSError as error:
        raise ToyError(f"cannot save '{path}': {error.strerror}", where) from None
