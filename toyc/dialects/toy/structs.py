"""Structs. Inlining brings each access to the struct that it reads, and both then fold away."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from toyc.dialects.toy.types import A_STRUCT, A_VALUE, StructType, compatible
from toyc.ir.attributes import Array, Dense
from toyc.ir.core import Operation, types_of
from toyc.ir.fields import Operand, Operands
from toyc.ir.properties import Attr, Int
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import Attribute, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser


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
