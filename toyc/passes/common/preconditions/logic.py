"""Builds the arithmetic and the logic of a test. What is known while compiling emits nothing."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from typing import cast

from toyc.dialects import arith, runtime
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import F64, I1, I64, INDEX, Type

Quantity = int | Value
"""A number that is known, an `index`, or an `f64` that holds a whole number."""

Truth = bool | Value

_ON_FLOATS = {"eq": "oeq", "ne": "une", "slt": "olt", "sle": "ole", "sgt": "ogt", "sge": "oge"}


def known_or_value(item: Quantity) -> Quantity:
    """A constant as its number, so that a test of it is decided while compiling."""
    known = arith.known_integer(item) if isinstance(item, Value) else None
    return item if known is None else known


class Logic:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.made: list[Operation] = []

    def emit(self, op: Operation) -> Value:
        self.made.append(op)
        return self.builder.insert(op).results[0]

    def erase_unused(self) -> None:
        for op in reversed(self.made):
            if op.parent and not op.is_used:
                op.erase()

    def value(self, item: Quantity, type: Type = INDEX) -> Value:
        if isinstance(item, Value):
            return item
        constant = arith.constant(self.builder, item, I1 if isinstance(item, bool) else type)
        self.made.append(cast(Operation, constant.owner))
        return constant

    # Numbers.

    def real(self, item: Quantity) -> Quantity:
        """As an `f64`, in which a sum or product that is too large cannot wrap round to fit."""
        if isinstance(item, int):
            return item
        return self.emit(arith.SIToFP(self.emit(arith.IndexCast(item, type=I64)), type=F64))

    def add(self, a: Quantity, b: Quantity) -> Quantity:
        if 0 in (a, b):
            return b if a == 0 else a
        return self._arithmetic(operator.add, arith.AddI, arith.AddF, a, b)

    def multiply(self, a: Quantity, b: Quantity) -> Quantity:
        if 1 in (a, b):
            return b if a == 1 else a
        return self._arithmetic(operator.mul, arith.MulI, arith.MulF, a, b)

    def least(self, a: Quantity, b: Quantity) -> Quantity:
        return self._arithmetic(min, arith.MinSI, arith.MinimumF, a, b)

    def greatest(self, a: Quantity, b: Quantity) -> Quantity:
        return self._arithmetic(max, arith.MaxSI, arith.MaximumF, a, b)

    def real_product(self, factors: Iterable[Quantity]) -> Quantity:
        return reduce(self.multiply, map(self.real, factors), cast(Quantity, 1))

    def _arithmetic(
        self,
        fold: Callable[[int, int], int],
        on_integers: type[Operation],
        on_floats: type[Operation],
        a: Quantity,
        b: Quantity,
    ) -> Quantity:
        if isinstance(a, int) and isinstance(b, int):
            return fold(a, b)
        operands = self._of_one_type(a, b)
        return self.emit((on_floats if operands[0].type == F64 else on_integers)(*operands))

    def _of_one_type(self, a: Quantity, b: Quantity) -> tuple[Value, Value]:
        type = next(each.type for each in (a, b) if isinstance(each, Value))
        return self.value(a, type), self.value(b, type)

    # Truths.

    def compare(self, a: Quantity, predicate: str, b: Quantity) -> Truth:
        """The predicate is one of `arith.cmpi`'s. Without a sign, a negative number is huge."""
        if isinstance(a, int) and isinstance(b, int):
            is_huge = predicate[0] == "u" and a < 0
            return bool(getattr(operator, predicate[-2:])(1 << 64 if is_huge else a, b))
        if a is b and predicate == "eq":
            return True
        lhs, rhs = self._of_one_type(a, b)
        if lhs.type == F64:
            return self.emit(arith.CmpF(lhs, rhs, predicate=_ON_FLOATS[predicate]))
        return self.emit(arith.CmpI(lhs, rhs, predicate=predicate))

    def all_of(self, truths: Iterable[Truth]) -> Truth:
        return self._joined(truths, arith.AndI, decided_by=False)

    def any_of(self, truths: Iterable[Truth]) -> Truth:
        return self._joined(truths, arith.OrI, decided_by=True)

    def _joined(self, truths: Iterable[Truth], kind: type[Operation], decided_by: bool) -> Truth:
        unknown: dict[Value, None] = {}
        for each in truths:
            if each is decided_by:
                return decided_by
            if isinstance(each, Value):
                unknown[each] = None
        return reduce(lambda a, b: self.emit(kind(a, b)), unknown) if unknown else not decided_by


SizeOf = Callable[[Value, int], Quantity]
"""Gives the size of one axis of a tensor or a buffer."""


class Checker(Logic):
    """Inserts the checks for one operation, in front of it unless its builder is moved."""

    def __init__(self, op: Operation, size_of: SizeOf) -> None:
        super().__init__(Builder.before(op))
        self.op = op
        self.size_of = size_of
        self.checks: list[runtime.Check] = []

    def require(self, holds: Truth, message: str, *numbers: Quantity) -> None:
        if holds is not True:
            shown = [self.value(each, F64) for each in numbers]
            check = runtime.Check(self.value(holds), shown, message=message)
            self.checks.append(self.builder.insert(check))

    def require_natural(self, numbers: Iterable[Quantity], message: str) -> None:
        for each in map(known_or_value, numbers):
            self.require(self.compare(each, "sge", 0), message, each)

    def require_in_range(
        self, whose: str, index: Quantity, axis: int, size: Quantity, unless: Truth = False
    ) -> None:
        """A comparison without sign tests both ends, since it takes a negative number as huge."""
        fits = self.compare(known_or_value(index), "ult", size)
        message = f"{whose} subscript {{}} is out of range for axis {axis}, of size {{}}"
        self.require(self.any_of([unless, fits]), message, index, size)

    def sizes(self, array: Value) -> list[Quantity]:
        return [self.size_of(array, axis) for axis in range(array.type.rank)]
