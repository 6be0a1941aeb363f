"""Instructions and intrinsics on numbers and vectors."""

from __future__ import annotations

from toyc.dialects import arith, common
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
from toyc.dialects.llvm.functions import POINTER, is_first_class
from toyc.ir import Operation
from toyc.ir.fields import Constraint, Operand
from toyc.ir.properties import Choice, Ints
from toyc.ir.types import I32, Attribute, FloatType, IntegerType, Type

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
class Ceil(FloatFunction, name="llvm.intr.ceil"): ...
class Round(FloatFunction, name="llvm.intr.round"): ...
class RoundEven(FloatFunction, name="llvm.intr.roundeven"): ...
class FTrunc(FloatFunction, name="llvm.intr.trunc"): ...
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
# fmt: on


class Bitcast(Conversion, name="llvm.bitcast"):
    """The same bits as another type, which may have other lanes."""

    def verify(self) -> None:
        source, target = types = self.input.type, self.result.type
        bits = {(each.count or 0) * getattr(each.element, "width", 0) for each in types}
        is_plain = all(map(is_first_class, types)) and 0 not in bits
        self.require(is_plain and len(bits) == 1, f"cannot convert {source} to {target}")


class Fma(Uniform, name="llvm.intr.fma"):
    syntax = "($a, $b, $c) attr-dict : signature($a $b $c)"
    a = Operand(FLOATS)
    b = Operand(FLOATS)
    c = Operand(FLOATS)


class CtPop(Uniform, name="llvm.intr.ctpop"):
    syntax = "($input) attr-dict : signature($input)"
    input = Operand(INTEGERS)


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


class ShuffleVector(common.Shuffling, name="llvm.shufflevector"):
    syntax = " $first, $second $mask attr-dict : type($first)"

    mask = Ints(I32)
