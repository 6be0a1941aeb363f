"""The types of Toy's values."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

from toyc.ir.fields import Constraint
from toyc.ir.types import F64, Shape, TensorType, Type, comma_separated
from toyc.support.diagnostics import Location, ToyError

UNRANKED = TensorType(None, F64)
"""The type of every tensor until shape inference knows better."""

ADDRESSABLE_BYTES = 1 << 47


class StructType(Type):
    """A layout. The names of a struct and of its fields do not outlive the front end."""

    __slots__ = ("fields",)

    def __init__(self, fields: Iterable[Type]) -> None:
        self.fields = tuple(fields)
        super().__init__(f"!toy.struct<{comma_separated(self.fields)}>")


def tensor(*shape: int | None) -> TensorType:
    return TensorType(shape, F64)


def is_tensor(type: Type) -> bool:
    """A plain `f64` counts as a tensor of rank 0."""
    return type == F64 or (isinstance(type, TensorType) and type.element == F64)


def compatible(a: Type, b: Type) -> bool:
    if isinstance(a, StructType) and isinstance(b, StructType):
        return len(a.fields) == len(b.fields) and all(map(compatible, a.fields, b.fields))
    return a.could_be(b)


def spell_shape(shape: Iterable[object]) -> str:
    """A shape as messages give it: `2x?x3`."""
    return "x".join("?" if size is None else str(size) for size in shape) or "()"


def refuse_if_unaddressable(shape: Shape, location: Location) -> None:
    """No process could hold such a tensor, and arithmetic on its sizes could overflow."""
    size = 8 * prod(each or 1 for each in shape)
    if size > ADDRESSABLE_BYTES:
        spelled = spell_shape(shape)
        needs = "has sizes too large to address" if 0 in shape else f"needs {size} bytes"
        raise ToyError(f"cannot allocate a tensor of shape {spelled}: it {needs}", location)


A_TOY_TENSOR = Constraint("a tensor of f64", is_tensor)
"""Unlike `common.A_TENSOR` it takes no other elements, and also takes a plain `f64`."""
A_STRUCT = Constraint("a struct", lambda type: isinstance(type, StructType))
A_VALUE = Constraint("a tensor or a struct", lambda type: is_tensor(type) or A_STRUCT.accepts(type))
