"""What the hooks of `hosted.ll` call in Python: printing, saving and failing."""

from __future__ import annotations

import ctypes
import os
import re
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from ctypes import c_int, c_ssize_t, c_void_p, py_object
from math import prod
from typing import Any, NoReturn

from toyc.dialects import abi
from toyc.runtime.image import Global, Image
from toyc.support.diagnostics import UNKNOWN, Location, ToyError

_PIECE = 1 << 14
_HUGE_PAGE = 2 << 20


def element_format(precision: int | None) -> str:
    """A format for `%` and for C's `printf`. `None` asks for Python's `repr`, which C lacks."""
    return "%r " if precision is None else f"%.{precision}f "


def pieces(values: Sequence[float], shape: Sequence[int], element: str) -> Iterator[str]:
    """The text, a bounded amount at a time. Each step of an axis but the last ends a line."""
    return _axis(values, shape or [1], element)


def _axis(values: Sequence[float], shape: Sequence[int], element: str) -> Iterator[str]:
    size, *inner = shape
    stride, weight = prod(inner), prod(each or 1 for each in inner)
    if weight > _PIECE:
        for i in range(size):
            yield from _axis(values[i * stride : (i + 1) * stride], inner, element)
            yield "\n"
        return
    step = element
    for each in reversed(inner):
        step = step * each + "\n"
    for start in range(0, size, _PIECE // weight):
        end = min(size, start + _PIECE // weight)
        yield step * (end - start) % tuple(values[start * stride : end * stride])


_PYBUF_READ = 0x100
_view_of = ctypes.PYFUNCTYPE(py_object, c_void_p, c_ssize_t, c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)


def address_of(pointer: Any) -> int:
    return ctypes.cast(pointer, c_void_p).value or 0


def _doubles(address: int, count: int) -> Any:
    """A view of memory. A ctypes array would make, and keep, a new type for every length."""
    return _view_of(address, 8 * count, _PYBUF_READ).cast("d")


def _words(context: int) -> Any:
    return ctypes.cast(context, ctypes.POINTER(ctypes.c_int64))


Storage = tuple[object, int]
"""What keeps some memory alive, and an address in it."""


def _aligned_copy(data: bytes, alignment: int) -> Storage:
    room = ctypes.create_string_buffer(len(data) + alignment)
    address = address_of(room) + -address_of(room) % alignment
    ctypes.memmove(address, data, len(data))
    return room, address


def _constant_for(constant: Global) -> Storage:
    """It is used where it already lies, if that is aligned well enough."""
    data = constant.data * constant.repeats
    address = address_of(ctypes.c_char_p(data))
    return (
        _aligned_copy(data, constant.alignment) if address % constant.alignment else (data, address)
    )


def _variable_for(variable: Global) -> Storage:
    """A large one that starts as zeros gets pages of its own, which the system clears on demand."""
    size = len(variable.data) * variable.repeats
    if size < _HUGE_PAGE // 8 or variable.repeats == 1 or any(variable.data):
        return _aligned_copy(variable.data * variable.repeats, variable.alignment)
    import mmap

    alignment = max(variable.alignment, _HUGE_PAGE)
    try:
        room = mmap.mmap(-1, size + alignment, access=mmap.ACCESS_COPY)
    except (OSError, OverflowError):
        raise ToyError(
            f"cannot allocate this global: it needs {size} bytes", variable.location
        ) from None
    start = ctypes.addressof(ctypes.c_char.from_buffer(room))
    skipped = -start % alignment
    with suppress(
        AttributeError, OSError, ValueError
    ):  # It is only advice, which only Linux takes.
        room.madvise(mmap.MADV_HUGEPAGE, skipped, size // _HUGE_PAGE * _HUGE_PAGE)
    return room, start + skipped


def _spell(number: float) -> str:
    return str(int(number)) if number.is_integer() and abs(number) < 1e17 else repr(number)


class Host:
    """One program's side of Python. Whatever its code needs to stay alive is `kept` here."""

    def __init__(
        self, image: Image, precision: int | None, variables: dict[str, Storage] | None = None
    ) -> None:
        """`variables` are the globals that can change. Hosts that are given the same share them."""
        self.variables = {} if variables is None else variables
        self.element = element_format(precision)
        self.kept: list[object] = []
        self.addresses: dict[str, int] = {}
        self.places: dict[int, Location] = {}
        """Where each global was written, by its address. A message is reported there."""
        for each in image.globals:
            if not each.is_constant and each.name not in self.variables:
                self.variables[each.name] = _variable_for(each)
            memory, address = _constant_for(each) if each.is_constant else self.variables[each.name]
            self.kept.append(memory)
            self.addresses[each.name] = address
            self.places[address] = each.location

    def on_print(self, context: int, elements: int, rank: int) -> None:
        self.on_print_open(context, elements, rank)
        if rank < 2:
            print()

    def on_print_open(self, context: int, elements: int, rank: int) -> None:
        shape = _words(context)[:rank]
        for piece in pieces(_doubles(elements, prod(shape)), shape, self.element):
            print(piece, end="")

    def on_save(self, context: int, elements: int, rank: int) -> None:
        from toyc.runtime import npy

        shape, path = _words(context)[:rank], _words(context)[abi.PATH_WORD]
        name = os.fsdecode(ctypes.string_at(path))
        dtype = bool if _words(context)[abi.IS_MASK_WORD] else float
        where = self.places.get(path, UNKNOWN)
        npy.save(name, _doubles(elements, prod(shape)), shape, dtype, where)

    def on_integer(self, context: int, value: int, is_signed: int) -> None:
        print(value if is_signed else value % (1 << 64))

    def on_float(self, context: int, *unused: int) -> None:
        print(f"{_doubles(context, 1)[0]:g}")

    def on_write(self, context: int, style: int, word: int) -> None:
        (number,) = struct.unpack("d", struct.pack("q", word))
        match abi.STYLES[style]:
            case "text":
                print(ctypes.string_at(word).decode(errors="replace"), end="")
            case "flops":
                print(f"{number / 1e9:f} GFLOPS", file=sys.stderr)
            case "float":
                print(f"{number:g}", end="")
            case "character":
                print(chr(word % 256), end="")
            case "address":
                print(hex(word), end="")
            case integer:
                print(word if integer == "signed" else word % (1 << 64), end="")

    def on_failure(self, context: int, message: int, unused: int) -> NoReturn:
        location = self.places.get(message, UNKNOWN)
        text = (
            ctypes.string_at(message).decode(errors="replace").removeprefix(f"{location}: error: ")
        )
        numbers = iter(_doubles(context, text.count(abi.NUMBER_MARK)))
        raise ToyError(re.sub(abi.NUMBER_MARK, lambda _: _spell(next(numbers)), text), location)
