"""Finds the values that have some property, even where loops carry them round.

A rule says which operands must have the property for an operation's result to have it. For what a
loop or a branch defines, every value that flows into it must. That is circular in a loop, so the
analysis is *optimistic*: it assumes the property of every candidate, and then withdraws it from
whatever depends on a value that lacks it, until nothing changes. What is left is the greatest
fixed point.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from toyc.analysis.flows import destinations, passed
from toyc.ir import Operation, Value

Rule = Callable[[Operation], Sequence[Value] | None]
"""Gives the operands that must have the property, or `None` if even that would not be enough."""


def proved(
    ops: Iterable[Operation], rule: Rule, given: Iterable[Value] = ()
) -> dict[Value, list[Value]]:
    """The values that have the property, each with those that it has it from."""
    sources: dict[Value, list[Value]] = {value: [] for value in given}
    for op in ops:
        if len(op.results) == 1 and (operands := rule(op)) is not None:
            sources[op.result] = list(operands)
        for value, *targets in zip(passed(op), *destinations(op), strict=True):
            for target in targets:
                sources.setdefault(target, []).append(value)
    dependents: dict[Value, list[Value]] = {}
    for value, parts in sources.items():
        for part in parts:
            dependents.setdefault(part, []).append(value)
    refuted = [value for value in dependents if value not in sources]
    while refuted:
        for value in dependents.pop(refuted.pop(), ()):
            sources.pop(value, None)
            refuted.append(value)
    return sources
