"""`exp`, `log` and `tanh`. They have no branch, and work with or without a fused multiply-add."""

from __future__ import annotations

from math import factorial, inf, nan, sqrt

from toyc.dialects import arith, math
from toyc.ir.core import Value
from toyc.ir.types import F64
from toyc.transforms.maths.emitter import (
    BIAS,
    FRACTION_BITS,
    LN2_HIGH,
    LN2_LOW,
    ROUNDER,
    Emitter,
    Operand,
    bits_of,
)


def exp(emit: Emitter, x: Value) -> Value:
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


def split(emit: Emitter, x: Value) -> tuple[Value, Value]:
    """m and k such that x = 2^k m, with m between the roots of 1/2 and 2. x must be normal."""
    # This offset carries into the exponent just where the fraction passes the root of 2.
    root = bits_of(sqrt(0.5))
    shifted = emit(arith.AddI, emit.bits(x), bits_of(1.0) - root)
    fraction = emit(arith.AndI, shifted, (1 << FRACTION_BITS) - 1)
    exponent = emit(arith.OrI, emit(arith.ShRUI, shifted, FRACTION_BITS), bits_of(ROUNDER))
    k = emit(arith.SubF, emit.bits(exponent, F64), ROUNDER + BIAS)
    return emit.bits(emit(arith.AddI, fraction, root), F64), k


def log(emit: Emitter, x: Value) -> Value:
    """log(x) = k ln 2 + 2 atanh(s), where x = 2^k (1 + f), s = f / (2 + f) and |s| < 0.172."""
    is_subnormal = emit(arith.CmpF, x, 2.0 ** (1 - BIAS), predicate="olt")
    normal = emit(arith.MulF, x, emit(arith.Select, is_subnormal, 2.0**FRACTION_BITS, 1.0))
    mantissa, k = split(emit, normal)
    f = emit(arith.SubF, mantissa, 1.0)
    k = emit(arith.SubF, k, emit(arith.Select, is_subnormal, float(FRACTION_BITS), 0.0))

    # As 2s = f - sf, the exact f comes first, and rounding touches only a small correction.
    s = emit(arith.DivF, f, emit(arith.AddF, f, 2.0))
    square = emit(arith.MulF, s, s)
    series = emit.polynomial(square, [-2 / (2 * n + 1) for n in range(1, 11)])
    correction = emit(arith.MulF, s, emit.multiply_add(square, series, f))
    small = emit(arith.SubF, f, emit.multiply_add(k, -LN2_LOW, correction))
    result = emit.multiply_add(k, LN2_HIGH, small)
    result = emit.choose(x, "olt", inf, result, x)
    return emit.choose(x, "ole", 0.0, emit.choose(x, "oeq", 0.0, -inf, nan), result)


def tanh(emit: Emitter, x: Value) -> Value:
    """Near 0, tanh(x) = x - x^3 P(x^2) / Q(x^2). Elsewhere it is 1 - 2 / (exp(2x) + 1)."""
    size = emit(math.AbsF, x)
    square, is_small = emit(arith.MulF, x, x), emit(arith.CmpF, size, 0.75, predicate="olt")
    p, q = (emit.polynomial(square, each) for each in _continued_fraction(9))
    near = size, emit(arith.MulF, emit(arith.MulF, size, square), p), q
    far: tuple[Operand, ...] = (
        1.0,
        2.0,
        emit(arith.AddF, exp(emit, emit(arith.AddF, size, size)), 1.0),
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
