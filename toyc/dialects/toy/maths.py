"""The element-wise functions: maths, the remainder, comparisons and `where`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from toyc.dialects import arith, math
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Value
from toyc.ir.fields import Operand


class Comparison(Binary, verb="compare"):
    """1.0 where it holds and 0.0 where not. Only `!=` holds of NaN."""

    predicate: ClassVar[str] = ""

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        holds = read.emit(arith.CmpF(*elements, predicate=self.predicate))
        return read.emit(arith.Select(holds, read.constant(1), read.constant(0)))


# fmt: off
class Abs(Unary, name="toy.abs", builtin="abs", scalar=math.AbsF): ...
class Sqrt(Unary, name="toy.sqrt", builtin="sqrt", scalar=math.Sqrt): ...
class Floor(Unary, name="toy.floor", builtin="floor", scalar=math.Floor): ...
class Exp(Unary, name="toy.exp", builtin="exp", scalar=math.Exp, costly=True): ...
class Log(Unary, name="toy.log", builtin="log", scalar=math.Log, costly=True): ...
class Tanh(Unary, name="toy.tanh", builtin="tanh", scalar=math.Tanh, costly=True): ...
class Sin(Unary, name="toy.sin", builtin="sin", scalar=math.Sin, costly=True): ...
class Cos(Unary, name="toy.cos", builtin="cos", scalar=math.Cos, costly=True): ...

class Less(Comparison, name="toy.lt", predicate="olt"): ...
class LessOrEqual(Comparison, name="toy.le", predicate="ole"): ...
class Greater(Comparison, name="toy.gt", predicate="ogt"): ...
class GreaterOrEqual(Comparison, name="toy.ge", predicate="oge"): ...
class Equal(Comparison, name="toy.eq", predicate="oeq"): ...
class NotEqual(Comparison, name="toy.ne", predicate="une"): ...
# fmt: on


class Pow(Binary, name="toy.pow", builtin="pow", verb="take powers of", costly=True):
    scalar = math.PowF


class Mod(Binary, name="toy.mod", verb="take the remainder of", costly=True):
    """The remainder with the sign of the divisor, where C's has the sign of the dividend."""

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        remainder, divisor = read.emit(arith.RemF(*elements)), elements[1]
        signed = read.emit(math.CopySign(remainder, divisor))
        signs_differ = read.emit(arith.CmpF(remainder, signed, predicate="une"))
        wrapped = read.emit(arith.AddF(remainder, divisor))
        return read.emit(arith.Select(signs_differ, wrapped, signed))


class Where(Elementwise, name="toy.where", builtin="where", verb="choose with"):
    syntax = " $condition, $if_true, $if_false attr-dict : $types"

    condition = Operand(A_TOY_TENSOR)
    if_true = Operand(A_TOY_TENSOR)
    if_false = Operand(A_TOY_TENSOR)

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        holds = read.emit(arith.CmpF(elements[0], read.constant(0), predicate="une"))
        return read.emit(arith.Select(holds, *elements[1:]))
