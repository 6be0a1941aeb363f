"""Operations that others can express. Shape inference spells each out, once it knows the ranks.

So they need no rules of their own: what they become is checked, fused and differentiated.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.elementwise import Add, Div, Mul, Sub
from toyc.dialects.toy.indexing import Subscripted
from toyc.dialects.toy.reductions import Mean
from toyc.dialects.toy.sizes import Requirement, faulty_axes
from toyc.dialects.toy.sizing import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR, UNRANKED
from toyc.ir.core import Value
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.properties import Choice, Flag, Int, Ints
from toyc.ir.types import Type

if TYPE_CHECKING:
    from toyc.transforms.tensors import Tensor

_ALL_AXES = 1 << 62


class Composite(Provisional):
    if TYPE_CHECKING:
        expand: Callable[..., Tensor]
        """Build the result from the operands."""

    def infer(self) -> Type:
        return UNRANKED


class Clip(Composite, name="toy.clip", builtin="clip"):
    syntax = " $input, $low, $high attr-dict : signature($input $low $high)"

    input = Operand(A_TOY_TENSOR)
    low = Operand(A_TOY_TENSOR)
    high = Operand(A_TOY_TENSOR)

    def expand(self, x: Tensor, low: Tensor, high: Tensor) -> Tensor:
        """Where 0 meets -0 the later operand wins. In NumPy, bounds that are numbers lose."""
        if low.value.type.count == high.value.type.count == 1:
            return high.apply("minimum", low.apply("maximum", x))
        return x.apply("maximum", low).apply("minimum", high)


class Std(Composite, name="toy.std", builtin="std", keywords=Mean.keywords):
    """The standard deviation."""

    syntax = " $input attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)
    axis = Int(default=_ALL_AXES)
    axes = Ints(default=())
    keepdims = Flag()

    def expand(self, x: Tensor) -> Tensor:
        deviation = x - x.apply(Mean, axis=self.axis, axes=self.axes, keepdims=True)
        squares = deviation * deviation
        variance = squares.apply(Mean, axis=self.axis, axes=self.axes, keepdims=self.keepdims)
        return variance.apply("sqrt")


class CumSum(Composite, name="toy.cumsum", builtin="cumsum", keywords=("axis",)):
    """Running totals along an axis, or of all the elements in row-major order."""

    syntax = " $input attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)
    axis = Int(default=_ALL_AXES)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        return faulty_axes([] if self.axis == _ALL_AXES else [self.axis], len(operands[0]))

    def expand(self, x: Tensor) -> Tensor:
        """A nest of loops, in which each element takes in the one before it."""
        if self.axis == _ALL_AXES:
            x = x.flattened(x.rank)
        axis, sizes, build = 0 if x.rank == 1 else self.axis % x.rank, x.sizes, x.build
        if x.rank > 1:  # With no elements, there may still be very many rows.
            sizes[0] = build.least(sizes[0], build.product(sizes))

        def visit(totals: Tensor, *at: Value) -> Tensor:
            if len(at) < x.rank:
                first = int(len(at) == axis)
                return totals.looped(first, sizes[len(at)], lambda i, inner: visit(inner, *at, i))
            before = (*at[:axis], build.add(at[axis], -1), *at[axis + 1 :])
            return totals.updated(at, totals[before] + totals[at])

        return visit(x)


class Linspace(Composite, name="toy.linspace"):
    """`count` evenly spaced values, of which the first is `start` and the last is `stop`."""

    syntax = " $start, $stop, $count attr-dict : signature($start $stop)"

    start = Operand(A_TOY_TENSOR)
    stop = Operand(A_TOY_TENSOR)
    count = Operand(AN_INDEX)

    def expand(self, start: Tensor, stop: Tensor, count: Tensor) -> Tensor:
        distance = stop - start
        i = start.build.arange(self.count).with_new_axes(range(1, 1 + distance.rank))
        steps = (start.build.number(self.count) - 1).apply("maximum", 1)
        return (i == steps).where(stop, i * (distance / steps) + start)


AUGMENTED: dict[str, type[ToyOp]] = {"add": Add, "sub": Sub, "mul": Mul, "div": Div}


class Augment(Composite, Subscripted, KeepsShape, name="toy.augment"):
    """`a[i] += e`, or the same with another operator."""

    syntax = " $old, $form($indices) $operator $value attr-dict : signature($old $value)"
    old = Operand(A_TOY_TENSOR)
    value = Operand(A_TOY_TENSOR)
    indices = Operands(AN_INDEX)
    operator = Choice(tuple(AUGMENTED))

    def expand(self, old: Tensor, value: Tensor, *indices: Tensor) -> Tensor:
        part = old[*self.subscripts]
        new = part.apply(AUGMENTED[self.operator], value)
        return old.updated(tuple(self.subscripts), new.fitted_to(part, "target"))
