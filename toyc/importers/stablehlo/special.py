"""The element-wise operations that take more than a few instructions."""

from __future__ import annotations

from functools import reduce
from math import inf, log, pi, sqrt

from toyc.extend import Emitter, Value, arith, math
from toyc.importers.stablehlo.values import F64, integer_like, width_of

# From M. Giles, "Approximating the erfinv function" (2010): polynomials in w = -log(1 - x * x), or
# in its root, for the middle and for the tails. The highest power is first.
_MIDDLE = (
    2.81022636e-08, 3.43273939e-07, -3.5233877e-06, -4.39150654e-06, 0.00021858087,
    -0.00125372503, -0.00417768164, 0.246640727, 1.50140941,
)  # fmt: skip
_TAILS = (
    -0.000200214257, 0.000100950558, 0.00134934322, -0.00367342844, 0.00573950773,
    -0.0076224613, 0.00943887047, 1.00167406, 2.83297682,
)  # fmt: skip

_FRACTION_BITS = {"f16": 10, "bf16": 7, "f32": 23, "f64": 52}


def erf_inv(emit: Emitter, x: Value) -> Value:
    """The polynomials are good for an `f32`. For an `f64`, Newton's method goes on from them."""

    def polynomial(coefficients: tuple[float, ...], at: Value) -> Value:
        first = emit(arith.AddF, emit(arith.MulF, coefficients[0], at), coefficients[1])
        return reduce(
            lambda p, c: emit(arith.AddF, emit(arith.MulF, p, at), c), coefficients[2:], first
        )

    def below(a: Value, b: float, then: Value, otherwise: Value) -> Value:
        return emit(arith.Select, emit(arith.CmpF, a, b, predicate="olt"), then, otherwise)

    size = emit(math.AbsF, x)
    rest = emit(arith.SubF, 1, size)
    w = emit(arith.NegF, emit(math.Log, emit(arith.MulF, rest, emit(arith.AddF, 1, size))))
    middle = polynomial(_MIDDLE, emit(arith.SubF, w, 2.5))
    tails = polynomial(_TAILS, emit(arith.SubF, emit(math.Sqrt, w), 3))
    y = emit(arith.MulF, below(w, 5, middle, tails), size)
    if x.type == F64:
        # Where no `f32` reaches, erfc(y) is close to exp(-y * y) / (y * sqrt(pi)).
        slowly = emit(arith.MulF, emit(math.Log, emit(arith.MulF, w, pi)), 0.5)
        far = emit(math.Sqrt, emit(arith.SubF, emit(arith.AddF, w, log(2)), slowly))
        y = below(w, 16, y, far)
        for _ in range(4):
            excess = below(
                size,
                0.5,
                emit(arith.SubF, emit(math.Erf, y), size),
                emit(arith.SubF, rest, emit(math.Erfc, y)),
            )
            over_slope = emit(arith.MulF, emit(math.Exp, emit(arith.MulF, y, y)), sqrt(pi) / 2)
            y = emit(arith.SubF, y, emit(arith.MulF, excess, over_slope))
    y = emit(arith.Select, emit(arith.CmpF, size, 1, predicate="oeq"), inf, y)
    return emit(math.CopySign, y, x)


def next_after(emit: Emitter, x: Value, towards: Value) -> Value:
    """Floats of one sign are ordered as their bits are, so the next is one step in those."""
    bits, goal = (emit(arith.Bitcast, each, type=integer_like(x.type)) for each in (x, towards))
    is_up, is_positive = (
        emit(arith.CmpF, a, b, predicate="ogt") for a, b in ((towards, x), (x, 0))
    )
    shrinks = emit(arith.XOrI, is_up, is_positive)
    moved = emit(arith.Select, shrinks, emit(arith.SubI, bits, 1), emit(arith.AddI, bits, 1))
    least = emit(arith.OrI, emit(arith.AndI, goal, 1 << width_of(x.type) - 1), 1)
    moved = emit(arith.Select, emit(arith.CmpF, x, 0, predicate="oeq"), least, moved)
    differ = emit(arith.CmpF, x, towards, predicate="one")
    result = emit(arith.Select, differ, emit(arith.Bitcast, moved, type=x.type), towards)
    return emit(arith.Select, emit(arith.CmpF, x, x, predicate="uno"), x, result)


def with_less_precision(emit: Emitter, x: Value, exponent_bits: int, fraction_bits: int) -> Value:
    """Round to even, and then give an infinity or a zero for what is out of the smaller range."""
    if str(x.type) not in _FRACTION_BITS or exponent_bits < 1 or fraction_bits < 0:
        raise ValueError("it needs floats, and a format with an exponent")
    fraction = _FRACTION_BITS[str(x.type)]
    result = x
    if (dropped := fraction - fraction_bits) > 0:
        bits = emit(arith.Bitcast, x, type=integer_like(x.type))
        last = emit(arith.AndI, emit(arith.ShRUI, bits, dropped), 1)
        raised = emit(arith.AddI, emit(arith.AddI, bits, (1 << dropped - 1) - 1), last)
        result = emit(arith.Bitcast, emit(arith.AndI, raised, -1 << dropped), type=x.type)
    if exponent_bits < width_of(x.type) - 1 - fraction:
        bias, size = (1 << exponent_bits - 1) - 1, emit(math.AbsF, result)
        for predicate, limit, then in (("oge", bias + 1, inf), ("olt", 1 - bias, 0)):
            is_beyond = emit(arith.CmpF, size, 2.0**limit, predicate=predicate)
            result = emit(arith.Select, is_beyond, emit(math.CopySign, then, x), result)
    return emit(arith.Select, emit(arith.CmpF, x, x, predicate="uno"), x, result)
