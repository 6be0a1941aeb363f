"""Turns a plug-in's `Formula` into a `toy.compute`, behind checks of all that it assumes.

A formula has no branches, so that it can be vectorised. `read.where` computes both sides and
selects one. In the side that is not chosen a subscript may be out of range, so there it is
*clamped* to the nearest one that exists. A reduction up to a position is one over all positions, of
which the later ones change nothing.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from itertools import combinations

from toyc.analysis.affine import replaced
from toyc.analysis.ranges import interval
from toyc.dialects import arith, compute, runtime, tensor
from toyc.dialects.formula import AtMost, Formula, SymbolicShape, for_plugin
from toyc.ir import Block, Builder, Operation, Region, Value
from toyc.ir.affine_expr import AffineExpr, Atom
from toyc.ir.attributes import Number
from toyc.ir.core import values_in
from toyc.ir.symbolic import Condition, plain, symbolic
from toyc.ir.types import F64, I1, INDEX
from toyc.passes.common import build
from toyc.passes.tensors.checks.size_checks import Facts

Expression = AffineExpr | int
Element = Value | float | Callable[[], Value | float]


def lower_formula(op: Formula, facts: Facts) -> Value:
    shapes = [tuple(map(facts.expression, facts.sizes(each))) for each in op.operands]
    for need in op.needs(*for_plugin(shapes)):
        _check(facts, need)
    sizes = list(map(plain, op.checked_shape(shapes)))
    for size in sizes:
        _check(facts, AtMost(0, size, f"'{op.name}' gives the negative size {{rhs}}"))

    read = FormulaReader(op, shapes, sizes, facts)
    element = op.formula(read, *map(symbolic, read.position))
    is_f64 = [each.type for each in values_in(element, "what a formula gives")] == [F64]
    op.require(is_f64, "needs a formula that gives an f64")
    read.builder.insert(compute.Produce([element]))
    type = op.result.type
    measured = [
        build.index(facts.builder, size) if known is None else known
        for size, known in zip(sizes, type.shape, strict=True)
    ]
    unknown = [size for size in measured if isinstance(size, Value)]
    new = compute.Compute(list(read.inputs), unknown, type=type, regions=[Region(read.body)])
    facts.traced[new.result] = tuple(measured)
    return facts.builder.emit(new)


def _check(facts: Facts, need: AtMost, excuses: Sequence[AffineExpr] = ()) -> None:
    """Test a requirement while running. It need not hold if one of the `excuses` is 0 or more."""
    sides = {"lhs": plain(need.lhs), "rhs": plain(need.rhs)}
    for divisor in (each for side in sides.values() for each in side.divisors()):
        _check(facts, AtMost(1, divisor, "a size or a subscript is divided by {rhs}"))
    if any(map(facts.ranges.proves_nonnegative, [sides["rhs"] - sides["lhs"], *excuses])):
        return
    values = {name: build.index(facts.builder, side) for name, side in sides.items()}
    excused = [facts.compare("sge", build.index(facts.builder, each), 0) for each in excuses]
    holds = facts.combined(arith.OrI, [facts.compare("sle", *values.values()), *excused])
    shown = [values[name] for name in re.findall(r"\{(lhs|rhs)\}", need.message)]
    message = re.sub(r"\{(lhs|rhs)\}", "{}", need.message.replace("{}", "{ }"))
    facts.builder.insert(runtime.Check(holds, shown, message=message))


class FormulaReader:
    """What a `Formula` builds an element with. Sizes and subscripts are `AffineExpr`s or numbers.

    - `read(operand, *subscripts)` is an operand's element, and `read.shape(operand)` its sizes;
    - `read.emit(op)` adds an `arith` or `math` operation, and `read.constant(x)` a number;
    - `read.where(condition, a, b)` chooses. The condition compares positions and sizes, as in
      `(i >= 1) & (i < n)`, or is an `i1`. Give a side as a function of no arguments if it reads
      what exists only there;
    - `read.index(i)` is a position or size as an `index`;
    - `read.sum(sizes, term)` adds up `term(*position)` over all positions within some sizes;
    - `read.reduce(sizes, start, step)` takes `step(so_far, *position)` at each, in order, from a
      number or a value. Reductions nest, and their sizes may depend on the position.
    """

    def __init__(
        self,
        op: Formula,
        shapes: Sequence[SymbolicShape],
        sizes: Sequence[AffineExpr],
        facts: Facts,
    ) -> None:
        self.op, self.facts = op, facts
        self.shapes = dict(zip(op.operands, shapes, strict=True))
        self.body = Block([INDEX] * len(sizes))
        self.builder = Builder(self.body, op.location)
        self.position = list(map(AffineExpr.of, self.body.arguments))
        self.extents: dict[Atom, AffineExpr] = dict(zip(self.body.arguments, sizes, strict=True))
        """How far each position that is in scope counts."""
        self.guard = Condition.of(True)
        """What is being built matters only where this holds."""
        self.inputs: dict[Value, Value] = {}
        """The block sees nothing from outside, but for its arguments."""

    def __call__(self, operand: Value, *subscripts: Expression) -> Value:
        shape, at = self.shapes[operand], list(map(plain, subscripts))
        self.op.require(len(at) == len(shape), "needs a subscript for each axis that it reads")
        for subscript, size in zip(at, shape, strict=True):
            for case in self.guard.cases:
                self._check_subscript(subscript, size, case)
        if not all(self.guard.cases):  # One case asks for nothing.
            return self._extract(operand, list(map(self.index, at)))
        indices = list(map(self._clamped, at, shape))
        doubtful = [size for size in shape if not self.facts.ranges.proves_at_most(1, size)]
        if not doubtful:
            return self._extract(operand, indices)
        # An empty operand has no nearest element. So read in a loop of one step, or of none.
        once = build.least(self.facts.builder, 1, *doubtful)
        return self._loop([once], 0, lambda *_: self._extract(operand, indices), [])

    def shape(self, operand: Value) -> SymbolicShape:
        return tuple(map(symbolic, self.shapes[operand]))

    def index(self, position: Expression) -> Value:
        expr = plain(position)
        sizes = {each: self._input(each) for each in expr.values() if each not in self.extents}
        return build.index(self.builder, replaced(expr, sizes))

    def emit(self, op: Operation) -> Value:
        if isinstance(op, arith.IntegerBinary) and op.can_trap:
            harmless = arith.constant(self.builder, 1, op.rhs.type)
            op.set_operand(1, self.emit(arith.Select(self._truth(self.guard), op.rhs, harmless)))
        return self.builder.emit(op)

    def constant(self, value: float) -> Value:
        return arith.constant(self.builder, value)

    def where(self, condition: Condition | Value | bool, a: Element, b: Element) -> Value:
        if isinstance(condition, Value):
            return self.emit(arith.Select(condition, self._element(a), self._element(b)))
        if not isinstance(condition, (Condition, bool)):
            values_in(condition, "a condition")
        condition = Condition.of(condition)
        with self._guarded(condition):
            if_true = self._element(a)
        with self._guarded(~condition):
            if_false = self._element(b)
        return self.emit(arith.Select(self._truth(condition), if_true, if_false))

    def sum(self, sizes: Sequence[Expression], term: Callable[..., Value]) -> Value:
        longest, are_within = self._longest(sizes)

        def step(so_far: Value, *at: AffineExpr) -> Value:
            added = self._if(are_within(at), partial(term, *at), 0)
            return self.emit(arith.AddF(so_far, added, fastmath="reassoc"))

        return self._loop(longest, 0, step, [Number(0, F64)])

    def reduce(
        self, sizes: Sequence[Expression], start: Value | float, step: Callable[..., Value]
    ) -> Value:
        longest, are_within = self._longest(sizes)

        def guarded_step(so_far: Value, *at: AffineExpr) -> Value:
            return self._if(are_within(at), partial(step, so_far, *at), so_far)

        return self._loop(longest, start, guarded_step, [])

    # Conditions.

    def _if(self, condition: Condition, a: Element, b: Element) -> Value:
        return self.where(condition, a, b) if condition.cases[0] else self._element(a)

    def _element(self, given: Element) -> Value:
        found = given() if callable(given) else given
        if isinstance(found, (int, float)):
            return self.constant(found)
        return values_in([found], "an element")[0]

    @contextmanager
    def _guarded(self, condition: Condition) -> Iterator[None]:
        outside = self.guard
        self.guard &= condition
        yield
        self.guard = outside

    def _truth(self, condition: Condition) -> Value:
        def joined(kind: type[Operation], values: list[Value], if_none: bool) -> Value:
            values = values or [arith.constant(self.builder, if_none, I1)]
            return reduce(lambda a, b: self.emit(kind(a, b)), values)

        def is_nonnegative(expr: AffineExpr) -> Value:
            self._bounds(expr)
            return self.emit(arith.CmpI(self.index(expr), self.index(0), predicate="sge"))

        cases = [list(map(is_nonnegative, case)) for case in condition.cases]
        return joined(arith.OrI, [joined(arith.AndI, each, True) for each in cases], False)

    # Subscripts.

    def _check_subscript(
        self, subscript: AffineExpr, size: AffineExpr, known: Sequence[AffineExpr]
    ) -> None:
        """It must be in range wherever all that is `known` is 0 or more."""
        least, most = self._bounds(subscript)
        start = f"the formula of '{self.op.name}' reads"
        never = [-each for each in self.extents.values()]
        never += [-self._bounds(each)[1] - 1 for each in known]
        for need, slack in (
            (AtMost(0, least, f"{start} at the subscript {{rhs}}"), subscript),
            (
                AtMost(most + 1, size, f"{start} {{lhs}} elements of an axis that has {{rhs}}"),
                size - 1 - subscript,
            ),
        ):
            # The slack is 0 or more if it stays so after taking away what is known to be.
            parts = [*known, *(a + b for a, b in combinations(known, 2))]
            margins = [self._bounds(slack - each)[0] for each in parts]
            if not self._follows(slack, known):
                _check(self.facts, need, never + margins)

    def _follows(self, claim: AffineExpr, known: Sequence[AffineExpr]) -> bool:
        """Whether range analysis proves that it is 0 or more, at each position that matters."""
        ranges = self.facts.ranges
        with ranges.scope():
            for position, extent in self.extents.items():
                ranges.assume_at_most(0, AffineExpr.of(position))
                ranges.assume_at_most(AffineExpr.of(position) + 1, extent)
            for each in known:
                ranges.assume_at_most(0, each)
            return ranges.proves_nonnegative(claim)

    def _clamped(self, subscript: AffineExpr, size: AffineExpr) -> Value:
        index = self.index(subscript)
        if not self._follows(size - 1 - subscript, ()):
            index = self.emit(arith.MinSI(index, self.index(size - 1)))
        if not (self._follows(subscript, ()) and self._follows(size - 1, ())):
            index = self.emit(arith.MaxSI(index, self.index(0)))
        return index

    def _extract(self, operand: Value, indices: Sequence[Value]) -> Value:
        return self.emit(tensor.Extract(self._input(operand), indices))

    # Reductions.

    def _longest(
        self, sizes: Sequence[Expression]
    ) -> tuple[list[AffineExpr], Callable[[Sequence[AffineExpr]], Condition]]:
        """The most that each size is at any position, and the test that a step is within them."""
        wanted = list(map(plain, sizes))
        longest = [self._bounds(each)[1] for each in wanted]

        def are_within(at: Sequence[AffineExpr]) -> Condition:
            triples = zip(at, wanted, longest, strict=True)
            return Condition([size - 1 - plain(k) for k, size, most in triples if size != most])

        return longest, are_within

    def _loop(
        self,
        extents: Sequence[AffineExpr],
        start: Value | float,
        step: Callable[..., Value],
        identity: list[Number],
    ) -> Value:
        def fill(inside: Builder, *arguments: Value) -> Value:
            (*position, so_far), outside = arguments, self.builder
            self.extents.update(zip(position, extents, strict=True))
            self.builder, inside.location = inside, outside.location
            following = step(so_far, *(symbolic(AffineExpr.of(each)) for each in position))
            self.builder = outside
            for each in position:
                del self.extents[each]
            return following

        clipped = [build.greatest(self.facts.builder, 0, each) for each in extents]
        counts = [
            self._input(build.index(self.facts.builder, n)) if n.known is None else n.known
            for n in clipped
        ]
        initial = self._element(start)
        reduction = compute.Reduce(
            (), [initial],
            type=initial.type, static_extents=counts, identity=tuple(identity), body=fill,
        )  # fmt: skip
        return self.emit(reduction)

    def _input(self, value: Value) -> Value:
        if value not in self.inputs:
            self.inputs[value] = self.body.add_argument(value.type)
        return self.inputs[value]

    def _bounds(self, expr: AffineExpr) -> tuple[AffineExpr, AffineExpr]:
        """The least and the greatest that it can be at any position, by interval arithmetic."""

        def limits(atom: Atom) -> tuple[AffineExpr, AffineExpr]:
            alone = AffineExpr.of(atom)
            return (
                (AffineExpr(0), self.extents[atom] - 1) if atom in self.extents else (alone, alone)
            )

        moving = [
            a for a in expr.terms if not self.extents.keys().isdisjoint(AffineExpr.of(a).values())
        ]
        fixed = reduce(AffineExpr.without, moving, expr)
        parts = (expr - fixed).nonlinear_parts()
        is_regular = all(part.kind != "*" and (part.rhs.known or 0) > 0 for part in parts)
        ends = interval(expr - fixed, limits) if is_regular else None
        if ends is None:
            self.op.fail("may multiply and divide a position only by constants")
        return fixed + ends[0], fixed + ends[1]
