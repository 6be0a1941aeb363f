"""Arithmetic on scalars and, element by element, on vectors."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects import common
from toyc.dialects.common import FLOATS, INTEGERS, Comparison, Conversion, Selection, Uniform
from toyc.ir import Builder, Operation, Value, types_of
from toyc.ir.attributes import Dense, Number
from toyc.ir.core import Folded
from toyc.ir.fields import Field, Operand
from toyc.ir.properties import Attr, Choice, Flag, Property
from toyc.ir.types import (
    F64,
    I1,
    I32,
    INDEX,
    Attribute,
    FloatType,
    IntegerType,
    MemRefType,
    ScalarType,
    Type,
)

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Literal(Attr[Number | Dense]):
    def __init__(self) -> None:
        super().__init__(Number)

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, (Number, Dense)) and not isinstance(attribute.type, MemRefType)


class Constant(Operation, name="arith.constant", pure=True, constant_like=True):
    syntax = " attr-dict $value"

    value = Literal()

    def infer(self) -> Type:
        return self.value.type

    def fold(self, constants: Sequence[Attribute | None]) -> Folded:
        return self.value

    @property
    def hint(self) -> str:
        if not isinstance(self.value, Number) or isinstance(self.value.type, FloatType):
            return "cst"
        suffix = "" if self.value.type == INDEX else f"_{self.value.type}"
        return str(self.value) if self.value.type == I1 else f"c{self.value.value}{suffix}"


def constant(builder: Builder, value: float, type: Type = F64) -> Value:
    """A scalar, or a vector that has the value in every lane."""
    assert isinstance(type.element, ScalarType)
    number = Number(value, type.element)
    return builder.emit(Constant(value=number if type == number.type else Dense(type, number.data)))


def index(builder: Builder, value: int | Value) -> Value:
    """A size or subscript as a value, whether or not it was one."""
    return constant(builder, value, INDEX) if isinstance(value, int) else value


def known_integer(value: Value) -> int | None:
    op = value.defined_by(Constant)
    if op and isinstance(op.value, Number) and isinstance(op.value.type, IntegerType):
        return int(op.value.value)
    return None


_FLAG_NAMES = {
    "fastmath": {"none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast"},
    "overflow": {"none", "nsw", "nuw"},
}


class Flags(Property[str]):
    """`fastmath<reassoc>` or `overflow<nsw>`: liberties that the compiler may take."""

    def __init__(self, keyword: str) -> None:
        super().__init__("none")
        self.keyword = keyword
        self.prefix = f"#arith.{keyword}<"

    def accepts(self, attribute: Attribute) -> bool:
        if not str(attribute).startswith(self.prefix):
            return False
        return {*map(str.strip, self.unwrap(attribute).split(","))} <= _FLAG_NAMES[self.keyword]

    def wrap(self, value: str) -> Attribute:
        return Attribute(f"{self.prefix}{value}>")

    def unwrap(self, attribute: Attribute) -> str:
        return attribute.text[len(self.prefix) : -1]

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees(self.keyword)

    def print(self, op: Operation, printer: Printer) -> str:
        return op.attributes[self.name].text.removeprefix("#arith.")

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect(self.keyword)
        draft.attributes[self.name] = self.wrap(",".join(parser.enclosed("<", parser.name, ">")))


class FloatBinary(Uniform):
    syntax = " $lhs, $rhs{{ $fastmath}} attr-dict : type(results)"

    lhs = Operand(FLOATS)
    rhs = Operand(FLOATS)
    fastmath = Flags("fastmath")

    @property
    def may_reassociate(self) -> bool:
        return bool(re.search(r"\b(reassoc|fast)\b", self.fastmath))


class _Folding(Operation):
    """Only integers fold. Each float that a program prints comes from its compiled code."""

    def fold(self, constants: Sequence[Attribute | None]) -> Folded:
        if not any(constants):
            return None
        from toyc.dialects import integer_folds

        return integer_folds.fold(self, constants)


class IntegerBinary(Uniform, _Folding):
    syntax = " $lhs, $rhs attr-dict : type(results)"

    lhs = Operand(INTEGERS)
    rhs = Operand(INTEGERS)


class Exact(IntegerBinary):
    """A division or a shift that may promise to leave no remainder."""

    syntax = " $lhs, $rhs{{ $exact}} attr-dict : type(results)"
    exact = Flag("exact").called("isExact")


class Overflowing(IntegerBinary):
    syntax = " $lhs, $rhs{{ $overflow}} attr-dict : type(results)"

    overflow = Flags("overflow").called("overflowFlags")


# fmt: off
class AddF(FloatBinary, name="arith.addf"): ...
class SubF(FloatBinary, name="arith.subf"): ...
class MulF(FloatBinary, name="arith.mulf"): ...
class DivF(FloatBinary, name="arith.divf"): ...
class RemF(FloatBinary, name="arith.remf", costly=True): ...
class MaximumF(FloatBinary, name="arith.maximumf"): ...
class MinimumF(FloatBinary, name="arith.minimumf"): ...
class MaxNumF(FloatBinary, name="arith.maxnumf"): ...
class MinNumF(FloatBinary, name="arith.minnumf"): ...

class AddI(Overflowing, name="arith.addi"): ...
class SubI(Overflowing, name="arith.subi"): ...
class MulI(Overflowing, name="arith.muli"): ...
class DivSI(Exact, name="arith.divsi", can_trap=True): ...
class DivUI(Exact, name="arith.divui", can_trap=True): ...
class RemSI(IntegerBinary, name="arith.remsi", can_trap=True): ...
class RemUI(IntegerBinary, name="arith.remui", can_trap=True): ...
class CeilDivSI(IntegerBinary, name="arith.ceildivsi", can_trap=True): ...
class CeilDivUI(IntegerBinary, name="arith.ceildivui", can_trap=True): ...
class FloorDivSI(IntegerBinary, name="arith.floordivsi", can_trap=True): ...
class AndI(IntegerBinary, name="arith.andi"): ...
class OrI(IntegerBinary, name="arith.ori"): ...
class XOrI(IntegerBinary, name="arith.xori"): ...
class ShLI(Overflowing, name="arith.shli"): ...
class ShRSI(Exact, name="arith.shrsi"): ...
class ShRUI(Exact, name="arith.shrui"): ...
class MaxSI(IntegerBinary, name="arith.maxsi"): ...
class MaxUI(IntegerBinary, name="arith.maxui"): ...
class MinSI(IntegerBinary, name="arith.minsi"): ...
class MinUI(IntegerBinary, name="arith.minui"): ...

class ExtSI(Conversion, _Folding, name="arith.extsi", converts=(IntegerType, "<", IntegerType)): ...
class ExtUI(Conversion, _Folding, name="arith.extui", converts=(IntegerType, "<", IntegerType)): ...
class SIToFP(Conversion, name="arith.sitofp", converts=(IntegerType, "", FloatType)): ...
class UIToFP(Conversion, name="arith.uitofp", converts=(IntegerType, "", FloatType)): ...
class FPToSI(Conversion, name="arith.fptosi", converts=(FloatType, "", IntegerType)): ...
class FPToUI(Conversion, name="arith.fptoui", converts=(FloatType, "", IntegerType)): ...
class Bitcast(Conversion, name="arith.bitcast", converts=(ScalarType, "=", ScalarType)): ...
# fmt: on


class TruncI(Conversion, _Folding, name="arith.trunci", converts=(IntegerType, ">", IntegerType)):
    syntax = " $input{{ $overflow}} attr-dict : type($input) to type(results)"
    overflow = Flags("overflow").called("overflowFlags")


class ExtF(Conversion, name="arith.extf", converts=(FloatType, "<", FloatType)):
    syntax = " $input{{ $fastmath}} attr-dict : type($input) to type(results)"
    fastmath = Flags("fastmath")


class _Rounding(Field):
    """Only the usual one is supported, so there is nothing to keep."""

    def print(self, op: Operation, printer: Printer) -> str:
        return ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.accept("to_nearest_even")
        if any(map(parser.sees, ("downward", "upward", "toward_zero", "to_nearest_away"))):
            parser.fail("rounding modes other than 'to_nearest_even' are not supported")


class TruncF(Conversion, name="arith.truncf", converts=(FloatType, ">", FloatType)):
    syntax = " $input$rounding{{ $fastmath}} attr-dict : type($input) to type(results)"
    rounding = _Rounding()
    fastmath = Flags("fastmath")

    def verify(self) -> None:
        super().verify()
        is_usual = self.attributes.get("roundingmode") in (None, Number(0, I32))
        self.require(is_usual, "is supported only with the rounding mode 'to_nearest_even'")


class _OneTypeForBoth(Field):
    def print(self, op: Operation, printer: Printer) -> str:
        return op.results[0].type.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.types = [parser.type()] * 2


class TwoResults(Operation, pure=True, elementwise=True, result_count=2):
    """Both have the type of the operands."""

    both_types = _OneTypeForBoth()

    def infer_results(self) -> Sequence[Type]:
        return [self.operands[0].type] * 2

    def verify(self) -> None:
        self.require(len(set(types_of(self.operands))) == 1, "needs operands of one type")


class MulSIExtended(TwoResults, name="arith.mulsi_extended"):
    """The low half of the whole product, and then its high half."""

    syntax = " $lhs, $rhs attr-dict : $both_types"
    lhs = Operand(INTEGERS)
    rhs = Operand(INTEGERS)


class MulUIExtended(MulSIExtended, name="arith.mului_extended"):
    pass


class AddUIExtended(MulSIExtended, name="arith.addui_extended"):
    """The sum, and whether it has wrapped round."""

    syntax = " $lhs, $rhs attr-dict : type(results)"

    def infer_results(self) -> Sequence[Type]:
        return self.lhs.type, self.lhs.type.with_element(I1)


class IndexCast(Conversion, _Folding, name="arith.index_cast"):
    def allows(self, source: ScalarType, target: ScalarType) -> bool:
        are_integers = isinstance(source, IntegerType) and isinstance(target, IntegerType)
        return are_integers and (source == INDEX) != (target == INDEX)


class IndexCastUI(IndexCast, name="arith.index_castui"):
    pass


class FloatUnary(Uniform):
    syntax = " $input{{ $fastmath}} attr-dict : type(results)"

    input = Operand(FLOATS)
    fastmath = Flags("fastmath")


class NegF(FloatUnary, name="arith.negf"):
    pass


class CmpF(Comparison, name="arith.cmpf"):
    """An `o` predicate is false if either side is NaN, and a `u` predicate is true."""

    syntax = " $predicate, $lhs, $rhs{{ $fastmath}} attr-dict : type($lhs)"

    lhs = Operand(FLOATS)
    rhs = Operand(FLOATS)
    predicate = Choice(common.FLOAT_PREDICATES)
    fastmath = Flags("fastmath")


class CmpI(Comparison, _Folding, name="arith.cmpi"):
    syntax = " $predicate, $lhs, $rhs attr-dict : type($lhs)"

    lhs = Operand(INTEGERS)
    rhs = Operand(INTEGERS)
    predicate = Choice(common.INTEGER_PREDICATES)


class _SelectTypes(Field):
    """The result's type, after the condition's unless that is `i1`."""

    def print(self, op: Selection, printer: Printer) -> str:
        condition = op.condition.type
        return ("" if condition == I1 else f"{condition}, ") + op.result.type.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        start, types = parser.location(), parser.separated(parser.type)
        parser.confirm(draft.operands["condition"][0], types[0] if types[1:] else I1, start)
        draft.types = types[-1:]


class Select(Selection, name="arith.select"):
    syntax = " $condition, $if_true, $if_false attr-dict : $types"

    types = _SelectTypes()

    def fold(self, constants: Sequence[Attribute | None]) -> Folded:
        if not isinstance(condition := constants[0], Number):
            return None
        return self.if_true if condition.value else self.if_false
