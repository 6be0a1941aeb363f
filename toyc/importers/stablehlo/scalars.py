"""What each element-wise operation does to one element, and the loop around that.

Where `arith` leaves a result undefined, StableHLO has an answer: for a division by zero, a shift by
the whole width or more, and a float that no integer can hold.
"""

from __future__ import annotations

import builtins
from collections.abc import Callable
from functools import partial
from typing import Any

from toyc import extend
from toyc.extend import Builder, Emitter, Type, Value, arith, linalg, math
from toyc.importers.arrays import empty, picking
from toyc.importers.stablehlo import operations, special
from toyc.importers.stablehlo.values import (
    I1,
    integer_like,
    is_float,
    is_unsigned,
    number,
    shape_of,
    signless,
    wide_enough,
    width_of,
)  # fmt: skip

Rule = type[extend.Operation] | Callable[..., Value]
"""The class of an operation, or a function of an `Emitter` and the operands."""


def _divided(kind: type[extend.Operation], emit: Emitter, a: Value, b: Value) -> Value:
    """By zero, the quotient is all ones and the remainder is `a`. An overflow wraps round."""
    is_zero = emit(arith.CmpI, b, 0, predicate="eq")
    avoided = is_zero
    if kind in (arith.DivSI, arith.RemSI):
        is_least = emit(arith.CmpI, a, -(1 << width_of(a.type) - 1), predicate="eq")
        overflows = emit(arith.AndI, is_least, emit(arith.CmpI, b, -1, predicate="eq"))
        avoided = emit(arith.OrI, is_zero, overflows)
    result = emit(kind, a, emit(arith.Select, avoided, 1, b))
    return emit(arith.Select, is_zero, a if kind in (arith.RemSI, arith.RemUI) else -1, result)


def _shifted(kind: type[extend.Operation], emit: Emitter, a: Value, bits: Value) -> Value:
    last = width_of(a.type) - 1
    result = emit(kind, a, emit(arith.MinUI, bits, last))
    if kind is arith.ShRSI:
        return result
    return emit(arith.Select, emit(arith.CmpI, bits, last, predicate="ule"), result, 0)


def _unsigned_power(emit: Emitter, x: Value, n: Value) -> Value:
    """`math.ipowi` would take a large `n` for a negative one, so it gets half of that."""
    even = emit(math.IPowI, emit(arith.MulI, x, x), emit(arith.ShRUI, n, 1))
    return emit(arith.MulI, even, emit(arith.Select, emit.converted(n, I1), x, 1))


def _signed_power(emit: Emitter, x: Value, n: Value) -> Value:
    """Only 1 and -1 have negative powers other than 0."""
    is_unit = emit(arith.CmpI, emit(math.AbsI, x), 1, predicate="eq")
    is_whole = emit(arith.OrI, is_unit, emit(arith.CmpI, n, 0, predicate="sge"))
    return emit(arith.Select, is_whole, _unsigned_power(emit, x, n), 0)


def _float_sign(emit: Emitter, x: Value) -> Value:
    """A zero or a NaN is its own sign."""
    is_either_side = emit(arith.CmpF, x, 0, predicate="one")
    return emit(arith.Select, is_either_side, emit(math.CopySign, 1, x), x)


def _logistic(emit: Emitter, x: Value) -> Value:
    return emit(arith.DivF, 1, emit(arith.AddF, 1, emit(math.Exp, emit(arith.NegF, x))))


def _high_half(kind: type[extend.Operation], emit: Emitter, a: Value, b: Value) -> Value:
    return emit.builder.insert(kind(a, b)).results[1]


# fmt: off
_ON_FLOATS: dict[str, Rule] = {
    "abs": math.AbsF, "acos": math.Acos, "acosh": math.Acosh, "add": arith.AddF, "asin": math.Asin,
    "asinh": math.Asinh, "atan": math.Atan, "atan2": math.Atan2, "atanh": math.Atanh,
    "cbrt": math.Cbrt, "ceil": math.Ceil, "cosh": math.Cosh, "cosine": math.Cos,
    "divide": arith.DivF, "erf": math.Erf, "erf_inv": special.erf_inv, "erfc": math.Erfc,
    "exponential": math.Exp, "exponential_minus_one": math.ExpM1, "floor": math.Floor,
    "is_finite": math.IsFinite, "is_inf": math.IsInf, "log": math.Log, "log_plus_one": math.Log1p,
    "logistic": _logistic, "maximum": arith.MaximumF, "minimum": arith.MinimumF,
    "multiply": arith.MulF, "negate": arith.NegF, "power": math.PowF, "remainder": arith.RemF,
    "round_nearest_afz": math.Round, "round_nearest_even": math.RoundEven, "rsqrt": math.RSqrt,
    "sign": _float_sign, "sine": math.Sin, "sinh": math.Sinh, "sqrt": math.Sqrt,
    "square": lambda emit, x: emit(arith.MulF, x, x), "subtract": arith.SubF, "tan": math.Tan,
    "tanh": math.Tanh,
}
_ON_INTEGERS: dict[str, Rule] = {
    "add": arith.AddI, "and": arith.AndI, "count_leading_zeros": math.LeadingZeros,
    "multiply": arith.MulI, "negate": lambda emit, x: emit(arith.SubI, 0, x),
    "not": lambda emit, x: emit(arith.XOrI, x, -1), "or": arith.OrI, "popcnt": math.CountOnes,
    "shift_left": partial(_shifted, arith.ShLI),
    "shift_right_arithmetic": partial(_shifted, arith.ShRSI),
    "shift_right_logical": partial(_shifted, arith.ShRUI),
    "square": lambda emit, x: emit(arith.MulI, x, x), "subtract": arith.SubI, "xor": arith.XOrI,
}
_ON_SIGNED: dict[str, Rule] = _ON_INTEGERS | {
    "abs": math.AbsI, "divide": partial(_divided, arith.DivSI), "maximum": arith.MaxSI,
    "minimum": arith.MinSI, "mulhi": partial(_high_half, arith.MulSIExtended),
    "power": _signed_power, "remainder": partial(_divided, arith.RemSI),
    "sign": lambda emit, x: emit(arith.MaxSI, emit(arith.MinSI, x, 1), -1),
}
_ON_UNSIGNED: dict[str, Rule] = _ON_INTEGERS | {
    "divide": partial(_divided, arith.DivUI), "maximum": arith.MaxUI, "minimum": arith.MinUI,
    "mulhi": partial(_high_half, arith.MulUIExtended), "power": _unsigned_power,
    "remainder": partial(_divided, arith.RemUI),
}
_ON_BOOLEANS: dict[str, Rule] = _ON_UNSIGNED | {
    "add": arith.OrI, "maximum": arith.OrI, "minimum": arith.AndI, "multiply": arith.AndI,
}
# fmt: on


def apply(emit: Emitter, name: str, type: Type, *operands: Value) -> Value:
    """An operation of the tables, on elements that were of some type."""
    if is_float(type):
        table = _ON_FLOATS
    else:
        table = (
            _ON_BOOLEANS
            if type.element == I1
            else _ON_UNSIGNED
            if is_unsigned(type)
            else _ON_SIGNED
        )
    if name not in table:
        raise ValueError(f"it is not defined for {type.element}")
    rule = table[name]
    if isinstance(rule, builtins.type):
        return emit(rule, *operands)
    element = operands[0].type
    result = rule(emit, *(emit.converted(each, wide_enough(element)) for each in operands))
    return emit.converted(result, element)


def converted(emit: Emitter, x: Value, source: Type, target: Type) -> Value:
    """A float that is out of an integer's range gives the nearest end of that, and NaN gives 0."""
    element = signless(target.element)
    if element == I1 and x.type != I1:
        kind, predicate = (arith.CmpF, "une") if is_float(source) else (arith.CmpI, "ne")
        return emit(kind, x, 0, predicate=predicate)
    if not is_float(source) or is_float(target):
        return emit.converted(x, element, is_unsigned(source))
    x, bits = emit.converted(x, wide_enough(x.type)), width_of(target)
    least, end = (0, 1 << bits) if is_unsigned(target) else (-(1 << bits - 1), 1 << bits - 1)
    is_low, is_high = (
        emit(arith.CmpF, x, least, predicate="olt"),
        emit(arith.CmpF, x, end, predicate="oge"),
    )
    fits = emit(arith.CmpF, x, end, predicate="olt")
    inside = emit(arith.Select, is_low, least, emit(arith.Select, fits, x, 0))
    whole = emit.converted(inside, element, is_unsigned(target))
    return emit(arith.Select, is_high, end - 1, whole)


def compared(emit: Emitter, direction: str, order: str, type: Type, a: Value, b: Value) -> Value:
    relation = direction.lower()
    if is_float(type) and order != "TOTALORDER":
        return emit(arith.CmpF, a, b, predicate="une" if relation == "ne" else f"o{relation}")
    if is_float(type):
        a, b = _in_total_order(emit, a), _in_total_order(emit, b)
    sign = "" if relation in ("eq", "ne") else "u" if is_unsigned(type) else "s"
    return emit(arith.CmpI, a, b, predicate=sign + relation)


def _in_total_order(emit: Emitter, x: Value) -> Value:
    """Floats of one sign are ordered as their bits are, the negative ones backwards."""
    bits = emit(arith.Bitcast, x, type=integer_like(x.type))
    sign = emit(arith.ShRSI, bits, width_of(x.type) - 1)
    return emit(arith.XOrI, bits, emit(arith.ShRUI, sign, 1))


def _element(op: Any, emit: Emitter, *x: Value) -> Value:
    name, type = op.name.partition(".")[2], op.inputs[-1].type
    match name:
        case "select":
            return emit(arith.Select, *x)
        case "clamp":
            return apply(emit, "minimum", type, apply(emit, "maximum", type, x[1], x[0]), x[2])
        case "convert":
            return converted(emit, x[0], type, op.result.type)
        case "bitcast_convert":
            target = signless(op.result.type.element)
            return x[0] if x[0].type == target else emit(arith.Bitcast, x[0], type=target)
        case "compare":
            return compared(emit, op.direction.word, op.order.word, type, *x)
        case "reduce_precision":
            return special.with_less_precision(emit, x[0], op.exponent_bits, op.mantissa_bits)
        case "next_after":
            return special.next_after(emit, *x)
    return apply(emit, name, type, *x)


def lower(builder: Builder, op: operations.Elementwise, *inputs: Value) -> Value:
    """The bounds of `clamp` and the condition of `select` may have rank 0."""
    shape = shape_of(op.result)
    given = [each if each.type.rank else number(builder, each) for each in inputs]
    if not shape:
        return _element(op, Emitter(builder), *given)
    ranks = [*(each.type.rank for each in given), len(shape)]
    made = linalg.Generic(
        given,
        [empty(builder, shape, signless(op.result.type.element))],
        indexing_maps=[picking(len(shape), range(rank)) for rank in ranks],
        body=lambda inside, *elements: _element(op, Emitter(inside), *elements[:-1]),
    )
    return builder.emit(made)
