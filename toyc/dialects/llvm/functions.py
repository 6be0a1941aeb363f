"""Functions, calls, branches and globals."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self, cast

from toyc.diagnostics import Location
from toyc.dialects import common
from toyc.dialects.llvm.types import ArrayType, FuncType, is_first_class
from toyc.ir import builtin
from toyc.ir.attributes import Array, Dense, String
from toyc.ir.builtin import Symbol
from toyc.ir.core import Operation, Region, Value
from toyc.ir.fields import Body, Constraint, Operands
from toyc.ir.properties import Attr, Flag, Ints, Property
from toyc.ir.types import (
    I8,
    I32,
    Attribute,
    FunctionType,
    Type,
)

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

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

    def verify(self) -> None:
        super().verify()
        value = self.value
        fits = isinstance(value, (String, Dense)) and _array_for(value) == self.global_type
        self.require(fits and not self.blocks, "needs a string or elements that match its type")


def _array_for(value: String | Dense) -> ArrayType:
    if isinstance(value, String):
        return ArrayType(len(value.data), I8)
    return ArrayType(value.type.count or 0, value.element)
