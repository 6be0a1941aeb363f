"""Elements and sizes of immutable arrays."""

from __future__ import annotations

from toyc.dialects import common
from toyc.dialects.common import A_SCALAR, A_TENSOR, AN_INDEX
from toyc.ir.core import Operation
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.types import TensorType, Type


class Dim(common.Dim, name="tensor.dim"):
    source = Operand(A_TENSOR)


class Cast(common.Cast, name="tensor.cast"):
    source = Operand(A_TENSOR)


class Reshape(common.Reshape, name="tensor.reshape"):
    source = Operand(A_TENSOR)


class Empty(Operation, name="tensor.empty", pure=True):
    """A tensor whose elements are not yet anything."""

    syntax = "($sizes) attr-dict : type(results)"

    sizes = Operands(AN_INDEX)

    def verify(self) -> None:
        self.require(isinstance(self.result.type, TensorType), "must give a tensor")
        common.verify_sizes(self, [self.result.type], self.sizes)


class FromElements(Operation, name="tensor.from_elements", pure=True):
    syntax = " $elements attr-dict : type(results)"

    elements = Operands(A_SCALAR)

    def verify(self) -> None:
        type = self.result.type
        fits = isinstance(type, TensorType) and type.count == len(self.elements)
        self.require(fits, "needs a tensor type with as many elements as it has operands")
        for element in self.elements:
            common.verify_element(self, self.result, element.type)


class Extract(Operation, name="tensor.extract", pure=True):
    syntax = " $source[$indices] attr-dict : type($source)"

    source = Operand(A_TENSOR)
    indices = Operands(AN_INDEX)

    def infer(self) -> Type:
        return self.source.type.element

    def verify(self) -> None:
        common.verify_subscripts(self, self.source, len(self.indices))


class Insert(DestinationStyle, name="tensor.insert", pure=True):
    """A new tensor, which differs from `destination` in one element."""

    syntax = " $value into $destination[$indices] attr-dict : type($destination)"

    value = Operand(A_SCALAR)
    destination = Operand(A_TENSOR)
    indices = Operands(AN_INDEX)

    @property
    def destination_position(self) -> int:
        return 1

    def infer(self) -> Type:
        return self.destination.type

    def verify(self) -> None:
        common.verify_subscripts(self, self.destination, len(self.indices))
        common.verify_element(self, self.destination, self.value.type)
