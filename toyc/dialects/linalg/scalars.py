"""What the named operations do with one element of each operand, for any type of element."""

from __future__ import annotations

from typing import cast

from toyc.dialects import arith, math
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import F32, I1, INDEX, FloatType, ScalarType, Type

ON_FLOATS: dict[str, type[Operation]] = {
    "abs": math.AbsF, "ceil": math.Ceil, "erf": math.Erf, "exp": math.Exp, "floor": math.Floor,
    "log": math.Log, "negf": arith.NegF, "round": math.Round, "rsqrt": math.RSqrt,
    "sqrt": math.Sqrt, "tanh": math.Tanh,
}  # fmt: skip

# For floats, for integers, and for `i1`. The last in a short row serves for the rest.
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
        kinds = ON_PAIRS[function]
        column = 0 if isinstance(type, FloatType) else 2 if type == I1 else 1
        return builder.emit(kinds[min(column, len(kinds) - 1)](*operands))
    return builder.emit(ON_FLOATS.get(function, arith.Select)(*operands))


def converted(builder: Builder, value: Value, to: Type, is_unsigned: bool = False) -> Value:
    source, target = cast(ScalarType, value.type.element), cast(ScalarType, to.element)
    if source == target:
        return value
    kind: type[Operation]
    if isinstance(source, FloatType) and isinstance(target, FloatType):
        if source.width == target.width:  # No operation goes between `f16` and `bf16`.
            return converted(builder, converted(builder, value, to.with_element(F32)), to)
        kind = arith.ExtF if source.width < target.width else arith.TruncF
    elif isinstance(source, FloatType):
        kind = arith.FPToUI if is_unsigned else arith.FPToSI
    elif isinstance(target, FloatType):
        kind = arith.UIToFP if is_unsigned else arith.SIToFP
    elif INDEX in (source, target):
        kind = arith.IndexCast
    elif source.width < target.width:
        kind = arith.ExtUI if is_unsigned else arith.ExtSI
    else:
        kind = arith.TruncI
    return builder.emit(kind(value, type=to))
