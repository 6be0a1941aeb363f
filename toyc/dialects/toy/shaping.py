"""Operations that make a tensor or rearrange one, and compute nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.sizes import Requirement, holes, one_by_one
from toyc.dialects.toy.types import A_TOY_TENSOR, is_tensor, spell_shape
from toyc.ir.attributes import Dense
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.fields import Constraint, Operand
from toyc.ir.interfaces import KeepsShape, ViewLike
from toyc.ir.properties import Attr, Flag
from toyc.ir.types import F64, INDEX, FloatType, TensorType, Type

SMALL = 16
"""A tensor of up to this many elements is treated as the tutorial treats every tensor."""


class Constant(ToyOp, name="toy.constant"):
    syntax = " attr-dict $value"

    value = Attr(Dense)
    mask = Flag()
    """It was loaded from a file of booleans."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return self.value.type.static_shape

    def verify(self) -> None:
        self.require(is_tensor(self.value.type), "needs a tensor of f64")
        self.require(self.result.type == self.value.type, "must have the type of its value")

    def element(self, at: Index, read: Reader) -> Value:
        assert self.value.is_splat, "any other constant is read from memory"
        return read.emit(arith.Constant(value=self.value[0]))

    @property
    def needs_loops(self) -> bool:
        """A large fill stays one number, however many elements it has."""
        return self.value.is_splat and (self.value.type.count or 0) > SMALL

    @property
    def ignores_shape(self) -> bool:
        return True


class OneInput(ToyOp):
    syntax = "($input : type($input)) attr-dict to type(results)"

    input = Operand(A_TOY_TENSOR)


class Transpose(OneInput, name="toy.transpose", builtin="transpose", only_moves=True):
    """Reverse the axes of a tensor."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0][::-1]

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.input, at[::-1])


class Reshape(OneInput, ViewLike, name="toy.reshape"):
    """The same elements in row-major order, in the result's shape. Rank 0 fills that shape."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return self.result.type.static_shape

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (sizes,), target = operands, self.result.type
        if sizes:
            message = (
                f"cannot reshape a tensor of shape {holes(sizes)} to {spell_shape(target.shape)}: "
                f"the numbers of elements are {{}} and {target.count}"
            )
            pairs = [(sizes, target.static_shape)]
            yield Requirement("eq", pairs, message, [*one_by_one(sizes), sizes])

    def verify(self) -> None:
        self.require(self.result.type.count is not None, "needs a result with known sizes")
        self.require(self.result.type != F64 or self.needs_loops, "must give a tensor")

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.input, ())

    @property
    def needs_loops(self) -> bool:
        """Only a fill has anything to do. Any other reshape shares its input's buffer."""
        return self.input.type.rank == 0

    @property
    def viewed(self) -> Value | None:
        return None if self.needs_loops else self.input

    @property
    def ignores_shape(self) -> bool:
        return True


class Convert(OneInput, name="toy.convert"):
    """Any tensor as one of `f64`. Fused, it spares a large argument from being copied."""

    input = Operand(
        Constraint(
            "a tensor of integers or f32",
            lambda type: isinstance(type, TensorType) and type.element not in (F64, INDEX),
        )
    )
    unsigned = Flag()

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]

    def element(self, at: Index, read: Reader) -> Value:
        is_float = isinstance(self.input.type.element, FloatType)
        kind = arith.ExtF if is_float else arith.UIToFP if self.unsigned else arith.SIToFP
        return read.emit(kind(read(self.input, at), type=F64))

    @property
    def ignores_shape(self) -> bool:
        return True


class Cast(KeepsShape, name="toy.cast", pure=True):
    """Forgets or asserts a shape. Inlining makes these, and shape inference drops them."""

    syntax = " $input attr-dict : type($input) to type(results)"

    input = Operand(A_TOY_TENSOR)

    def verify(self) -> None:
        source, target = self.input.type, self.result.type
        self.require(
            is_tensor(target) and source.could_be(target), f"cannot turn {source} into {target}"
        )


def cast_to(builder: Builder, value: Value, type: Type) -> Value:
    """`value`, where one of `type` used to be."""
    differs = value.type != type and isinstance(type, TensorType)
    return builder.emit(Cast(value, type=type)) if differs else value
