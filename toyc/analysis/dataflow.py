"""A solver for forward dataflow analyses, which finds one *fact* about each value.

Facts form a *lattice*: any two have a `join`, the most precise fact that covers both, and `top`
covers everything. The solver is optimistic. A value has no fact until something flows into it, and
a block counts only once a branch can reach it. Facts then only rise, until none changes: that is a
*fixed point*. It is *sparse*, because a new fact goes straight to the users of its value.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from toyc.analysis.flows import destinations, incoming, passed
from toyc.dialects import scf
from toyc.ir import Block, Function, Module, Operation, Value
from toyc.ir.builtin import Fork

Fact = TypeVar("Fact")

MAX_RISES = 64
"""A fact that has risen this often jumps to the top, so that any lattice ends: *widening*."""


class Lattice(NamedTuple, Generic[Fact]):
    """`top` is the fact that says nothing, and `join(a, b)` covers both. `==` compares facts."""

    top: Fact
    join: Callable[[Fact, Fact], Fact]


def solve(
    root: Operation,
    lattice: Lattice[Fact],
    transfer: Callable[[Operation, Sequence[Fact]], Fact],
    decide: Callable[[Fact], bool | None] = lambda fact: None,
) -> dict[Value, Fact]:
    """The fact for each value in a function or module. A value that is never computed has none.

    `transfer(op, facts)` gives that of an operation's one result, from those of its operands. The
    solver follows loops and branches itself. `decide` may tell from the fact of a branch's
    condition that it is always true, or always false.
    """
    return _Solver(lattice, transfer, decide).run(root)


class _Solver(Generic[Fact]):
    def __init__(
        self,
        lattice: Lattice[Fact],
        transfer: Callable[[Operation, Sequence[Fact]], Fact],
        decide: Callable[[Fact], bool | None],
    ) -> None:
        self.lattice, self.transfer, self.decide = lattice, transfer, decide
        self.facts: dict[Value, Fact] = {}
        self.rises: Counter[Value] = Counter()
        self.reached: set[Block] = set()
        self.pending: dict[Operation, None] = {}

    def run(self, root: Operation) -> dict[Value, Fact]:
        if not isinstance(root, (Function, Module)):
            raise TypeError(f"a dataflow analysis needs a function or a module, not '{root.name}'")
        self._enter(root, range(len(root.regions)))
        while self.pending:
            op, _ = self.pending.popitem()
            if op.parent in self.reached and all(value in self.facts for value in op.operands):
                self._visit(op, [self.facts[value] for value in op.operands])
        return self.facts

    def _visit(self, op: Operation, facts: list[Fact]) -> None:
        for targets in destinations(op):
            self._flow(passed(op), targets)
        if op.successors:
            for way in self._ways(op, facts, len(op.successors)):
                target, given = op.successors[way], op.forwarded(way)
                self._flow(given, target.arguments)
                self._know_nothing_of(target.arguments[len(given) :])
                self._reach(target)
        elif op.regions:
            self._enter(op, self._ways(op, facts, len(op.regions)))
            self._know_nothing_of(result for result in op.results if not incoming(result))
        elif len(op.results) == 1:
            self._raise(op.result, self.transfer(op, facts))
        else:
            self._know_nothing_of(op.results)

    def _ways(self, op: Operation, facts: list[Fact], count: int) -> Iterable[int]:
        """The successors or regions that may run. A condition chooses the first or the second."""
        known = self.decide(facts[0]) if isinstance(op, (Fork, scf.If)) else None
        return range(count) if known is None else [0 if known else 1]

    def _enter(self, op: Operation, regions: Iterable[int]) -> None:
        for entry in (block for each in regions for block in op.regions[each].blocks[:1]):
            self._know_nothing_of(value for value in entry.arguments if not incoming(value))
            self._reach(entry)

    def _reach(self, block: Block) -> None:
        if block not in self.reached:
            self.reached.add(block)
            self.pending.update(dict.fromkeys(reversed(list(block))))

    def _flow(self, sources: Sequence[Value], targets: Sequence[Value]) -> None:
        for source, target in zip(sources, targets, strict=False):
            self._raise(target, self.facts[source])

    def _know_nothing_of(self, values: Iterable[Value]) -> None:
        for value in values:
            self._raise(value, self.lattice.top)

    def _raise(self, value: Value, fact: Fact) -> None:
        if value in self.facts:
            old, top = self.facts[value], self.lattice.top
            fact = top if old == top else self.lattice.join(old, fact)
            if fact == old:
                return
            self.rises[value] += 1
            fact = top if self.rises[value] > MAX_RISES else fact
        self.facts[value] = fact
        self.pending.update(value.users)
