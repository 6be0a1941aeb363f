"""Builds one test, before a nest of loops, that foresees a check in all of its iterations.

    for i in 1 to n:  check(0 <= i - 1 < size)

`i - 1` is greatest in the last iteration, so `size - n + 1 >= 0` covers them all. Range analysis
replaces each variable of the nest by a bound in just that way, and stops when only what is known
before the nest is left. The test may be too strict, as when the check lies in a branch that is
never taken. That costs only speed, for the loops with their checks then run instead.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import prod
from typing import cast

from toyc.analysis.speculation import is_speculatable, may_divide_by_zero
from toyc.dialects import affine, arith, common
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr, Nonlinear
from toyc.passes.common.affine_expansion import Expander
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.common.preconditions.logic import Logic, Truth

_MAX_STEPS = 200
"""Each bound of each variable is a way to go on, so the search has to be cut off."""

_LIMITS = 1 << 47, 1 << 28
"""A test holds only for numbers within one of these, so that its own arithmetic cannot overflow."""


class Foresight(Logic):
    def __init__(self, root: Operation, knowledge: Knowledge) -> None:
        super().__init__(Builder.before(root))
        self.knowledge = knowledge
        self.inside = set(root.walk())
        self._copies: dict[Value, Value | None] = {}
        self._tests: dict[AffineExpr, Truth] = {}
        self._steps = 0

    def of(self, condition: Value) -> Truth:
        """A test that is true only if `condition` always is. It is `False` if there is none."""
        self._steps = 0
        return self._condition(condition)

    def _condition(self, condition: Value) -> Truth:
        op = condition.owner
        if arith.known_integer(condition) is not None:
            return bool(arith.known_integer(condition))
        if isinstance(op, (arith.AndI, arith.OrI)):
            join = self.all_of if isinstance(op, arith.AndI) else self.any_of
            return join(map(self._condition, op.operands))
        if early := self._early(condition):
            return early
        if not isinstance(op, arith.CmpI):
            return False
        return self._one_of(self.knowledge.ways_to_hold(op, op.predicate))

    def _one_of(self, ways: Iterable[list[AffineExpr]]) -> Truth:
        return self.any_of(self.all_of(map(self._is_nonnegative, way)) for way in ways)

    def _is_nonnegative(self, expr: AffineExpr) -> Truth:
        self._steps += 1
        if not expr.terms or self.knowledge.proves_nonnegative(expr):
            return expr.constant >= 0 or bool(expr.terms)
        varying = [atom for atom in expr.terms if not self._is_early(AffineExpr.of(atom))]
        if not varying:
            if expr not in self._tests:
                self._tests[expr] = self._test(expr)
            return self._tests[expr]
        if self._steps > _MAX_STEPS:
            return False
        atom = self.knowledge.latest(varying)
        if isinstance(atom, Nonlinear) and atom.kind == "*":
            return self._one_of(self._ways_past_a_product(expr, atom))
        return self._one_of(self.knowledge.ways_to_prove(expr, atom))

    def _ways_past_a_product(self, expr: AffineExpr, atom: Nonlinear) -> Iterator[list[AffineExpr]]:
        """`i * n` grows with `i`, provided that `n` is not negative."""
        _, factor, scale = atom
        if not self._is_early(scale):
            factor, scale = scale, factor
        if self._is_early(scale):
            varying = (each for each in factor.terms if not self._is_early(AffineExpr.of(each)))
            variable, coefficient = self.knowledge.latest(varying), expr.terms[atom]
            grows = coefficient * factor.terms[variable] > 0
            for bound in self.knowledge.bounds(variable, lower=grows):
                worst = factor.without(variable) + bound * factor.terms[variable]
                yield [scale, expr.without(atom) + worst * scale * coefficient]

    def _is_early(self, expr: AffineExpr) -> bool:
        return not may_divide_by_zero(expr) and all(map(self._early, expr.values()))

    def _early(self, value: Value) -> Value | None:
        """The same value before the nest, if it is there or can safely be computed there."""
        if value.block.parent_op not in self.inside:
            return value
        if value not in self._copies:
            self._copies[value] = None
            op = value.owner
            if isinstance(op, Operation) and len(op.results) == 1 and is_speculatable(op):
                operands = {each: early for each in op.operands if (early := self._early(each))}
                if operands.keys() == set(op.operands):
                    self._copies[value] = self.emit(op.clone(operands))
        return self._copies[value]

    def _test(self, expr: AffineExpr) -> Truth:
        limit = next((each for each in _LIMITS if _magnitude(expr, each) < 1 << 63), None)
        if limit is None:
            return False
        early = {each: cast(Value, self._early(each)) for each in expr.values()}
        tests = []
        for value in early.values():
            if not (limit == _LIMITS[0] and value.defined_by(common.Dim)):
                tests.append(self.compare(self.add(value, limit), "ult", 2 * limit))
        moved = expr.substituted(lambda each: AffineExpr.of(early[cast(Value, each)]))
        (margin,) = Expander(self.builder).results(affine.Applied.of(moved))
        return self.all_of([self.compare(margin, "sge", 0), *tests])


def _magnitude(expr: AffineExpr, limit: int) -> int:
    """How large it can be, or any part of it, if no variable is larger than `limit`."""
    total = abs(expr.constant)
    for atom, coefficient in expr.terms.items():
        size = limit
        if isinstance(atom, Nonlinear):
            sides = _magnitude(atom.lhs, limit), _magnitude(atom.rhs, limit)
            size = prod(sides) if atom.kind == "*" else max(sides)
        total += abs(coefficient) * size
    return total
