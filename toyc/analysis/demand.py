"""Works out where in a group's loops each member would be computed, without building the loops.

Lowering asks the result for one element, which asks its operands in turn. This asks the same
questions, of the same `element` rules, and only writes down who is asked for what.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import toy
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import F64, INDEX, Type

_NOWHERE = Block()


class Demand(toy.Reader):
    """Members are added users first, starting with the group's result."""

    def __init__(self, root: toy.ToyOp) -> None:
        self.root = root
        self._around: dict[Value, frozenset[Value]] = {}
        """For each counter, those of the loops that hold its own."""
        self._follows: dict[int | Value, frozenset[Value]] = {}
        """For each position, the counters that it is computed from."""
        self.at = self._loops(root.domain.type.shape, ())
        """The position of the result's element."""
        self.asked: dict[Value, dict[toy.Index, None]] = {root.result: {self.at: None}}
        self.add(root)

    def add(self, op: toy.ToyOp) -> None:
        for at in list(self.asked.get(op.result, ())):
            op.element(at, self)

    def is_repeated(self, at: toy.Index) -> bool:
        """Whether it lies in a loop that it does not follow, which would compute it many times."""
        counters = self._counters(at)
        return not all(self._around[counter] <= counters for counter in counters)

    def is_in_a_loop(self, at: toy.Index) -> bool:
        return bool(self._counters(at))

    def fits_in_output(self, op: toy.ToyOp) -> bool:
        """Whether it is asked for only by loops over one row of the result, which can hold it."""
        row, asked = self.at[:-1], self.asked[op.result]
        return (
            op.result.type == self.root.result.type
            and self.root.domain is self.root.result
            and self.at in asked
            and all(at[:-1] == row for at in asked)
            and all(self._around.get(at[-1]) == self._counters(row) for at in asked)  # type: ignore[arg-type]
        )

    def _counters(self, at: Sequence[int | Value]) -> frozenset[Value]:
        return frozenset().union(*(self._follows.get(each, ()) for each in at))

    def _loops(self, sizes: Sequence[object], within: toy.Index) -> toy.Index:
        counters = self._counters(within)
        around = counters.union(*(self._around[counter] for counter in counters))
        at: list[int | Value] = []
        for size in sizes:
            at.append(position := 0 if size == 1 else _unknown(INDEX))
            if isinstance(position, Value):
                self._around[position], self._follows[position] = around, frozenset([position])
                around |= {position}
        return tuple(at)

    def __call__(self, operand: Value, at: toy.Index) -> Value:
        self.asked.setdefault(operand, {})[at] = None
        element = _unknown(INDEX if operand.type == INDEX else F64)
        self._follows[element] = self._counters(at)
        return element

    def emit(self, op: Operation) -> Value:
        self._follows[op.result] = self._counters(op.operands)
        return op.result

    def measure(self, size: toy.Size) -> int | Value:
        return size if isinstance(size, int) else _unknown(INDEX)

    def fold(
        self,
        over: toy.Sizes,
        at: toy.Index,
        start: Sequence[float],
        step: toy.Step,
        ordered: bool = False,
        merge: toy.Merge | None = None,
    ) -> Sequence[Value]:
        return step(self._loops(over, at), [_unknown(F64) for _ in start])


def _unknown(type: Type) -> Value:
    return Value(type, _NOWHERE)
