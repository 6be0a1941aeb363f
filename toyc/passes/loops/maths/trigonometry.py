"""`sin` and `cos`, for processors with a fused multiply-add.

Write x = k pi/2 + r, with |r| <= pi/4. The result is then the sine or the cosine of r, with a sign,
according to k mod 4. Near a multiple of pi/2 nearly all of x cancels, so pi/2 is subtracted in
three parts, which is Cody and Waite's range reduction. Beyond 2^30 even those are not enough.
"""

from __future__ import annotations

from math import factorial, pi

from toyc.dialects import arith, math
from toyc.ir import Value
from toyc.passes.loops.maths.emitter import DOUBLE, Emitter, Pair

HALF_PI = (pi / 2, float.fromhex("0x1.1a62633145c07p-54"), float.fromhex("-0x1.f1976b7ed8fbcp-110"))
ROUNDER = DOUBLE.rounder
LIMIT = 2.0**30
SIGN_BIT = -(1 << 63)


def sin(emit: Emitter, x: Value) -> Value:
    return _sine(emit, x, quarter_turns=0, sign=emit(arith.AndI, emit.bits(x), SIGN_BIT))


def cos(emit: Emitter, x: Value) -> Value:
    return _sine(emit, x, quarter_turns=1, sign=0)


def _sine(emit: Emitter, x: Value, quarter_turns: int, sign: Value | int) -> Value:
    """sin(|x| + quarter_turns * pi/2), with its sign bit flipped by `sign`."""
    size = emit(math.AbsF, x)
    rounded = emit(math.Fma, size, 2 / pi, ROUNDER + quarter_turns)
    r, error = _reduced(emit, size, emit(arith.SubF, rounded, ROUNDER + quarter_turns))

    square = emit(arith.MulF, r, r)
    odd = emit.polynomial(square, [(-1) ** n / factorial(2 * n + 1) for n in range(1, 9)])
    sine = emit(arith.AddF, r, emit(math.Fma, emit(arith.MulF, r, square), odd, error))
    even = emit.polynomial(square, [(-1) ** n / factorial(2 * n) for n in range(1, 9)])
    shift = emit(arith.MulF, emit(arith.NegF, r), error)
    cosine = emit(arith.AddF, emit(math.Fma, square, even, shift), 1.0)

    quadrant = emit.bits(rounded)
    is_odd = emit(arith.CmpI, emit(arith.AndI, quadrant, 1), 0, predicate="ne")
    unsigned = emit.bits(emit(arith.Select, is_odd, cosine, sine))
    lower_half = emit(arith.AndI, emit(arith.ShLI, quadrant, 62), SIGN_BIT)
    result = emit.from_bits(emit(arith.XOrI, unsigned, emit(arith.XOrI, lower_half, sign)))
    return emit.or_the_library(emit(arith.CmpF, size, LIMIT, predicate="uge"), result)


def _reduced(emit: Emitter, x: Value, k: Value) -> Pair:
    """x - k pi/2"""
    first = emit(math.Fma, k, -HALF_PI[0], x)  # This is exact.
    second, second_error = emit.exact_product(k, -HALF_PI[1])
    r, error = emit.exact_sum(first, second)
    return r, emit(math.Fma, k, -HALF_PI[2], emit(arith.AddF, error, second_error))
