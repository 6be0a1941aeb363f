"""`pow`, for processors with a fused multiply-add.

x^y = exp(y log x). The exponential turns an absolute error in y log x into a relative one, and that
product can be as large as 700. So the logarithm needs ten bits more than an `f64` has, and is
computed in pairs of them. The result is then so close before its last rounding that a power which
an `f64` can hold, such as 3^20, comes out exactly.

A constant such as 0.5 or -1.5 needs no logarithm, only a square root.
"""

from __future__ import annotations

from math import factorial

from toyc.dialects import arith, math, vector
from toyc.ir import Value
from toyc.ir.attributes import Dense
from toyc.passes.loops.maths.emitter import DOUBLE, Emitter, Pair
from toyc.passes.loops.maths.exponentials import split

BIAS, ROUNDER, LN2_HIGH, LN2_LOW = DOUBLE.bias, DOUBLE.rounder, DOUBLE.ln2_high, DOUBLE.ln2_low
TWO_THIRDS = (2 / 3, 2.0**-53 / 3)
LIMIT = 700.0
"""Of y log x. Beyond it the result is close to overflow or underflow."""


MOST_HALVES = 7
SAFE_BASE = 2.0**250
"""Neither it nor its reciprocal leaves the range of an `f64`, in any such power or its error."""


def power(emit: Emitter, x: Value, y: Value) -> Value:
    halves = 2 * (_known(y) or 0.0)
    if abs(halves) <= MOST_HALVES and halves % 2 == 1:
        return _by_square_root(emit, x, int(halves))
    size = emit(math.AbsF, x)
    log, log_error = _log(emit, size)
    product, error = emit.exact_product(y, log)
    magnitude = _exp(emit, product, emit(math.Fma, y, log_error, error))

    def has_fraction(number: Value) -> Value:
        return emit(arith.CmpF, number, emit(math.Floor, number), predicate="une")

    is_odd = has_fraction(emit(arith.MulF, y, 0.5))
    result = emit(arith.Select, is_odd, emit(math.CopySign, magnitude, x), magnitude)

    # A negative base has only whole powers. Zero, infinities and NaN also go to the library.
    base = emit(arith.Select, has_fraction(y), x, size)
    is_unusual = emit(arith.CmpF, base, 2.0 ** (1 - BIAS), predicate="ult")
    for number, limit in ((size, 2.0**BIAS), (emit(math.AbsF, product), LIMIT)):
        is_unusual = emit(arith.OrI, is_unusual, emit(arith.CmpF, number, limit, predicate="ugt"))
    return emit.or_the_library(is_unusual, result)


def _known(y: Value) -> float | None:
    while isinstance(y.owner, (arith.ExtF, vector.Broadcast)):
        y = y.owner.operands[0]
    if not isinstance(y.owner, arith.Constant):
        return None
    constant = y.owner.value
    if isinstance(constant, Dense):
        return constant[0].value if constant.is_splat else None
    return constant.value


def _by_square_root(emit: Emitter, x: Value, halves: int) -> Value:
    """x^(n + 1/2) = x^n sqrt(x). Each rounding's error is carried along, and added at the end."""
    result = root = emit(math.Sqrt, x)
    if halves != 1:
        # sqrt(x) = root + (x - root^2) / (2 root), and x / root is about root.
        residual = emit(math.Fma, emit(arith.NegF, root), root, x)
        half_root = emit(arith.MulF, root, 0.5)
        if halves == -1:
            error = emit(arith.DivF, residual, emit(arith.AddF, root, root))
        else:
            result, rounding = emit.exact_product(x, root)
            error = emit(math.Fma, residual, half_root, rounding)
        for _ in range(abs(halves) // 2 - 1):
            result, rounding = emit.exact_product(x, result)
            error = emit(math.Fma, x, error, rounding)
        result = emit(arith.AddF, result, error) if halves > 0 else _reciprocal(emit, result, error)
    is_small = emit(arith.CmpF, x, 1 / SAFE_BASE, predicate="ult")
    is_large = emit(arith.CmpF, x, SAFE_BASE, predicate="ugt")
    return emit.or_the_library(emit(arith.OrI, is_small, is_large), result)


def _reciprocal(emit: Emitter, x: Value, x_error: Value) -> Value:
    """One step of Newton's method corrects the quotient."""
    quotient = emit(arith.DivF, 1.0, x)
    minus = emit(arith.NegF, quotient)
    missing = emit(math.Fma, minus, x_error, emit(math.Fma, minus, x, 1.0))
    return emit(math.Fma, quotient, missing, quotient)


def _log(emit: Emitter, x: Value) -> Pair:
    """log(2^k m) = k ln 2 + 2s + s^3 (2/3 + 2/5 s^2 + ...), where s = (m - 1) / (m + 1)."""
    m, k = split(emit, x)
    above, (below, below_error) = emit(arith.SubF, m, 1.0), emit.exact_sum(1.0, m)
    s = emit(arith.DivF, above, below)
    minus_s = emit(arith.NegF, s)
    remainder = emit(math.Fma, minus_s, below_error, emit(math.Fma, minus_s, below, above))
    s_error = emit(arith.MulF, remainder, emit(math.Fma, s, -0.5, 0.5))  # That is 1 / (m + 1).

    square = _product(emit, (s, s_error), (s, s_error))
    series = emit.polynomial(square[0], [2 / (2 * n + 1) for n in range(2, 13)])
    factor, factor_error = emit.exact_sum(TWO_THIRDS[0], emit(arith.MulF, square[0], series))
    factor_error = emit(arith.AddF, factor_error, emit(math.Fma, square[1], series, TWO_THIRDS[1]))
    tail, tail_error = _product(emit, _product(emit, square, (s, s_error)), (factor, factor_error))

    head, head_error = emit.exact_sum(emit(arith.MulF, k, LN2_HIGH), emit(arith.AddF, s, s))
    total, total_error = emit.exact_sum(head, tail)
    small = emit(math.Fma, k, LN2_LOW, emit(math.Fma, s_error, 2.0, tail_error))
    return total, emit(arith.AddF, emit(arith.AddF, head_error, total_error), small)


def _product(emit: Emitter, a: Pair, b: Pair) -> Pair:
    product, error = emit.exact_product(a[0], b[0])
    return product, emit(math.Fma, a[0], b[1], emit(math.Fma, a[1], b[0], error))


def _exp(emit: Emitter, x: Value, x_error: Value) -> Value:
    """exp(x) = 2^k (1 + r + r^2 (1/2 + r/6 + ...)), where x = k ln 2 + r."""
    rounded = emit(math.Fma, x, 1 / (LN2_HIGH + LN2_LOW), ROUNDER + BIAS)
    k = emit(arith.SubF, rounded, ROUNDER + BIAS)
    r, r_error = emit.exact_sum(
        emit(math.Fma, k, -LN2_HIGH, x), emit(math.Fma, k, -LN2_LOW, x_error)
    )
    head, head_error = emit.exact_sum(1.0, r)
    series = emit.polynomial(r, [1 / factorial(n) for n in range(2, 15)])
    tail = emit(math.Fma, emit(arith.MulF, r, r), series, emit(math.Fma, r_error, head, head_error))
    scale = emit.from_bits(emit(arith.ShLI, emit.bits(rounded), DOUBLE.fraction_bits))
    return emit(arith.MulF, emit(arith.AddF, head, tail), scale)
