"""The built-in attributes: numbers, strings, arrays and dense constants."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Mapping
from math import copysign, frexp, inf, isfinite

from toyc.ir.types import (
    BF16,
    F32,
    I1,
    I64,
    Attribute,
    FloatType,
    ScalarType,
    Type,
    comma_separated,
)

_MAX_DECIMAL_ELEMENTS = 100  # MLIR's own threshold for printing in hexadecimal.
_FLOAT_FORMATS = {16: "<e", 32: "<f", 64: "<d"}

UNIT = Attribute("unit")


class Number(Attribute):
    """An integer or a float, held as the bytes that it has in memory."""

    __slots__ = ("data", "type", "value")

    def __init__(self, value: float | bytes, type: ScalarType = I64) -> None:
        self.type = type
        self.data = value if isinstance(value, bytes) else pack(value, type)
        self.value = unpack(self.data, type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Number) and self.data == other.data and self.type == other.type

    def __hash__(self) -> int:
        return hash(self.data)

    def __str__(self) -> str:
        literal = spell(self.data, self.type)
        return literal if self.type == I1 else f"{literal} : {self.type}"


class String(Attribute):
    """Text. Bytes that are not UTF-8 are held as Python holds them in file names."""

    __slots__ = ("value",)

    def __init__(self, value: str) -> None:
        self.value = value
        self.text = quoted(value)

    @property
    def data(self) -> bytes:
        return self.value.encode("utf-8", errors="surrogateescape")


class SymbolRef(Attribute):
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name
        self.text = "@" + bare_or_quoted(name)


class Array(Attribute):
    __slots__ = ("items",)

    def __init__(self, items: Iterable[Attribute]) -> None:
        self.items = tuple(items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Array) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __str__(self) -> str:
        return f"[{comma_separated(self.items)}]"


class Dictionary(Attribute):
    __slots__ = ("entries",)

    def __init__(self, entries: Mapping[str, Attribute]) -> None:
        self.entries = entries
        self.text = dictionary(entries)


class IntegerArray(Attribute):
    __slots__ = ("values",)

    def __init__(self, values: Iterable[int], element: Type = I64) -> None:
        self.values = tuple(values)
        self.text = f"array<{element}{': ' if self.values else ''}{comma_separated(self.values)}>"


class Dense(Attribute):
    """The elements of a constant, as the bytes that they have in memory.

    A splat holds one element, which stands for all of them. A constant with a `resource` is printed
    as that name alone, and its elements in a section at the end of the file.
    """

    __slots__ = ("data", "element", "resource", "type")

    def __init__(self, type: Type, data: bytes, resource: str | None = None) -> None:
        assert isinstance(type.element, ScalarType)
        self.type = type
        self.resource = resource
        self.element = type.element
        self.data = data if type.count else b""

    @property
    def is_splat(self) -> bool:
        return len(self.data) == self.element.bytes

    def __getitem__(self, position: int) -> Number:
        """The element at a position in row-major order."""
        size = self.element.bytes
        start = 0 if self.is_splat else position * size
        return Number(self.data[start : start + size], self.element)

    def expanded(self) -> bytes:
        """Every element, even of a splat."""
        return self.data * (self.type.count or 0) if self.is_splat else self.data

    def compacted(self) -> Dense:
        """The same constant, as a splat if its elements are all alike."""
        first = self.data[: self.element.bytes]
        alike = self.data.endswith(first) and self.data.count(first) == self.type.count
        return Dense(self.type, first) if alike else self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dense) and self.type == other.type and self.data == other.data

    def __hash__(self) -> int:
        return hash((self.type, self.data))

    def __str__(self) -> str:
        return f"{self.without_type()} : {self.type}"

    def without_type(self) -> str:
        if self.resource is not None:
            return f"dense_resource<{bare_or_quoted(self.resource)}>"
        size = self.element.bytes
        if len(self.data) > _MAX_DECIMAL_ELEMENTS * size and self.element != I1:
            data = resized(self.data, size, self.element.bytes_in_text)
            return f'dense<"0x{data.hex().upper()}">'
        rows = [
            spell(self.data[i : i + size], self.element) for i in range(0, len(self.data), size)
        ]
        if len(rows) > 1:
            for n in reversed(self.type.static_shape):
                rows = [f"[{comma_separated(rows[i : i + n])}]" for i in range(0, len(rows), n)]
        return f"dense<{''.join(rows)}>"


def resized(data: bytes, old_size: int, new_size: int) -> bytes:
    """Little-endian elements, each cut short or padded with zeros."""
    if old_size == new_size:
        return data
    new = bytearray(len(data) // old_size * new_size)
    for byte in range(min(old_size, new_size)):
        new[byte::new_size] = data[byte::old_size]
    return bytes(new)


def pack(value: float, type: ScalarType) -> bytes:
    """A number as it lies in memory: floats are rounded and integers wrap."""
    if not isinstance(type, FloatType):
        return (int(value) % (1 << type.width)).to_bytes(type.bytes, "little")
    if type == BF16:
        return pack(_with_8_bits(value), F32)[2:]
    try:
        return struct.pack(_FLOAT_FORMATS[type.width], value)
    except OverflowError:
        return struct.pack(_FLOAT_FORMATS[type.width], copysign(inf, value))


def _with_8_bits(value: float) -> float:
    """Rounded as a `bf16` is. Going through an `f32` would round twice."""
    if not (value and isfinite(value)):
        return value
    unit = 2.0 ** max(frexp(value)[1] - 8, -133)
    return copysign(round(value / unit) * unit, value)


def unpack(data: bytes, type: ScalarType) -> float:
    if type == BF16:
        return unpack(bytes(2) + data, F32)
    if isinstance(type, FloatType):
        return float(struct.unpack(_FLOAT_FORMATS[type.width], data)[0])
    bits = int.from_bytes(data, "little")
    is_negative = type.width > 1 and bits >> (type.width - 1) and type.text[0] != "u"
    return bits - (1 << type.width) if is_negative else bits


def spell(data: bytes, type: ScalarType) -> str:
    """A literal that reads back as the same bits."""
    value = unpack(data, type)
    if not isinstance(type, FloatType):
        return str(bool(value)).lower() if type.width == 1 else str(value)
    if not isfinite(value):
        return "0x" + data[::-1].hex().upper()
    if pack(float(short := f"{value:e}"), type) == data:
        return short
    return repr(value)


def quoted(text: str) -> str:
    """A string literal, which MLIR and LLVM both spell this way."""
    data = text.encode("utf-8", errors="surrogateescape")
    return '"' + re.sub(rb'[^ -~]|["\\]', lambda m: b"\\%02X" % m[0][0], data).decode() + '"'


def bare_or_quoted(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_][\w$.]*", name, re.ASCII) else quoted(name)


def dictionary(entries: Mapping[str, Attribute]) -> str:
    """`{a = 1 : i64, flag}`, sorted by name as MLIR sorts it."""
    items = [
        bare_or_quoted(name) + ("" if value is UNIT else f" = {value}")
        for name, value in sorted(entries.items())
    ]
    return f"{{{comma_separated(items)}}}"
