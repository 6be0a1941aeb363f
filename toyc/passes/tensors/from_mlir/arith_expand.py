"""Spell out the operations of `arith` and `math` that have no instruction.

    %q = arith.ceildivui %a, %b : i32

becomes

    %0 = arith.divui %a, %b : i32
    %1 = arith.remui %a, %b : i32
    %q = %0, and 1 more if %1 is not 0

Each rule works on scalars and on vectors alike.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import inf
from typing import Any, cast

from toyc.dialects import arith, math, scf
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import F64, I1, I64, ScalarType, TensorType
from toyc.passes.common.emitter import Emitter
from toyc.passes.context import Context

_MAX_MULTIPLIED = 16
"""A constant power up to this is written as products."""


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if (rule := _RULES.get(type(op))) and not isinstance(op.operands[0].type, TensorType):
            results = rule(Emitter(Builder.before(op)), *op.operands)
            op.replace_with(*([results] if isinstance(results, Value) else results))


def _width(value: Value) -> int:
    return cast(ScalarType, value.type.element).width


def _ceildivui(emit: Emitter, a: Value, b: Value) -> Value:
    return emit(arith.AddI, emit(arith.DivUI, a, b), emit(arith.MinUI, emit(arith.RemUI, a, b), 1))


def _rounded_quotient(emit: Emitter, a: Value, b: Value, direction: int) -> Value:
    """The machine rounds towards zero, which is wrong for an inexact quotient of that sign."""
    quotient = emit(arith.DivSI, a, b)
    is_inexact = emit(arith.CmpI, emit(arith.RemSI, a, b), 0, predicate="ne")
    has_the_sign = emit(
        arith.CmpI, emit(arith.XOrI, a, b), 0, predicate="sge" if direction > 0 else "slt"
    )
    moved = emit(arith.AddI, quotient, direction)
    return emit(arith.Select, emit(arith.AndI, is_inexact, has_the_sign), moved, quotient)


def _sum_and_carry(emit: Emitter, a: Value, b: Value) -> list[Value]:
    total = emit(arith.AddI, a, b)
    return [total, emit(arith.CmpI, total, a, predicate="ult")]


def _unsigned_product(emit: Emitter, a: Value, b: Value) -> list[Value]:
    """Long multiplication with two digits of 32 bits. A narrower `a` is first moved to the top."""
    x, y = (emit.converted(each, I64, is_unsigned=True) for each in (a, b))
    x = emit(arith.ShLI, x, 64 - _width(a))

    def digits(value: Value) -> tuple[Value, Value]:
        return emit(arith.AndI, value, (1 << 32) - 1), emit(arith.ShRUI, value, 32)

    (x0, x1), (y0, y1) = digits(x), digits(y)
    middle = emit(arith.AddI, emit(arith.MulI, x1, y0), digits(emit(arith.MulI, x0, y0))[1])
    kept, carry = digits(middle)
    _, other_carry = digits(emit(arith.AddI, emit(arith.MulI, x0, y1), kept))
    high = emit(arith.AddI, emit(arith.MulI, x1, y1), emit(arith.AddI, carry, other_carry))
    return [emit(arith.MulI, a, b), emit.converted(high, a.type.element)]


def _signed_product(emit: Emitter, a: Value, b: Value) -> list[Value]:
    """Read as unsigned, a negative factor is 2^width too large, which adds the other to the top."""
    low, high = _unsigned_product(emit, a, b)
    for factor, other in ((a, b), (b, a)):
        high = emit(
            arith.SubI, high, emit(arith.AndI, emit(arith.ShRSI, factor, _width(a) - 1), other)
        )
    return [low, high]


def _leading_zeros(emit: Emitter, x: Value) -> Value:
    """Copy the highest one into every bit below it, and count the zeros that are left."""
    for power in range((_width(x) - 1).bit_length()):
        x = emit(arith.OrI, x, emit(arith.ShRUI, x, 1 << power))
    return emit(math.CountOnes, emit(arith.XOrI, x, -1))


def _trailing_zeros(emit: Emitter, x: Value) -> Value:
    return emit(math.CountOnes, emit(arith.AndI, emit(arith.XOrI, x, -1), emit(arith.SubI, x, 1)))


def _is_normal(emit: Emitter, x: Value) -> Value:
    smallest = 2.0 ** {"f16": -14, "bf16": -126, "f32": -126, "f64": -1022}[x.type.element.text]
    is_large_enough = emit(arith.CmpF, emit(math.AbsF, x), smallest, predicate="oge")
    return emit(arith.AndI, is_large_enough, _RULES[math.IsFinite](emit, x))


def _float_power(emit: Emitter, x: Value, n: Value) -> Value:
    """In `f64` a large `n` would lose its last bit, and with it the sign of the result."""
    known = arith.known_integer(n)
    if known is not None and 0 < known <= _MAX_MULTIPLIED:
        return reduce(partial(emit, arith.MulF), [x] * known)
    size = emit(math.PowF, emit.converted(emit(math.AbsF, x), F64), emit.converted(n, F64))
    size = emit.converted(size, x.type.element)
    return emit(arith.Select, emit.converted(n, I1), emit(math.CopySign, size, x), size)


def _integer_power(emit: Emitter, x: Value, n: Value) -> Value:
    """Square and multiply, for each bit of `n`. Only 1 and -1 have negative powers other than 0."""

    def step(builder: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        (result, square, bits), inside = carried, Emitter(builder)
        factor = inside(arith.Select, inside.converted(bits, I1), square, 1)
        return [
            inside(arith.MulI, result, factor),
            inside(arith.MulI, square, square),
            inside(arith.ShRUI, bits, 1),
        ]

    one = arith.constant(emit.builder, 1, x.type)
    power, _, _ = scf.nest(emit.builder, [(0, _width(n), 1)], [one, x, n], step)
    is_unit = emit(arith.CmpI, _RULES[math.AbsI](emit, x), 1, predicate="eq")
    is_whole = emit(arith.OrI, is_unit, emit(arith.CmpI, n, 0, predicate="sge"))
    return emit(arith.Select, is_whole, power, 0)


_RULES: dict[type[Operation], Callable[..., Any]] = {
    arith.CeilDivUI: _ceildivui,
    arith.CeilDivSI: partial(_rounded_quotient, direction=1),
    arith.FloorDivSI: partial(_rounded_quotient, direction=-1),
    arith.AddUIExtended: _sum_and_carry,
    arith.MulUIExtended: _unsigned_product,
    arith.MulSIExtended: _signed_product,
    math.AbsI: lambda emit, x: emit(arith.MaxSI, x, emit(arith.SubI, 0, x)),
    math.LeadingZeros: _leading_zeros,
    math.TrailingZeros: _trailing_zeros,
    math.IsNaN: lambda emit, x: emit(arith.CmpF, x, x, predicate="uno"),
    math.IsInf: lambda emit, x: emit(arith.CmpF, emit(math.AbsF, x), inf, predicate="oeq"),
    math.IsFinite: lambda emit, x: emit(arith.CmpF, emit(math.AbsF, x), inf, predicate="olt"),
    math.IsNormal: _is_normal,
    math.RSqrt: lambda emit, x: emit(arith.DivF, 1, emit(math.Sqrt, x)),
    math.SinCos: lambda emit, x: [emit(math.Sin, x), emit(math.Cos, x)],
    math.ClampF: lambda emit, x, low, high: emit(
        arith.MaximumF, emit(arith.MinimumF, x, high), low
    ),
    math.FPowI: _float_power,
    math.IPowI: _integer_power,
}
