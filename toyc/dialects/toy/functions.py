"""Functions, calls and structs: what inlining and shape inference make disappear."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from toyc.dialects.toy.types import (
    A_STRUCT,
    A_TOY_TENSOR,
    A_VALUE,
    UNRANKED,
    StructType,
    compatible,
)
from toyc.ir import Operation, Value, builtin, types_of
from toyc.ir.attributes import Array, Dense, IntegerArray
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS
from toyc.ir.fields import Operand, Operands
from toyc.ir.properties import Attr, Flag, Int
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import Attribute, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser


MASK_ARGUMENTS = "toy.mask_arguments"
"""On a function: the positions of the arguments that its caller passes boolean arrays for."""

MASK_RESULTS = "toy.mask_results"
"""On a module: the positions of the results of `main` that are masks. Shape inference fills it in
if it is there, so that Python gets booleans and the REPL remembers a mask for its next entry."""

MASK_SUM_ARGUMENTS, MASK_SUM_RESULTS = "toy.mask_sum_arguments", "toy.mask_sum_results"
"""As `MASK_ARGUMENTS` and `MASK_RESULTS`, for the sums of masks, which cannot be subscripts."""


def listed_positions(op: Operation, attribute: str) -> Sequence[int]:
    listed = op.attributes.get(attribute)
    return listed.values if isinstance(listed, IntegerArray) else ()


def _all_compatible(values: Sequence[Value], types: Sequence[Type]) -> bool:
    pairs = zip(values, types, strict=False)
    return len(values) == len(types) and all(compatible(value.type, type) for value, type in pairs)


class Func(builtin.Function, name="toy.func"):
    def verify(self) -> None:
        super().verify()
        self.require(len(self.blocks) == 1, "needs a body of one block")
        self.require(isinstance(self.body.last, Return), "must end with 'toy.return'")


class Return(builtin.Yield, name="toy.return"):
    def verify(self) -> None:
        self.verify_parent(Func)
        results = cast(Func, self.parent_op).function_type.results
        self.require(_all_compatible(self.values, results), "does not fit the function's results")


class Call(builtin.Call, name="toy.generic_call"):
    """A call that may pass any shapes. Inlining is what specialises the function."""

    once = Flag()
    """It gives one of the program's constants, which all its users can share."""

    def verify(self) -> None:
        self.require(not (self.once and self.arguments), "is made once, so it takes no arguments")

    def verify_use(self, symbols: dict[str, builtin.Symbol]) -> None:
        type = self.look_up(self.callee, Func, symbols).function_type
        fits = _all_compatible(self.arguments, type.inputs)
        fits = fits and _all_compatible(self.results, type.results)
        self.require(fits, f"does not fit '@{self.callee}', which is {type}")


class Unset(Operation, name="toy.unset", effects=NO_EFFECTS):
    """What a function's result holds until one of its several `return` statements sets it."""

    syntax = " attr-dict : type(results)"

    def verify(self) -> None:
        self.require(self.result.type == UNRANKED, f"must give {UNRANKED}")


class SetResult(Unset, name="toy.set_result"):
    """The value of one such statement, on its way out through loops and branches."""

    syntax = " $input attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)


class JoinResults(SetResult, name="toy.join_results", effects=CAN_FAIL):
    """Where those ways meet. Shape inference gives them one shape, and drops all three."""


def _parse_struct(parser: Parser) -> Type:
    start, fields = parser.location(), parser.enclosed("<", parser.type, ">")
    if not all(map(A_VALUE.accepts, fields)):
        parser.fail("the fields of a struct must be tensors of f64 or structs", start)
    return StructType(fields)


_STRUCT_SYNTAX = TypeSyntax("toy.struct", _parse_struct)


class StructConstant(Operation, name="toy.struct_constant", pure=True):
    syntax = " $value attr-dict : type(results)"

    value = Attr(Array)

    def verify(self) -> None:
        self.require(_fits(self.value, self.result.type), "has a value that does not fit its type")


def _fits(value: Attribute, type: Type) -> bool:
    if isinstance(value, Array) and isinstance(type, StructType):
        return len(value.items) == len(type.fields) and all(map(_fits, value.items, type.fields))
    return isinstance(value, Dense) and A_VALUE.accepts(value.type) and value.type.could_be(type)


class Struct(Operation, name="toy.struct", pure=True):
    """A struct of values, such as the arrays that a Python caller passes for one."""

    syntax = "($values) attr-dict : signature($values)"

    values = Operands(A_VALUE)

    def verify(self) -> None:
        fits = compatible(StructType(types_of(self.values)), self.result.type)
        self.require(fits, "has operands that do not fit its type")


class StructAccess(Operation, name="toy.struct_access", pure=True):
    syntax = " $input[$index] attr-dict : type($input) -> type(results)"

    input = Operand(A_STRUCT)
    index = Int()

    def infer(self) -> Type:
        return cast(StructType, self.input.type).fields[self.index]

    def verify(self) -> None:
        fields = cast(StructType, self.input.type).fields
        self.require(0 <= self.index < len(fields), "names a field that the struct does not have")

    def verify_result(self) -> None:
        given, field = self.result.type, self.infer()
        fits = type(given) is type(field) and compatible(given, field)
        self.require(fits, "must have the type of the field")
