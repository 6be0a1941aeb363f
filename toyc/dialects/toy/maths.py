"""The element-wise functions of mathematics, each with its derivative."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects import arith, math
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Unary, one_if
from toyc.dialects.toy.shaping import Constant
from toyc.ir import Value

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor


class Abs(Unary, name="toy.abs", builtin="abs", scalar=math.AbsF):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return (x >= 0).where(g, -g)


class Sqrt(Unary, name="toy.sqrt", builtin="sqrt", scalar=math.Sqrt):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * (0.5 / y)


class Costly(Unary, costly=True):
    """A function that takes a series, or a call of the C library."""


class Exp(Costly, name="toy.exp", builtin="exp", scalar=math.Exp):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * y


class ExpM1(Costly, name="toy.expm1", builtin="expm1", scalar=math.ExpM1):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * (y + 1)


class Log(Costly, name="toy.log", builtin="log", scalar=math.Log):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g / x


class Log1p(Costly, name="toy.log1p", builtin="log1p", scalar=math.Log1p):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g / (x + 1)


class Tanh(Costly, name="toy.tanh", builtin="tanh", scalar=math.Tanh):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * (1 + y) * (1 - y)


class Sin(Costly, name="toy.sin", builtin="sin", scalar=math.Sin):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * x.apply("cos")


class Cos(Costly, name="toy.cos", builtin="cos", scalar=math.Cos):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return -g * x.apply("sin")


class Tan(Costly, name="toy.tan", builtin="tan", scalar=math.Tan):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g * (1 + y * y)


class ArcSin(Costly, name="toy.arcsin", builtin="arcsin", scalar=math.Asin):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g / ((1 - x) * (1 + x)).apply("sqrt")


class ArcCos(Costly, name="toy.arccos", builtin="arccos", scalar=math.Acos):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return -g / ((1 - x) * (1 + x)).apply("sqrt")


class ArcTan(Costly, name="toy.arctan", builtin="arctan", scalar=math.Atan):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g / (1 + x * x)


class ArcTan2(Binary, name="toy.arctan2", builtin="arctan2", scalar=math.Atan2, costly=True):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        share = g / (a * a + b * b)
        return share * b, -share * a


class Pow(Binary, name="toy.pow", builtin="pow", verb="take powers of", costly=True):
    scalar = math.PowF

    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        """The formulas would give 0 times infinity where `a` is 0, so they are steered past that.

        A whole exponent stays a constant, so that a small power can still become a product.
        """
        constant = self.rhs.defined_by(Constant)
        exponent = constant.value[0].value if constant and not b.rank else None
        if exponent is not None and exponent % 1 == 0:
            lower = a ** (int(exponent) - 1 if exponent else 0)
        else:
            lower = a ** ((a == 0) * (b == 0)).where(0, b - 1)
        return g * (b * lower), g * (y * (a == 0).where(1, a).apply("log"))


# fmt: off
class Floor(Unary, name="toy.floor", builtin="floor", scalar=math.Floor, stepwise=True): ...
class Ceil(Unary, name="toy.ceil", builtin="ceil", scalar=math.Ceil, stepwise=True): ...
class Round(Unary, name="toy.round", builtin="round", scalar=math.RoundEven, stepwise=True): ...
# fmt: on


class Sign(Unary, name="toy.sign", builtin="sign", stepwise=True):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        (x,), zero = elements, read.constant(0)
        sign = read.emit(arith.SubF(one_if(read, "ogt", x, zero), one_if(read, "olt", x, zero)))
        return _select(read, "uno", (x, x), x, sign)


class Mod(Binary, name="toy.mod", verb="take the remainder of", costly=True):
    """The remainder with the sign of the divisor, where C's has the sign of the dividend."""

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        remainder, divisor = read.emit(arith.RemF(*elements)), elements[1]
        signed = read.emit(math.CopySign(remainder, divisor))
        wrapped = read.emit(arith.AddF(remainder, divisor))
        return _select(read, "une", (remainder, signed), wrapped, signed)

    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return g, -g * a.apply(FloorDiv, b)


class FloorDiv(Binary, name="toy.floor_div", verb="divide", costly=True, stepwise=True):
    """The whole number of times that goes with `toy.mod`.

    It is not `floor(a / b)`: 0.1 is a little above a tenth, so it goes into 1 only 9 times, but
    `1 / 0.1` rounds to 10. Taking away the remainder first leaves a quotient that is whole, but for
    rounding.
    """

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        (a, b), emit = elements, read.emit
        zero, half = read.constant(0), read.constant(0.5)
        remainder, ratio = emit(arith.RemF(a, b)), emit(arith.DivF(a, b))
        towards_zero = emit(arith.DivF(emit(arith.SubF(a, remainder)), b))
        signs_differ = one_if(read, "une", remainder, emit(math.CopySign(remainder, b)))
        quotient = emit(arith.SubF(towards_zero, signs_differ))
        below = emit(math.Floor(quotient))
        is_above_half = one_if(read, "ogt", emit(arith.SubF(quotient, below)), half)
        nearest = emit(arith.AddF(below, is_above_half))
        signed = _select(read, "oeq", (quotient, zero), emit(math.CopySign(zero, ratio)), nearest)
        return _select(read, "oeq", (b, zero), ratio, signed)


def _select(read: Reader, predicate: str, sides: Sequence[Value], *choices: Value) -> Value:
    return read.emit(arith.Select(read.emit(arith.CmpF(*sides, predicate=predicate)), *choices))
