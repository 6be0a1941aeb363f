"""The llvm dialect's types, and its functions, calls, branches and globals."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self, cast

from toyc.dialects import common
from toyc.ir import Operation, Region, Value, builtin
from toyc.ir.attributes import Array, Dense, String
from toyc.ir.builtin import Symbol
from toyc.ir.fields import Body, Constraint, Operands
from toyc.ir.properties import Attr, Flag, Ints, Property
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import (
    I8,
    I32,
    INDEX,
    Attribute,
    FunctionType,
    ScalarType,
    Type,
    VectorType,
    comma_separated,
    needs_unrolling,
)
from toyc.support.diagnostics import Location

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


POINTER = Type("!llvm.ptr")
A_POINTER = Constraint.exactly(POINTER)


def is_first_class(type: Type) -> bool:
    """Whether LLVM can hold the type in a register."""
    holds_numbers = isinstance(type, (ScalarType, VectorType)) and type.element != INDEX
    return type == POINTER or (holds_numbers and not needs_unrolling(type))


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


COLD = Array([String("cold")])
"""The `passthrough` of a function that is seldom called. Any other is ignored."""


class _Linkage(Property[str]):
    _KEYWORDS = ("external", "internal", "private")

    def accepts(self, attribute: Attribute) -> bool:
        return attribute in map(self.wrap, self._KEYWORDS)

    def wrap(self, value: str) -> Attribute:
        return Attribute(f"#llvm.linkage<{value}>")

    def unwrap(self, attribute: Attribute) -> str:
        return attribute.text.removeprefix("#llvm.linkage<")[:-1]

    def comes_next(self, parser: Parser) -> bool:
        return not parser.sees("@")

    def print(self, op: Operation, printer: Printer) -> str:
        return self.__get__(op, type(op))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.name())


class _Prototype(builtin.Prototype):
    def wrap(self, value: FunctionType) -> Attribute:
        return FuncType(value.inputs, value.results)


class Func(builtin.Function, name="llvm.func"):
    syntax = "{{ $linkage}} $sym_name$function_type{{ attributes attr-dict}}{{ $body}}"

    linkage = _Linkage(default="external")
    function_type = _Prototype(FuncType)
    no_inline = Flag()
    optimize_none = Flag()
    passthrough = Attr(Array, default=Array(()))

    @classmethod
    def declare(cls, name: str, type: FunctionType, location: Location) -> Self:
        function = cls(regions=[Region()], sym_name=name, function_type=type)
        function.location = location
        return function

    @property
    def is_public(self) -> bool:
        return self.linkage == "external"

    def set_public(self, public: bool) -> None:
        self.linkage = "external" if public else "internal"

    def verify(self) -> None:
        super().verify()
        type = self.function_type
        self.require(len(type.results) < 2, "can have at most one result")
        self.require(self.blocks or self.is_public, "has no body, so it must be external")
        values = [v for block in self.blocks for v in block.arguments]
        values += [result for op in self.walk() for result in op.results]
        for each in {*type.inputs, *type.results, *(value.type for value in values)}:
            self.require(is_first_class(each), f"holds the type {each}, which LLVM does not have")


class Return(builtin.Yield, name="llvm.return"):
    def verify(self) -> None:
        self.verify_parent(Func)
        self.verify_types(cast(Func, self.parent_op).function_type.results)


class _NoBundles(Ints):
    """MLIR requires this attribute of a call, and never shows it in the custom form."""

    def print(self, op: Operation, printer: Printer) -> str:
        return ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap([])


class Call(builtin.Call, name="llvm.call", segmented=True):
    syntax = " $callee($arguments)$op_bundle_sizes attr-dict : signature($arguments)"

    bundle_operands = Operands(Constraint("nothing", lambda type: False))
    op_bundle_sizes = _NoBundles(I32)

    @staticmethod
    def of(callee: str, arguments: list[Value], results: Iterable[Type]) -> Call:
        return Call(arguments, (), types=results, callee=callee, op_bundle_sizes=())

    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        self.verify_signature(self.look_up(self.callee, Func, symbols))


class Branch(builtin.Jump, name="llvm.br"):
    pass


class CondBranch(builtin.Fork, name="llvm.cond_br"):
    pass


class _GlobalType(Attr[ArrayType]):
    """`: !llvm.array<...>`, which a string does not need."""

    def print(self, op: Global, printer: Printer) -> str:
        return "" if isinstance(op.value, String) else f": {op.global_type}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        value = draft.attributes["value"]
        if isinstance(value, String) and not parser.sees(":"):
            draft.attributes[self.name] = ArrayType(len(value.data), I8)
        else:
            parser.expect(":")
            super().parse(draft, parser)


class Global(Symbol, name="llvm.mlir.global"):
    """A flat array that starts as a string or as dense elements."""

    syntax = " $linkage{{ $constant}} $sym_name($value) attr-dict $global_type"

    linkage = _Linkage()
    constant = Flag()
    value = Attr(Attribute)
    global_type = _GlobalType(ArrayType)
    alignment = common.Alignment()
    initializer = Body(ends_with=None, optional=True)

    @staticmethod
    def holding(name: str, value: String | Dense, constant: bool = True) -> Global:
        return Global(
            regions=[Region()],
            sym_name=name,
            linkage="private",
            constant=constant,
            value=value,
            global_type=_array_for(value),
        )

    @property
    def data(self) -> bytes:
        value = self.value
        return value.expanded() if isinstance(value, Dense) else cast(String, value).data

    @property
    def is_all_zeros(self) -> bool:
        """As a splat, which takes no memory until it is written."""
        return isinstance(self.value, Dense) and self.value.is_splat and not any(self.value.data)

    def verify(self) -> None:
        super().verify()
        value = self.value
        fits = isinstance(value, (String, Dense)) and _array_for(value) == self.global_type
        self.require(fits and not self.blocks, "needs a string or elements that match its type")


def _array_for(value: String | Dense) -> ArrayType:
    if isinstance(value, String):
        return ArrayType(len(value.data), I8)
    return ArrayType(value.type.count or 0, value.element)
