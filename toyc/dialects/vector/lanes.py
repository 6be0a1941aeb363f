"""Moves numbers into, within and out of vectors. Each is one or two of LLVM's instructions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from toyc.dialects import common
from toyc.dialects.common import A_MEMREF, A_SCALAR, A_VECTOR, AN_INDEX, Mixed
from toyc.ir import Operation, Value
from toyc.ir.effects import Effects
from toyc.ir.fields import Constraint, Operand, OperandGroup, Operands
from toyc.ir.properties import Enum, Text
from toyc.ir.types import I1, ScalarType, Type, VectorType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser


def lanes(value: Value) -> int:
    return value.type.static_shape[0]


def _verify_access(op: Load | Store | Masked, vector: Value) -> None:
    op.require(isinstance(vector.type, VectorType) and op.indices, "needs a vector and an axis")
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


class _Last(OperandGroup):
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


class _Subscripts(Operands):
    def values(self, op: Operation) -> list[Value]:
        return op.operands[1:-2]


class Masked(Operation):
    """An access that touches only the lanes where `mask` is true, so the others need not exist."""

    buffer = Operand(A_MEMREF)
    indices = _Subscripts(AN_INDEX)
    mask = _Last(A_VECTOR, -2)
    value = _Last(A_VECTOR, -1)

    def verify(self) -> None:
        self.require(self.indices, "needs an axis, a mask and a vector")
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

    value = Operand(A_SCALAR)

    def verify(self) -> None:
        self.require(isinstance(self.result.type, VectorType), "must give a vector")
        common.verify_element(self, self.result, self.value.type)


class FromElements(Operation, name="vector.from_elements", pure=True):
    syntax = " $elements attr-dict : type(results)"

    elements = Operands(A_SCALAR)

    def infer(self) -> Type:
        return VectorType([len(self.elements)], self.elements[0].type)

    def verify(self) -> None:
        self.require(len({each.type for each in self.elements}) == 1, "needs elements of one type")


def _verify_lane(op: Extract | Insert) -> None:
    lane = Mixed.of(op, "position")
    fits = len(lane) == 1 and (isinstance(lane[0], Value) or lane[0] in range(lanes(op.vector)))
    op.require(fits, "needs the position of one lane")


class Extract(Operation, name="vector.extract", pure=True):
    syntax = " $vector$position attr-dict : type(results) from type($vector)"

    vector = Operand(A_VECTOR)
    lane = Operands(AN_INDEX)
    position = Mixed("lane").called("static_position")

    def infer(self) -> Type:
        return self.vector.type.element

    def verify(self) -> None:
        _verify_lane(self)


class Insert(Operation, name="vector.insert", pure=True):
    syntax = " $value, $vector $position attr-dict : type($value) into type($vector)"

    value = Operand(A_SCALAR)
    vector = Operand(A_VECTOR)
    lane = Operands(AN_INDEX)
    position = Mixed("lane").called("static_position")

    def infer(self) -> Type:
        return self.vector.type

    def verify(self) -> None:
        _verify_lane(self)
        common.verify_element(self, self.vector, self.value.type)


class Shuffle(common.Shuffling, name="vector.shuffle"):
    syntax = " $first, $second $mask attr-dict : type($first), type($second)"


PUNCTUATION = {"no_punctuation": "", "newline": "\n", "comma": ", ", "open": "( ", "close": " )"}


class Print(Operation, name="vector.print", result_count=0):
    """Prints a number, a vector or a string, and then some punctuation.

    An integer is printed in full, and a float as by C's `%g`. As in MLIR, an `index` and an `i1`
    are unsigned, and a string gets no newline.
    """

    syntax = "{{ $value : type($value)}}{{ str $text}}{{ punctuation $punctuation}} attr-dict"
    value = Operands(
        Constraint("a number or a vector", lambda type: isinstance(type, (ScalarType, VectorType)))
    )
    text = Text(default="").called("stringLiteral")
    punctuation = Enum("#vector.punctuation", tuple(PUNCTUATION), default="newline")

    def verify(self) -> None:
        self.require(len(self.value) <= (0 if self.text else 1), "prints one thing at a time")

    @property
    def effects(self) -> Effects:
        return Effects(can_fail=True, is_observable=True)
