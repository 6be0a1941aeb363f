"""What asks for a gradient, and the tape on which a gradient's loops keep values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects import common
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Sizes
from toyc.dialects.toy.size_values import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR, is_tensor
from toyc.ir import Operation, types_of
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import I1, INDEX, Type

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor


class Watch(Provisional, KeepsShape, name="toy.watch", pure=False):
    """Its input, as a variable that a later `toy.grad` can differentiate by."""

    syntax = " $input attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g


class Grad(Operation, name="toy.grad", result_count=None, effects=CAN_FAIL):
    """The derivative of a number by each of some watched values."""

    syntax = " $output by ($inputs) attr-dict : signature($output $inputs)"

    output = Operand(A_TOY_TENSOR)
    inputs = Operands(A_TOY_TENSOR)

    def verify(self) -> None:
        pairs = zip(types_of(self.inputs), types_of(self.results), strict=False)
        fits = len(self.inputs) == len(self.results) and all(a.could_be(b) for a, b in pairs)
        self.require(fits, "needs a result of the type of each input")


TAPE = Type("!toy.tape")
"""A stack that grows as needed. Like a tensor it is a value: a push gives a new one."""

_TAPE_SYNTAX = TypeSyntax("toy.tape", lambda parser: TAPE)
_A_TAPE = Constraint("a tape", lambda type: type == TAPE)
_AN_ENTRY = Constraint(
    "a ranked tensor of f64, an index or an i1",
    lambda type: type in (INDEX, I1) or (is_tensor(type) and type.ranked),
)


class OnTape(Operation, effects=NO_EFFECTS):
    """No operation on a tape is `pure`, so that two tapes are never merged into one."""


class NewTape(OnTape, name="toy.new_tape", gives=TAPE):
    syntax = " attr-dict"


class Push(OnTape, name="toy.push", gives=TAPE):
    """The tape with one more entry."""

    syntax = " $value on $tape attr-dict : type($value)"

    value = Operand(_AN_ENTRY)
    tape = Operand(_A_TAPE)


class Pop(OnTape, name="toy.pop", result_count=2):
    """The last entry, whose unknown sizes must be given, and the tape without it."""

    syntax = " $tape{{($sizes)}} attr-dict : type(results)"

    tape = Operand(_A_TAPE)
    sizes = Operands(AN_INDEX)

    def verify(self) -> None:
        entry, rest = types_of(self.results)
        self.require(_AN_ENTRY.accepts(entry) and rest == TAPE, "must give an entry and a tape")
        common.verify_sizes(self, [entry], self.sizes)
