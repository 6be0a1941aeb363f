"""Spell out `exp`, `log` and `tanh` as arithmetic, which works on vectors and calls nothing.

    %y = math.exp %x : vector<4xf64>

becomes about 25 operations of `arith`, and `math.fma` where the processor has it. Each function
brings its argument into a short range (*range reduction*), sums a series there, and has no branch.
Scalars are expanded too, so that a number gives the same bits in a vector and in the elements left
over.

The results are within 2 ulp of the C library's. Only `f64` is expanded.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import factorial, inf, nan, sqrt

from toyc.context import Context
from toyc.dialects import arith, math
from toyc.ir.attributes import Dense, Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64, I64, ScalarType

# ln 2 in two parts. The first has 32 bits, so its product with any exponent is exact.
LN2_HIGH = float.fromhex("0x1.62e42feep-1")
LN2_LOW = float.fromhex("0x1.a39ef35793c76p-33")

FRACTION_BITS = 52
BIAS = 1023
ROUNDER = 1.5 * 2**FRACTION_BITS
"""Adding it rounds a number to an integer, and leaves that in the low bits of the sum."""

Operand = Value | float


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if (expand := _EXPANSIONS.get(type(op))) and op.result.type.element == F64:
            op.replace_with(expand(_Arithmetic(op, context.has_fma()), op.operands[0]))


class _Arithmetic:
    """Emits operations with as many lanes as `op` has. A Python number becomes a constant."""

    def __init__(self, op: Operation, has_fma: bool) -> None:
        self.builder = Builder.before(op)
        self.type = op.result.type
        self.has_fma = has_fma

    def __call__(self, kind: type[Operation], *operands: Operand, **attributes: object) -> Value:
        return self.builder.emit(kind(*map(self._value, operands), **attributes))  # type: ignore[arg-type]

    def _value(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        number = Number(operand, I64 if isinstance(operand, int) else F64)
        type = self.type.with_element(number.type)
        return self(arith.Constant, value=Dense(type, number.data) if type.rank else number)

    def bits(self, x: Value, to: ScalarType = I64) -> Value:
        return self(arith.Bitcast, x, type=self.type.with_element(to))

    def multiply_add(self, a: Operand, b: Operand, c: Operand) -> Value:
        return (
            self(math.Fma, a, b, c) if self.has_fma else self(arith.AddF, self(arith.MulF, a, b), c)
        )

    def choose(
        self, a: Operand, predicate: str, b: Operand, then: Operand, otherwise: Operand
    ) -> Value:
        return self(arith.Select, self(arith.CmpF, a, b, predicate=predicate), then, otherwise)

    def polynomial(self, x: Value, coefficients: Sequence[float]) -> Value:
        """The even and the odd powers are summed apart, so that the two chains overlap."""
        square, halves = self(arith.MulF, x, x), []
        for half in (coefficients[1::2], coefficients[::2]):
            total: Operand = half[-1]
            for coefficient in half[-2::-1]:
                total = self.multiply_add(total, square, coefficient)
            halves.append(total)
        return self.multiply_add(halves[0], x, halves[1])


def _exp(emit: _Arithmetic, x: Value) -> Value:
    """exp(x) = 2^k exp(r), where x = k ln 2 + r and |r| <= ln 2 / 2."""
    x = emit.choose(710.0, "olt", x, 710.0, x)  # Far enough to overflow. A NaN passes.
    x = emit.choose(-746.0, "ogt", x, -746.0, x)
    rounded = emit.multiply_add(x, 1 / (LN2_HIGH + LN2_LOW), ROUNDER + 2 * BIAS)
    k = emit(arith.SubF, rounded, ROUNDER + 2 * BIAS)
    r = emit.multiply_add(k, -LN2_LOW, emit.multiply_add(k, -LN2_HIGH, x))
    rest = emit.polynomial(r, [1 / factorial(n) for n in range(2, 14)])
    result = emit(arith.AddF, emit.multiply_add(emit(arith.MulF, r, r), rest, r), 1.0)
    # 2^k itself may be out of range, so it is applied in two halves.
    exponents = emit.bits(rounded)
    half = emit(arith.ShRUI, exponents, 1)
    for exponent in (half, emit(arith.SubI, exponents, half)):
        result = emit(arith.MulF, result, emit.bits(emit(arith.ShLI, exponent, FRACTION_BITS), F64))
    return result


def _log(emit: _Arithmetic, x: Value) -> Value:
    """log(x) = k ln 2 + 2 atanh(s), where x = 2^k (1 + f), s = f / (2 + f) and |s| < 0.172."""
    is_subnormal = emit(arith.CmpF, x, 2.0 ** (1 - BIAS), predicate="olt")
    normal = emit(arith.MulF, x, emit(arith.Select, is_subnormal, 2.0**FRACTION_BITS, 1.0))
    # This offset carries into the exponent just where the fraction passes the root of 2.
    root = _bits_of(sqrt(0.5))
    shifted = emit(arith.AddI, emit.bits(normal), _bits_of(1.0) - root)
    fraction = emit(arith.AndI, shifted, (1 << FRACTION_BITS) - 1)
    f = emit(arith.SubF, emit.bits(emit(arith.AddI, fraction, root), F64), 1.0)
    exponent = emit(arith.OrI, emit(arith.ShRUI, shifted, FRACTION_BITS), _bits_of(ROUNDER))
    offset = emit(arith.Select, is_subnormal, ROUNDER + BIAS + FRACTION_BITS, ROUNDER + BIAS)
    k = emit(arith.SubF, emit.bits(exponent, F64), offset)

    # As 2s = f - sf, the exact f comes first, and rounding touches only a small correction.
    s = emit(arith.DivF, f, emit(arith.AddF, f, 2.0))
    square = emit(arith.MulF, s, s)
    series = emit.polynomial(square, [-2 / (2 * n + 1) for n in range(1, 11)])
    correction = emit(arith.MulF, s, emit.multiply_add(square, series, f))
    small = emit(arith.SubF, f, emit.multiply_add(k, -LN2_LOW, correction))
    result = emit.multiply_add(k, LN2_HIGH, small)
    result = emit.choose(x, "olt", inf, result, x)
    return emit.choose(x, "ole", 0.0, emit.choose(x, "oeq", 0.0, -inf, nan), result)


def _tanh(emit: _Arithmetic, x: Value) -> Value:
    """Near 0, tanh(x) = x - x^3 P(x^2) / Q(x^2). Elsewhere it is 1 - 2 / (exp(2x) + 1)."""
    size = emit(math.AbsF, x)
    square, is_small = emit(arith.MulF, x, x), emit(arith.CmpF, size, 0.75, predicate="olt")
    p, q = (emit.polynomial(square, each) for each in _continued_fraction(9))
    near = size, emit(arith.MulF, emit(arith.MulF, size, square), p), q
    far: tuple[Operand, ...] = (
        1.0,
        2.0,
        emit(arith.AddF, _exp(emit, emit(arith.AddF, size, size)), 1.0),
    )
    whole, above, below = (
        emit(arith.Select, is_small, *pair) for pair in zip(near, far, strict=True)
    )
    return emit(math.CopySign, emit(arith.SubF, whole, emit(arith.DivF, above, below)), x)


def _continued_fraction(depth: int) -> tuple[list[float], list[float]]:
    """P and Q for `_tanh`, from Lambert's tanh(x) = x / (1 + x^2 / (3 + x^2 / (5 + ...)))."""
    above, below = [1] + [0] * depth, [2 * depth - 1] + [0] * depth
    for odd in range(2 * depth - 3, 0, -2):
        above, below = below, [odd * b + a for b, a in zip(below, [0, *above], strict=False)]
    p = [b - a for a, b in zip(above, below, strict=True)]
    return [float(each) for each in p if each], [float(each) for each in below if each]


def _bits_of(number: float) -> int:
    return int.from_bytes(Number(number, F64).data, "little")


_EXPANSIONS: dict[type[Operation], Callable[[_Arithmetic, Value], Value]] = {
    math.Exp: _exp,
    math.Log: _log,
    math.Tanh: _tanh,
}
