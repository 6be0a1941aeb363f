"""Resources: large constants that stand at the end of a file, as a network's weights do.

    %w = arith.constant dense_resource<weights> : tensor<2xf32>

    {-# dialect_resources: { builtin: { weights: "0x040000000000803F00000040" } } #-}

Each is a *blob* in hexadecimal: four bytes that give an alignment, and then the elements as they
lie in memory. Blobs are nearly all of such a file, so they are decoded while it is being read, a
line at a time, and their text is never kept.
"""

from __future__ import annotations

import binascii
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import BinaryIO

from toyc.ir.attributes import Dense, bare_or_quoted, pack
from toyc.ir.core import Operation
from toyc.ir.text import dense_parser
from toyc.ir.text.scanner import Scanner
from toyc.ir.types import I32, Type
from toyc.support.diagnostics import Location, Source, ToyError, note

MAX_MLIR_BYTES = 2 << 30
_HEADER_DIGITS = 8
_LONG_LINE = 256
_BLOB_START = re.compile(rb'[ \t]*(?:[\w$.]+|"[^"\\\r]*"): "0x[0-9A-Fa-f]{%d}' % _HEADER_DIGITS)
_OPENED_BLOB = re.compile(r'"0x([0-9A-Fa-f]*+)')


class MlirSource(Source):
    """A text from which the elements of long blobs have been cut. `blobs` has them, by line."""

    __slots__ = ("blobs",)
    is_mlir = True

    def __init__(
        self, name: str, text: str, first_line: int = 1, blobs: Mapping[int, bytes] = {}
    ) -> None:
        super().__init__(name, text, first_line)
        self.blobs = dict(blobs)

    @staticmethod
    def read(name: str, stream: BinaryIO) -> MlirSource:
        too_large = ToyError(f"{name} is larger than the limit of 2 GiB for an MLIR file")
        if _bytes_left_in(stream) > MAX_MLIR_BYTES:
            raise too_large
        text, blobs, room, number = bytearray(), {}, MAX_MLIR_BYTES, 1
        while line := stream.readline(room + 1):
            if (room := room - len(line)) < 0:
                raise too_large
            if len(line) > _LONG_LINE and (cut := _without_elements(line)):
                line, blobs[number] = cut
            text += line
            number += 1 + line.count(b"\r") - line.endswith(b"\r\n")
        return MlirSource(name, text.decode("utf-8-sig", errors="replace"), blobs=blobs)


def _bytes_left_in(stream: BinaryIO) -> int:
    """A pipe cannot tell."""
    if not stream.seekable():
        return 0
    here, end = stream.tell(), stream.seek(0, os.SEEK_END)
    return end - stream.seek(here)


def _without_elements(line: bytes) -> tuple[bytes, bytes] | None:
    """What is left of a blob's line, and its elements. A damaged one is left for the parser."""
    start, end = _BLOB_START.match(line), line.rfind(b'"')
    if start and end >= start.end():
        with suppress(binascii.Error):
            return start[0] + line[end:], binascii.unhexlify(memoryview(line)[start.end() : end])
    return None


class Resources:
    """The constants that name a resource. They get their elements once the whole file is read."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.uses: list[tuple[Dense, Location]] = []
        self.blobs: dict[str, tuple[bytes, Location]] = {}

    def constant(self, read_type: Callable[[], Type]) -> Dense:
        """`dense_resource<name>`, after which `read_type` supplies the type."""
        scanner, start = self.scanner, self.scanner.location()
        scanner.expect("dense_resource")
        scanner.expect("<")
        name = scanner.name()
        scanner.expect(">")
        self.uses.append((Dense(dense_parser.checked_type(read_type(), start), b"", name), start))
        return self.uses[-1][0]

    def read_section(self) -> None:
        """`{-# kind: { owner: { name: value } } #-}`. Only the builtin dialect's values matter."""
        self.scanner.expect("{-#")
        if not self.scanner.sees("#-}"):
            self.scanner.separated(self._entry)
        self.scanner.expect("#-}")

    def _entry(self, *path: str) -> None:
        scanner, start, name = self.scanner, self.scanner.location(), self.scanner.name()
        scanner.expect(":")
        if scanner.sees("{"):
            scanner.enclosed("{", lambda: self._entry(*path, name), "}")
        elif path != ("dialect_resources", "builtin"):
            scanner.name()
        elif name in self.blobs:
            scanner.fail(f"the resource '{name}' is defined twice", start)
        else:
            self.blobs[name] = self._blob(name), start

    def _blob(self, name: str) -> bytes:
        scanner, source, start = self.scanner, self.scanner.source, self.scanner.location()
        opened = _OPENED_BLOB.match(scanner.text, scanner.offset)
        if opened is None:
            scanner.fail(f"the resource '{name}' must be a string that starts with '0x'")
        digits, end = opened[1], opened.end()
        if not scanner.text.startswith('"', end):
            is_cut = scanner.text[end : end + 1] in ("", "\n")
            fault = "is cut short" if is_cut else "has a character that is not hexadecimal"
            scanner.fail(f"the resource '{name}' {fault}", Location(source, end))
        scanner.move_to(end + 1)
        if len(digits) % 2 or len(digits) < _HEADER_DIGITS:
            scanner.fail(f"the resource '{name}' needs an alignment, and two digits a byte", start)
        if isinstance(source, MlirSource) and start.line in source.blobs:
            return source.blobs[start.line]
        return bytes.fromhex(digits[_HEADER_DIGITS:])

    def fill_in(self) -> None:
        for constant, use in self.uses:
            name, needed = constant.resource, (constant.type.count or 0) * constant.element.bytes
            if name not in self.blobs:
                self.scanner.fail(f"the resource '{name}' is not at the end of this file", use)
            data, definition = self.blobs[name]
            if len(data) != needed:
                fault = f"the resource '{name}' has {len(data)} bytes, but {constant.type} needs"
                self.scanner.fail(f"{fault} {needed}", use, note("it is defined here", definition))
            constant.data = dense_parser.without_spare_bits(data, constant.element)


def section(root: Operation) -> str:
    """The end of a file, with the resources that some IR names."""
    values = (value for op in root.walk() for value in op.attributes.values())
    named = {v.resource: v for v in values if isinstance(v, Dense) and v.resource is not None}
    if not named:
        return ""
    entries = ",\n".join(
        f'      {bare_or_quoted(name)}: "0x{pack(each.element.bytes, I32).hex()}'
        f'{each.data.hex().upper()}"'
        for name, each in named.items()
    )
    return "\n{-#\n  dialect_resources: {\n    builtin: {\n" + entries + "\n    }\n  }\n#-}\n"
