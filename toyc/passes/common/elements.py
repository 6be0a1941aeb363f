"""Gives numbers another type of the same width, wherever they lie, and leaves their bits alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from toyc.ir import Operation
from toyc.ir.attributes import Array, Dense, Number
from toyc.ir.type_conversion import convert_types
from toyc.ir.types import Attribute, MemRefType, ScalarType, Type


class ElementConverter:
    def __init__(self, new_element: Callable[[Type], Type]) -> None:
        self.new_element = new_element

    def convert_all(self, root: Operation) -> None:
        for op in root.walk():
            op.attributes = {name: self._attribute(each) for name, each in op.attributes.items()}
        convert_types(root, self)

    def convert(self, type: Type) -> Type:
        element = self.new_element(type.element)
        if element is type.element:
            return type
        if isinstance(type, MemRefType):
            return MemRefType(type.shape if type.ranked else None, element, type.layout)
        return type.with_element(element)

    def rewrite(self, op: Operation) -> None:
        for result in op.results:
            result.set_type(self.convert(result.type))
        convert_types(op, self)

    def _attribute(self, old: Attribute) -> Attribute:
        if isinstance(old, Array):
            return Array(map(self._attribute, old.items))
        if isinstance(old, Dense):
            return Dense(self.convert(old.type), old.data, old.resource)
        if isinstance(old, Number):
            return Number(old.data, cast(ScalarType, self.convert(old.type)))
        return self.convert(old) if isinstance(old, Type) else old
