"""Subscripts as a Toy program writes them: they may be negative, and a slice is clipped.

`toy-insert-checks` turns these into plain arithmetic, checks, and operations of `tensor`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from toyc.diagnostics import count
from toyc.dialects import arith
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Index, Reader, Size, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.sizes import Requirement, holes, one_by_one
from toyc.dialects.toy.sizing import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.attributes import Number
from toyc.ir.core import Value
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.properties import Text
from toyc.ir.types import I64, INDEX, MAX_RANK

Subscript = Value | tuple[Value | None, Value | None]
"""One position, or the start and the end of a slice."""

_ONE_FORM = r"(\{\}|(\{\})?:(\{\})?)"


def clipped(bounds: tuple[Value | None, Value | None], size: object) -> range | None:
    """The positions that a slice takes, if its bounds and the size are known."""
    known = [None if bound is None else arith.known_integer(bound) for bound in bounds]
    if known.count(None) > bounds.count(None) or not isinstance(size, int):
        return None
    return range(size)[known[0] : known[1]]


class Subscripted(Provisional):
    """`form` is what stands between the brackets, with `{}` for each of the last operands."""

    form = Text()

    @property
    def subscripts(self) -> list[Subscript]:
        """One for each axis. Those that were not written take it whole."""
        given = iter(self.operands[len(self.operands) - self.form.count("{}") :])
        found: list[Subscript] = []
        for each in self.form.split(", "):
            start, *end = (next(given) if part else None for part in each.split(":"))
            found.append(start if start and not end else (start, end[0]))
        return found + [(None, None)] * (self.operands[0].type.rank - len(found))

    def verify(self) -> None:
        fits = re.fullmatch(rf"{_ONE_FORM}(, {_ONE_FORM})*", self.form)
        indices = sum(value.type == INDEX for value in self.operands)
        self.require(fits and self.form.count("{}") == indices, "has an invalid form")

    def part(self, whole: Sizes) -> Sizes:
        """The sizes of what the subscripts take."""
        found = []
        for axis, (each, size) in enumerate(zip(self.subscripts, whole, strict=False)):
            if isinstance(each, tuple):
                taken, unknown = clipped(each, size), (self.operands[0], -1 - axis)
                found.append(
                    size if each == (None, None) else unknown if taken is None else len(taken)
                )
        return tuple(found)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        if (given := len(self.subscripts)) > len(operands[0]):
            yield too_many_subscripts(given, operands[0])


def too_many_subscripts(given: int, sizes: Sizes) -> Requirement:
    message = f"a tensor of shape {holes(sizes)} cannot take {count(given, 'subscript')}"
    return Requirement.never(message, one_by_one(sizes))


class Part(Subscripted, name="toy.index"):
    """`a[i, lo:hi]`"""

    syntax = " $input, $form($indices) attr-dict : signature($input)"
    input = Operand(A_TOY_TENSOR)
    indices = Operands(AN_INDEX)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return self.part(operands[0])


class Update(Subscripted, KeepsShape, name="toy.update"):
    """`old`, but with `value` broadcast into one part."""

    syntax = " $old, $form($indices) = $value attr-dict : signature($old $value)"
    old = Operand(A_TOY_TENSOR)
    value = Operand(A_TOY_TENSOR)
    indices = Operands(AN_INDEX)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        """Only what can be told before the sizes of the part have been computed."""
        yield from super().requirements(operands)
        part, given = self.part(operands[0]), operands[1]
        pairs = [
            (a, b) for a, b in aligned(given, part) if isinstance(a, int) and isinstance(b, int)
        ]
        if (given and not part) or any(size not in (1, target) for size, target in pairs):
            shown = [size if isinstance(size, int) else "?" for size in (*given, *part)]
            yield Requirement.never(self.complaint(given, part).format(*shown))

    @staticmethod
    def complaint(given: Sizes, part: Sizes) -> str:
        target = f"a part of shape {holes(part)}" if part else "a single element"
        return f"cannot assign a tensor of shape {holes(given)} to {target}"


def aligned(given: Sizes, target: Sizes) -> Iterator[tuple[Size, Size]]:
    """Each size, with the one that it is broadcast to. An extra axis in front must be of size 1."""
    return zip(given, ((1,) * len(given) + target)[len(target) :], strict=True)


class Gather(ToyOp, name="toy.gather"):
    """`a[rows]`. It is `checked` once every one of `rows` is known to be a valid subscript."""

    syntax = " $input[$rows] attr-dict : signature($input $rows)"
    input = Operand(A_TOY_TENSOR)
    rows = Operand(A_TOY_TENSOR)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[1] + operands[0][1:]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        if not operands[0]:
            yield too_many_subscripts(1, ())
        yield from _within_rank_limit(len(self.sizes(operands)))

    @property
    def effects(self) -> Effects:
        return NO_EFFECTS if self.checked else CAN_FAIL

    def element(self, at: Index, read: Reader) -> Value:
        split = self.rows.type.rank
        whole = read.emit(arith.FPToSI(read(self.rows, at[:split]), type=I64))
        row = read.emit(arith.IndexCast(whole, type=INDEX))
        zero, size = (
            each
            if isinstance(each, Value)
            else read.emit(arith.Constant(value=Number(each, INDEX)))
            for each in (0, read.measure(read.sizes(self.input)[0]))
        )
        from_end = read.emit(arith.CmpI(row, zero, predicate="slt"))
        row = read.emit(arith.Select(from_end, read.emit(arith.AddI(row, size)), row))
        return read(self.input, (row, *at[split:]))


class Stack(Provisional, name="toy.stack"):
    """`[a, b]`"""

    syntax = "($rows) attr-dict : signature($rows)"
    rows = Operands(A_TOY_TENSOR)

    def verify(self) -> None:
        self.require(self.rows, "needs a row")

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        columns = zip(*operands, strict=False)
        return len(operands), *(min(each, key=lambda n: not isinstance(n, int)) for each in columns)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        yield from _within_rank_limit(len(operands[0]) + 1)
        # The row of which most is known stands for all, so that known sizes meet each other.
        first = max(operands, key=lambda sizes: sum(isinstance(size, int) for size in sizes))
        for row in dict.fromkeys(operands):
            message = (
                f"this literal is ragged: it has rows of shapes {holes(first)} and {holes(row)}"
            )
            yield Requirement.same_shape(first, row, message)


def _within_rank_limit(rank: int) -> Iterator[Requirement]:
    if rank > MAX_RANK:
        yield Requirement.never(f"the rank {rank} is above the limit of {MAX_RANK}")
