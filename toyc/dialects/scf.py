"""Structured control flow: loops and branches as operations that hold regions."""

from __future__ import annotations

from typing import cast

from toyc.dialects import arith
from toyc.dialects.common import A_BOOLEAN, AN_INDEX, Counter, IterArgs, Loop, Results
from toyc.ir import builtin
from toyc.ir.core import Operation, types_of
from toyc.ir.fields import Body, Operand
from toyc.ir.types import INDEX


class Yield(builtin.Yield, name="scf.yield"):
    def verify(self) -> None:
        self.verify_holder(For, If)
        self.verify_types(types_of(cast(Operation, self.holder).results))


class For(Loop, name="scf.for"):
    syntax = " $induction = $lower to $upper step $step{{ $initial}} $body attr-dict"

    induction = Counter()
    lower = Operand(AN_INDEX)
    upper = Operand(AN_INDEX)
    step = Operand(AN_INDEX)
    initial = IterArgs()
    body = Body(Yield, implicit=True)

    def verify(self) -> None:
        super().verify()
        self.require(self.counter.type == INDEX, "must count in index")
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
