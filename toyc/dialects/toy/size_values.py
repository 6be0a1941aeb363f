"""Operations in which a size is a value. In Toy that is a number, and in the IR an `index`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from toyc.dialects import affine
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.base import Requirement, ToyOp, holes, one_by_one, product
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineMap, inputs
from toyc.ir.effects import CAN_FAIL, Effects
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.properties import Choice, Flag, Int, Ints, Text
from toyc.ir.types import I1, INDEX, MAX_RANK

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor

MAX_WHOLE = 1 << 53
"""Up to here, an `f64` can hold every whole number."""


ROLES = {
    "size": "a size",
    "bound": "a loop's bound",
    "subscript": "a subscript",
    "slice": "the bound of a slice",
    "seed": "a seed",
}


class Measure(Operation, pure=True, gives=INDEX):
    """Takes a tensor, and gives something that is not one."""

    input = Operand(A_TOY_TENSOR)

    @property
    def effects(self) -> Effects:
        """It can be an error until it has been replaced."""
        return CAN_FAIL


class Dim(Measure, name="toy.dim"):
    """The size of an axis of a tensor whose rank may not be known yet."""

    syntax = " $input[$axis] attr-dict : type($input)"

    axis = Int()


class ToIndex(Measure, name="toy.to_index"):
    """A number that must be whole. A size or a seed must also not be negative."""

    syntax = " $role $input attr-dict : type($input)"
    role = Choice(tuple(ROLES))
    whole = Flag()
    """It has no fraction, though it may be too large or not finite."""


class ToBool(Measure, name="toy.to_bool", gives=I1):
    """Whether a number is other than 0."""

    syntax = " $input attr-dict : type($input)"


class FromIndex(ToyOp, name="toy.from_index"):
    syntax = " $input attr-dict : type(results)"

    input = Operand(AN_INDEX)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return ()

    def element(self, at: Index, read: Reader) -> Value:
        return read.number(read(self.input, ()))


class Sized(ToyOp):
    """An operation whose last operands are the sizes of its result."""

    if TYPE_CHECKING:
        shape: Operands

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return tuple([sizes[0] for sizes in operands[len(operands) - len(self.shape) :]])

    def verify(self) -> None:
        self.require(len(self.shape) <= MAX_RANK, f"is above the rank limit of {MAX_RANK}")


class Zeros(Sized, name="toy.zeros", is_fill=True):
    syntax = "($shape) attr-dict : type(results)"

    shape = Operands(AN_INDEX)

    def element(self, at: Index, read: Reader) -> Value:
        return read.constant(0)


class Arange(Sized, name="toy.arange"):
    """0, 1, ..., n - 1"""

    syntax = "($shape) attr-dict : type(results)"
    shape = Operands(AN_INDEX)

    def verify(self) -> None:
        self.require(len(self.shape) == 1, "needs one size")

    def element(self, at: Index, read: Reader) -> Value:
        return read.number(at[0])


class Progression(Sized, name="toy.progression"):
    """first, first + step, first + 2 * step, ..."""

    syntax = " $first step $step($shape) attr-dict : type(results)"
    first = Operand(AN_INDEX)
    shape = Operands(AN_INDEX)
    step = Int()

    def verify(self) -> None:
        self.require(len(self.shape) == 1, "needs one size")

    def element(self, at: Index, read: Reader) -> Value:
        return read.number(read.scaled(at[0], self.step, read(self.first, ())))


_STEP = AffineMap(0, 1, [inputs(1)[0] - 1, 1])


class Stretch(Sized, name="toy.stretch"):
    """Broadcasts to a shape. Sizes along `axes` are the result's, or turn out to be 1.

    Those along `ones` are 1, unless the result has no elements.
    """

    syntax = " $input along $axes to ($shape) attr-dict : signature($input)"
    input = Operand(A_TOY_TENSOR)
    shape = Operands(AN_INDEX)
    axes = Ints()
    ones = Ints(default=())

    def verify(self) -> None:
        super().verify()
        type = self.input.type
        self.require(
            type.ranked and {*self.axes, *self.ones} <= {*type.unknown_axes},
            "can broadcast only unknown sizes",
        )

    def element(self, at: Index, read: Reader) -> Value:
        """An axis of size 1 must be read at 0, and any other at the result's own position.

        Multiplying the position by min(size - 1, 1) does both, and is still an affine expression.
        """
        shape = self.input.type.shape
        padded = ((0,) * len(shape) + at)[len(at) :]
        moved = [0 if size == 1 else position for size, position in zip(shape, padded, strict=True)]
        for axis in self.ones:
            moved[axis] = 0
        for axis in self.axes:
            size, position = read.measure(read.sizes(self.input)[axis]), moved[axis]
            if isinstance(size, int):
                moved[axis] = 0 if size == 1 else position
            elif position != 0:
                moved[axis] = read.scaled(position, read.emit(affine.Min([size], map=_STEP)), 0)
        with read.pinned(tuple([padded[axis] for axis in self.ones])):
            return read(self.input, tuple(moved))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor, *sizes: Tensor) -> Tensor:
        return g.summed_to(x)


class Provisional(ToyOp, needs_loops=False, effects=CAN_FAIL):
    """An operation with no `element` rule. Once it is checked, `tensor`'s take its place."""


class Unstretch(Provisional, Sized, name="toy.unstretch"):
    """Undoes a broadcast. Each size is the input's or turns out to be 1, and then it sums there."""

    syntax = " $input to ($shape) attr-dict : signature($input)"
    input = Operand(A_TOY_TENSOR)
    shape = Operands(AN_INDEX)

    def verify(self) -> None:
        type = self.input.type
        self.require(type.ranked and type.rank == len(self.shape), "needs a size for each axis")

    def gradient(self, g: Tensor, y: Tensor, x: Tensor, *sizes: Tensor) -> Tensor:
        return g.broadcast_to(x)


class ReshapeTo(Provisional, name="toy.reshape_to"):
    """`reshape(a, ...)`. The axis `rest`, if any, has no operand and takes what is left."""

    syntax = " $input($shape) attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)
    shape = Operands(AN_INDEX)
    rest = Int(default=-1)

    def verify(self) -> None:
        self.require(-1 <= self.rest <= len(self.shape), "has no such axis as 'rest'")
        rank = len(self.shape) if self.rest < 0 else len(self.shape) + 1
        self.require(0 < rank <= MAX_RANK, "has an invalid rank")

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        given = [sizes[0] for sizes in operands[1:]]
        if self.rest >= 0:
            count, others = product(operands[0]), product(tuple(given))
            left = count // others if count is not None and others else (self.result, self.rest)
            given.insert(self.rest, left)
        return tuple(given)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        source, given = operands[0], tuple([sizes[0] for sizes in operands[1:]])
        spelled = ["{}"] * len(given)
        if self.rest >= 0:
            spelled.insert(self.rest, "-1")
        message = f"cannot reshape a tensor of shape {holes(source)} to {'x'.join(spelled)}: "
        shown = [*one_by_one(source, given), source, given]
        if self.rest < 0:
            yield Requirement("eq", [(source, given)], message + _COUNTS, shown)
        else:
            yield Requirement("multiple", [(source, given)], message + _MULTIPLE, shown)

    def gradient(self, g: Tensor, y: Tensor, x: Tensor, *sizes: Tensor) -> Tensor:
        return g.reshaped(x.sizes) if x.rank else g.sum()


_COUNTS = "the numbers of elements are {} and {}"
_MULTIPLE = "its {} elements do not divide into parts of {}"


class SameShape(Provisional, KeepsShape):
    """`value`, which must have the shape of `old`."""

    old = Operand(A_TOY_TENSOR)
    value = Operand(A_TOY_TENSOR)

    def complaint(self, old: str, new: str) -> str:
        raise NotImplementedError

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        old, new = operands
        yield Requirement.same_shape(old, new, self.complaint(holes(old), holes(new)))

    def gradient(self, g: Tensor, y: Tensor, old: Tensor, new: Tensor) -> tuple[None, Tensor]:
        return None, g

    @property
    def varies_with(self) -> Sequence[Value]:
        return [self.value]


class Assign(SameShape, name="toy.assign"):
    """`value`, as the new value of a variable from outside a block. It must keep its shape."""

    syntax = " $variable $old = $value attr-dict : signature($old $value)"

    variable = Text()

    def complaint(self, old: str, new: str) -> str:
        name = self.variable.replace("{", "(").replace("}", ")")
        return (
            f"'{name}' has the shape {old}, and a block cannot change that to {new}; "
            "to start it in its final shape, use 'zeros'"
        )


_MISFITS = {
    "target": "the target has the shape {old}, and this assignment cannot change that to {new}",
    "mask": "axes of the shape {old} cannot be subscripted by a mask of the shape {new}",
    "gradient": "an operand has the shape {old}, but this operation's gradient has the shape {new}",
    "fields": "only a tensor of rank 0 goes with each field of a struct, not one of shape {new}",
}


class Fit(SameShape, name="toy.fit"):
    """`value`, which must have the shape of `old` for some other reason than `toy.assign`'s."""

    syntax = " $role $old = $value attr-dict : signature($old $value)"

    role = Choice(tuple(_MISFITS))

    def complaint(self, old: str, new: str) -> str:
        return _MISFITS[self.role].format(old=old, new=new)
