"""Operations that others can express, once the ranks or the sizes are known.

Shape inference spells out a `Composite`, which therefore needs no rules of its own: what it becomes
is checked, fused and differentiated. `toy-insert-checks` turns a `Joining` into updates.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Sizes
from toyc.dialects.toy.base import (
    Requirement,
    ToyOp,
    best_known,
    faulty_axes,
    holes,
    one_by_one,
    within_rank_limit,
)
from toyc.dialects.toy.elementwise import Add, Div, Mul, Sub
from toyc.dialects.toy.indexing import Gather, Subscripted
from toyc.dialects.toy.reductions import ALL_AXES, Mean
from toyc.dialects.toy.size_values import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR, UNRANKED
from toyc.ir import Value
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import KeepsShape
from toyc.ir.properties import Choice, Flag, Int, Ints
from toyc.ir.types import Type

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor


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
    axis = Int(default=ALL_AXES)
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
    axis = Int(default=ALL_AXES)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        return faulty_axes([] if self.axis == ALL_AXES else [self.axis], len(operands[0]))

    def expand(self, x: Tensor) -> Tensor:
        """A nest of loops, in which each element takes in the one before it."""
        if self.axis == ALL_AXES:
            x = x.flattened(x.rank)
        axis, sizes, build = 0 if x.rank == 1 else self.axis % x.rank, x.sizes, x.build
        if x.rank > 1:  # With no elements, there may still be very many rows.
            sizes[0] = build.least(sizes[0], build.product(sizes))

        def visit(totals: Tensor, *at: Value) -> Tensor:
            if len(at) < x.rank:
                first = 1 if len(at) == axis else 0
                return totals.looped(first, sizes[len(at)], lambda i, inner: visit(inner, *at, i))
            before = (*at[:axis], build.add(at[axis], -1), *at[axis + 1 :])
            return totals.updated(at, totals[before] + totals[at])

        return visit(x)


class _Sorting(Provisional, keywords=("axis",)):
    syntax = " $input attr-dict : signature($input)"

    input = Operand(A_TOY_TENSOR)
    axis = Int(default=-1)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        return faulty_axes([self.axis], len(operands[0]))


class ArgSort(_Sorting, name="toy.argsort", builtin="argsort", stepwise=True):
    """The positions that would sort an axis. Equal elements keep their order, and NaN is last."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0]


class Sort(_Sorting, Composite, name="toy.sort", builtin="sort"):
    def expand(self, x: Tensor) -> Tensor:
        """Gather by the sorted positions along that axis, and by its own along each other."""
        axes = range(x.rank)
        at = [
            x.build.arange(size).with_new_axes([k for k in axes if k != axis])
            for axis, size in enumerate(x.sizes)
        ]
        at[self.axis] = x.apply(ArgSort, axis=self.axis)
        return x.apply(Gather, *at, checked=True)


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


class Joining(Provisional):
    syntax = "($rows) attr-dict : signature($rows)"
    rows = Operands(A_TOY_TENSOR)

    def verify(self) -> None:
        self.require(self.rows, "needs a row")


def _most_known(operands: Sequence[Sizes]) -> Sizes:
    """Every shape is compared with this one, so that known sizes meet each other."""
    return max(operands, key=lambda sizes: sum(isinstance(size, int) for size in sizes))


class Stack(Joining, name="toy.stack"):
    """`[a, b]`"""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return len(operands), *map(best_known, zip(*operands, strict=False))

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        yield from within_rank_limit(len(operands[0]) + 1)
        first = _most_known(operands)
        for row in dict.fromkeys(operands):
            message = (
                f"this literal is ragged: it has rows of shapes {holes(first)} and {holes(row)}"
            )
            yield Requirement.same_shape(first, row, message)

    def gradient(self, g: Tensor, y: Tensor, *rows: Tensor) -> list[Tensor]:
        return [g[position] for position in range(len(rows))]


class Concatenate(Joining, name="toy.concatenate"):
    """Its operands, end to end along an axis."""

    axis = Int(default=0)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        sizes = list(map(best_known, zip(*operands, strict=False)))
        lengths = [each[self.axis] for each in operands]
        known = [length for length in lengths if isinstance(length, int)]
        sizes[self.axis] = sum(known) if known == lengths else (self.rows[0], -1)
        return tuple(sizes)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        first = _most_known(operands)
        if not all(operands):
            yield Requirement.never("a value of rank 0 has no axis to concatenate along")
        yield from faulty_axes([self.axis], len(first))
        for each in dict.fromkeys(operands):
            start = f"cannot concatenate tensors of shapes {holes(first)} and {holes(each)}"
            shown = one_by_one(first, each)
            if len(each) != len(first):
                yield Requirement.never(f"{start}: their ranks differ", shown)
            pairs = [((a,), (b,)) for a, b in zip(first, each, strict=True)]
            del pairs[self.axis]
            yield Requirement("eq", pairs, f"{start}: only axis {self.axis} may differ", shown)

    def gradient(self, g: Tensor, y: Tensor, *rows: Tensor) -> list[Tensor]:
        before = [slice(None)] * (self.axis % g.rank)
        ends = accumulate([0, *(row.sizes[self.axis] for row in rows)], g.build.add)
        return [g[*before, slice(start, end)] for start, end in pairwise(ends)]
