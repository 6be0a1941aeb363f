"""Tests, while running, the sizes that a type claims and a value's own type does not know."""

from __future__ import annotations

from toyc.dialects import arith, tensor, toy
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.types import Type


def claimed_sizes(known: Type, claim: Type) -> dict[int, int]:
    """The sizes that `claim` has and `known` does not, by axis."""
    sizes = enumerate(claim.shape)
    return {axis: size for axis, size in sizes if size is not None and known.shape[axis] is None}


def with_claimed_sizes(value: Value, claim: Type, builder: Builder, complaint: str = "") -> Value:
    claimed = claimed_sizes(value.type, claim)
    start = f"this cannot be a {claim}"
    if complaint:
        start = f"{complaint} {toy.spell_shape(claim.shape)}, which this is not"
    for axis, size in claimed.items():
        actual = builder.emit(tensor.Dim(value, arith.index(builder, axis)))
        holds = builder.emit(arith.CmpI(actual, arith.index(builder, size), predicate="eq"))
        message = f"{start}: its size along axis {axis} is {{}}"
        builder.insert(toy.Check(holds, [actual], message=message))
    shape = [claimed.get(axis, size) for axis, size in enumerate(value.type.shape)]
    return builder.emit(tensor.Cast(value, type=toy.tensor(*shape))) if claimed else value
