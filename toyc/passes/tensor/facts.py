"""What `toy-insert-checks` knows of sizes at some point, and how it tests what it does not."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from toyc.dialects import arith, toy
from toyc.dialects.toy import Requirement, Size, Sizes
from toyc.ir.builder import Builder
from toyc.ir.builtin import Function
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import I1
from toyc.passes.common.grouping import measure


class Facts:
    """What the checks so far in one block have shown. New operations go where `builder` is."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self._equal_to: dict[Size, Size] = {}
        self._tested: set[tuple[str, Sizes, Sizes]] = set()
        self._measured: dict[Size, Value] = {}

    def simplest(self, sizes: Sizes) -> Sizes:
        return tuple(map(self._representative, sizes))

    def _representative(self, size: Size) -> Size:
        while size in self._equal_to:
            size = self._equal_to[size]
        return size

    def establish(self, requirement: Requirement) -> None:
        predicate = requirement.predicate
        pairs = [pair for pair in requirement.undecided if (predicate, *pair) not in self._tested]
        if requirement.violated:
            self.check([arith.constant(self.builder, False, I1)], requirement)
        elif pairs:
            self.check(
                [self._test(predicate, *map(self.product, pair)) for pair in pairs], requirement
            )
        for lhs, rhs in pairs:
            self._tested.add((predicate, lhs, rhs))
            if predicate == "eq" and len(lhs) == len(rhs) == 1:
                self._unite(*self.simplest(lhs + rhs))

    def check(self, conditions: Iterable[Value], requirement: Requirement) -> None:
        condition = self.combined(arith.AndI, conditions)
        shown = [self.product(sizes) for sizes in requirement.shown]
        self.builder.insert(toy.Check(condition, shown, message=requirement.message))

    def _test(self, predicate: str, lhs: Value, rhs: Value) -> Value:
        if predicate != "multiple":
            return self.compare(predicate, lhs, rhs)
        divisor = self.builder.emit(arith.MaxSI(rhs, self.value(1)))
        remainder = self.builder.emit(arith.RemSI(lhs, divisor))
        return self.combined(
            arith.AndI, [self.compare("ne", rhs, 0), self.compare("eq", remainder, 0)]
        )

    def _unite(self, a: Size, b: Size) -> None:
        """Keep the one of which more is known. A 1 would stretch an axis that its type does not."""
        kept, other = sorted((a, b), key=lambda size: (not isinstance(size, int), may_be_one(size)))
        if kept not in (other, 1) and not isinstance(other, int):
            self._equal_to[other] = kept

    def compare(self, predicate: str, lhs: Size, rhs: Size) -> Value:
        return self.builder.emit(arith.CmpI(self.value(lhs), self.value(rhs), predicate=predicate))

    def combined(self, kind: type[Operation], values: Iterable[Value]) -> Value:
        return reduce(lambda a, b: self.builder.emit(kind(a, b)), values)

    def product(self, sizes: Sizes) -> Value:
        return self.combined(arith.MulI, [self.value(size) for size in sizes or (1,)])

    def value(self, size: Size) -> Value:
        if size not in self._measured:
            self._measured[size] = measure(self.builder, size)
        return self._measured[size]


def may_be_one(size: Size) -> bool:
    """An argument's unknown size never is: a caller with a 1 gets code whose type says so."""
    if isinstance(size, tuple):
        return not (isinstance(size[0].owner, Block) and isinstance(size[0].owner.holder, Function))
    return isinstance(size, Value) or size == 1
