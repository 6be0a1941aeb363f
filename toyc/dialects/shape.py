"""Witnesses: values that stand for a check that has passed."""

from __future__ import annotations

from typing import cast

from toyc.dialects.common import Results
from toyc.ir import Operation, builtin, types_of
from toyc.ir.attributes import Number
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.fields import Body, Constraint, Operand, Operands
from toyc.ir.interfaces import RegionBranch
from toyc.ir.properties import Attr
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import I1, Type

WITNESS = Type("!shape.witness")
_WITNESS_SYNTAX = TypeSyntax("shape.witness", lambda parser: WITNESS)


class ConstWitness(Operation, name="shape.const_witness", pure=True, gives=WITNESS):
    syntax = " $passing attr-dict"

    passing = Attr(Number)

    def verify(self) -> None:
        self.require(self.passing.type == I1, "needs true or false")

    @property
    def effects(self) -> Effects:
        """A false one stops the program."""
        return NO_EFFECTS if self.passing.value else CAN_FAIL


class AssumingAll(Operation, name="shape.assuming_all", pure=True, gives=WITNESS):
    syntax = " $witnesses attr-dict"

    witnesses = Operands(Constraint.exactly(WITNESS))


class AssumingYield(builtin.Yield, name="shape.assuming_yield"):
    def verify(self) -> None:
        self.verify_parent(Assuming)
        self.verify_types(types_of(cast(Assuming, self.parent_op).results))


class Assuming(RegionBranch, name="shape.assuming", result_count=None):
    """Runs its body once. Needing the witness keeps the body from moving above the check."""

    syntax = " $witness{{ -> $result_types}} $body attr-dict"

    witness = Operand(Constraint.exactly(WITNESS))
    result_types = Results()
    body = Body(AssumingYield, implicit=True)

    def verify(self) -> None:
        self.require(not self.body.arguments, "takes no block arguments")

    @property
    def removable(self) -> bool:
        return all(op.terminator or op.removable for op in self.body)
