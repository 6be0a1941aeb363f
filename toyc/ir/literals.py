"""Reads nested lists of numbers, such as `[[1, 2], [3, 4]]`, with no Python object per element.

Toy's literals and MLIR's `dense<...>` share this. Whole strings are checked and converted by
library calls, so a megabyte takes milliseconds.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from toyc.ir.types import MAX_RANK

_CHUNK = 1 << 20
_ONLY_STRUCTURE = bytes(set(range(256)) - set(b"[],"))
_NO_BRACKETS = str.maketrans("[]", "  ")


class NestedList:
    """A list whose brackets and commas are those of a rectangular array with no empty axis."""

    def __init__(self, text: str, shape: tuple[int, ...], end: int) -> None:
        self.text = text
        self.shape = shape
        self.end = end

    def chunks(self) -> Iterator[list[str]]:
        """The text of the elements, with space around each, a bounded number at a time."""
        start = 0
        while start <= len(self.text):
            comma = self.text.find(",", start + _CHUNK)
            end = len(self.text) if comma < 0 else comma
            yield self.text[start:end].translate(_NO_BRACKETS).split(",")
            start = end + 1


def scan(text: str, start: int, alphabet: str, comment: str) -> NestedList | None:
    """The list that opens at `start`, if it is regular and its elements are in `alphabet`."""
    opening = _opening(comment).match(text, start)
    rank = re.sub(rf"{comment}.*", "", opening[0]).count("[") if opening else 0
    whole = _list(rank, alphabet, comment).match(text, start) if 0 < rank <= MAX_RANK else None
    if whole is None:
        return None
    plain = re.sub(rf"{comment}.*", "", whole[0]) if comment in whole[0] else whole[0]
    plain = re.sub(r",\s*+\]", "]", plain)
    shape = _shape(plain.encode().translate(None, _ONLY_STRUCTURE), rank)
    return NestedList(plain, shape, whole.end()) if shape else None


def _space(comment: str) -> str:
    return rf"\s*+(?:{comment}.*+\s*+)*+"


@cache
def _opening(comment: str) -> re.Pattern[str]:
    return re.compile(rf"(?:\[{_space(comment)}){{1,{MAX_RANK + 1}}}")


@cache
def _list(rank: int, alphabet: str, comment: str) -> re.Pattern[str]:
    # Possessive repeats keep no state to backtrack to, so memory does not grow with the list.
    pattern = rf"\[[{alphabet},\s]*+(?:{comment}.*+[{alphabet},\s]*+)*+\]"
    between = rf"[,\s]*+(?:{comment}.*+[,\s]*+)*+"
    for _ in range(rank - 1):
        pattern = rf"\[{between}(?:{pattern}{between})*+\]"
    return re.compile(pattern)


def _shape(structure: bytes, rank: int) -> tuple[int, ...] | None:
    """Measure the first list at each depth, and check that the rest is what that predicts."""
    shape: tuple[int, ...] = ()
    expected = b""
    for depth in range(1, rank + 1):
        length = structure.find(b"]" * depth) + depth - (rank - depth)
        size = (length - 1) // (len(expected) + 1)
        if size < 1:
            return None
        expected = b"[" + (expected + b",") * (size - 1) + expected + b"]"
        shape = (size, *shape)
    return shape if structure == expected else None
