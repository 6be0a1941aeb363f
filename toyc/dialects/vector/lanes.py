"""Moves numbers into, within and out of vectors. On one axis, each is an instruction or two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from toyc.dialects import common
from toyc.dialects.common import A_MEMREF, A_SCALAR, A_VECTOR, AN_INDEX, Mixed
from toyc.ir import Operation, Value, types_of
from toyc.ir.effects import Effects
from toyc.ir.fields import Constraint, Operand, OperandGroup, Operands
from toyc.ir.properties import Enum, Text
from toyc.ir.types import I1, ScalarType, Type, VectorType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser


A_PART = Constraint("a number or a vector", lambda type: isinstance(type, (ScalarType, VectorType)))


def lanes(value: Value) -> int:
    return value.type.count or 1


def _verify_access(op: Load | Store | Masked, vector: Value) -> None:
    fits = isinstance(vector.type, VectorType) and vector.type.rank <= len(op.indices)
    op.require(fits, "needs a vector, and an axis of the buffer for each of the vector's")
    common.verify_subscripts(op, op.buffer, len(op.indices))
    common.verify_element(op, op.buffer, vector.type.element)


class Load(Operation, name="vector.load"):
    """Consecutive elements along the last axis."""

    syntax = " $buffer[$indices] attr-dict : type($buffer), type(results)"

    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    def verify(self) -> None:
        _verify_access(self, self.result)

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class Store(Operation, name="vector.store", result_count=0):
    syntax = " $value, $buffer[$indices] attr-dict : type($buffer), type($value)"

    value = Operand(A_VECTOR)
    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    def verify(self) -> None:
        _verify_access(self, self.value)

    @property
    def effects(self) -> Effects:
        return Effects(writes=[self.buffer])


class FromTheEnd(OperandGroup):
    """One of the operands that follow the subscripts, counted from the end."""

    def __init__(self, constraint: Constraint, place: int) -> None:
        super().__init__(constraint)
        self.place = place

    def __get__(self, op: Operation, owner: type) -> Value:
        return op.operands[self.place]

    def values(self, op: Operation) -> list[Value]:
        return op.operands[1:][self.place :][:1]  # The verifier may ask while some are missing.

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = [parser.value()]


class Subscripts(Operands):
    """The operands between the buffer and so many last ones."""

    def __init__(self, following: int) -> None:
        super().__init__(AN_INDEX)
        self.following = following

    def values(self, op: Operation) -> list[Value]:
        return op.operands[1 : -self.following]


class Masked(Operation):
    """An access that touches only the lanes where `mask` is true, so the others need not exist."""

    buffer = Operand(A_MEMREF)
    indices = Subscripts(following=2)
    mask = FromTheEnd(A_VECTOR, -2)
    value = FromTheEnd(A_VECTOR, -1)

    def verify(self) -> None:
        fits = self.indices and self.value.type.rank == 1
        self.require(fits, "needs an axis, a mask and a vector of one axis")
        _verify_access(self, self.value)
        self.require(
            self.mask.type == self.value.type.with_element(I1), "needs an i1 for each lane"
        )


_MASKED = " $buffer[$indices], $mask, $value attr-dict : type($buffer), type($mask), type($value)"


class MaskedLoad(Masked, name="vector.maskedload"):
    """The lanes that are not loaded come from `value`."""

    syntax = _MASKED + " into type(results)"

    def infer(self) -> Type:
        return self.value.type

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class MaskedStore(Masked, name="vector.maskedstore", result_count=0):
    syntax = _MASKED

    @property
    def effects(self) -> Effects:
        return Effects(writes=[self.buffer])


class Broadcast(Operation, name="vector.broadcast", pure=True):
    syntax = " $value attr-dict : type($value) to type(results)"

    value = Operand(A_PART)

    def verify(self) -> None:
        old, new = self.value.type, self.result.type
        self.require(isinstance(new, VectorType), "must give a vector")
        common.verify_element(self, self.result, old.element)
        sizes = zip(reversed(old.shape), reversed(new.shape), strict=False)
        fits = old.rank <= new.rank and all(a in (1, b) for a, b in sizes)
        self.require(fits, f"cannot broadcast {old} to {new}")


class FromElements(Operation, name="vector.from_elements", pure=True):
    syntax = " $elements attr-dict : type(results)"

    elements = Operands(A_SCALAR)

    def infer(self) -> Type:
        return VectorType([len(self.elements)], self.elements[0].type)

    def verify(self) -> None:
        self.require(len({each.type for each in self.elements}) == 1, "needs elements of one type")

    def verify_result(self) -> None:
        type = self.result.type
        if not (
            isinstance(type, VectorType) and VectorType([type.count], type.element) == self.infer()
        ):
            super().verify_result()


def _verify_position(op: Extract | Insert) -> None:
    position, shape = Mixed.of(op, "position"), op.vector.type.static_shape
    pairs = zip(position, shape, strict=False)
    is_inside = all(isinstance(at, Value) or at in range(size) for at, size in pairs)
    op.require(is_inside and len(position) <= len(shape), "needs a position within its vector")


def _part_at(op: Extract | Insert) -> Type:
    """A position for each axis names a number, and fewer name a smaller vector."""
    type = op.vector.type
    rest = type.shape[len(op.position) :]
    return VectorType(rest, type.element) if rest else type.element


class Extract(Operation, name="vector.extract", pure=True):
    syntax = " $vector$position attr-dict : type(results) from type($vector)"

    vector = Operand(A_VECTOR)
    lane = Operands(AN_INDEX)
    position = Mixed("lane").called("static_position")

    def infer(self) -> Type:
        return _part_at(self)

    def verify(self) -> None:
        _verify_position(self)


class Insert(Operation, name="vector.insert", pure=True):
    syntax = " $value, $vector $position attr-dict : type($value) into type($vector)"

    value = Operand(A_PART)
    vector = Operand(A_VECTOR)
    lane = Operands(AN_INDEX)
    position = Mixed("lane").called("static_position")

    def infer(self) -> Type:
        return self.vector.type

    def verify(self) -> None:
        _verify_position(self)
        self.require(self.value.type == _part_at(self), f"needs {_part_at(self)} to insert")


class Shuffle(common.Shuffling, name="vector.shuffle"):
    """With several axes, it picks whole parts along the first."""

    syntax = " $first, $second $mask attr-dict : type($first), type($second)"

    def infer(self) -> Type:
        return VectorType([len(self.mask), *self.first.type.shape[1:]], self.first.type.element)

    def verify(self) -> None:
        a, b = types_of(self.operands)
        are_alike = (a.element, a.rank, a.shape[1:]) == (b.element, b.rank, b.shape[1:])
        self.require(are_alike, "needs two vectors that differ in their first size at most")
        self.verify_mask(sum((each.static_shape or (1,))[0] for each in (a, b)))


PUNCTUATION = {"no_punctuation": "", "newline": "\n", "comma": ", ", "open": "( ", "close": " )"}


class Print(Operation, name="vector.print", result_count=0):
    """Prints a number, a vector or a string, and then some punctuation.

    An integer is printed in full, and a float as by C's `%g`. As in MLIR, an `index` and an `i1`
    are unsigned, and a string gets no newline.
    """

    syntax = "{{ $value : type($value)}}{{ str $text}}{{ punctuation $punctuation}} attr-dict"
    value = Operands(A_PART)
    text = Text(default="").called("stringLiteral")
    punctuation = Enum("#vector.punctuation", tuple(PUNCTUATION), default="newline")

    def verify(self) -> None:
        self.require(len(self.value) <= (0 if self.text else 1), "prints one thing at a time")

    @property
    def effects(self) -> Effects:
        return Effects(can_fail=True, is_observable=True)
