"""Operations that reach outside the program: printing, files, threads and Ctrl-C."""

from __future__ import annotations

from toyc.dialects import func
from toyc.dialects.common import A_SCALAR, AN_INDEX
from toyc.dialects.toy.types import UNRANKED
from toyc.ir.attributes import String
from toyc.ir.builtin import Symbol, SymbolUser
from toyc.ir.core import Operation, types_of
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.properties import Choice, Flag, Int, ListOf, SymbolUse, Text
from toyc.ir.types import F64, FloatType, FunctionType, MemRefType, TensorType, Type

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


class Load(Operation, name="toy.load"):
    """What a `.npy` file held before the program started."""

    syntax = " $path attr-dict : type(results)"

    path = Text()

    def verify(self) -> None:
        self.require(self.result.type == UNRANKED, f"must give {UNRANKED}")
        self.require("\0" not in self.path, "has a path with a null character")

    @property
    def effects(self) -> Effects:
        return CAN_FAIL


class Write(Operation, name="toy.write", result_count=0):
    """Prints a number in one of the ways of MLIR's runner that `vector.print` does not have."""

    syntax = " $style $value attr-dict : type($value)"
    value = Operand(A_SCALAR)
    style = Choice(("address", "character", "flops"))

    def verify(self) -> None:
        is_float = isinstance(self.value.type, FloatType)
        self.require(is_float == (self.style == "flops"), f"cannot write {self.value.type} so")

    @property
    def effects(self) -> Effects:
        return Effects(can_fail=True, is_observable=True)


class Clock(Operation, name="toy.clock"):
    """The time in seconds, from an arbitrary start."""

    syntax = " attr-dict"

    def infer(self) -> Type:
        return F64

    @property
    def effects(self) -> Effects:
        return Effects(is_observable=True)


class Poll(Operation, name="toy.poll", result_count=0):
    """Counts work, and lets Ctrl-C in whenever enough has been done."""

    syntax = " $cost attr-dict"

    cost = Int()
    across_calls = Flag()
    """The count goes on from one call of its function to the next, as a recursion needs."""

    @property
    def effects(self) -> Effects:
        return CAN_FAIL


class CountWork(Operation, name="toy.count_work", result_count=0):
    """Adds to the work that the next `toy.poll` of its function will find done."""

    syntax = " $amount attr-dict"

    amount = Operand(AN_INDEX)

    @property
    def effects(self) -> Effects:
        return NO_EFFECTS


class CheckStack(Operation, name="toy.check_stack", result_count=0):
    """Stops the program unless its thread's stack has room for another call."""

    syntax = " attr-dict"

    @property
    def effects(self) -> Effects:
        return CAN_FAIL


class Launch(SymbolUser, name="toy.launch", result_count=0):
    """Calls a function once for each chunk, on any thread, with the chunk's number first."""

    syntax = " $callee[$chunks]{{($arguments : type($arguments))}} attr-dict"
    chunks = Operand(AN_INDEX)
    arguments = Operands()
    callee = SymbolUse()

    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        type = self.look_up(self.callee, func.Func, symbols).function_type
        fits = type == FunctionType(types_of(self.operands), ())
        self.require(fits, f"does not fit '@{self.callee}', which is {type}")
