"""How StableHLO's values stand to those of linalg and arith.

There a number is a tensor of rank 0, and an integer's type says whether it is unsigned. The rules
work on integers without a sign, and on plain scalars wherever they can. The casts and boxes between
two operations cancel when `canonicalize` runs.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from toyc import extend
from toyc.extend import (
    Block,
    Builder,
    FloatType,
    SignedOrUnsignedType,
    TensorType,
    Type,
    Value,
    tensor,
)

I1, I32, I64, F32, F64 = map(extend.parse_type, ("i1", "i32", "i64", "f32", "f64"))


def width_of(type: Type) -> int:
    return cast(int, cast(Any, type.element).width)


def integer_like(type: Type) -> Type:
    """An integer without a sign, as wide as the type's elements."""
    return extend.parse_type(f"i{width_of(type)}")


def is_float(type: Type) -> bool:
    return isinstance(type.element, FloatType)


def is_unsigned(type: Type) -> bool:
    """A boolean counts as 0 or 1."""
    element = type.element
    return element == I1 or (isinstance(element, SignedOrUnsignedType) and element.is_unsigned)


def signless(type: Type) -> Type:
    has_sign = isinstance(type.element, SignedOrUnsignedType)
    return type.with_element(integer_like(type)) if has_sign else type


def wide_enough(element: Type) -> Type:
    """What a long formula or a sum is computed in, to be rounded once at the end."""
    return F32 if is_float(element) and width_of(element) < 32 else element


def shape_of(value: Value) -> list[int]:
    return cast(list[int], list(value.type.shape))


def as_type(builder: Builder, x: Value, type: Type) -> Value:
    """Only the sign may differ. A scalar is put in a tensor first."""
    if not isinstance(x.type, TensorType):
        x = builder.emit(tensor.FromElements([x], type=TensorType([], x.type)))
    if signless(x.type) != signless(type):
        raise ValueError(f"its operands give {x.type}, and not {type}")
    return x if x.type == type else builder.emit(tensor.Bitcast(x, type=type))


def without_sign(builder: Builder, x: Value) -> Value:
    return as_type(builder, x, signless(x.type))


def number(builder: Builder, x: Value) -> Value:
    """What a tensor of rank 0 holds."""
    return builder.emit(tensor.Extract(without_sign(builder, x)))


def unboxed(builder: Builder, x: Value) -> Value:
    """As a scalar if it has rank 0, which keeps it out of memory."""
    return without_sign(builder, x) if x.type.rank else number(builder, x)


def run_block(builder: Builder, block: Block, arguments: Sequence[Value]) -> list[Value]:
    """Copy a region's block here. It is given, and gives, values that are `unboxed`."""
    pairs = zip(arguments, block.arguments, strict=True)
    given = [as_type(builder, value, argument.type) for value, argument in pairs]
    return [unboxed(builder, each) for each in extend.inline(builder, block, given)]
