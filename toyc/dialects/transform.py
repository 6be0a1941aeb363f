"""MLIR's transform dialect: IR that says how to transform other IR, which is called the *payload*.

A value is a *handle*, which stands for a list of the payload's operations.
`passes/transform/interpreter.py` runs these operations.
"""

from __future__ import annotations

from toyc.ir import Operation, builtin
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.properties import Text
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import Type

ENTRY = "__transform_main"

ANY_OP = Type("!transform.any_op")
ANY_OP_SYNTAX = TypeSyntax("transform.any_op", lambda parser: ANY_OP)
A_HANDLE = Constraint("a handle", lambda type: type == ANY_OP)


class NamedSequence(builtin.Function, name="transform.named_sequence"):
    """A function of transformations."""


class Yield(builtin.Yield, name="transform.yield"):
    pass


class ApplyRegisteredPass(Operation, name="transform.apply_registered_pass"):
    """Runs a pass on the module, and gives a new handle to that. All others are stale then."""

    syntax = " $pass_name to $target attr-dict : signature($target)"

    target = Operand(A_HANDLE)
    pass_name = Text()


class Step(Operation, result_count=None):
    """The base of toyc's own operations, `"step.tile"` and the rest.

    They have only the generic form, so that `mlir-opt` can read a schedule too.
    """

    handles = Operands(A_HANDLE)
