"""The operations that order a script, find its way about the payload, and tidy that up."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, ClassVar, cast

from toyc.ir import Operation, builtin, types_of
from toyc.ir.attributes import Dictionary, Number, quoted
from toyc.ir.fields import Body, Constraint, Field, Operand, Operands
from toyc.ir.properties import A, Attr, Choice, Flag, Int, SymbolUse, Text
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import I1, I32, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

ENTRY = "__transform_main"


class HandleType(Type):
    """`!transform.any_op`, or `!transform.op<"linalg.add">` for operations of that name."""

    __slots__ = ("operation",)

    def __init__(self, operation: str = "") -> None:
        super().__init__(
            f"!transform.op<{quoted(operation)}>" if operation else "!transform.any_op"
        )
        self.operation = operation


def _parse_named(parser: Parser) -> Type:
    parser.expect("<")
    type = HandleType(parser.string())
    parser.expect(">")
    return type


ANY_OP_SYNTAX = TypeSyntax("transform.any_op", lambda parser: HandleType())
OP_SYNTAX = TypeSyntax("transform.op", _parse_named)
A_HANDLE = Constraint("a handle", lambda type: isinstance(type, HandleType))


class Clause(Attr[A]):
    """An attribute that may be absent, and that the text sets off with some words."""

    def __init__(self, kind: type[A], before: str = "", after: str = "") -> None:
        super().__init__(kind)
        self.before, self.after = before, after

    def print(self, op: Operation, printer: Printer) -> str:
        given = op.attributes.get(self.name)
        return "" if given is None else f"{self.before}{given}{self.after}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        first, *others = re.findall(r"\w+|\S", self.before)
        if parser.accept(first):
            for word in others:
                parser.expect(word)
            super().parse(draft, parser)
            if self.after:
                parser.expect(self.after)

    def verify(self, op: Operation) -> None:
        if self.name in op.attributes:
            super().verify(op)


class Transform(Operation):
    consumes: ClassVar[bool] = False
    """It may rebuild what its first operand stands for. All handles into that are stale then."""

    def verify(self) -> None:
        self.require(all(map(A_HANDLE.accepts, types_of(self.results))), "must give handles")


class OnTarget(Transform):
    syntax = " $target attr-dict : signature($target)"
    target = Operand(A_HANDLE)


# Order.


class NamedSequence(builtin.Function, name="transform.named_sequence"):
    """A function of transformations."""

    def verify(self) -> None:
        super().verify()
        types = *self.function_type.inputs, *self.function_type.results
        self.require(all(map(A_HANDLE.accepts, types)), "is supported only on handles")
        self.require(len(self.blocks) < 2, "needs one block")


class Yield(builtin.Yield, name="transform.yield"):
    def verify(self) -> None:
        self.verify_parent(NamedSequence, Foreach)
        parent = cast(Operation, self.parent_op)
        is_function = isinstance(parent, NamedSequence)
        self.verify_types(
            cast(NamedSequence, parent).function_type.results
            if is_function
            else types_of(parent.results)
        )


class Include(Transform, builtin.SymbolUser, name="transform.include", result_count=None):
    """Runs a named sequence. With `suppress`, a refusal only ends that sequence."""

    syntax = " $callee failures($failures) ($handles) attr-dict : signature($handles)"
    callee = SymbolUse().called("target")
    failures = Choice(("", "propagate", "suppress"), type=I32).called("failure_propagation_mode")
    handles = Operands(A_HANDLE)

    def verify_use(self, symbols: dict[str, builtin.Symbol]) -> None:
        type = self.look_up(self.callee, NamedSequence, symbols).function_type
        fits = (types_of(self.handles), types_of(self.results)) == (type.inputs, type.results)
        self.require(fits, f"does not fit '@{self.callee}', which is {type}")


class Foreach(Transform, name="transform.foreach", result_count=None):
    """Runs its body for each operation of a handle, or of several side by side."""

    syntax = " $handles{{ $shortest}} : type($handles){{ -> type(results)}} $body attr-dict"
    handles = Operands(A_HANDLE)
    shortest = Flag("with_zip_shortest").called("with_zip_shortest")
    body = Body(Yield, implicit=True, labelled=True)

    def verify(self) -> None:
        fits = self.handles and types_of(self.body.arguments) == types_of(self.handles)
        self.require(fits, "needs a block that takes each of its handles")


# Handles.


class SplitHandle(OnTarget, name="transform.split_handle", result_count=None):
    """Gives a handle for each of a handle's operations."""

    pass_through_empty_handle = Attr(Number, default=Number(True, I1))
    fail_on_payload_too_small = Attr(Number, default=Number(True, I1))
    overflow_result = Int(default=-1)

    def verify(self) -> None:
        super().verify()
        self.require(
            -1 <= self.overflow_result < len(self.results), "has no such 'overflow_result'"
        )


class MergeHandles(Transform, name="transform.merge_handles"):
    syntax = "{{ $deduplicate}} $handles attr-dict : type(results)"
    handles = Operands(A_HANDLE)
    deduplicate = Flag()


class GetParentOp(OnTarget, name="transform.get_parent_op"):
    """For each operation, the nearest one around it that is as the attributes say."""

    isolated_from_above = Flag()
    allow_empty_results = Flag()
    deduplicate = Flag()
    op_name = Text(default="")
    nth_parent = Int(default=1)

    def verify(self) -> None:
        super().verify()
        self.require(self.nth_parent > 0, "needs a positive 'nth_parent'")


class Cast(OnTarget, name="transform.cast"):
    """The same operations under another type of handle, which they must fit."""

    syntax = " $target attr-dict : type($target) to type(results)"


# Showing.


class Print(Transform, name="transform.print", result_count=0):
    """Prints a handle's operations, or the whole payload, on standard output."""

    syntax = "{{ $handles}} attr-dict$types"
    handles = Operands(A_HANDLE)
    title = Text(default="").called("name")
    skip_regions = Flag()

    class _Types(Field):
        def print(self, op: Operation, printer: Printer) -> str:
            return "".join(f" : {each.type}" for each in op.operands)

        def parse(self, draft: Draft, parser: Parser) -> None:
            if parser.accept(":"):
                parser.types_for(draft.operands.get("handles", []))

    types = _Types()

    def verify(self) -> None:
        self.require(len(self.handles) < 2, "takes one handle at most")


class EmitRemarkAt(OnTarget, name="transform.debug.emit_remark_at", result_count=0):
    """Makes a remark at the place of each of a handle's operations."""

    syntax = " $target, $message attr-dict : type($target)"
    message = Text()


# Tidying up.


class ApplyCse(OnTarget, name="transform.apply_cse", result_count=0):
    """Runs `cse` within a handle's operations."""

    syntax = " to $target attr-dict : type($target)"


class Canonicalization(Operation, name="transform.apply_patterns.canonicalization", result_count=0):
    syntax = " attr-dict"


class ApplyPatterns(
    OnTarget, name="transform.apply_patterns", result_count=0, needs_terminators=False
):
    """Applies the sets of rewrites that its block names, within a handle's operations."""

    syntax = " to $target $patterns attr-dict : type($target)"
    patterns = Body(ends_with=None)
    apply_cse = Flag()

    def verify(self) -> None:
        for op in self.patterns:
            op.require(isinstance(op, Canonicalization), "is no set of patterns")


class ApplyRegisteredPass(OnTarget, name="transform.apply_registered_pass", consumes=True):
    """Runs a pass on the module or on functions, and gives a new handle to them."""

    syntax = " $pass_name $options to $target attr-dict : signature($target)"
    pass_name = Text()
    options = Clause(Dictionary, "with options = ")


class Step(Transform, result_count=None):
    """The base of toyc's own operations, `"step.tile"` and the rest.

    They have only the generic form, so that `mlir-opt` can read a schedule too.
    """

    handles = Operands(A_HANDLE)
