"""Operations that make a tensor or rearrange one, with no arithmetic on its elements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from toyc.dialects import arith
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.base import (
    Requirement,
    ToyOp,
    faulty_axes,
    holes,
    one_by_one,
    within_rank_limit,
)
from toyc.dialects.toy.size_values import Sized
from toyc.dialects.toy.types import A_TOY_TENSOR, is_tensor, spell_shape
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import Dense, Number
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.interfaces import KeepsShape, ViewLike
from toyc.ir.properties import Attr, Flag, Ints
from toyc.ir.types import F64, I64, INDEX, FloatType, TensorType, Type

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor


SMALL = 16
"""A constant of up to this size is stored one by one as in the tutorial, and is no global."""


class Constant(ToyOp, name="toy.constant", ignores_shape=True):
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


class OneInput(ToyOp):
    syntax = "($input : type($input)) attr-dict to type(results)"

    input = Operand(A_TOY_TENSOR)


class Transpose(OneInput, name="toy.transpose", builtin="transpose", only_moves=True):
    """Reverse the axes of a tensor, or put them in the order of `axes`."""

    keywords = ("axes",)

    axes = Ints(default=())

    @property
    def order(self) -> Sequence[int]:
        """For each axis of the result, the input's."""
        rank = self.input.type.rank
        return [axis % rank for axis in self.axes] or range(rank)[::-1]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return tuple([operands[0][axis] for axis in self.order])

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        rank = len(operands[0])
        yield from faulty_axes(self.axes, rank)
        if self.axes and len(self.axes) != rank:
            yield Requirement.never(f"'axes' must name every axis of this tensor of rank {rank}")

    @property
    def effects(self) -> Effects:
        return super().effects if self.axes else NO_EFFECTS

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.input, tuple([at[self.order.index(k)] for k in range(len(at))]))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g.transposed([self.order.index(axis) for axis in range(x.rank)])


class NewAxes(OneInput, name="toy.new_axes", only_moves=True):
    """`a[:, None]`. The result has a size of 1 at each of `axes`."""

    axes = Ints()

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        old, rank = iter(operands[0]), len(operands[0]) + len(self.axes)
        return tuple([1 if axis in self.axes else next(old) for axis in range(rank)])

    def verify(self) -> None:
        self.require(min(self.axes, default=0) >= 0, "needs axes that are not negative")

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        rank = len(operands[0]) + len(self.axes)
        yield from within_rank_limit(rank)
        yield from faulty_axes(self.axes, rank)

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.input, tuple([i for axis, i in enumerate(at) if axis not in self.axes]))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g[tuple(0 if axis in self.axes else slice(None) for axis in range(g.rank))]


class Reshape(OneInput, ViewLike, name="toy.reshape", ignores_shape=True):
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

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g.reshaped(x.sizes) if x.rank else g.sum()

    @property
    def needs_loops(self) -> bool:
        """Only a fill has anything to do. Any other reshape shares its input's buffer."""
        return self.input.type.rank == 0

    @property
    def viewed(self) -> Value | None:
        return None if self.needs_loops else self.input


class Convert(OneInput, name="toy.convert", ignores_shape=True):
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


# SplitMix64, by Steele, Lea and Flood: what each step adds to the state, and how that is scrambled.
_STEP = 0x9E3779B97F4A7C15
_ROUNDS = (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, None)


class Random(Sized, name="toy.random", costly=True):
    """Uniform in [0, 1): SplitMix64's outputs from the state `seed`, in row-major order."""

    syntax = " $seed($shape) attr-dict : type(results)"
    seed = Operand(AN_INDEX)
    shape = Operands(AN_INDEX)

    def element(self, at: Index, read: Reader) -> Value:
        def word(item: int | Value) -> Value:
            if isinstance(item, int):
                return read.emit(arith.Constant(value=Number(item)))
            return item if item.type == I64 else read.emit(arith.IndexCast(item, type=I64))

        def apply(kind: type[Operation], a: int | Value, b: int | Value) -> Value:
            return read.emit(kind(word(a), word(b)))

        steps = apply(arith.AddI, read.flat_position(at, read.sizes(self.result)), 1)
        bits = apply(arith.AddI, read(self.seed, ()), apply(arith.MulI, steps, _STEP))
        for shift, factor in _ROUNDS:
            bits = apply(arith.XOrI, bits, apply(arith.ShRUI, bits, shift))
            bits = apply(arith.MulI, bits, factor) if factor else bits
        top = read.emit(arith.SIToFP(apply(arith.ShRUI, bits, 11), type=F64))
        return read.emit(arith.MulF(top, read.constant(2.0**-53)))
