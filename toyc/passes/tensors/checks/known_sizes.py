"""What is known of sizes at one place in a function, and arithmetic on them that uses it.

After `a + b` has been checked, the two lengths are known to be equal for the rest of the block. So
sizes are kept in classes of equal ones (a *union-find*), each with one *representative*, and
`a * b` then needs no check. Range analysis is told of each check too. A number that has been
computed once is remembered, so that equal sizes come out as one value.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import reduce
from typing import Self

from toyc.analysis.ranges import Ranges
from toyc.dialects import arith
from toyc.dialects.structured import Size, Sizes, sizes_of
from toyc.dialects.toy.base import may_be_one
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import INDEX
from toyc.passes.common.group import measure


class KnownSizes:
    """New operations go where `builder` is."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.ranges = Ranges()
        self.traced: dict[Value, Sizes] = {}
        """The sizes of tensors in terms of earlier values. These hold in every block."""
        self.computed: ChainMap[object, Value] = ChainMap()
        """The value that has been made for a size, an expression or a step of arithmetic."""
        self.tested: ChainMap[Hashable, bool] = ChainMap()
        self.made_of: ChainMap[Size, frozenset[Size]] = ChainMap()
        """For the size that a broadcast gives, the sizes that it was chosen from."""
        self._equal_to: ChainMap[Size, Size] = ChainMap()

    @contextmanager
    def inside(self, builder: Builder) -> Iterator[Self]:
        """For a nested block. It may not run, so what it learns stays inside it."""
        inner = copy(self)
        inner.builder, inner.computed = builder, self.computed.new_child()
        inner.tested, inner.made_of = self.tested.new_child(), self.made_of.new_child()
        inner._equal_to = self._equal_to.new_child()
        with self.ranges.scope():
            yield inner

    # Which sizes are equal.

    def sizes(self, value: Value) -> Sizes:
        """The representatives of a tensor's sizes, or of the one size that an `index` is."""
        if value.type == INDEX and value not in self.traced:
            return (self._representative(self.canonical(value)),)
        return tuple(map(self._representative, self.traced.get(value) or sizes_of(value)))

    def canonical(self, index: Value) -> Size:
        """The one size that stands for every way of computing the same number."""
        expr = self.ranges.expression(index)
        if expr.known is not None and expr.known >= 0:
            return expr.known
        if isinstance(expr.atom, Value):
            return self.traced.get(expr.atom, (expr.atom,))[0]
        return self.computed.setdefault(expr, index)

    def _representative(self, size: Size) -> Size:
        while size in self._equal_to:
            size = self._equal_to[size]
        return size

    def assume_equal(self, a: Size, b: Size) -> None:
        """The one of which more is known represents both, but never 1: that would broadcast."""
        pair = map(self._representative, (a, b))
        kept, other = sorted(pair, key=lambda size: (not isinstance(size, int), may_be_one(size)))
        if kept not in (other, 1) and not isinstance(other, int):
            self._equal_to[other] = kept
            self.assume_at_most(other, kept)
            self.assume_at_most(kept, other)

    # Which are smaller.

    def expression(self, size: Size) -> AffineExpr:
        return self.ranges.expression(size if isinstance(size, int) else self.value(size))

    def is_at_most(self, lhs: Size, rhs: Size) -> bool:
        return self.ranges.proves_at_most(self.expression(lhs), self.expression(rhs))

    def assume_at_most(self, lhs: Size, rhs: Size, margin: int = 0) -> None:
        self.ranges.assume_at_most(self.expression(lhs) + margin, self.expression(rhs))

    # Arithmetic.

    def value(self, size: Size) -> Value:
        """A size as an `index`."""
        if isinstance(size, Value):
            return size
        if size not in self.computed:
            self.name(size, measure(self.builder, size))
        return self.computed[size]

    def name(self, size: Size, value: Value) -> None:
        """Use `value` for a size from here on."""
        self.computed[size] = value
        if isinstance(size, tuple):
            self.traced[value] = (size,)

    def least(self, a: Size, b: Size) -> Size:
        if self.is_at_most(a, b):
            return a
        return b if self.is_at_most(b, a) else self._once(arith.MinSI, a, b)

    def greatest(self, a: Size, b: Size) -> Size:
        if self.is_at_most(b, a):
            return a
        return b if self.is_at_most(a, b) else self._once(arith.MaxSI, a, b)

    def difference(self, a: Size, b: Size) -> Size:
        return a if b == 0 else self.canonical(self._once(arith.SubI, a, b))

    def sum(self, a: Size, b: Size) -> Size:
        return b if a == 0 else self.canonical(self._once(arith.AddI, a, b))

    def steps_to_cover(self, distance: Size, step: int) -> Size:
        """The quotient, rounded up. The distance must not be negative."""
        if step == 1 or distance == 0:
            return distance
        steps = self._once(arith.DivSI, self.sum(distance, step - 1), step)
        self.assume_at_most(0, steps)
        return steps

    def _once(self, kind: type[Operation], a: Size, b: Size) -> Value:
        key = kind, self.expression(a), self.expression(b)
        if key not in self.computed:
            self.computed[key] = self.builder.emit(kind(self.value(a), self.value(b)))
        return self.computed[key]

    def product(self, sizes: Sizes) -> Value:
        return self.combined(arith.MulI, [self.value(size) for size in sizes or (1,)])

    def compare(self, predicate: str, lhs: Size, rhs: Size) -> Value:
        return self.builder.emit(arith.CmpI(self.value(lhs), self.value(rhs), predicate=predicate))

    def combined(self, kind: type[Operation], values: Iterable[Value]) -> Value:
        return reduce(lambda a, b: self.builder.emit(kind(a, b)), values)
