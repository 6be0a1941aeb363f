"""Elements and sizes of immutable arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import common, reshaping
from toyc.dialects.common import A_TENSOR, AN_ELEMENT, AN_INDEX
from toyc.ir import Builder, Operation, Value, builtin, types_of
from toyc.ir.effects import Effects
from toyc.ir.fields import Body, Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.properties import Flag, Int
from toyc.ir.types import INDEX, TensorType, Type


class Dim(common.Dim, name="tensor.dim"):
    source = Operand(A_TENSOR)


class Cast(common.Cast, name="tensor.cast"):
    source = Operand(A_TENSOR)


def cast_to(builder: Builder, value: Value, type: Type) -> Value:
    return value if value.type == type else builder.emit(Cast(value, type=type))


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

    elements = Operands(AN_ELEMENT)

    def verify(self) -> None:
        type = self.result.type
        fits = isinstance(type, TensorType) and type.count == len(self.elements)
        self.require(fits, "needs a tensor type with as many elements as it has operands")
        for element in self.elements:
            common.verify_element(self, self.result, element.type)


class Extract(Operation, name="tensor.extract", pure=True, can_trap=True):
    syntax = " $source[$indices] attr-dict : type($source)"

    source = Operand(A_TENSOR)
    indices = Operands(AN_INDEX)

    def infer(self) -> Type:
        return self.source.type.element

    def verify(self) -> None:
        common.verify_subscripts(self, self.source, len(self.indices))


class Insert(DestinationStyle, name="tensor.insert", pure=True, can_trap=True):
    """A new tensor, which differs from `destination` in one element."""

    syntax = " $value into $destination[$indices] attr-dict : type($destination)"

    value = Operand(AN_ELEMENT)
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


class CollapseShape(reshaping.CollapseShape, name="tensor.collapse_shape"):
    source = Operand(A_TENSOR)


class ExpandShape(reshaping.ExpandShape, name="tensor.expand_shape"):
    source = Operand(A_TENSOR)


class Splat(Operation, name="tensor.splat", pure=True):
    """A tensor filled with one number."""

    syntax = " $value{{[$sizes]}} attr-dict : type(results)"
    value = Operand(AN_ELEMENT)
    sizes = Operands(AN_INDEX)

    def verify(self) -> None:
        self.require(isinstance(self.result.type, TensorType), "must give a tensor")
        common.verify_sizes(self, [self.result.type], self.sizes)
        common.verify_element(self, self.result, self.value.type)


class Concat(Operation, name="tensor.concat", pure=True):
    """Its operands, end to end along one axis."""

    syntax = " dim($axis) $inputs attr-dict : signature($inputs)"
    inputs = Operands(A_TENSOR)
    axis = Int().called("dim")

    def verify(self) -> None:
        result, axis = self.result.type, self.axis
        self.require(isinstance(result, TensorType) and self.inputs, "needs tensors")
        self.require(axis in range(result.rank), f"has no axis {axis}")
        across = TensorType([*result.shape[:axis], None, *result.shape[axis + 1 :]], result.element)
        for each in types_of(self.inputs):
            self.require(each.ranked and each.could_be(across), f"cannot put {each} into {result}")
        lengths = [each.type.shape[axis] for each in self.inputs]
        adds_up = None in lengths or result.shape[axis] in (None, sum(n or 0 for n in lengths))
        self.require(adds_up, "has operands whose lengths do not add up to its result's")


class Yield(builtin.Yield, name="tensor.yield"):
    def verify(self) -> None:
        self.verify_parent(Generate, Pad)
        self.verify_types([cast(Operation, self.parent_op).result.type.element])


class Generating(Operation):
    """An operation whose block takes a position, and yields the element there."""

    body = Body(Yield, labelled=True)

    @property
    def effects(self) -> Effects:
        return common.effects_of_body(self.body)

    def arguments_of(self, body: str) -> Sequence[Type]:
        return [INDEX] * self.result.type.rank

    def verify(self) -> None:
        type = self.result.type
        self.require(isinstance(type, TensorType) and type.ranked, "must give a ranked tensor")
        fits = types_of(self.body.arguments) == (INDEX,) * type.rank
        self.require(fits, "needs a block that takes an index for each axis")


class Generate(Generating, name="tensor.generate"):
    syntax = " $sizes $body attr-dict : type(results)"
    sizes = Operands(AN_INDEX)

    def verify(self) -> None:
        super().verify()
        common.verify_sizes(self, [self.result.type], self.sizes)


class Pad(Generating, name="tensor.pad", segmented=True):
    """`source` with a border, whose elements come from the block."""

    syntax = (
        " $source{{ $nofold}} low$static_low high$static_high $body"
        " attr-dict : type($source) to type(results)"
    )
    source = Operand(A_TENSOR)
    low = Operands(AN_INDEX)
    high = Operands(AN_INDEX)
    static_low = common.Mixed("low")
    static_high = common.Mixed("high")
    nofold = Flag()

    @property
    def borders(self) -> list[tuple[int | Value, int | Value]]:
        """How much comes before and after the source, along each axis."""
        lists = (common.Mixed.of(self, name) for name in ("static_low", "static_high"))
        return list(zip(*lists, strict=True))

    def verify(self) -> None:
        super().verify()
        source, result = self.source.type, self.result.type
        ranks = {source.rank, result.rank, len(self.static_low), len(self.static_high)}
        self.require(source.ranked and len(ranks) == 1, "needs two borders for each axis")
        common.verify_element(self, self.source, result.element)
        for old, new, border in zip(source.shape, result.shape, self.borders, strict=True):
            known = [each for each in border if isinstance(each, int)]
            self.require(min(known, default=0) >= 0, "is supported only with borders of 0 or more")
            if old is not None and len(known) == 2:
                self.require(new in (None, old + sum(known)), f"cannot pad {source} to {result}")
