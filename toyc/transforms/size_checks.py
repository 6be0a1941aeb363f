"""Emits run-time checks on sizes, and remembers what they have established.

After `a + b` has been checked, the two lengths are known to be equal for the rest of the block. So
sizes are kept in classes of equal ones (a *union-find*), and `a * b` then needs no check.
"""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable
from functools import reduce

from toyc.dialects import arith, math, tensor, toy
from toyc.dialects.structured import Size, Sizes, sizes_of
from toyc.dialects.toy import Requirement
from toyc.dialects.toy.sizing import MAX_WHOLE, ROLES
from toyc.ir.builder import Builder
from toyc.ir.builtin import Function
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import F64, I1, I64, INDEX
from toyc.transforms.group import measure


class Facts:
    """What the checks so far in one block have shown. New operations go where `builder` is."""

    def __init__(self, builder: Builder, traced: dict[Value, Sizes]) -> None:
        self.builder = builder
        self.traced = traced
        """The sizes of tensors in terms of earlier values. These hold in every block."""
        self.ranges: dict[tuple[Hashable, Size], tuple[int | Value, Size]] = {}
        """Where a subscript starts on an axis of some size, and how much it takes."""
        self._equal_to: dict[Size, Size] = {}
        self._tested: set[tuple[str, Sizes, Sizes]] = set()
        self._measured: dict[Size, Value] = {}

    def sizes(self, value: Value) -> Sizes:
        return self.simplest(self.traced.get(value) or sizes_of(value))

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
        """Keep the one of which more is known, but never 1: that would seem to broadcast."""
        kept, other = sorted((a, b), key=lambda size: (not isinstance(size, int), may_be_one(size)))
        if kept not in (other, 1) and not isinstance(other, int):
            self._equal_to[other] = kept

    def can_become(self, size: Size, target: Size) -> Value:
        allowed = [target, 1] if may_be_one(size) else [target]
        return self.combined(arith.OrI, [self.compare("eq", size, each) for each in allowed])

    def scalar(self, number: Value) -> Value:
        return number if number.type == F64 else self.builder.emit(tensor.Extract(number))

    def whole_number(self, number: Value, role: str, is_whole: bool = False) -> Value:
        """Check an `f64`, and give it as an `index`. The bound of a slice may be of any size."""
        emit, is_signed = self.builder.emit, role not in ("size", "seed")
        most = sys.float_info.max if role == "slice" else MAX_WHOLE
        size = emit(math.AbsF(number)) if is_signed else number
        tests = [emit(arith.CmpF(size, arith.constant(self.builder, most), predicate="ole"))]
        if not is_whole:
            tests.append(emit(arith.CmpF(number, emit(math.Floor(number)), predicate="oeq")))
        if not is_signed:
            tests.append(emit(arith.CmpF(number, arith.constant(self.builder, 0), predicate="oge")))
        limits = " within 2^53 of zero" if is_signed else ", not negative and at most 2^53"
        message = (
            f"{ROLES[role]} must be a whole number{limits * (role != 'slice')}, but this is {{}}"
        )
        emit(toy.Check(self.combined(arith.AndI, tests), [number], message=message))
        if role == "slice":
            capped = emit(arith.MinNumF(size, arith.constant(self.builder, MAX_WHOLE)))
            number = emit(math.CopySign(capped, number))
        return emit(arith.IndexCast(emit(arith.FPToSI(number, type=I64)), type=INDEX))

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
        return not (
            isinstance(size[0].owner, Block) and isinstance(size[0].owner.parent_op, Function)
        )
    return isinstance(size, Value) or size == 1
