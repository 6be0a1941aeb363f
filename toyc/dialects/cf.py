"""Branches between blocks, and assertions."""

from __future__ import annotations

from toyc.dialects.common import A_BOOLEAN
from toyc.ir import Operation, builtin
from toyc.ir.effects import CAN_FAIL
from toyc.ir.fields import Operand
from toyc.ir.properties import Text


class Branch(builtin.Jump, name="cf.br"):
    pass


class CondBranch(builtin.Fork, name="cf.cond_br"):
    pass


class Assert(Operation, name="cf.assert", result_count=0, effects=CAN_FAIL):
    """Stops the program with an error unless the condition holds."""

    syntax = " $condition, $message attr-dict"
    condition = Operand(A_BOOLEAN)
    message = Text().called("msg")
