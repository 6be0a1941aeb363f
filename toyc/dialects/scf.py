"""Structured control flow: loops and branches as operations that hold regions."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from toyc.dialects import arith
from toyc.dialects.common import A_BOOLEAN, AN_INTEGER, Counter, IterArgs, Loop, Results
from toyc.ir import builtin
from toyc.ir.core import Operation, types_of
from toyc.ir.fields import Body, Field, Operand
from toyc.ir.types import INDEX

if TYPE_CHECKING:
    from toyc.ir.parser import Draft, Parser
    from toyc.ir.printer import Printer


class Yield(builtin.Yield, name="scf.yield"):
    def verify(self) -> None:
        self.verify_holder(For, If)
        self.verify_types(types_of(cast(Operation, self.holder).results))


class _CounterType(Field):
    def present(self, op: For) -> bool:
        return op.counter.type != INDEX

    def print(self, op: For, printer: Printer) -> str:
        return op.counter.type.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments[0].type = parser.type()


class For(Loop, name="scf.for"):
    syntax = (
        " $induction = $lower to $upper step $step{{ $initial}}{{ : $counter_type}} $body attr-dict"
    )

    induction = Counter()
    lower = Operand(AN_INTEGER)
    upper = Operand(AN_INTEGER)
    step = Operand(AN_INTEGER)
    initial = IterArgs()
    counter_type = _CounterType()
    body = Body(Yield, implicit=True)

    def verify(self) -> None:
        super().verify()
        types = types_of([self.counter, self.lower, self.upper, self.step])
        self.require(len(set(types)) == 1, "needs bounds and a step of its counter's type")
        self.require("unsignedCmp" not in self.attributes, "is supported only with signed bounds")
        step = arith.known_integer(self.step)
        self.require(step is None or step > 0, "needs a positive step")


class If(Operation, name="scf.if", structural=True, result_count=None):
    syntax = " $condition{{ -> $result_types}} $then{{ else $otherwise}} attr-dict"

    condition = Operand(A_BOOLEAN)
    result_types = Results()
    then = Body(Yield, implicit=True)
    otherwise = Body(Yield, implicit=True, optional=True)

    def verify(self) -> None:
        self.require(len(self.blocks) == 2 or not self.results, "has results, so it needs 'else'")
        self.require(not any(block.arguments for block in self.blocks), "takes no block arguments")
