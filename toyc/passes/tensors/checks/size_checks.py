"""Emits the run-time checks on sizes and on whole numbers, unless what is known proves them."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable

from toyc.dialects import arith, math, runtime, tensor
from toyc.dialects.structured import Size
from toyc.dialects.toy.base import Requirement, may_be_one
from toyc.dialects.toy.size_values import MAX_WHOLE, ROLES
from toyc.ir import Value
from toyc.ir.types import F64, I1, I64, INDEX
from toyc.passes.tensors.checks.known_sizes import KnownSizes

_NEVER_NEGATIVE = ("size", "seed")


class Facts(KnownSizes):
    """What is known of sizes, and the checks that add to that."""

    def is_new(self, *test: Hashable) -> bool:
        """True the first time only, so that a test is made once."""
        is_new = test not in self.tested
        self.tested[test] = True
        return is_new

    def establish(self, requirement: Requirement) -> None:
        """Test what neither the types nor an earlier check have settled of a requirement."""
        predicate = requirement.predicate
        pairs = [pair for pair in requirement.undecided if self.is_new(predicate, *pair)]
        if requirement.violated:  # It is an error, but only if it is reached.
            self.check([arith.constant(self.builder, False, I1)], requirement)
        elif pairs:
            tests = [self._test(predicate, self.product(a), self.product(b)) for a, b in pairs]
            self.check(tests, requirement)
        for lhs, rhs in pairs:
            if predicate == "eq" and len(lhs) == len(rhs) == 1:
                self.assume_equal(lhs[0], rhs[0])

    def check(self, conditions: Iterable[Value], requirement: Requirement) -> None:
        """Stop with the requirement's message unless all the conditions hold."""
        condition = self.combined(arith.AndI, conditions)
        shown = [self.product(sizes) for sizes in requirement.shown]
        self.builder.insert(runtime.Check(condition, shown, message=requirement.message))

    def _test(self, predicate: str, lhs: Value, rhs: Value) -> Value:
        if predicate != "multiple":
            return self.compare(predicate, lhs, rhs)
        divisor = self.builder.emit(arith.MaxSI(rhs, self.value(1)))  # The test must not trap.
        remainder = self.builder.emit(arith.RemSI(lhs, divisor))
        tests = [self.compare("ne", rhs, 0), self.compare("eq", remainder, 0)]
        return self.combined(arith.AndI, tests)

    def can_become(self, size: Size, target: Size) -> Value:
        """Whether an axis of that size broadcasts to the target."""
        allowed = [target, 1] if may_be_one(size) else [target]
        return self.combined(arith.OrI, [self.compare("eq", size, each) for each in allowed])

    def scalar(self, number: Value) -> Value:
        """The `f64` in a tensor of rank 0."""
        return number if number.type == F64 else self.builder.emit(tensor.Extract(number))

    def whole_number(self, number: Value, role: str, is_whole: bool = False) -> Value:
        """Check an `f64`, and give it as an `index`. The bound of a slice may be of any size."""
        emit, is_signed = self.builder.emit, role not in _NEVER_NEGATIVE
        most = sys.float_info.max if role == "slice" else MAX_WHOLE
        size = emit(math.AbsF(number)) if is_signed else number
        tests = [emit(arith.CmpF(size, arith.constant(self.builder, most), predicate="ole"))]
        if not is_whole:
            tests.append(emit(arith.CmpF(number, emit(math.Floor(number)), predicate="oeq")))
        if not is_signed:
            tests.append(emit(arith.CmpF(number, arith.constant(self.builder, 0), predicate="oge")))
        emit(runtime.Check(self.combined(arith.AndI, tests), [number], message=_not_whole(role)))
        if role == "slice":
            capped = emit(arith.MinNumF(size, arith.constant(self.builder, MAX_WHOLE)))
            number = emit(math.CopySign(capped, number))
        index = emit(arith.IndexCast(emit(arith.FPToSI(number, type=I64)), type=INDEX))
        if not is_signed:
            self.assume_at_most(0, index)
        return index

    def whole_index(self, index: Value, role: str) -> Value:
        """A number that is an integer already can only be wrong by being negative."""
        if role in _NEVER_NEGATIVE and not self.is_at_most(0, index):
            is_valid = self.compare("sge", index, 0)
            self.builder.insert(runtime.Check(is_valid, [index], message=_not_whole(role)))
            self.assume_at_most(0, index)
        return index


def _not_whole(role: str) -> str:
    limits = "" if role == "slice" else " within 2^53 of zero"
    if role in _NEVER_NEGATIVE:
        limits = ", not negative and at most 2^53"
    return f"{ROLES[role]} must be a whole number{limits}, but this is {{}}"
