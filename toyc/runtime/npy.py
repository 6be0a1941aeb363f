"""`load` and `save`, which use NumPy's own file format and code."""

from __future__ import annotations

from collections.abc import Sequence
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toyc.diagnostics import Location, ToyError
from toyc.ir.types import MAX_RANK
from toyc.runtime.replacing import replacing

_PICKLED = "it holds pickled Python objects, and loading those could run any code"
_TRUNCATED = "it is truncated"


def load(path: str, where: Location) -> NDArray[np.float64]:
    try:
        return _read(path)
    except OSError as error:
        raise ToyError(f"cannot load '{path}': {error.strerror}", where) from None
    except ValueError as error:
        raise ToyError(f"cannot load '{path}': {error}", where) from None


def _read(path: str) -> NDArray[np.float64]:
    """Raises a `ValueError` that says what is wrong with the file."""
    with open(path, "rb") as file:
        start = file.read(len(np.lib.format.MAGIC_PREFIX))
    if start.startswith(b"PK"):
        raise ValueError("it is a .npz archive; save the one array that is wanted with numpy.save")
    if not np.lib.format.MAGIC_PREFIX.startswith(start):
        raise ValueError(_PICKLED if start.startswith(b"\x80") else "it is not a .npy file")
    try:
        # Mapping the file compares its length with the header, before any memory is asked for.
        stored = np.lib.format.open_memmap(path, mode="r")
    except (ValueError, SyntaxError, TokenError, OverflowError) as error:
        is_short = "EOF: reading" in str(error) or "file size" in str(error)
        damage = _TRUNCATED if is_short else "its header is damaged"
        raise ValueError(_PICKLED if "Python objects" in str(error) else damage) from None
    if stored.dtype.kind not in "biuf":
        holds = "complex numbers" if stored.dtype.kind == "c" else f"the dtype {stored.dtype}"
        raise ValueError(f"it holds {holds}, and Toy has only real numbers")
    if stored.ndim > MAX_RANK:
        raise ValueError(f"its rank, {stored.ndim}, is above the limit of {MAX_RANK}")
    with np.errstate(over="ignore"):
        return np.array(stored, np.float64, order="C")


def save(path: str, elements: Any, shape: Sequence[int], where: Location) -> None:
    header = {"descr": np.dtype(np.float64).str, "fortran_order": False, "shape": tuple(shape)}
    try:
        with replacing(path) as file:
            np.lib.format.write_array_header_1_0(file, header)
            file.write(elements)
    except OSError as error:
        raise ToyError(f"cannot save '{path}': {error.strerror}", where) from None
