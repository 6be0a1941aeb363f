"""Reductions, which combine many elements into one: `max`, `sum` and the matrix product."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import inf
from typing import TYPE_CHECKING, ClassVar

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.base import (
    Broadcasting,
    Requirement,
    broadcast_position,
    faulty_axes,
    holes,
    one_by_one,
)
from toyc.dialects.toy.elementwise import OneTypeOrSignature, extreme
from toyc.dialects.toy.shaping import OneInput
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir import Value
from toyc.ir.fields import Operand
from toyc.ir.properties import Flag, Int, Ints

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution
    from toyc.dialects.toy.tensors import Tensor


ALL_AXES = 1 << 62
"""Stands for an `axis` that was not given."""


class Reduction(OneInput, has_inner_loop=True):
    """Over one `axis`, several `axes` or all. The compiler chooses the order of the elements."""

    keywords = ("axis", "keepdims")

    identity: ClassVar[float] = 0.0
    """The result for no elements. Merging it with another result leaves that unchanged."""
    allows_empty: ClassVar[bool] = False

    axis = Int(default=ALL_AXES)
    axes = Ints(default=())
    keepdims = Flag()

    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        """Take in one more element."""
        raise NotImplementedError

    def merge(self, read: Reader, a: Value, b: Value) -> Value:
        """Join the results for two parts of the elements, so that lanes and threads can share them.

        A sum, a product, a maximum and a minimum need none: the compiler recognises those.
        """
        raise NotImplementedError

    @property
    def is_total(self) -> bool:
        return not self.named_axes and not self.keepdims

    @property
    def ignores_shape(self) -> bool:
        return self.is_total

    @property
    def axis_count(self) -> int:
        """How many axes it reduces, from `axis` on."""
        return 1

    @property
    def named_axes(self) -> Sequence[int]:
        return self.axes or ([] if self.axis == ALL_AXES else [self.axis])

    @property
    def reduced_axes(self) -> Sequence[int]:
        """In order, and counted from the start."""
        rank = self.input.type.rank
        if self.axes:
            return sorted(axis % rank for axis in self.axes)
        if self.axis == ALL_AXES:
            return range(rank)
        return range(self.axis % rank, rank)[: self.axis_count]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        sizes, reduced = operands[0], self.reduced_axes
        kept = (k for k in range(len(sizes)) if self.keepdims or k not in reduced)
        return tuple([1 if k in reduced else sizes[k] for k in kept])

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (sizes,) = operands
        if faults := list(faulty_axes(self.named_axes, len(sizes))):
            yield from faults
        elif not self.allows_empty:
            message = f"cannot take the {self.builtin} of no elements: the shape is {holes(sizes)}"
            pairs = [((sizes[k],), (0,)) for k in self.reduced_axes]
            yield Requirement("ne", pairs, message, one_by_one(sizes), only_if_reached=True)

    def element(self, at: Index, read: Reader) -> Value:
        def step(inner: Index, so_far: Sequence[Value]) -> list[Value]:
            return [self.combine(read, so_far[0], self._input_at(at, inner, read))]

        merge = None if type(self).merge is Reduction.merge else self.merge
        return read.reduce(self._extents(read), at, [self.identity], step, merge=merge)[0]

    def _extents(self, read: Reader) -> Sizes:
        return tuple([read.sizes(self.input)[k] for k in self.reduced_axes])

    def _input_at(self, at: Index, inner: Index, read: Reader) -> Value:
        """The input's element for the result's position `at`, and `inner` on the reduced axes."""
        position = list(at)
        for axis, each in zip(self.reduced_axes, inner, strict=True):
            if self.keepdims:
                position[axis] = each
            else:
                position.insert(axis, each)
        return read(self.input, tuple(position))

    def pull_back(self, g: Tensor, y: Tensor, *operands: Tensor) -> Sequence[Contribution]:
        """`gradient` sees `g` and `y` with the reduced axes kept, so that they fit the input."""
        if y.rank and not self.keepdims:
            g, y = g.with_new_axes(self.reduced_axes), y.with_new_axes(self.reduced_axes)
        (each,) = super().pull_back(g, y, *operands)
        return [each if each is None or callable(each) else each.broadcast_to(*operands)]


class _Extreme(Reduction):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        """The elements that tie share it equally."""
        is_chosen = x == y
        return g / is_chosen.sum(self.reduced_axes, keepdims=True) * is_chosen


class Max(_Extreme, name="toy.max", builtin="max", identity=-inf):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, "ogt", so_far, element)


class Min(_Extreme, name="toy.min", builtin="min", identity=inf):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, "olt", so_far, element)


class Sum(Reduction, name="toy.sum", builtin="sum", identity=0.0, allows_empty=True):
    """With a `span` it adds over that many adjacent axes, as a sum of sums does."""

    span = Int(default=1)

    @property
    def axis_count(self) -> int:
        return self.span

    def verify(self) -> None:
        super().verify()
        self.require(self.span > 0, "must span at least one axis")

    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return read.emit(arith.AddF(so_far, element, fastmath="reassoc"))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return g


class Mean(Sum, name="toy.mean", builtin="mean"):
    def element(self, at: Index, read: Reader) -> Value:
        sizes = [read.number(read.measure(size)) for size in self._extents(read) or (1,)]
        number = reduce(lambda a, b: read.emit(arith.MulF(a, b)), sizes)
        return read.emit(arith.DivF(super().element(at, read), number))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return reduce(lambda share, axis: share / x.dim(axis), self.reduced_axes, g)


class Prod(Reduction, name="toy.prod", builtin="prod", identity=1.0, allows_empty=True):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return read.emit(arith.MulF(so_far, element, fastmath="reassoc"))

    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        """The product of all the others. `y / x` would be wrong at 0, and where `y` underflows."""
        if not x.rank:
            return g
        order = [*self.reduced_axes, *(k for k in range(x.rank) if k not in self.reduced_axes)]
        moved = x.transposed(order)
        rows, build = moved.flattened(len(self.reduced_axes)), x.build
        count, ones = rows.sizes[0], build.zeros(rows.sizes) + 1

        def running(place: Callable[[Value], int | Value], back: int) -> Tensor:
            """For each row, the product of those that come before it in some direction."""

            def step(i: Value, products: Tensor) -> Tensor:
                earlier = build.add(place(i), back)
                return products.updated(place(i), products[earlier] * rows[earlier])

            return ones.looped(1, count, step)

        last = build.add(count, -1)
        others = running(lambda i: i, -1) * running(lambda i: build.subtract(last, i), 1)
        return g * others.reshaped(moved.sizes).transposed([*map(order.index, range(x.rank))])


class Search(Reduction, stepwise=True):
    """The position of the first best element, or of the first NaN.

    It finds the best, and then the least position that has it. Unlike one loop that tracks both,
    each of those may run in any order, and so in vectors and on threads.
    """

    beats: ClassVar[str] = ""

    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, self.beats, so_far, element)

    def element(self, at: Index, read: Reader) -> Value:
        best, extents = super().element(at, read), self._extents(read)

        def step(inner: Index, first: Sequence[Value]) -> list[Value]:
            element = self._input_at(at, inner, read)
            is_best = read.emit(arith.CmpF(element, best, predicate="oeq"))
            is_nan = read.emit(arith.CmpF(element, element, predicate="uno"))
            is_found = read.emit(arith.OrI(is_best, is_nan))
            here = read.flat_position(inner, extents)
            found = read.emit(arith.Select(is_found, read.number(here), read.constant(inf)))
            is_earlier = read.emit(arith.CmpF(first[0], found, predicate="olt"))
            return [read.emit(arith.Select(is_earlier, first[0], found))]

        return read.reduce(extents, at, [inf], step)[0]


class ArgMax(Search, name="toy.argmax", builtin="argmax", identity=-inf, beats="ogt"):
    pass


class ArgMin(Search, name="toy.argmin", builtin="argmin", identity=inf, beats="olt"):
    pass


class MatMul(Broadcasting, name="toy.matmul", builtin="matmul", has_inner_loop=True):
    """The product of vectors and matrices, as NumPy's.

    Axes before the last two make a *batch* of matrices, and broadcast.
    """

    syntax = " $lhs, $rhs attr-dict : $types"
    verb = "take the matrix product of"

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)
    types = OneTypeOrSignature()

    def leading(self, operands: Sequence[Sizes]) -> Sequence[Sizes]:
        return [sizes[:-2] for sizes in operands]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        lhs, rhs = (sizes[-2:] for sizes in operands)
        return super().sizes(operands) + lhs[:-1] + rhs[1:]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (lhs, rhs), shown = operands, one_by_one(*operands)
        start = f"cannot take the matrix product of shapes {holes(lhs)} and {holes(rhs)}"
        if not (lhs and rhs):
            yield Requirement.never(f"{start}: each must have rank 1 or more", shown)
            return
        which = "first" if len(rhs) <= 2 else "last but one"
        message = f"{start}: the last size of one must be the {which} of the other"
        yield Requirement("eq", [(lhs[-1:], rhs[-2:][:1])], message, shown)
        yield from super().requirements(operands)

    def element(self, at: Index, read: Reader) -> Value:
        lhs, rhs = self.lhs.type.shape, self.rhs.type.shape
        batch = at[: max(len(lhs), len(rhs), 2) - 2]
        row = (at[len(batch)],) if len(lhs) > 1 else ()
        column = at[len(batch) + len(row) :]

        def step(inner: Index, so_far: Sequence[Value]) -> list[Value]:
            left = read(self.lhs, broadcast_position(lhs[:-2], batch) + row + inner)
            right = read(self.rhs, broadcast_position(rhs[:-2], batch) + inner + column)
            term = read.emit(arith.MulF(left, right, fastmath="contract"))
            return [read.emit(arith.AddF(so_far[0], term, fastmath="reassoc,contract"))]

        return read.reduce(read.sizes(self.lhs)[-1:], at, [0.0], step)[0]

    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        """For matrices it is `g @ transpose(b)` and `transpose(a) @ g`."""
        if a.rank == b.rank == 1:
            return g * b, g * a
        if b.rank == 1:
            column = g.with_new_axes([g.rank])
            return column * b, g @ a if a.rank == 2 else (column * a).summed_to(b)
        if a.rank == 1:
            row, outer = g.with_new_axes([g.rank - 1]), a.with_new_axes([1])
            return (row * b).sum([-1]).summed_to(a), outer * row
        if b.rank == 2 < a.rank:  # One long product needs no matrix for each of the batch.
            return g @ _swapped(b), _swapped(a.flattened(a.rank - 1)) @ g.flattened(g.rank - 1)
        return (g @ _swapped(b)).summed_to(a), (_swapped(a) @ g).summed_to(b)


def _swapped(x: Tensor) -> Tensor:
    return x.transposed([*range(x.rank - 2), x.rank - 1, x.rank - 2])
