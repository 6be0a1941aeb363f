"""LLVM IR, one instruction to an operation, with block arguments in place of phis."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self, cast

from toyc.diagnostics import Location
from toyc.dialects import arith, common, vector
from toyc.dialects.common import (
    A_SCALAR,
    A_VECTOR,
    AN_INTEGER,
    FLOATS,
    INTEGERS,
    Comparison,
    Conversion,
    Uniform,
)
from toyc.ir import builtin
from toyc.ir.attributes import Array, Dense, String
from toyc.ir.builtin import Symbol, SymbolUser
from toyc.ir.core import Operation, Region, Value
from toyc.ir.fields import (
    Attr,
    Body,
    Choice,
    Constraint,
    Flag,
    Int,
    Ints,
    Operand,
    Operands,
    Property,
    SymbolUse,
)
from toyc.ir.registry import TypeSyntax
from toyc.ir.types import (
    I8,
    I32,
    INDEX,
    Attribute,
    FloatType,
    FunctionType,
    IntegerType,
    ScalarType,
    Type,
    VectorType,
    comma_separated,
)

if TYPE_CHECKING:
    from toyc.ir.parser import Draft, Parser
    from toyc.ir.printer import Printer

POINTER = Type("!llvm.ptr")
A_POINTER = Constraint.exactly(POINTER)
_DYNAMIC = -(1 << 31)  # Stands for an operand among the indices of getelementptr.


def is_first_class(type: Type) -> bool:
    """Whether LLVM can hold the type in a register."""
    return type == POINTER or (isinstance(type, ScalarType | VectorType) and type.element != INDEX)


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


_POINTER_SYNTAX = TypeSyntax("llvm.ptr", lambda parser: POINTER)
_ARRAY_SYNTAX = TypeSyntax("llvm.array", _parse_array)
_FUNCTION_SYNTAX = TypeSyntax("llvm.func", _parse_function_type)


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
        self.verify_holder(Func)
        self.verify_types(cast(Func, self.holder).function_type.results)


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
    alignment = Int(default=0)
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
        fits = isinstance(value, String | Dense) and _array_for(value) == self.global_type
        self.require(fits and not self.blocks, "needs a string or elements that match its type")


def _array_for(value: String | Dense) -> ArrayType:
    if isinstance(value, String):
        return ArrayType(len(value.data), I8)
    return ArrayType(value.type.count or 0, value.element)


class GivesPointer(Operation):
    def infer(self) -> Type:
        return POINTER


class AddressOf(GivesPointer, SymbolUser, name="llvm.mlir.addressof", pure=True):
    syntax = " $global_name attr-dict : type(results)"

    global_name = SymbolUse()

    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        if not isinstance(symbols.get(self.global_name), Func):
            self.look_up(self.global_name, Global, symbols)


class Constant(Operation, name="llvm.mlir.constant", pure=True):
    syntax = "($value) attr-dict : type(results)"

    value = arith.Literal()

    def infer(self) -> Type:
        return self.value.type


class Zero(Operation, name="llvm.mlir.zero", pure=True):
    syntax = " attr-dict : type(results)"


class Poison(Operation, name="llvm.mlir.poison", pure=True):
    syntax = " attr-dict : type(results)"


class _ElementType(Attr[Type]):
    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Type) and is_first_class(attribute)


class Alloca(GivesPointer, name="llvm.alloca"):
    syntax = " $length x $elem_type attr-dict : signature($length)"

    length = Operand(AN_INTEGER)
    elem_type = _ElementType(Type)
    alignment = Int(default=0)


class _Index(Ints):
    """`[%i]` or `[3]`"""

    def accepts(self, attribute: Attribute) -> bool:
        return len(getattr(attribute, "values", ())) == 1

    def print(self, op: GetElementPtr, printer: Printer) -> str:
        return f"[{printer.values(op.indices) or op.index}]"

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect("[")
        values = draft.operands["indices"] = parser.values()
        draft.attributes[self.name] = self.wrap([_DYNAMIC if values else parser.integer()])
        parser.expect("]")


class GetElementPtr(GivesPointer, name="llvm.getelementptr", pure=True):
    """The address of one element of an array that starts at `base`."""

    syntax = " $base$constants attr-dict : signature($base $indices), $elem_type"

    base = Operand(A_POINTER)
    indices = Operands(AN_INTEGER)
    constants = _Index(I32).called("rawConstantIndices")
    elem_type = _ElementType(Type)

    @staticmethod
    def of(base: Value, index: int | Value, element: Type) -> GetElementPtr:
        """A constant index must fit in 29 bits."""
        if isinstance(index, int):
            return GetElementPtr(base, constants=[index], elem_type=element)
        return GetElementPtr(base, index, constants=[_DYNAMIC], elem_type=element)

    @property
    def index(self) -> int | Value:
        return self.indices[0] if self.indices else self.constants[0]

    def verify(self) -> None:
        self.require(
            len(self.indices) == (self.constants[0] == _DYNAMIC), "needs exactly one index"
        )


class Load(Operation, name="llvm.load"):
    syntax = " $address attr-dict : type($address) -> type(results)"

    address = Operand(A_POINTER)
    alignment = Int(default=0)


class Store(Operation, name="llvm.store", result_count=0):
    syntax = " $value, $address attr-dict : type($value), type($address)"

    value = Operand()
    address = Operand(A_POINTER)
    alignment = Int(default=0)


class MemMove(Operation, name="llvm.intr.memmove", result_count=0):
    target = Operand(A_POINTER)
    source = Operand(A_POINTER)
    length = Operand(AN_INTEGER)
    is_volatile = Int(IntegerType("i1", 1)).called("isVolatile")


class Prefetch(Operation, name="llvm.intr.prefetch", result_count=0):
    address = Operand(A_POINTER)
    rw = Int(I32)
    hint_level = Int(I32).called("hint")
    cache = Int(I32)

    def verify(self) -> None:
        fits = {self.rw, self.cache} <= {0, 1} and self.hint_level in range(4)
        self.require(fits, "has an attribute that is out of range")


COLD = Array([String("cold")])
"""The `passthrough` of a function that is seldom called. Any other is ignored."""

CONTRACT = {"fastmathFlags": Attribute("#llvm.fastmath<contract>")}
"""The attributes of a multiplication and an addition that may become one instruction."""


class Binary(Uniform):
    syntax = " $lhs, $rhs attr-dict : type(results)"


class FloatBinary(Binary):
    lhs = Operand(FLOATS)
    rhs = Operand(FLOATS)


class IntegerBinary(Binary):
    lhs = Operand(INTEGERS)
    rhs = Operand(INTEGERS)


class FloatFunction(Uniform):
    syntax = "($input) attr-dict : signature($input)"

    input = Operand(FLOATS)


_INTRINSIC = "($lhs, $rhs) attr-dict : signature($lhs $rhs)"


# fmt: off
class FAdd(FloatBinary, name="llvm.fadd"): ...
class FSub(FloatBinary, name="llvm.fsub"): ...
class FMul(FloatBinary, name="llvm.fmul"): ...
class FDiv(FloatBinary, name="llvm.fdiv"): ...
class FRem(FloatBinary, name="llvm.frem"): ...
class Maximum(FloatBinary, name="llvm.intr.maximum", syntax=_INTRINSIC): ...
class Minimum(FloatBinary, name="llvm.intr.minimum", syntax=_INTRINSIC): ...
class MaxNum(FloatBinary, name="llvm.intr.maxnum", syntax=_INTRINSIC): ...
class MinNum(FloatBinary, name="llvm.intr.minnum", syntax=_INTRINSIC): ...
class Pow(FloatBinary, name="llvm.intr.pow", syntax=_INTRINSIC): ...
class CopySign(FloatBinary, name="llvm.intr.copysign", syntax=_INTRINSIC): ...

class FAbs(FloatFunction, name="llvm.intr.fabs"): ...
class Sqrt(FloatFunction, name="llvm.intr.sqrt"): ...
class Floor(FloatFunction, name="llvm.intr.floor"): ...
class Exp(FloatFunction, name="llvm.intr.exp"): ...
class Log(FloatFunction, name="llvm.intr.log"): ...
class Tanh(FloatFunction, name="llvm.intr.tanh"): ...
class Sin(FloatFunction, name="llvm.intr.sin"): ...
class Cos(FloatFunction, name="llvm.intr.cos"): ...

class Add(IntegerBinary, name="llvm.add"): ...
class Sub(IntegerBinary, name="llvm.sub"): ...
class Mul(IntegerBinary, name="llvm.mul"): ...
class SDiv(IntegerBinary, name="llvm.sdiv"): ...
class UDiv(IntegerBinary, name="llvm.udiv"): ...
class SRem(IntegerBinary, name="llvm.srem"): ...
class URem(IntegerBinary, name="llvm.urem"): ...
class And(IntegerBinary, name="llvm.and"): ...
class Or(IntegerBinary, name="llvm.or"): ...
class XOr(IntegerBinary, name="llvm.xor"): ...
class Shl(IntegerBinary, name="llvm.shl"): ...
class AShr(IntegerBinary, name="llvm.ashr"): ...
class LShr(IntegerBinary, name="llvm.lshr"): ...
class SMax(IntegerBinary, name="llvm.intr.smax", syntax=_INTRINSIC): ...
class UMax(IntegerBinary, name="llvm.intr.umax", syntax=_INTRINSIC): ...
class SMin(IntegerBinary, name="llvm.intr.smin", syntax=_INTRINSIC): ...
class UMin(IntegerBinary, name="llvm.intr.umin", syntax=_INTRINSIC): ...

class SExt(Conversion, name="llvm.sext", converts=arith.ExtSI.converts): ...
class ZExt(Conversion, name="llvm.zext", converts=arith.ExtUI.converts): ...
class Trunc(Conversion, name="llvm.trunc", converts=arith.TruncI.converts): ...
class FPExt(Conversion, name="llvm.fpext", converts=arith.ExtF.converts): ...
class FPTrunc(Conversion, name="llvm.fptrunc", converts=arith.TruncF.converts): ...
class SIToFP(Conversion, name="llvm.sitofp", converts=(IntegerType, "", FloatType)): ...
class UIToFP(Conversion, name="llvm.uitofp", converts=(IntegerType, "", FloatType)): ...
class FPToSI(Conversion, name="llvm.fptosi", converts=(FloatType, "", IntegerType)): ...
class FPToUI(Conversion, name="llvm.fptoui", converts=(FloatType, "", IntegerType)): ...
class Bitcast(Conversion, name="llvm.bitcast", converts=arith.Bitcast.converts): ...
# fmt: on


class Fma(Uniform, name="llvm.intr.fma"):
    syntax = "($a, $b, $c) attr-dict : signature($a $b $c)"
    a = Operand(FLOATS)
    b = Operand(FLOATS)
    c = Operand(FLOATS)


class FNeg(Uniform, name="llvm.fneg"):
    syntax = " $input attr-dict : type(results)"

    input = Operand(FLOATS)


class FCmp(Comparison, name="llvm.fcmp"):
    syntax = " $predicate $lhs, $rhs attr-dict : type($lhs)"

    lhs = Operand(FLOATS)
    rhs = Operand(FLOATS)
    predicate = Choice(common.FLOAT_PREDICATES, quote='"')


class ICmp(Comparison, name="llvm.icmp"):
    syntax = " $predicate $lhs, $rhs attr-dict : type($lhs)"

    lhs = Operand(
        Constraint("integers or a pointer", lambda t: t == POINTER or INTEGERS.accepts(t))
    )
    rhs = Operand()
    predicate = Choice(common.INTEGER_PREDICATES, quote='"')


class Select(common.Selection, name="llvm.select"):
    syntax = " $condition, $if_true, $if_false attr-dict : type($condition), type(results)"


class ExtractElement(Operation, name="llvm.extractelement", pure=True):
    syntax = " $vector[$lane : type($lane)] attr-dict : type($vector)"

    vector = Operand(A_VECTOR)
    lane = Operand(AN_INTEGER)

    def infer(self) -> Type:
        return self.vector.type.element


class InsertElement(Operation, name="llvm.insertelement", pure=True):
    syntax = " $value, $vector[$lane : type($lane)] attr-dict : type($vector)"

    vector = Operand(A_VECTOR)
    value = Operand(A_SCALAR)
    lane = Operand(AN_INTEGER)

    def infer(self) -> Type:
        return self.vector.type

    def verify(self) -> None:
        common.verify_element(self, self.vector, self.value.type)


class ShuffleVector(vector.Shuffling, name="llvm.shufflevector"):
    syntax = " $first, $second $mask attr-dict : type($first)"

    mask = Ints(I32)
