"""Activity analysis: which values a gradient has to pass through.

A value is *varied* if it depends on an input that is differentiated by, and *useful* if the output
depends on it. Only one that is both is *active*, and needs an adjoint. In `sum((x @ w) * (x > 0))`,
differentiated by `w`, neither `x` nor the comparison is active, so no work is spent on them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toyc.analysis.flows import destinations, passed
from toyc.dialects import toy
from toyc.ir import Operation, Value
from toyc.ir.interfaces import RegionBranch
from toyc.ir.types import IntegerType

_Graph = dict[Value, list[Value]]


class Activity:
    def __init__(self, ops: Iterable[Operation], inputs: Sequence[Value], output: Value) -> None:
        onward: _Graph = {}
        backward: _Graph = {}
        for op in ops:
            for source, target in _dependences(op):
                # A pop must find what its push left, so a tape is active everywhere or nowhere.
                is_tape = source.type == target.type == toy.TAPE
                edges = [(source, target), (target, source)] if is_tape else [(source, target)]
                for a, b in edges:
                    onward.setdefault(a, []).append(b)
                    backward.setdefault(b, []).append(a)
        self.active = _reached(inputs, onward) & _reached([output], backward)

    def __contains__(self, value: Value) -> bool:
        return value in self.active

    def operands_of(self, op: Operation) -> list[Value]:
        """The operands to whose adjoints an operation contributes."""
        return [a for a, b in _dependences(op) if a in self.active and b in self.active]


def _dependences(op: Operation) -> list[tuple[Value, Value]]:
    """Each operand, with each value that a small change in it can change."""
    if targets := destinations(op):
        return [pair for each in targets for pair in zip(passed(op), each, strict=True)]
    operands = op.varies_with if isinstance(op, toy.ToyOp) else op.operands
    if op.regions and not isinstance(op, RegionBranch):
        operands = [value for inner in op.walk() for value in inner.operands]
    return [(a, b) for b in filter(_is_smooth, op.results) for a in filter(_is_smooth, operands)]


def _is_smooth(value: Value) -> bool:
    """Sizes, subscripts and conditions only jump."""
    return not isinstance(value.type.element, IntegerType)


def _reached(starts: Sequence[Value], graph: _Graph) -> set[Value]:
    found, pending = set(starts), list(starts)
    while pending:
        pending += (new := set(graph.get(pending.pop(), ())) - found)
        found |= new
    return found
