"""A shorter way to build arithmetic, for rules that have a lot of it."""

from __future__ import annotations

from typing import Any

from toyc.dialects import arith
from toyc.dialects.linalg.scalars import converted
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import Type


class Emitter:
    """`emit(arith.AddF, x, 1)` builds and inserts an operation, and gives its result.

    A Python number among the operands becomes a constant of the type of the last value.
    """

    def __init__(self, builder: Builder) -> None:
        self.builder = builder

    def __call__(self, kind: type[Operation], *operands: Value | float, **keywords: Any) -> Value:
        type = [each.type for each in operands if isinstance(each, Value)][-1]
        values = (
            each if isinstance(each, Value) else arith.constant(self.builder, each, type)
            for each in operands
        )
        return self.builder.emit(kind(*values, **keywords))

    def converted(self, value: Value, element: Type, is_unsigned: bool = False) -> Value:
        """With elements of another type, by whichever operation of `arith` does that."""
        return converted(self.builder, value, value.type.with_element(element), is_unsigned)
