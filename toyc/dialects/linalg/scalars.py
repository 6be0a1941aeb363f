"""What the named operations do with one element of each operand, for any type of element."""

from __future__ import annotations

from typing import cast

from toyc.dialects import arith, math
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import I1, INDEX, FloatType, ScalarType, Type

ON_FLOATS: dict[str, type[Operation]] = {
    "abs": math.AbsF, "ceil": math.Ceil, "erf": math.Erf, "exp": math.Exp, "floor": math.Floor,
    "log": math.Log, "negf": arith.NegF, "round": math.Round, "rsqrt": math.RSqrt,
    "sqrt": math.Sqrt, "tanh": math.Tanh,
}  # fmt: skip

# For floats, for integers, and for `i1` where that differs.
ON_PAIRS: dict[str, tuple[type[Operation], ...]] = {
    "add": (arith.AddF, arith.AddI, arith.OrI),
    "sub": (arith.SubF, arith.SubI),
    "mul": (arith.MulF, arith.MulI, arith.AndI),
    "div": (arith.DivF, arith.DivSI),
    "div_unsigned": (arith.DivUI,),
    "max_signed": (arith.MaximumF, arith.MaxSI),
    "min_signed": (arith.MinimumF, arith.MinSI),
    "max_unsigned": (arith.MaximumF, arith.MaxUI),
    "min_unsigned": (arith.MinimumF, arith.MinUI),
    "powf": (math.PowF,),
}

ARITIES = (
    dict.fromkeys([*ON_FLOATS, "reciprocal", "square"], 1)
    | dict.fromkeys(ON_PAIRS, 2)
    | {"select": 3}
)


def apply(builder: Builder, function: str, *operands: Value) -> Value:
    """Operands of the wrong type are left for the verifier to find."""
    type = cast(ScalarType, operands[-1].type)
    if function == "square":
        return apply(builder, "mul", *operands, *operands)
    if function == "reciprocal":
        return builder.emit(arith.DivF(arith.constant(builder, 1, type), *operands))
    if function in ON_PAIRS:
        kinds = ON_PAIRS[function][: 1 if isinstance(type, FloatType) else 3 if type == I1 else 2]
        return builder.emit(kinds[-1](*operands))
    return builder.emit(ON_FLOATS.get(function, arith.Select)(*operands))


def converted(builder: Builder, value: Value, to: Type, is_unsigned: bool = False) -> Value:
    source, target = cast(ScalarType, value.type.element), cast(ScalarType, to.element)
    if source == target:
        return value
    kinds: tuple[type[Operation], type[Operation]]
    if isinstance(source, FloatType) != isinstance(target, FloatType):
        to_float = isinstance(target, FloatType)
        kinds = (arith.SIToFP, arith.UIToFP) if to_float else (arith.FPToSI, arith.FPToUI)
    elif INDEX in (source, target):
        kinds = arith.IndexCast, arith.IndexCast
    elif isinstance(source, FloatType):
        kinds = (
            (arith.ExtF, arith.ExtF)
            if source.width < target.width
            else (arith.TruncF, arith.TruncF)
        )
    else:
        kinds = (
            (arith.ExtSI, arith.ExtUI)
            if source.width < target.width
            else (arith.TruncI, arith.TruncI)
        )
    return builder.emit(kinds[is_unsigned](value, type=to))
