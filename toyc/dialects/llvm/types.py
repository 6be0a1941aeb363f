"""Pointers, arrays and functions, as LLVM has them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from toyc.ir.fields import Constraint
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import (
    INDEX,
    FunctionType,
    ScalarType,
    Type,
    VectorType,
    comma_separated,
)

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser

POINTER = Type("!llvm.ptr")
A_POINTER = Constraint.exactly(POINTER)


def is_first_class(type: Type) -> bool:
    """Whether LLVM can hold the type in a register."""
    return type == POINTER or (isinstance(type, (ScalarType, VectorType)) and type.element != INDEX)


class ArrayType(Type):
    __slots__ = ("item", "length")

    def __init__(self, length: int, item: Type) -> None:
        super().__init__(f"!llvm.array<{length} x {item}>")
        self.length = length
        self.item = item


class FuncType(FunctionType):
    __slots__ = ()

    def __init__(self, inputs: Iterable[Type], results: Iterable[Type]) -> None:
        super().__init__(inputs, results)
        signature = f"{comma_separated(self.results) or 'void'} ({comma_separated(self.inputs)})"
        self.text = f"!llvm.func<{signature.replace(POINTER.text, 'ptr')}>"


def _parse_array(parser: Parser) -> Type:
    parser.expect("<")
    length = parser.integer()
    parser.take(re.compile("x"), "'x'")
    with parser.nested():
        item = parser.type()
    parser.expect(">")
    return ArrayType(length, item)


def _parse_function_type(parser: Parser) -> Type:
    def part() -> Type:
        with parser.nested():
            return POINTER if parser.accept("ptr") else parser.type()

    parser.expect("<")
    results = [] if parser.accept("void") else [part()]
    inputs = parser.enclosed("(", part, ")")
    parser.expect(">")
    return FuncType(inputs, results)


def _parse_pointer(parser: Parser) -> Type:
    if parser.sees("<"):
        parser.fail("typed pointers and address spaces are not supported")
    return POINTER


_POINTER_SYNTAX = TypeSyntax("llvm.ptr", _parse_pointer)
_ARRAY_SYNTAX = TypeSyntax("llvm.array", _parse_array)
_FUNCTION_SYNTAX = TypeSyntax("llvm.func", _parse_function_type)
