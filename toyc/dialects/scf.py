"""Structured control flow: loops and branches as operations that hold regions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from toyc.dialects import arith
from toyc.dialects.common import (
    A_BOOLEAN,
    AN_INDEX,
    AN_INTEGER,
    InductionVariable,
    IterArgs,
    Loop,
    Results,
)
from toyc.ir import builtin
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.fields import Body, Constraint, Field, Operand, Operands
from toyc.ir.interfaces import RegionBranch
from toyc.ir.types import INDEX, FunctionType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Yield(builtin.Yield, name="scf.yield"):
    def verify(self) -> None:
        self.verify_parent(For, If, While)
        parent = cast(Operation, self.parent_op)
        self.verify_types(types_of(parent.carried if isinstance(parent, While) else parent.results))


class _InductionType(Field):
    def present(self, op: For) -> bool:
        return op.induction_variable.type != INDEX

    def print(self, op: For, printer: Printer) -> str:
        return op.induction_variable.type.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments[0].set_type(parser.type())


class For(Loop, name="scf.for"):
    syntax = (
        " $induction = $lower to $upper step $step{{ $initial}}{{ : $induction_type}}"
        " $body attr-dict"
    )

    induction = InductionVariable()
    lower = Operand(AN_INTEGER)
    upper = Operand(AN_INTEGER)
    step = Operand(AN_INTEGER)
    initial = IterArgs()
    induction_type = _InductionType()
    body = Body(Yield, implicit=True)

    def verify(self) -> None:
        super().verify()
        _verify_counting(self)
        self.require("unsignedCmp" not in self.attributes, "is supported only with signed bounds")


class Reduce(Operation, name="scf.reduce", terminator=True, structural=True, result_count=0):
    """Ends the body of an `scf.parallel`. Only the form that reduces nothing is supported."""

    syntax = " attr-dict"

    def verify(self) -> None:
        self.require(isinstance(self.parent_op, Parallel), "must be directly inside 'scf.parallel'")


class Parallel(Loop, name="scf.parallel", segmented=True, result_count=0):
    """A loop whose iterations may run at the same time. Only one dimension is supported."""

    syntax = " ($induction) = ($lower) to ($upper) step ($step) $body attr-dict"
    induction = InductionVariable()
    lower = Operand(AN_INDEX)
    upper = Operand(AN_INDEX)
    step = Operand(AN_INDEX)
    initial = Operands(Constraint("nothing", lambda type: False))
    body = Body(Reduce, implicit=True)

    def verify(self) -> None:
        super().verify()
        _verify_counting(self)


def _verify_counting(loop: For | Parallel) -> None:
    types = types_of([loop.induction_variable, loop.lower, loop.upper, loop.step])
    loop.require(len(set(types)) == 1, "needs bounds and a step of its induction variable's type")
    step = arith.known_integer(loop.step)
    loop.require(step is None or step > 0, "needs a positive step")


class If(RegionBranch, name="scf.if", result_count=None):
    syntax = " $condition{{ -> $result_types}} $then{{ else $otherwise}} attr-dict"

    condition = Operand(A_BOOLEAN)
    result_types = Results()
    then = Body(Yield, implicit=True)
    otherwise = Body(Yield, implicit=True, optional=True)

    def verify(self) -> None:
        self.require(len(self.blocks) == 2 or not self.results, "has results, so it needs 'else'")
        self.require(not any(block.arguments for block in self.blocks), "takes no block arguments")


class Condition(Operation, name="scf.condition", terminator=True, structural=True, result_count=0):
    """Hands its values to the body of an `scf.while`, or out of it."""

    syntax = "($condition) attr-dict{{ $values : type($values)}}"
    condition = Operand(A_BOOLEAN)
    values = Operands()

    def verify(self) -> None:
        loop = self.parent_op
        if not isinstance(loop, While):
            self.fail("must be directly inside 'scf.while'")
        fits = types_of(self.values) == types_of(loop.results) == types_of(loop.body.arguments)
        self.require(fits, "must give the types of the loop's results, which its body takes too")


class _WhileArgs(IterArgs):
    """`(%carried = %initial) : (f64) -> f64`"""

    def print(self, op: While, printer: Printer) -> str:
        type = FunctionType(types_of(op.initial), types_of(op.results))
        return f"{self.bindings(op, printer)} : {type}" if op.initial else f": {type}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        initial = self.parse_bindings(draft, parser) if parser.sees("(") else []
        parser.expect(":")
        draft.types = parser.signature_for(initial)
        for argument, value in zip(draft.arguments, initial, strict=True):
            argument.set_type(value.type)


class _WhileBody(Body):
    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments = []  # Those were the first region's.
        super().parse(draft, parser)


class While(Loop, name="scf.while"):
    """Runs `before`, and then the body and `before` again for as long as the condition holds."""

    syntax = " $initial $before do $body{{ attributes attr-dict}}"
    initial = _WhileArgs()
    before = Body(Condition)
    body = _WhileBody(Yield, labelled=True)

    @property
    def carried(self) -> list[Value]:
        return self.before.arguments

    def targets_of(self, source: Operation) -> list[Sequence[Value]]:
        is_test = isinstance(source, Condition)
        return [self.body.arguments, self.results] if is_test else [self.carried]

    def verify(self) -> None:
        self.require(
            types_of(self.initial) == types_of(self.carried),
            "needs an argument for each initial value",
        )
