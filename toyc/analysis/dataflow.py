"""A solver for dataflow analyses, which finds one *fact* about each value.

Facts form a *lattice*: any two have a `join`, the most precise fact that covers both, and `top`
covers everything. The solver is optimistic. A value has no fact until something flows into it, and
a block counts only once a branch can reach it. Facts then only rise, until none changes: that is a
*fixed point*. It is *sparse*, because a new fact goes straight to the users of its value.

A *forward* analysis asks what a value can be, so facts flow from operands to results. A *backward*
one asks what is needed of a value, so they flow from its uses to its definition.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, cast

from toyc.analysis.flows import destinations, incoming, passed
from toyc.dialects import scf
from toyc.ir import Block, Function, Module, Operation, Value
from toyc.ir.builtin import Fork

Fact = TypeVar("Fact")

MAX_RISES = 64
"""A fact that has risen this often jumps to the top, so that the solver ends on any lattice."""


class Lattice(NamedTuple, Generic[Fact]):
    """`top` is the fact that says nothing, and `join(a, b)` covers both. `==` compares facts.

    A backward analysis also needs a `bottom`: the fact of a value that nothing uses. Where facts
    could rise for long, `widen(old, new)` gives one that covers `new` and gets to the end sooner.
    It is used for the arguments of blocks, which every cycle passes through.
    """

    top: Fact
    join: Callable[[Fact, Fact], Fact]
    bottom: Fact | None = None
    widen: Callable[[Fact, Fact], Fact] | None = None


def solve(
    root: Operation,
    lattice: Lattice[Fact],
    transfer: Callable[[Operation, Sequence[Fact]], Fact | Sequence[Fact]],
    decide: Callable[[Fact], bool | None] = lambda fact: None,
    *,
    several: Callable[[Operation, Sequence[Fact]], Sequence[Fact]] | None = None,
    backwards: bool = False,
) -> dict[Value, Fact]:
    """The fact for each value in a function or module. A value that is never computed has none.

    `transfer(op, facts)` gives that of an operation's one result, from those of its operands.
    `several` does so with a list, for an operation that has more results; without it they get
    `top`. The solver follows loops and branches itself. `decide` may tell from the fact of a
    branch's condition that it is always true, or always false.

    With `backwards`, `transfer` is given the facts of the results, and gives a list with one for
    each operand. It is also asked about what has no result, such as a store or a `func.return`.
    """
    if not isinstance(root, (Function, Module)):
        raise TypeError(f"a dataflow analysis needs a function or a module, not '{root.name}'")
    if backwards and lattice.bottom is None:
        raise TypeError("a backward analysis needs a lattice with a bottom")
    if backwards:
        return _Backward(lattice, transfer).run(root)
    return _Forward(lattice, transfer, decide, several).run(root)


class _Solver(Generic[Fact]):
    def __init__(self, lattice: Lattice[Fact], transfer: Callable[..., Any]) -> None:
        self.lattice, self.transfer = lattice, transfer
        self.facts: dict[Value, Fact] = {}
        self.rises: Counter[Value] = Counter()
        self.pending: dict[Operation, None] = {}

    def affected_by(self, value: Value) -> Iterable[Operation]:
        """The operations to visit again when a value's fact has risen."""
        raise NotImplementedError

    def raise_fact(self, value: Value, fact: Fact) -> None:
        if value in self.facts:
            old, top = self.facts[value], self.lattice.top
            fact = top if old == top else self.lattice.join(old, fact)
            if fact == old:
                return
            if self.lattice.widen and isinstance(value.owner, Block):
                fact = self.lattice.widen(old, fact)
            self.rises[value] += 1
            fact = top if self.rises[value] > MAX_RISES else fact
        self.facts[value] = fact
        self.pending.update(dict.fromkeys(self.affected_by(value)))

    def raise_each(self, op: Operation, values: Sequence[Value], facts: Sequence[Fact]) -> None:
        if not isinstance(facts, (list, tuple)) or len(facts) != len(values):
            wanted = f"a list of {len(values)} for '{op.name}'"
            raise TypeError(f"the transfer function gives {facts!r}, where it needs {wanted}")
        for value, fact in zip(values, facts, strict=True):
            self.raise_fact(value, fact)

    def know_nothing_of(self, values: Iterable[Value]) -> None:
        for value in values:
            self.raise_fact(value, self.lattice.top)


class _Forward(_Solver[Fact]):
    def __init__(
        self,
        lattice: Lattice[Fact],
        transfer: Callable[..., Any],
        decide: Callable[[Fact], bool | None],
        several: Callable[[Operation, Sequence[Fact]], Sequence[Fact]] | None,
    ) -> None:
        super().__init__(lattice, transfer)
        self.decide, self.several = decide, several
        self.reached: set[Block] = set()

    def affected_by(self, value: Value) -> Iterable[Operation]:
        return value.users

    def run(self, root: Operation) -> dict[Value, Fact]:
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
                self.know_nothing_of(target.arguments[len(given) :])
                self._reach(target)
        elif op.regions:
            self._enter(op, self._ways(op, facts, len(op.regions)))
            self.know_nothing_of(result for result in op.results if not incoming(result))
        elif len(op.results) == 1:
            self.raise_fact(op.result, self.transfer(op, facts))
        elif op.results and self.several:
            self.raise_each(op, op.results, self.several(op, facts))
        else:
            self.know_nothing_of(op.results)

    def _ways(self, op: Operation, facts: list[Fact], count: int) -> Iterable[int]:
        """The successors or regions that may run. A condition chooses the first or the second."""
        known = self.decide(facts[0]) if isinstance(op, (Fork, scf.If)) else None
        return range(count) if known is None else [0 if known else 1]

    def _enter(self, op: Operation, regions: Iterable[int]) -> None:
        for entry in (block for each in regions for block in op.regions[each].blocks[:1]):
            self.know_nothing_of(value for value in entry.arguments if not incoming(value))
            self._reach(entry)

    def _reach(self, block: Block) -> None:
        if block not in self.reached:
            self.reached.add(block)
            self.pending.update(dict.fromkeys(reversed(list(block))))

    def _flow(self, sources: Sequence[Value], targets: Sequence[Value]) -> None:
        for source, target in zip(sources, targets, strict=False):
            self.raise_fact(target, self.facts[source])


class _Backward(_Solver[Fact]):
    """Every block counts, since a condition's value is not known from its uses."""

    def run(self, root: Operation) -> dict[Value, Fact]:
        ops = root.walk()
        self.feeding: dict[Value, list[Operation]] = {}
        """For each value, the operations whose operands its fact has a bearing on."""
        for op in ops:
            arguments = [each for block in op.blocks for each in block.arguments]
            self.facts.update(
                dict.fromkeys([*op.results, *arguments], cast(Fact, self.lattice.bottom))
            )
            for value in (*op.results, *(target for _, target in _handed_on(op))):
                self.feeding.setdefault(value, []).append(op)
        self.pending = dict.fromkeys(op for op in ops if op.operands)
        while self.pending:
            self._visit(self.pending.popitem()[0])
        return self.facts

    def affected_by(self, value: Value) -> Iterable[Operation]:
        return [op for op in self.feeding.get(value, ()) if op.operands]

    def _visit(self, op: Operation) -> None:
        if not (op.regions or op.successors or destinations(op)):
            needed = self.transfer(op, [self.facts[each] for each in op.results])
            return self.raise_each(op, op.operands, needed)
        for source, target in _handed_on(op):
            self.raise_fact(source, self.facts[target])
        # The rest are bounds and conditions, which decide what runs.
        count = len(passed(op)) + sum(len(op.forwarded(k)) for k in range(len(op.successors)))
        self.know_nothing_of(op.operands[: len(op.operands) - count])


def _handed_on(op: Operation) -> Iterator[tuple[Value, Value]]:
    """Each operand of a loop, a yield or a branch, with an argument or result that it becomes."""
    for targets in destinations(op):
        yield from zip(passed(op), targets, strict=False)
    for way, block in enumerate(op.successors):
        yield from zip(op.forwarded(way), block.arguments, strict=False)
