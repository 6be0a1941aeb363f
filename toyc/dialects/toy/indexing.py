"""Subscripts as a Toy program writes them: they may be negative, and a slice is clipped.

`toy-insert-checks` turns these into plain arithmetic, checks, and operations of `tensor`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from toyc.dialects import arith
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Index, Reader, Size, Sizes
from toyc.dialects.toy.base import (
    Broadcasting,
    Requirement,
    broadcast_position,
    holes,
    one_by_one,
    within_rank_limit,
)
from toyc.dialects.toy.elementwise import Add
from toyc.dialects.toy.size_values import Provisional, SameShape, ToIndex
from toyc.dialects.toy.types import A_TOY_TENSOR, UNRANKED
from toyc.ir import Value
from toyc.ir.attributes import Number
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.properties import Flag, Int, Text
from toyc.ir.types import I64, INDEX, Type
from toyc.support.diagnostics import count

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution
    from toyc.dialects.toy.tensors import Tensor

Subscript = Value | slice
"""One position, or a slice whose ends are values or `None`, and whose step is a number."""

WHOLE = slice(None, None, 1)

_ONE_FORM = r"(\{\}|(\{\})?:(\{\})?(:-?[1-9][0-9]{0,15})?)"


def clipped(taken: slice, size: object) -> range | None:
    """The positions that a slice takes, if its bounds and the size are known."""
    bounds = [taken.start, taken.stop]
    known = [None if bound is None else arith.known_integer(bound) for bound in bounds]
    if known.count(None) > bounds.count(None) or not isinstance(size, int):
        return None
    return range(size)[known[0] : known[1] : taken.step]


class Subscripted(Provisional):
    """`form` is what stands between the brackets, with `{}` for each of the last operands."""

    form = Text()

    @property
    def given(self) -> list[Value]:
        """What fills the form."""
        return self.operands[len(self.operands) - self.form.count("{}") :]

    @property
    def awaits_ranks(self) -> bool:
        """Whether some subscript may be a tensor, in which case it takes more than a position."""
        conversions = (index.defined_by(ToIndex) for index in self.given)
        return any(
            each.input.type.rank or not each.input.type.ranked for each in conversions if each
        )

    def infer(self) -> Type:
        return UNRANKED if self.awaits_ranks else super().infer()

    @property
    def subscripts(self) -> list[Subscript]:
        """A subscript for each axis. An axis for which none was written is taken whole."""
        given = iter(self.given)
        found: list[Subscript] = []
        for each in self.form.split(", "):
            if each == "{}":
                found.append(next(given))
            else:
                start, stop, step = f"{each}:1".split(":")[:3]  # The step is 1 unless given.
                ends = [next(given) if end else None for end in (start, stop)]
                found.append(slice(ends[0], ends[1], int(step)))
        return found + [WHOLE] * (self.operands[0].type.rank - len(found))

    def verify(self) -> None:
        fits = re.fullmatch(rf"{_ONE_FORM}(, {_ONE_FORM})*", self.form)
        indices = sum(value.type == INDEX for value in self.operands)
        self.require(fits and self.form.count("{}") == indices, "has an invalid form")

    def part(self, whole: Sizes) -> Sizes:
        """The sizes of what the subscripts take."""
        found = []
        for axis, (each, size) in enumerate(zip(self.subscripts, whole, strict=False)):
            if isinstance(each, slice):
                taken, unknown = clipped(each, size), (self.operands[0], -1 - axis)
                is_all = each in (WHOLE, slice(None, None, -1))
                found.append(size if is_all else unknown if taken is None else len(taken))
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
    beside_new_axes = Flag()
    """There was a `None` among its subscripts, so the others may not be tensors."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return self.part(operands[0])

    def gradient(self, g: Tensor, y: Tensor, *operands: Tensor) -> Contribution:
        at = tuple(self.subscripts)
        return lambda total: total.updated(at, total[at] + g)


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

    def gradient(
        self, g: Tensor, y: Tensor, old: Tensor, value: Tensor, *indices: Tensor
    ) -> tuple[Tensor, Tensor]:
        """What was overwritten has no effect on the result."""
        at = tuple(self.subscripts)
        to_value = g[at].summed_to(value)  # First, so that the update can then be made in place.
        return g.updated(at, 0), to_value

    @property
    def increment(self) -> Value | None:
        """The `e`, if this is `a[i] += e`."""
        check = self.value.defined_by(SameShape)
        total = (check.value if check else self.value).defined_by(Add)
        part = total.lhs.defined_by(Part) if total else None
        is_same = part and part.input is self.old and part.subscripts == self.subscripts
        return total.rhs if total and is_same else None

    @staticmethod
    def complaint(given: Sizes, part: Sizes) -> str:
        target = f"a part of shape {holes(part)}" if part else "a single element"
        return f"cannot assign a tensor of shape {holes(given)} to {target}"


def aligned(given: Sizes, target: Sizes) -> Iterator[tuple[Size, Size]]:
    """Each size, with the one that it is broadcast to. An extra axis in front must be of size 1."""
    return zip(given, ((1,) * len(given) + target)[len(target) :], strict=True)


class Gather(Broadcasting, name="toy.gather"):
    """`a[rows]`, `a[rows, columns]` or `a[:, columns]`. It is `checked` once all are in range."""

    syntax = " $input[$subscripts] attr-dict : signature($input $subscripts)"
    input = Operand(A_TOY_TENSOR)
    subscripts = Operands(A_TOY_TENSOR)
    axis = Int(default=0)
    """The first that is subscripted. Those before it are taken whole."""

    def verify(self) -> None:
        self.require(self.subscripts, "needs a subscript")
        is_alone = self.axis > 0 and len(self.subscripts) == 1
        self.require(is_alone or not self.axis, "takes just one subscript after the first axis")

    def leading(self, operands: Sequence[Sizes]) -> Sequence[Sizes]:
        return [(), *operands[1:]]

    def complaint(self, operands: Sequence[Sizes]) -> str:
        whole, shapes = holes(operands[0]), " and ".join(map(holes, operands[1:]))
        return f"cannot subscript a tensor of shape {whole} by {shapes}: those do not broadcast"

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        whole, end = operands[0], self.axis + len(self.subscripts)
        return whole[: self.axis] + super().sizes(operands) + whole[end:]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        if self.axis + len(self.subscripts) > len(operands[0]):
            yield too_many_subscripts(self.axis + len(self.subscripts), operands[0])
        yield from super().requirements(operands)
        yield from within_rank_limit(len(self.sizes(operands)))

    @property
    def effects(self) -> Effects:
        return NO_EFFECTS if self.checked else CAN_FAIL

    def element(self, at: Index, read: Reader) -> Value:
        start = self.axis
        end = start + max(each.type.rank for each in self.subscripts)
        positions = [
            _from_start(read(each, broadcast_position(each.type.shape, at[start:end])), size, read)
            for each, size in zip(self.subscripts, read.sizes(self.input)[start:], strict=False)
        ]
        return read(self.input, (*at[:start], *positions, *at[end:]))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor, *subscripts: Tensor) -> Contribution:
        before = [slice(None)] * self.axis
        return lambda total: total.scattered(before, subscripts, (), g, adds=True)

    @property
    def varies_with(self) -> Sequence[Value]:
        return [self.input]


def _from_start(number: Value, size: Size, read: Reader) -> Value:
    """A subscript as an `index`. A negative one counts from the end."""
    index = read.emit(arith.IndexCast(read.emit(arith.FPToSI(number, type=I64)), type=INDEX))
    zero, length = (
        each if isinstance(each, Value) else read.emit(arith.Constant(value=Number(each, INDEX)))
        for each in (0, read.measure(size))
    )
    from_end = read.emit(arith.CmpI(index, zero, predicate="slt"))
    return read.emit(arith.Select(from_end, read.emit(arith.AddI(index, length)), index))
