"""Operations that combine many elements into one: reductions, and the matrix product."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from math import inf
from typing import ClassVar

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.elementwise import OneTypeOrSignature, extreme
from toyc.dialects.toy.shaping import OneInput
from toyc.dialects.toy.sizes import Requirement, holes, no_such_axis, one_by_one
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Value
from toyc.ir.fields import Operand
from toyc.ir.properties import Flag, Int

_ALL_AXES = 1 << 62


class Reduction(OneInput, has_inner_loop=True):
    """Over one axis or all. The order in which elements are combined is the compiler's choice."""

    identity: ClassVar[float] = 0.0
    """The result for no elements. Merging it with another result leaves that unchanged."""
    allows_empty: ClassVar[bool] = False

    axis = Int(default=_ALL_AXES)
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
        return self.axis == _ALL_AXES and not self.keepdims

    @property
    def ignores_shape(self) -> bool:
        return self.is_total

    @property
    def axis_count(self) -> int:
        """How many axes it reduces, from `axis` on."""
        return 1

    def _reduced(self, rank: int) -> Sequence[int]:
        if self.axis == _ALL_AXES:
            return range(rank)
        return range(self.axis % rank, rank)[: self.axis_count]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        sizes, reduced = operands[0], self._reduced(len(operands[0]))
        kept = (k for k in range(len(sizes)) if self.keepdims or k not in reduced)
        return tuple([1 if k in reduced else sizes[k] for k in kept])

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (sizes,) = operands
        if self.axis != _ALL_AXES and (fault := no_such_axis(self.axis, len(sizes))):
            yield Requirement.never(fault)
        elif not self.allows_empty:
            message = f"cannot take the {self.builtin} of no elements: the shape is {holes(sizes)}"
            pairs = [((sizes[k],), (0,)) for k in self._reduced(len(sizes))]
            yield Requirement("ne", pairs, message, one_by_one(sizes), only_if_reached=True)

    def element(self, at: Index, read: Reader) -> Value:
        def step(inner: Index, so_far: Sequence[Value]) -> list[Value]:
            return [self.combine(read, so_far[0], self._input_at(at, inner, read))]

        merge = None if type(self).merge is Reduction.merge else self.merge
        return read.reduce(self._extents(read), at, [self.identity], step, merge=merge)[0]

    def _extents(self, read: Reader) -> Sizes:
        return tuple([read.sizes(self.input)[k] for k in self._reduced(self.input.type.rank)])

    def _input_at(self, at: Index, inner: Index, read: Reader) -> Value:
        if self.axis == _ALL_AXES:
            return read(self.input, inner)
        k = self.axis % self.input.type.rank
        return read(self.input, (*at[:k], *inner, *at[k + self.keepdims * len(inner) :]))


class Max(Reduction, name="toy.max", builtin="max", identity=-inf):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, "ogt", so_far, element)


class Min(Reduction, name="toy.min", builtin="min", identity=inf):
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


class Mean(Sum, name="toy.mean", builtin="mean"):
    def element(self, at: Index, read: Reader) -> Value:
        sizes = [read.number(read.measure(size)) for size in self._extents(read) or (1,)]
        number = reduce(lambda a, b: read.emit(arith.MulF(a, b)), sizes)
        return read.emit(arith.DivF(super().element(at, read), number))


class Search(Reduction):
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


class MatMul(ToyOp, name="toy.matmul", builtin="matmul", has_inner_loop=True):
    """The product of vectors and matrices, as NumPy's."""

    syntax = " $lhs, $rhs attr-dict : $types"

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)
    types = OneTypeOrSignature()

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[0][:-1] + operands[1][1:]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        lhs, rhs = operands
        start = f"cannot take the matrix product of shapes {holes(lhs)} and {holes(rhs)}"
        if {len(lhs), len(rhs)} <= {1, 2}:
            message = f"{start}: the last size of one must be the first of the other"
            yield Requirement("eq", [(lhs[-1:], rhs[:1])], message, one_by_one(lhs, rhs))
        else:
            yield Requirement.never(f"{start}: each must have rank 1 or 2", one_by_one(lhs, rhs))

    def element(self, at: Index, read: Reader) -> Value:
        row, column = at[: self.lhs.type.rank - 1], at[self.lhs.type.rank - 1 :]

        def step(inner: Index, so_far: Sequence[Value]) -> list[Value]:
            factors = read(self.lhs, row + inner), read(self.rhs, inner + column)
            term = read.emit(arith.MulF(*factors, fastmath="contract"))
            return [read.emit(arith.AddF(so_far[0], term, fastmath="reassoc,contract"))]

        return read.reduce(read.sizes(self.lhs)[-1:], at, [0.0], step)[0]
