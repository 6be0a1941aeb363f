"""Emits run-time checks on sizes, and remembers what they have established.

After `a + b` has been checked, the two lengths are known to be equal for the rest of the block. So
sizes are kept in classes of equal ones (a *union-find*), and `a * b` then needs no check. Range
analysis is told of each check too, and is asked before the next one is made.
"""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

from toyc.analysis.ranges import Ranges
from toyc.dialects import arith, math, tensor, toy
from toyc.dialects.structured import Size, Sizes, sizes_of
from toyc.dialects.toy import Requirement
from toyc.dialects.toy.sizing import MAX_WHOLE, ROLES
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.builtin import Function
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import F64, I1, I64, INDEX
from toyc.transforms.group import measure

_NATURAL = ", not negative and at most 2^53"


class Facts:
    """What the checks so far in one block have shown. New operations go where `builder` is."""

    def __init__(self, builder: Builder, outer: Facts | None = None) -> None:
        """It starts from all that is known in the block around it, and adds nothing to that."""
        self.builder = builder
        self.traced: dict[Value, Sizes] = outer.traced if outer else {}
        """The sizes of tensors in terms of earlier values. These hold in every block."""
        self.ranges: Ranges = outer.ranges if outer else Ranges()
        self.memo: ChainMap[object, Any] = outer.memo.new_child() if outer else ChainMap()
        """What has been computed or tested, under a key that starts with what kind of thing it
        is."""

    @contextmanager
    def inside(self, builder: Builder) -> Iterator[Facts]:
        """For a nested block. It may not run, so what it learns stays inside it."""
        with self.ranges.scope():
            yield Facts(builder, self)

    # Sizes.

    def sizes(self, value: Value) -> Sizes:
        if value.type == INDEX and value not in self.traced:
            return self.simplest((self.canonical(value),))
        return self.simplest(self.traced.get(value) or sizes_of(value))

    def canonical(self, index: Value) -> Size:
        """The one size that stands for every way of computing the same number."""
        expr = self.ranges.expression(index)
        if expr.known is not None and expr.known >= 0:
            return expr.known
        if isinstance(expr.atom, Value):
            return self.traced.get(expr.atom, (expr.atom,))[0]
        first: Value = self.memo.setdefault(("expression", expr), index)
        return first

    def expression(self, size: Size) -> AffineExpr:
        return self.ranges.expression(size if isinstance(size, int) else self.value(size))

    def is_at_most(self, lhs: Size, rhs: Size) -> bool:
        return self.ranges.proves_at_most(self.expression(lhs), self.expression(rhs))

    def assume_at_most(self, lhs: Size, rhs: Size, margin: int = 0) -> None:
        self.ranges.assume_at_most(self.expression(lhs) + margin, self.expression(rhs))

    def least(self, a: Size, b: Size) -> Size:
        return (
            a
            if self.is_at_most(a, b)
            else b
            if self.is_at_most(b, a)
            else self._once(arith.MinSI, a, b)
        )

    def greatest(self, a: Size, b: Size) -> Size:
        return (
            a
            if self.is_at_most(b, a)
            else b
            if self.is_at_most(a, b)
            else self._once(arith.MaxSI, a, b)
        )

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
        if key not in self.memo:
            self.memo[key] = self.builder.emit(kind(self.value(a), self.value(b)))
        result: Value = self.memo[key]
        return result

    def is_new(self, *key: Hashable) -> bool:
        """True the first time only, so that a test is made once."""
        is_new = key not in self.memo
        self.memo[key] = True
        return is_new

    def simplest(self, sizes: Sizes) -> Sizes:
        return tuple(map(self._representative, sizes))

    def _representative(self, size: Size) -> Size:
        while ("equal", size) in self.memo:
            size = self.memo["equal", size]
        return size

    # Checks.

    def establish(self, requirement: Requirement) -> None:
        predicate = requirement.predicate
        pairs = [pair for pair in requirement.undecided if self.is_new(predicate, *pair)]
        if requirement.violated:
            self.check([arith.constant(self.builder, False, I1)], requirement)
        elif pairs:
            self.check(
                [self._test(predicate, *map(self.product, pair)) for pair in pairs], requirement
            )
        for lhs, rhs in pairs:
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
            self.memo["equal", other] = kept
            self.assume_at_most(other, kept)
            self.assume_at_most(kept, other)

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
        emit(toy.Check(self.combined(arith.AndI, tests), [number], message=_not_whole(role)))
        if role == "slice":
            capped = emit(arith.MinNumF(size, arith.constant(self.builder, MAX_WHOLE)))
            number = emit(math.CopySign(capped, number))
        index = emit(arith.IndexCast(emit(arith.FPToSI(number, type=I64)), type=INDEX))
        if not is_signed:
            self.assume_at_most(0, index)
        return index

    def whole_index(self, index: Value, role: str) -> Value:
        """The same for a number that is an integer already."""
        if role in ("size", "seed") and not self.is_at_most(0, index):
            is_valid = self.compare("sge", index, 0)
            self.builder.insert(toy.Check(is_valid, [index], message=_not_whole(role)))
            self.assume_at_most(0, index)
        return index

    def compare(self, predicate: str, lhs: Size, rhs: Size) -> Value:
        return self.builder.emit(arith.CmpI(self.value(lhs), self.value(rhs), predicate=predicate))

    def combined(self, kind: type[Operation], values: Iterable[Value]) -> Value:
        return reduce(lambda a, b: self.builder.emit(kind(a, b)), values)

    def product(self, sizes: Sizes) -> Value:
        return self.combined(arith.MulI, [self.value(size) for size in sizes or (1,)])

    def value(self, size: Size) -> Value:
        if isinstance(size, Value):
            return size
        if ("value", size) not in self.memo:
            self.name(size, measure(self.builder, size))
        value: Value = self.memo["value", size]
        return value

    def name(self, size: Size, value: Value) -> None:
        """Use `value` for a size from here on."""
        self.memo["value", size] = value
        if isinstance(size, tuple):
            self.traced[value] = (size,)


def _not_whole(role: str) -> str:
    limits = {"size": _NATURAL, "seed": _NATURAL, "slice": ""}.get(role, " within 2^53 of zero")
    return f"{ROLES[role]} must be a whole number{limits}, but this is {{}}"


def may_be_one(size: Size) -> bool:
    """An argument's unknown size never is: a caller with a 1 gets code whose type says so."""
    if isinstance(size, tuple):
        return not (
            isinstance(size[0].owner, Block) and isinstance(size[0].owner.parent_op, Function)
        )
    return isinstance(size, Value) or size == 1
