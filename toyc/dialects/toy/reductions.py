"""Operations that combine all the elements of a tensor into one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import ClassVar

from toyc.dialects import arith
from toyc.dialects.toy.base import Index, Reader, Requirement, Sizes, holes, one_by_one
from toyc.dialects.toy.elementwise import extreme
from toyc.dialects.toy.shaping import OneInput
from toyc.ir.core import Value


class Reduction(OneInput):
    """The order in which elements are combined is the compiler's to choose."""

    identity: ClassVar[float] = 0.0
    """The value that `combine` leaves any other unchanged with."""
    allows_empty: ClassVar[bool] = False

    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        raise NotImplementedError

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return ()

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (sizes,) = operands
        if not self.allows_empty:
            message = f"cannot take the {self.builtin} of no elements: the shape is {holes(sizes)}"
            pairs = [((size,), (0,)) for size in sizes]
            yield Requirement("ne", pairs, message, one_by_one(sizes), only_if_reached=True)

    def element(self, at: Index, read: Reader) -> Value:
        return read.reduce(self.input, self.identity, lambda a, b: self.combine(read, a, b))


class Max(Reduction, name="toy.max", builtin="max", identity=-inf):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, "ogt", so_far, element)


class Min(Reduction, name="toy.min", builtin="min", identity=inf):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return extreme(read, "olt", so_far, element)


class Sum(Reduction, name="toy.sum", builtin="sum", identity=0.0, allows_empty=True):
    def combine(self, read: Reader, so_far: Value, element: Value) -> Value:
        return read.emit(arith.AddF(so_far, element, fastmath="reassoc"))
