"""Works out where in a group's loops each member would be computed, without building the loops.

Lowering asks the result for one element, which asks its operands in turn. This asks the same
questions of the same `element` rules, and only writes down who is asked for what. For

    sum(a * exp(b), axis=1)     # `a` is a matrix, and `b` is one row

the sum is asked for (i), the product for (i, k) and `exp` for (k). That position lies inside the
loop over `i` and does not mention it, so fusing `exp` would compute it again for every row.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from toyc.dialects import toy
from toyc.dialects.affine import is_transparent
from toyc.dialects.structured import (
    Index,
    MergeRule,
    Reader,
    Size,
    Sizes,
    Step,
    StructuredOp,
    trace_sizes,
)
from toyc.ir import Block, Operation, Value
from toyc.ir.attributes import Number
from toyc.ir.types import F64, INDEX, Type

_NOWHERE = Block()

_Loops = frozenset[Value]
"""Some loops, each known by its induction variable."""


class Demand(Reader):
    """Members are added users first, starting with the group's result."""

    def __init__(self, root: StructuredOp) -> None:
        self.root = root
        self.members: list[StructuredOp] = []
        self._enclosing: dict[Value, _Loops] = {}
        """For each loop, those that it lies in."""
        self._depends_on: dict[int | Value, _Loops] = {}
        """For each value, the loops whose induction variables it is computed from."""
        self._reductions: set[int | Value] = set()
        self._computed: set[int | Value] = set()
        self._of_unknown_length: set[Value] = set()
        self._pinned_in: _Loops = frozenset()
        self._pins: dict[tuple[Value, Index], _Loops] = {}
        """For each element, the loops that it is pinned in. So is all that it is computed from."""
        self._not_hoisted: set[Index] = set()
        """The positions that are asked for in a loop that they could otherwise have left."""
        self.at = self._open_loops(root.domain.type.shape, ())
        """The position of the result's element."""
        self.asked: dict[Value, dict[Index, None]] = {root.result: {self.at: None}}
        """For each tensor, the positions that are needed of it."""
        self.add(root)

    def add(self, op: StructuredOp) -> None:
        self.members.append(op)
        for at in list(self.asked.get(op.result, ())):
            self._pinned_in = self._pins.get((op.result, at), frozenset())
            op.element(at, self)

    # Questions about a position.

    def is_in_a_loop(self, at: Index) -> bool:
        return bool(self._loops_of(at))

    def is_in_a_reduction(self, at: Index) -> bool:
        return not self._reductions.isdisjoint(self._loops_of(at))

    def is_repeated(self, at: Index) -> bool:
        """Whether it lies in a loop that it does not depend on, and so comes up many times.

        So does `i + k` in a reduction over `k`, where the windows of neighbours overlap.
        """
        slides = any(len(self._loops_of([n])) > 1 and self.is_in_a_reduction((n,)) for n in at)
        return slides or at in self._not_hoisted or bool(self._repeated_by(at))

    def is_indirect(self, at: Index) -> bool:
        """Whether it comes from elements, as in `a[rows]`, or by more than sums and multiples."""
        return not self._computed.isdisjoint(at)

    def order_of(self, at: Index) -> list[_Loops]:
        """For each axis that moves at all, the loops that move it."""
        return [loops for each in at if (loops := self._loops_of([each]))]

    def _repeated_by(self, at: Index) -> _Loops:
        loops = self._loops_of(at)
        return frozenset().union(*(self._enclosing[loop] for loop in loops)) - loops

    # Questions about the whole.

    def _in_reductions(self) -> list[Index]:
        return [at for each in self.asked.values() for at in each if self.is_in_a_reduction(at)]

    @property
    def is_contraction(self) -> bool:
        """Whether it reuses what it reduces along two axes, as a product of matrices does."""
        return len({self._repeated_by(at) for at in self._in_reductions()} - {frozenset()}) > 1

    @property
    def reduces_rows(self) -> bool:
        """Whether its reductions read along the last axis, where elements lie side by side."""
        return all(self.is_in_a_reduction(at[-1:]) for at in self._in_reductions())

    def fits_in_output(self, op: StructuredOp) -> bool:
        """Whether one row of it is all that is needed while one row of the result is computed.

        In `e / sum(e, axis=1, keepdims=1)`, each element of `e` is read by the sum and then by the
        division. If the sum's loop parks it in the result, the division need not compute it anew.
        """
        row, asked = self.at[:-1], self.asked[op.result]
        columns = [at[-1] for at in asked if at and at[:-1] == row]
        loops = [self._enclosing.get(each) for each in columns if isinstance(each, Value)]
        return (
            op.result.type == self.root.result.type
            and self.root.domain is self.root.result
            and self.at in asked
            and loops == [self._loops_of(row)] * len(asked)
            and have_equal_sizes(op, self.root, [*dict.fromkeys([*self.members, op])][::-1])
        )

    # The reader, which builds nothing.

    def __call__(self, operand: Value, at: Index) -> Value:
        self.asked.setdefault(operand, {})[at] = None
        self._pins[operand, at] = self._pins.get((operand, at), frozenset()) | self._pinned_in
        if self._pinned_in - self._loops_of(at):
            self._not_hoisted.add(at)
        element = _placeholder(operand.type.element)
        self._depends_on[element] = self._loops_of(at)
        if operand.type != INDEX:
            self._computed.add(element)
        return element

    def emit(self, op: Operation) -> Value:
        self._depends_on[op.result] = self._loops_of(op.operands)
        is_irregular = op.result.type == INDEX and not is_transparent(op)
        if not self._computed.isdisjoint(op.operands) or (
            is_irregular and self._depends_on[op.result]
        ):
            self._computed.add(op.result)
        return op.result

    def measure(self, size: Size) -> int | Value:
        return size if isinstance(size, int) else _placeholder(INDEX)

    def reduce(
        self,
        over: Sizes,
        at: Index,
        start: Sequence[float | Value],
        step: Step,
        ordered: bool = False,
        merge: MergeRule | None = None,
        identity: Number | None = None,
    ) -> Sequence[Value]:
        inner = self._open_loops(over, at)
        self._reductions.update(inner)
        return step(inner, [_placeholder(getattr(each, "type", F64)) for each in start])

    @contextmanager
    def pinned(self, at: Index) -> Iterator[None]:
        outside = self._pinned_in
        self._pinned_in |= self._loops_of(at) & self._of_unknown_length
        yield
        self._pinned_in = outside

    def _loops_of(self, values: Sequence[int | Value]) -> _Loops:
        return frozenset().union(*(self._depends_on.get(each, ()) for each in values))

    def _open_loops(self, sizes: Sequence[object], within: Index) -> Index:
        """An axis of size 1 needs no loop."""
        enclosing = self._loops_of(within) | self._repeated_by(within)
        at: list[int | Value] = []
        for size in sizes:
            at.append(position := 0 if size == 1 else _placeholder(INDEX))
            if isinstance(position, Value):
                self._enclosing[position] = enclosing
                self._depends_on[position] = frozenset([position])
                enclosing |= {position}
                if not isinstance(size, int):
                    self._of_unknown_length.add(position)
        return tuple(at)


def _placeholder(type: Type) -> Value:
    return Value(type, _NOWHERE)


def have_equal_sizes(a: StructuredOp, b: StructuredOp, members: Sequence[StructuredOp]) -> bool:
    """`members` includes both, has definitions before uses, and has passed its checks."""
    traced = trace_sizes(members)
    classes: dict[Size, set[Size]] = {}
    for op in members:
        for lhs, rhs in _required_to_be_equal(op, [traced[each] for each in op.operands]):
            joined = classes.get(lhs, {lhs}) | classes.get(rhs, {rhs})
            classes.update(dict.fromkeys(joined, joined))
    pairs = zip(traced[a.result], traced[b.result], strict=True)
    return all(theirs in classes.get(ours, {ours}) for ours, theirs in pairs)


def _required_to_be_equal(op: StructuredOp, operands: list[Sizes]) -> Iterator[tuple[Size, Size]]:
    for requirement in op.requirements(operands) if isinstance(op, toy.ToyOp) else ():
        for lhs, rhs in requirement.undecided:
            if requirement.predicate == "eq" and len(lhs) == len(rhs) == 1:
                yield lhs[0], rhs[0]
