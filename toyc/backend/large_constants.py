"""Keeps the elements of large constants away from LLVM, which would read and write them as text.

LLVM is given a global of the right size that holds only a *tag*, and is told not to rely on that.
The elements then take its place, in the object code or in the assembly.
"""

from __future__ import annotations

import re
from hashlib import sha256

from toyc.dialects import llvm
from toyc.ir import Module
from toyc.ir.attributes import Dense

LARGE = 1 << 16
"""In bytes."""

_TAG = re.compile(r'\t\.ascii\t"(toyc[0-9a-f]{44})"\n\t\.(?:zero|space)\t\d+\n')
_PER_LINE = 4096


class LargeConstants:
    def __init__(self, module: Module) -> None:
        self.tags: dict[str, str] = {}
        """By the name of the global."""
        self._elements: dict[str, bytes] = {}
        for op in module.find(llvm.Global):
            if isinstance(op.value, Dense) and not op.is_all_zeros and len(op.data) >= LARGE:
                digest = sha256(op.sym_name.encode(errors="replace") + op.data).hexdigest()
                self.tags[op.sym_name] = tag = f"toyc{digest[:44]}"
                self._elements[tag] = op.data

    def into_object(self, code: bytes) -> bytes:
        """LLVM drops a global that nothing uses, and keeps the others in their order."""
        filled, searched = bytearray(code), 0
        for tag, data in self._elements.items():
            start = code.find(tag.encode(), searched)
            if start >= 0 or (start := code.find(tag.encode())) >= 0:
                searched = start + len(data)
                filled[start:searched] = data
        return bytes(filled)

    def into_assembly(self, text: str) -> str:
        return _TAG.sub(lambda found: _directives(self._elements[found[1]]), text)


def _directives(data: bytes) -> str:
    """Strings of `\\xNN`, which every assembler takes, and which Python writes without a loop."""
    lines = (data[start : start + _PER_LINE].hex(" ") for start in range(0, len(data), _PER_LINE))
    return "".join('\t.ascii\t"\\x' + line.replace(" ", "\\x") + '"\n' for line in lines)
