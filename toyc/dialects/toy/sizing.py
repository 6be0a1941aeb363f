"""Operations in which a size is a value. In Toy that is a number, and in the IR an `index`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.dialects import affine
from toyc.dialects.common import AN_INDEX
from toyc.dialects.toy.base import Index, Reader, ToyOp
from toyc.dialects.toy.sizes import Requirement, Sizes, holes, one_by_one, product
from toyc.dialects.toy.types import A_TENSOR
from toyc.ir.affine_map import AffineMap, Input, combine
from toyc.ir.core import Operation, Value
from toyc.ir.fields import Choice, Int, Ints, Operand, Operands, Text
from toyc.ir.types import INDEX, MAX_RANK, Type


class GivesIndex(Operation, pure=True):
    input = Operand(A_TENSOR)

    def infer(self) -> Type:
        return INDEX

    @property
    def removable(self) -> bool:
        """It can be an error until it has been replaced."""
        return False


class Dim(GivesIndex, name="toy.dim"):
    """The size of an axis of a tensor whose rank may not be known yet."""

    syntax = " $input[$axis] attr-dict : type($input)"

    axis = Int()


class ToIndex(GivesIndex, name="toy.to_index"):
    """A number that must be whole. A size must also not be negative."""

    syntax = " $role $input attr-dict : type($input)"

    role = Choice(("size", "bound"))


class FromIndex(ToyOp, name="toy.from_index"):
    syntax = " $input attr-dict : type(results)"

    input = Operand(AN_INDEX)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return ()

    def element(self, at: Index, read: Reader) -> Value:
        return read.number(read(self.input, ()))


class Sized(ToyOp):
    """Its last operands are the sizes of its result."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return tuple([sizes[0] for sizes in operands[len(operands) - len(self.shape_values) :]])

    @property
    def shape_values(self) -> list[Value]:
        return [operand for operand in self.operands if operand.type == INDEX]

    def verify(self) -> None:
        self.require(len(self.shape_values) <= MAX_RANK, f"is above the rank limit of {MAX_RANK}")


class Zeros(Sized, name="toy.zeros"):
    syntax = "($shape) attr-dict : type(results)"

    shape = Operands(AN_INDEX)

    def element(self, at: Index, read: Reader) -> Value:
        return read.constant(0)


class Arange(Sized, name="toy.arange"):
    """0, 1, ..., n - 1"""

    syntax = "($length) attr-dict : type(results)"

    length = Operand(AN_INDEX)

    def element(self, at: Index, read: Reader) -> Value:
        return read.number(at[0])


_STEP = AffineMap(0, 1, [combine("+", Input(0), -1), 1])


class Stretch(Sized, name="toy.stretch"):
    """Broadcasts along `axes`, whose sizes are either the result's or turn out to be 1."""

    syntax = " $input along $axes to ($shape) attr-dict : signature($input)"

    input = Operand(A_TENSOR)
    shape = Operands(AN_INDEX)
    axes = Ints()

    def verify(self) -> None:
        type = self.input.type
        fits = type.ranked and type.rank == len(self.shape) and {*self.axes} <= {*type.unknown_axes}
        self.require(fits, "needs a size for each axis, and can stretch only unknown ones")

    def element(self, at: Index, read: Reader) -> Value:
        """Each position is scaled by min(size - 1, 1), so an axis of size 1 stands still."""
        moved = list(at)
        for axis in self.axes:
            size, position = read.measure(read.sizes(self.input)[axis]), at[axis]
            if isinstance(size, int):
                moved[axis] = 0 if size == 1 else position
            elif isinstance(position, Value):
                step = read.emit(affine.Min([size], map=_STEP))
                moved[axis] = read.scaled(position, step, 0)
        return read(self.input, tuple(moved))


class Alias(ToyOp):
    """It only makes a claim about sizes. Once that is checked, a plain view takes its place."""

    @property
    def needs_loops(self) -> bool:
        return False

    @property
    def removable(self) -> bool:
        return False


class ReshapeTo(Alias, name="toy.reshape_to"):
    """`reshape(a, ...)`. The axis `rest`, if any, has no operand and takes what is left."""

    syntax = " $input($shape) attr-dict : signature($input)"

    input = Operand(A_TENSOR)
    shape = Operands(AN_INDEX)
    rest = Int(default=-1)

    def verify(self) -> None:
        self.require(-1 <= self.rest <= len(self.shape), "has no such axis as 'rest'")
        self.require(0 < len(self.shape) + (self.rest >= 0) <= MAX_RANK, "has an invalid rank")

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
        spelled[self.rest : self.rest] = ["-1"] * (self.rest >= 0)
        message = f"cannot reshape a tensor of shape {holes(source)} to {'x'.join(spelled)}: "
        shown = [*one_by_one(source, given), source, given]
        if self.rest < 0:
            yield Requirement("eq", [(source, given)], message + _COUNTS, shown)
        else:
            yield Requirement("multiple", [(source, given)], message + _MULTIPLE, shown)


_COUNTS = "the numbers of elements are {} and {}"
_MULTIPLE = "its {} elements do not divide into parts of {}"


class Assign(Alias, name="toy.assign"):
    """`value`, as the new value of a variable that a loop carries. It must keep the `old` shape."""

    syntax = " $variable $old = $value attr-dict : signature($old $value)"

    old = Operand(A_TENSOR)
    value = Operand(A_TENSOR)
    variable = Text()

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        old, new = operands
        name = self.variable.replace("{", "(").replace("}", ")")
        message = (
            f"'{name}' has the shape {holes(old)}, and a loop cannot change that to {holes(new)}; "
            "to start it in its final shape, use 'zeros'"
        )
        if len(old) != len(new):
            yield Requirement.never(message, one_by_one(old, new))
        else:
            pairs = [((a,), (b,)) for a, b in zip(old, new, strict=True)]
            yield Requirement("eq", pairs, message, one_by_one(old, new))
