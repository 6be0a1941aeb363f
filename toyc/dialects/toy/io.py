"""Operations that reach outside the program: printing and files."""

from __future__ import annotations

from toyc.dialects.toy.types import UNRANKED
from toyc.ir import Operation
from toyc.ir.attributes import String
from toyc.ir.effects import CAN_FAIL, Effects
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.properties import Flag, ListOf, Text
from toyc.ir.types import F64, MemRefType, TensorType

# These last until the llvm dialect, so they take a buffer as well as a tensor.
_AN_ARRAY = Constraint(
    "a tensor or memref of f64",
    lambda type: isinstance(type, (TensorType, MemRefType)) and type.element == F64,
)

FILES = "toy.files"
"""On a function: the paths whose contents its caller passes as the last arguments."""


class Output(Operation, result_count=0):
    input = Operand(_AN_ARRAY)

    @property
    def effects(self) -> Effects:
        buffers = [self.input] if isinstance(self.input.type, MemRefType) else []
        return Effects(reads=buffers, can_fail=True, is_observable=True)


class Print(Output, name="toy.print"):
    syntax = " $input attr-dict : type($input)"


class PrintLine(Operation, name="toy.print_line", result_count=0):
    """Prints several things in turn. There is a text before each value, and one after the last."""

    syntax = " $texts{{, $inputs : type($inputs)}} attr-dict"

    inputs = Operands(_AN_ARRAY)
    texts = ListOf(String)

    def verify(self) -> None:
        self.require(len(self.texts) == len(self.inputs) + 1, "needs one more text than values")

    @property
    def effects(self) -> Effects:
        buffers = [each for each in self.inputs if isinstance(each.type, MemRefType)]
        return Effects(reads=buffers, can_fail=True, is_observable=True)


class Save(Output, name="toy.save"):
    """Replaces a `.npy` file."""

    syntax = " $path, $input attr-dict : type($input)"

    path = Text()
    mask = Flag()
    """Shape inference has found that the input is a mask, so the file gets booleans."""

    def verify(self) -> None:
        self.require("\0" not in self.path, "has a path with a null character")


class Load(Operation, name="toy.load", effects=CAN_FAIL):
    """What a `.npy` file held before the program started."""

    syntax = " $path attr-dict : type(results)"

    path = Text()

    def verify(self) -> None:
        self.require(self.result.type == UNRANKED, f"must give {UNRANKED}")
        self.require("\0" not in self.path, "has a path with a null character")
