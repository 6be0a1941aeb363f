"""Reads numbers, and `dense<...>` as a splat, a list or a hexadecimal string."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable
from contextlib import suppress

from toyc.ir import literals
from toyc.ir.attributes import Dense, pack, resized
from toyc.ir.text.scanner import Scanner
from toyc.ir.types import F32, F64, I1, I64, FloatType, ScalarType, ShapedType, Type
from toyc.support.diagnostics import Location, ToyError

NUMBER = re.compile(r"true\b|false\b|-?(?:0x[0-9A-Fa-f]+|[0-9]+(?:\.[0-9]*(?:[eE][-+]?[0-9]+)?)?)")
_PLAIN_DECIMALS = re.compile(r"[-+.0-9eE\s]*+")
_ARRAY_CODES: dict[Type, str] = {F32: "f", F64: "d"}
_EMPTY_LISTS = re.compile(r"\[[][,\s]*+(?=>)")


def default_type(literal: str) -> ScalarType:
    return I1 if literal in ("true", "false") else F64 if "." in literal else I64


def element(literal: str, type: ScalarType, where: Location) -> bytes:
    """The bytes of one number. In hexadecimal, a float gives its bits."""
    if not NUMBER.fullmatch(literal):
        raise ToyError(f"expected a number, not '{literal}'", where)
    if literal in ("true", "false"):
        if type == I1:
            return pack(literal == "true", type)
    elif isinstance(type, FloatType) and "x" not in literal:
        return pack(float(literal), type)
    elif "." not in literal and len(literal) < 40:
        value = int(literal, 16 if "x" in literal else 10)
        is_unsigned = isinstance(type, FloatType) or type.text.startswith("u")
        lowest = 0 if is_unsigned else -(1 << (type.width - 1))
        if lowest <= value < 1 << type.width:
            return (value % (1 << type.width)).to_bytes(type.bytes, "little")
    raise ToyError(f"'{literal}' is not a value of type {type}", where)


def dense(scanner: Scanner, read_type: Callable[[], Type]) -> Dense:
    """`dense<...>`, after which `read_type` supplies the type."""
    start = scanner.location()
    scanner.expect("dense")
    scanner.expect("<")
    if scanner.sees("("):
        scanner.fail("complex numbers are not supported")
    content = _content(scanner)
    scanner.expect(">")
    type = checked_type(read_type(), start)
    scalar = type.element
    assert isinstance(scalar, ScalarType) and type.count is not None
    if isinstance(content, str):
        return Dense(type, element(content, scalar, start))
    if isinstance(content, bytes):
        return Dense(type, _raw_elements(content, type.count, scalar, start))
    if content.shape != type.shape:
        shape = "x".join(map(str, content.shape))
        scanner.fail(f"these elements have the shape {shape}, which is not that of {type}", start)
    return Dense(type, b"".join(_packed(chunk, scalar, start) for chunk in content.chunks()))


def checked_type(type: Type, where: Location) -> Type:
    if not isinstance(type, ShapedType) or type.count is None:
        raise ToyError(f"a dense constant needs a type with known sizes, not {type}", where)
    return type


def _packed(texts: list[str], type: ScalarType, where: Location) -> bytes:
    if type in _ARRAY_CODES and _PLAIN_DECIMALS.fullmatch("".join(texts)):
        with suppress(ValueError):  # The slow way names the number that is wrong.
            return array(_ARRAY_CODES[type], map(float, texts)).tobytes()
    return b"".join([element(text.strip(), type, where) for text in texts])


def _content(scanner: Scanner) -> str | bytes | literals.NestedList:
    if scanner.sees(">") or scanner.match(_EMPTY_LISTS):
        return b""
    if scanner.sees('"'):
        start, text = scanner.location(), scanner.string()
        if not re.fullmatch(r"0x[0-9A-Fa-f]*+", text) or len(text) % 2:
            scanner.fail("expected '0x' and pairs of hexadecimal digits", start)
        return bytes.fromhex(text[2:])
    if not scanner.sees("["):
        return scanner.take(NUMBER, "a number, a list or a string")
    nested = literals.scan(scanner.text, scanner.offset, r"-+.\w", "//")
    if nested is None:
        scanner.expected("lists of numbers whose rows all have the same length")
    scanner.move_to(nested.end)
    return nested


def _raw_elements(data: bytes, count: int, scalar: ScalarType, where: Location) -> bytes:
    if scalar == I1 and len(data) == (count + 7) // 8:  # MLIR packs eight to a byte.
        return bytes(data[i // 8] >> i % 8 & 1 for i in range(count))
    # Release 0.1.0 wrote each element as it lies in memory, so an `i24` took 4 bytes and not 3.
    sizes = (scalar.bytes_in_text, scalar.bytes)
    size = next((each for each in sizes if len(data) in (each, each * count)), None)
    if size is None:
        raise ToyError(f"expected {sizes[0] * count} bytes of elements, not {len(data)}", where)
    return without_spare_bits(resized(data, size, scalar.bytes), scalar)


def without_spare_bits(data: bytes, scalar: ScalarType) -> bytes:
    """An `i7` has one in its byte. They mean nothing, and must not change the number."""
    if scalar.width == 8 * scalar.bytes:
        return data
    cleared = bytearray(data)
    for byte in range(scalar.width // 8, scalar.bytes):
        mask, places = (1 << max(0, scalar.width - 8 * byte)) - 1, slice(byte, None, scalar.bytes)
        cleared[places] = cleared[places].translate(bytes(each & mask for each in range(256)))
    return bytes(cleared)
