"""`exp`, `log`, `tanh` and `erf`. They have no branch, and need no fused multiply-add."""

from __future__ import annotations

from math import factorial, inf, nan, sqrt

from toyc.dialects import arith, math
from toyc.ir import Value
from toyc.passes.loops.maths.emitter import DOUBLE, SINGLE, Emitter, Operand

# With these, what a series leaves out is less than the rounding of its result.
_EXP_TERMS = {DOUBLE: 14, SINGLE: 8}
_LOG_TERMS = {DOUBLE: 11, SINGLE: 5}
_TANH_DEPTH = {DOUBLE: 9, SINGLE: 5}

_EXP_LIMITS = {DOUBLE: (-746.0, 710.0), SINGLE: (-104.0, 89.0)}
"""Just far enough for the result to be 0, and to overflow."""

# Least-squares fits at Chebyshev points, each within 1e-8 of erf.
_ERF_NEAR = (
    0.128379167, -0.376126299, 0.112836257, -0.0268553995, 0.00519121838, -0.000803484665,
    7.93349389e-05,
)  # fmt: skip
_ERF_FAR = (
    0.629769504, -0.415486306, 0.00433388911, 0.0507680252, -0.00363979628, -0.00559238205,
    0.00138885819, 3.29870477e-06, -2.27945657e-05,
)  # fmt: skip


def exp(emit: Emitter, x: Value) -> Value:
    """exp(x) = 2^k exp(r), where x = k ln 2 + r and |r| <= ln 2 / 2."""
    format, (lowest, highest) = emit.format, _EXP_LIMITS[emit.format]
    x = emit.choose(highest, "olt", x, highest, x)  # A NaN passes.
    x = emit.choose(lowest, "ogt", x, lowest, x)
    offset = format.rounder + 2 * format.bias
    rounded = emit.multiply_add(x, 1 / (format.ln2_high + format.ln2_low), offset)
    k = emit(arith.SubF, rounded, offset)
    r = emit.multiply_add(k, -format.ln2_low, emit.multiply_add(k, -format.ln2_high, x))
    rest = emit.polynomial(r, [1 / factorial(n) for n in range(2, _EXP_TERMS[format])])
    result = emit(arith.AddF, emit.multiply_add(emit(arith.MulF, r, r), rest, r), 1.0)
    # 2^k itself may be out of range, so it is applied in two halves.
    exponents = emit.bits(rounded)
    half = emit(arith.ShRUI, exponents, 1)
    for exponent in (half, emit(arith.SubI, exponents, half)):
        power = emit.from_bits(emit(arith.ShLI, exponent, format.fraction_bits))
        result = emit(arith.MulF, result, power)
    return result


def split(emit: Emitter, x: Value) -> tuple[Value, Value]:
    """m and k such that x = 2^k m, with m between the roots of 1/2 and 2. x must be normal."""
    format, root = emit.format, emit.bits_of(sqrt(0.5))
    # This offset carries into the exponent just where the fraction passes the root of 2.
    shifted = emit(arith.AddI, emit.bits(x), emit.bits_of(1.0) - root)
    fraction = emit(arith.AndI, shifted, (1 << format.fraction_bits) - 1)
    exponent = emit(
        arith.OrI, emit(arith.ShRUI, shifted, format.fraction_bits), emit.bits_of(format.rounder)
    )
    k = emit(arith.SubF, emit.from_bits(exponent), format.rounder + format.bias)
    return emit.from_bits(emit(arith.AddI, fraction, root)), k


def log(emit: Emitter, x: Value) -> Value:
    """log(x) = k ln 2 + 2 atanh(s), where x = 2^k (1 + f), s = f / (2 + f) and |s| < 0.172."""
    format, shift = emit.format, float(emit.format.fraction_bits)
    is_subnormal = emit(arith.CmpF, x, 2.0 ** (1 - format.bias), predicate="olt")
    normal = emit(arith.MulF, x, emit(arith.Select, is_subnormal, 2.0**shift, 1.0))
    mantissa, k = split(emit, normal)
    f = emit(arith.SubF, mantissa, 1.0)
    k = emit(arith.SubF, k, emit(arith.Select, is_subnormal, shift, 0.0))
    # As 2s = f - sf, the exact f comes first, and rounding touches only a small correction.
    s = emit(arith.DivF, f, emit(arith.AddF, f, 2.0))
    square = emit(arith.MulF, s, s)
    series = emit.polynomial(square, [-2 / (2 * n + 1) for n in range(1, _LOG_TERMS[format])])
    correction = emit(arith.MulF, s, emit.multiply_add(square, series, f))
    small = emit(arith.SubF, f, emit.multiply_add(k, -format.ln2_low, correction))
    result = emit.multiply_add(k, format.ln2_high, small)
    result = emit.choose(x, "olt", inf, result, x)
    return emit.choose(x, "ole", 0.0, emit.choose(x, "oeq", 0.0, -inf, nan), result)


def erf(emit: Emitter, x: Value) -> Value:
    """For `f32`. Below 1, erf(x) = x + x P(x^2). From there to 4 it is 1 - Q(x - 1)^4."""
    size = emit(math.AbsF, x)
    near = emit.multiply_add(x, emit.polynomial(emit(arith.MulF, x, x), _ERF_NEAR), x)
    beyond_one = emit(arith.SubF, emit.choose(4.0, "olt", size, 4.0, size), 1.0)
    root = emit.multiply_add(emit.polynomial(beyond_one, _ERF_FAR[1:]), beyond_one, _ERF_FAR[0])
    square = emit(arith.MulF, root, root)
    far = emit.multiply_add(square, emit(arith.NegF, square), 1.0)
    return emit.choose(size, "olt", 1.0, near, emit(math.CopySign, far, x))


def tanh(emit: Emitter, x: Value) -> Value:
    """Near 0, tanh(x) = x - x^3 P(x^2) / Q(x^2). Elsewhere it is 1 - 2 / (exp(2x) + 1)."""
    size = emit(math.AbsF, x)
    square, is_small = emit(arith.MulF, x, x), emit(arith.CmpF, size, 0.75, predicate="olt")
    p, q = (emit.polynomial(square, each) for each in _continued_fraction(_TANH_DEPTH[emit.format]))
    near = size, emit(arith.MulF, emit(arith.MulF, size, square), p), q
    beyond = emit(arith.AddF, exp(emit, emit(arith.AddF, size, size)), 1.0)
    far: tuple[Operand, ...] = 1.0, 2.0, beyond
    whole, above, below = (
        emit(arith.Select, is_small, *pair) for pair in zip(near, far, strict=True)
    )
    return emit(math.CopySign, emit(arith.SubF, whole, emit(arith.DivF, above, below)), x)


def _continued_fraction(depth: int) -> tuple[list[float], list[float]]:
    """P and Q for `tanh`, from Lambert's tanh(x) = x / (1 + x^2 / (3 + x^2 / (5 + ...)))."""
    above, below = [1] + [0] * depth, [2 * depth - 1] + [0] * depth
    for odd in range(2 * depth - 3, 0, -2):
        above, below = below, [odd * b + a for b, a in zip(below, [0, *above], strict=False)]
    p = [b - a for a, b in zip(above, below, strict=True)]
    return [float(each) for each in p if each], [float(each) for each in below if each]
