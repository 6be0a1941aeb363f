"""Which of a Toy program's numbers are whole, and could be computed with integers instead.

Toy has only `f64`, so `dim(a, 0) - 1` is a subtraction of floats. It gives the same in integers
provided that nothing is rounded, and an `f64` holds every whole number up to 2^53. So this works
out an interval for each sum and product of sizes, induction variables and constants.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from toyc.analysis.invariants import proved
from toyc.dialects import arith, scf, tensor, toy
from toyc.ir import Operation, Value

Interval = tuple[int, int]
ANY_WHOLE: Interval = (-toy.MAX_WHOLE, toy.MAX_WHOLE)
_ANY_SIZE: Interval = (0, toy.ADDRESSABLE_BYTES)

_MAX_ITERATIONS = 1 << 50
"""A loop would need two weeks to count this far, at a nanosecond a step."""

_RANK_0 = toy.tensor()

Arithmetic = toy.Add | toy.Sub | toy.Mul | toy.Neg


class WholeNumbers:
    def __init__(self, ops: Sequence[Operation]) -> None:
        self.intervals: dict[Value, Interval] = {}
        """For an `index`, and for a tensor that is built by arithmetic on whole numbers."""
        for op in ops:
            if isinstance(op, scf.For):
                (low, start), (_, end) = self.interval(op.lower), self.interval(op.upper)
                reach = _MAX_ITERATIONS * (arith.known_integer(op.step) or toy.MAX_WHOLE)
                self.intervals[op.induction_variable] = low, min(end, start + reach)
            elif len(op.results) == 1 and (found := self._interval_of(op)):
                self.intervals[op.result] = found
        self.integers = proved(ops, self._is_integer_if)
        """The numbers that an `index` can stand in for, each with those that it is made from."""

    def interval(self, whole: Value) -> Interval:
        return self.intervals.get(whole, ANY_WHOLE)

    def is_exact(self, op: Operation) -> bool:
        """Whether arithmetic on whole operands certainly does not round."""
        return max(map(abs, self.bounds_of(op))) <= toy.MAX_WHOLE

    def bounds_of(self, op: Operation) -> Interval:
        """The bounds of an operation's true result, before any rounding."""
        operands = list(map(self.interval, op.operands))
        if isinstance(op, toy.Neg):
            ends = [-a for a in operands[0]]
        elif isinstance(op, toy.Mul):
            ends = [a * b for a, b in product(*operands)]
        else:
            ends = [a + b if isinstance(op, toy.Add) else a - b for a, b in product(*operands)]
        return min(ends), max(ends)

    def _interval_of(self, op: Operation) -> Interval | None:
        if isinstance(op, (tensor.Dim, toy.Arange)):
            return _ANY_SIZE
        if isinstance(op, (toy.FromIndex, toy.ToIndex)):
            low, high = self.interval(op.input)
            return (max(low, 0), high) if getattr(op, "role", "") == "size" else (low, high)
        if isinstance(op, Arithmetic):
            is_whole = all(operand in self.intervals for operand in op.operands)
            return self.bounds_of(op) if is_whole and self.is_exact(op) else None
        known = (
            arith.known_integer(op.result) if isinstance(op, arith.Constant) else whole_constant(op)
        )
        return None if known is None else (known, known)

    def _is_integer_if(self, op: Operation) -> Sequence[Value] | None:
        """A product or a negation is left out, because it may be -0, which no integer is."""
        if op.result.type != _RANK_0:
            return None
        if isinstance(op, toy.FromIndex) or whole_constant(op) is not None:
            return []
        if isinstance(op, toy.SameShape):
            return [op.value]
        if isinstance(op, (toy.Add, toy.Sub)) and (self.is_exact(op) or is_step(op)):
            return op.operands
        return None

    def has_no_fraction_if(self, op: Operation) -> Sequence[Value] | None:
        """However sums and products of whole numbers round, they stay whole or become infinite."""
        is_arithmetic = isinstance(op, Arithmetic) and op.result.type == _RANK_0
        return op.operands if is_arithmetic else self._is_integer_if(op)


def whole_constant(op: object) -> int | None:
    if not isinstance(op, toy.Constant) or op.result.type != _RANK_0:
        return None
    number = op.value[0].value
    is_whole = number % 1 == 0 and abs(number) <= toy.MAX_WHOLE and str(number) != "-0.0"
    return int(number) if is_whole else None


def is_step(op: toy.Add | toy.Sub) -> bool:
    """`x + 1` or `x - 1`. In `f64` it stops at 2^53, and an integer can be made to do the same."""
    steps = op.operands if isinstance(op, toy.Add) else op.operands[1:]
    return any(whole_constant(each.owner) == 1 for each in steps)
