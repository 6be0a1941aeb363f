"""What passes add: checks, polls, threads, the tests of `--checked`, and one instruction.

No Toy program can say these. They are printed as `toy.` operations, because MLIR has none like
them.
"""

from __future__ import annotations

from toyc.dialects import abi, func
from toyc.dialects.common import A_BOOLEAN, A_MEMREF, A_SCALAR, AN_INDEX, Uniform
from toyc.dialects.shape import WITNESS
from toyc.ir import Operation, types_of
from toyc.ir.builtin import Symbol, SymbolUser
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.interfaces import ViewLike
from toyc.ir.properties import Choice, Flag, Int, SymbolUse, Text
from toyc.ir.strides import layout_of
from toyc.ir.types import (
    F64,
    I1,
    I8,
    I32,
    INDEX,
    FloatType,
    FunctionType,
    MemRefType,
    ScalarType,
    Type,
    VectorType,
)


class Check(Operation, name="toy.check", gives=WITNESS, effects=CAN_FAIL):
    """Stops the program unless `condition` holds. Each `{}` in the message shows a number."""

    syntax = " $condition, $message{{($numbers)}} attr-dict"

    condition = Operand(A_BOOLEAN)
    numbers = Operands(Constraint("an index or f64", lambda type: type in (INDEX, F64)))
    message = Text()

    def verify(self) -> None:
        self.require(self.message.count("{}") == len(self.numbers), "needs a number for each '{}'")
        most = abi.NUMBER_WORDS
        self.require(len(self.numbers) <= most, f"can show at most {most} numbers")


class Quarantine(Operation, name="toy.quarantine", gives=I1):
    """Frees a buffer so that `toy.is_live` can tell. False if `memref.alloc` did not make it."""

    syntax = " $buffer attr-dict : type($buffer)"
    buffer = Operand(A_MEMREF)

    @property
    def effects(self) -> Effects:
        return Effects(frees=[self.buffer])


class IsLive(Operation, name="toy.is_live", gives=I1):
    """Whether the memory of a buffer, or of a view, has been spared by `toy.quarantine` so far."""

    syntax = " $buffer attr-dict : type($buffer)"
    buffer = Operand(A_MEMREF)

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class AsBytes(ViewLike, name="toy.as_bytes", pure=True):
    """A buffer of `i1`, seen as the bytes that hold them."""

    syntax = " $source attr-dict : type($source)"
    source = Operand(
        Constraint(
            "a ranked memref of i1",
            lambda type: A_MEMREF.accepts(type) and type.ranked and type.element == I1,
        )
    )

    def infer(self) -> Type:
        return MemRefType(self.source.type.shape, I8, layout_of(self.source.type))


class Poll(Operation, name="toy.poll", result_count=0, effects=CAN_FAIL):
    """Counts work, and lets Ctrl-C in whenever enough has been done."""

    syntax = " $cost attr-dict"

    cost = Int()
    across_calls = Flag()
    """The count goes on from one call of its function to the next, as a recursion needs."""


class CountWork(Operation, name="toy.count_work", result_count=0, effects=NO_EFFECTS):
    """Adds to the work that the next `toy.poll` of its function will find done."""

    syntax = " $amount attr-dict"

    amount = Operand(AN_INDEX)


class CheckStack(Operation, name="toy.check_stack", result_count=0, effects=CAN_FAIL):
    """Stops the program unless its thread's stack has room for another call."""

    syntax = " attr-dict"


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


class Clock(Operation, name="toy.clock", gives=F64):
    """The time in seconds, from an arbitrary start."""

    syntax = " attr-dict"

    @property
    def effects(self) -> Effects:
        return Effects(is_observable=True)


_WORDS = Constraint(
    "i32, or a vector of those",
    lambda type: (
        type.element == I32 and isinstance(type, (ScalarType, VectorType)) and type.rank < 2
    ),
)


class DotPairs(Uniform, name="toy.dot_pairs"):
    """Each `i32` holds two `i16`. Multiplies those pair by pair, and adds the two products."""

    syntax = " $lhs, $rhs attr-dict : type(results)"

    lhs = Operand(_WORDS)
    rhs = Operand(_WORDS)
