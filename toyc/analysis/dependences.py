"""Dependence analysis: which iterations of a nest must keep their order.

Two accesses *depend* on each other if they can touch the same element and at least one writes it.

    for i in 1 to n:  for j in 0 to n - 1:  a[i, j] = a[i - 1, j + 1]

What iteration (i, j) stores, iteration (i + 1, j - 1) loads. The *direction vector* of that
dependence is (<, >): the first comes at a smaller `i` and a greater `j`. So the loop over `i`
*carries* it and must run in order, the loop over `j` does not, and the two cannot be interchanged.

Asking for a dependence with given directions is asking whether some inequalities have a solution:
both iterations lie within their bounds, stand to each other as the directions say, and have equal
subscripts. What is not affine becomes an unknown that may be anything, so every doubt is answered
with a dependence.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count, product
from typing import Literal, NamedTuple

from toyc.analysis.affine import expressions_of
from toyc.analysis.aliases import Aliasing, may_alias, underlying
from toyc.analysis.inequalities import may_be_satisfiable, solution
from toyc.analysis.ranges import Ranges
from toyc.dialects import affine, memref, vector
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, Input, Nonlinear, Variable, combine
from toyc.ir.strides import keeps_elements_apart

Direction = Literal["<", "=", ">", "*"]
"""How the first access's iteration of a loop stands to the second's. "*" allows any."""

_MAX_PAIRS = 1000
"""A loop with more pairs of a store and an access is taken to carry a dependence."""


class Access(NamedTuple):
    op: Operation
    buffer: Value
    subscripts: tuple[AffineExpr, ...] | None
    """`None` if it may touch any element."""
    writes: bool
    lanes: int = 1
    """How many consecutive elements it touches."""

    @property
    def place(self) -> str:
        line, column = self.op.location.source.position(self.op.location.offset)
        return f"the {'store' if self.writes else 'load'} at {line}:{column}"


class Dependence(NamedTuple):
    first: Access
    second: Access


def accesses_in(root: Operation) -> list[Access]:
    found = []
    for op in root.walk():
        subscripts, lanes = None, 1
        if isinstance(op, affine.Access):
            subscripts = tuple(expressions_of(op.subscripts))
        elif isinstance(op, (memref.Load, memref.Store)):
            subscripts = tuple(map(AffineExpr.of, op.indices))
        elif isinstance(op, (vector.Load, vector.Store, vector.Masked)):
            moved = op.result if isinstance(op, vector.Load) else op.value
            if moved.type.rank == 1:
                subscripts, lanes = tuple(map(AffineExpr.of, op.indices)), vector.lanes(moved)
        for buffers, writes in ((op.effects.reads, False), (op.effects.writes, True)):
            for buffer in buffers:
                is_plain = keeps_elements_apart(buffer.type)
                found.append(Access(op, buffer, subscripts if is_plain else None, writes, lanes))
    return found


def carried_by(loop: affine.For, aliasing: Aliasing = may_alias) -> Dependence | None:
    """A dependence between two of its iterations, within one run of the loop."""
    return dependence([loop], ["<"], aliasing)


def dependence(
    loops: Sequence[affine.For],
    directions: Sequence[Direction],
    aliasing: Aliasing = may_alias,
    among: Callable[[Access, Access], bool] = lambda first, second: True,
) -> Dependence | None:
    """A dependence among the accesses in the innermost of some nested loops, if there can be one.

    It has a direction in each loop: "<", "=", ">", or "*" for any. Any loops around them stand
    still, and any loops inside may stand anywhere. Its `first` and `second` accesses each have an
    `op` and a `buffer`, and say whether that `writes`.
    """
    return dependence_among(accesses_in(loops[-1]), loops, directions, aliasing, among)


def dependence_among(
    accesses: Sequence[Access],
    loops: Sequence[affine.For],
    directions: Sequence[Direction],
    aliasing: Aliasing,
    among: Callable[[Access, Access], bool],
) -> Dependence | None:
    """As `dependence`, for some chosen accesses of the innermost loop."""
    # A buffer that is allocated in a loop is a new one in each iteration of that loop.
    moving = [loop for loop, way in zip(loops, directions, strict=True) if way in ("<", ">")]
    fresh = set(moving[0].find(memref.Allocation)) if moving else ()
    accesses = [each for each in accesses if underlying(each.buffer).owner not in fresh]
    stores = [each for each in accesses if each.writes]
    if len(stores) * len(accesses) > _MAX_PAIRS:
        return Dependence(stores[0], accesses[0])
    inside, ranges = set(loops[0].walk()), Ranges()
    for store, other in product(stores, accesses):
        if store.buffer is other.buffer or aliasing(store.buffer, other.buffer):
            # Two stores come up in both orders anyway.
            orders = [(store, other)] if other.writes else [(store, other), (other, store)]
            for first, second in orders:
                found = Dependence(first, second)
                meeting = among(*found) and _Meeting(found, loops, directions, inside, ranges)
                if meeting and may_be_satisfiable(meeting.system.nonnegative):
                    return found
    return None


def described(
    found: Dependence, loops: Sequence[affine.For], directions: Sequence[Direction]
) -> str:
    """In words, with two iterations that show it if any can be found."""
    first, second = found
    if first.buffer is not second.buffer:
        return f"{first.place} and {second.place} use buffers that may overlap"
    meeting = _Meeting(found, loops, directions, set(loops[0].walk()), Ranges())
    if not (example := meeting.example()):
        return f"{first.place} and, in another iteration, {second.place} may touch the same element"
    one, other, element = (", ".join(map(str, each)) for each in example)
    return (
        f"{first.place} in iteration ({one}) and {second.place} in iteration ({other}) both "
        f"touch the element [{element}]"
    )


class _Meeting:
    """The inequalities that say that two accesses touch one element. With none, they always may."""

    def __init__(
        self,
        pair: Dependence,
        loops: Sequence[affine.For],
        directions: Sequence[Direction],
        inside: set[Operation],
        ranges: Ranges,
    ) -> None:
        first, second = pair
        system = self.system = _System()
        self.iterations: list[_Iteration] = []
        is_one_buffer = first.buffer is second.buffer
        if not is_one_buffer or first.subscripts is None or second.subscripts is None:
            return
        if first.buffer.block.parent_op in inside:  # It may be another view in each iteration.
            return
        one, other = self.iterations = [_Iteration(a.op, inside, ranges, system) for a in pair]
        self.element = one.element_of(first)
        for a, b in zip(self.element, other.element_of(second), strict=True):
            system.equate(a, b)
        for loop, direction in zip(loops, directions, strict=True):
            a, b = one.linear(loop.induction_variable), other.linear(loop.induction_variable)
            if direction == "=":
                system.equate(a, b)
            elif direction != "*":
                system.nonnegative.append(b - a - 1 if direction == "<" else a - b - 1)

    def example(self) -> list[list[int]] | None:
        """The two iterations and the element. Unknown sizes are taken to be whatever allows it."""
        if not self.iterations or (values := solution(self.system.nonnegative)) is None:
            return None
        wanted = [*(each.position for each in self.iterations), self.element]
        return [
            [e.constant + sum(c * values.get(atom, 0) for atom, c in e.terms.items()) for e in each]
            for each in wanted
        ]


class _System:
    def __init__(self) -> None:
        self.nonnegative: list[AffineExpr] = []
        self._numbers = count()

    def unknown(self) -> AffineExpr:
        return AffineExpr.of(Input(next(self._numbers)))

    def equate(self, a: AffineExpr, b: AffineExpr) -> None:
        self.nonnegative += [a - b, b - a]


class _Iteration:
    """One execution of an access. Whatever changes inside the nest is an unknown of its own."""

    def __init__(
        self, op: Operation, inside: set[Operation], ranges: Ranges, system: _System
    ) -> None:
        self.inside, self.ranges, self.system = inside, ranges, system
        self.unknowns: dict[Value | Nonlinear, AffineExpr] = {}
        self.position: list[AffineExpr] = []
        """Where each loop of the nest stands, from the outermost in."""
        for loop in reversed(list(_loops_around(op))):
            lower = expressions_of(loop.lower)
            if loop.step > 1 and len(lower) == 1:
                # Counting the steps shows that two different iterations are a whole step apart.
                stepped = self.linear(lower[0]) + system.unknown() * loop.step
                if loop in inside:
                    self.unknowns[loop.induction_variable] = stepped
                else:
                    system.equate(self.linear(loop.induction_variable), stepped)
            at = self.linear(loop.induction_variable)
            if loop in inside:
                self.position.append(at)
            system.nonnegative += [at - self.linear(each) for each in lower]
            system.nonnegative += [self.linear(end) - 1 - at for end in expressions_of(loop.upper)]

    def element_of(self, access: Access) -> list[AffineExpr]:
        """A vector may touch the element in any of its lanes. Those lie along the last axis, or
        along an earlier one if the rows are single elements."""
        element = list(map(self.linear, access.subscripts or ()))
        axes = [axis for axis, size in enumerate(access.buffer.type.shape) if size != 1]
        if access.lanes > 1 and axes:
            lane = self.system.unknown()
            self.system.nonnegative += [lane, access.lanes - 1 - lane]
            element[axes[-1]] += lane
        return element

    def linear(self, item: AffineExpr | Value) -> AffineExpr:
        return self.ranges.expression(item).substituted(self._variable, self._nonlinear)

    def _variable(self, value: Variable) -> AffineExpr:
        assert isinstance(value, Value)
        if value.block.parent_op not in self.inside:
            return AffineExpr.of(value)
        return self.unknowns.setdefault(value, self.system.unknown())

    def _nonlinear(self, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        """`x floordiv 4` is the `q` for which `x - 4q` lies between 0 and 3."""
        if kind == "*" or (rhs.known or 0) <= 0:
            return combine(kind, lhs, rhs)  # It counts as one variable.
        lhs += rhs - 1 if kind == "ceildiv" else 0
        quotient = self.unknowns.setdefault(Nonlinear("floordiv", lhs, rhs), self.system.unknown())
        remainder = lhs - quotient * rhs
        self.system.nonnegative += [remainder, rhs - 1 - remainder]
        return remainder if kind == "mod" else quotient


def _loops_around(op: Operation) -> Iterator[affine.For]:
    while around := op.parent_op:
        if isinstance(op := around, affine.For):
            yield op
