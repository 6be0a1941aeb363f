"""Finds the nests of `scf.for` that would be affine, given something that can be tested before.

    for i in range(1, n):  b[i] = a[i - 1]

Each step tests two subscripts. But `i - 1` runs from 0 to `n - 2`, so one test of those two ends
covers every step. Then all that is left are loops, accesses and arithmetic, with bounds and
subscripts that are affine. The polyhedral literature calls that a *static control part*. A branch
may stay in it, and is taken to run both ways.
"""

from __future__ import annotations

from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import may_divide_by_zero
from toyc.dialects import affine, arith, memref, runtime, scf
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, Variable
from toyc.ir.types import INDEX

_ACCESSES = memref.Load, memref.Store, affine.Load, affine.Store


class NotAffine(Exception):
    """It carries the operation that is in the way, and the reason."""


def only_handles_elements(root: scf.For) -> bool:
    """Whether it holds nothing but counted loops, branches, checks, accesses and arithmetic."""
    return all(
        op.induction_variable.type == INDEX
        and not op.unsigned
        and (arith.known_integer(op.step) or 0) > 0
        if isinstance(op, scf.For)
        else isinstance(op, (*_ACCESSES, runtime.Check, runtime.Poll, scf.If, scf.Yield))
        or (op.pure and not op.regions)
        for op in root.walk()
    )


class StaticControl:
    """Raises `NotAffine` if the nest is not one. What is invariant must have been hoisted."""

    def __init__(self, root: scf.For) -> None:
        self.root = root
        self.conditions: list[Value] = []
        """Those of the checks that are the same in every step. All must hold."""
        self.nonnegative: list[AffineExpr] = []
        """These must be 0 or more. They mention nothing inside the nest."""
        self.bounds: dict[Value, tuple[AffineExpr, AffineExpr]] = {}
        self.subscripts: dict[Operation, list[AffineExpr]] = {}
        self.unwrapped: dict[Value, Value] = {}
        """Each `select(i < 0, i + n, i)`, with the `i` that it is then equal to."""
        self._inside, self._ranges = set(root.walk()), Ranges()
        for op in root.walk():
            self._visit(op)

    def _visit(self, op: Operation) -> None:
        if isinstance(op, scf.For):
            lower, upper = (self._affine(each, op, "a bound") for each in (op.lower, op.upper))
            self.bounds[op.induction_variable] = lower, upper
        elif isinstance(op, (memref.Load, memref.Store)):
            if not self._is_invariant(op.buffer):
                raise NotAffine(op, "its buffer changes from step to step")
            self.subscripts[op] = [self._affine(each, op, "a subscript") for each in op.indices]
        elif isinstance(op, affine.Access) and not all(map(self._is_invariant, op.indices)):
            raise NotAffine(op, "a subscript is not affine")
        elif isinstance(op, arith.Select):
            self._unwrap(op)
        elif isinstance(op, runtime.Check):
            self._foresee(op)

    def _is_invariant(self, value: Value) -> bool:
        return value.block.parent_op not in self._inside

    def _expression(self, value: Value) -> AffineExpr | None:
        def unwrapped(variable: Variable) -> AffineExpr:
            if isinstance(variable, Value) and variable in self.unwrapped:
                return self._ranges.expression(self.unwrapped[variable]).substituted(unwrapped)
            return AffineExpr.of(variable)

        expr = self._ranges.expression(value).substituted(unwrapped)
        varying = (atom for atom in expr.terms if atom not in self.bounds)
        others = (each for atom in varying for each in AffineExpr.of(atom).values())
        is_affine = value.type == INDEX and all(map(self._is_invariant, others))
        return expr if is_affine and not may_divide_by_zero(expr) else None

    def _affine(self, value: Value, op: Operation, what: str) -> AffineExpr:
        if (expr := self._expression(value)) is None:
            raise NotAffine(op, f"{what} is not an affine function of the loops' variables")
        return expr

    def least(self, expr: AffineExpr) -> AffineExpr:
        """Over the whole nest. Inner variables go first, since their bounds may use outer ones."""
        for variable, (lower, upper) in reversed(self.bounds.items()):
            coefficient = expr.terms.get(variable, 0)
            expr = expr.without(variable) + (lower if coefficient > 0 else upper - 1) * coefficient
        return expr

    def _require(self, nonnegative: AffineExpr) -> bool:
        """Gives `False`, and requires nothing, if it could never be met."""
        least = self.least(nonnegative)
        if self._ranges.proves_at_most(least, -1):
            return False
        if least not in self.nonnegative and not self._ranges.proves_nonnegative(least):
            self.nonnegative.append(least)
        return True

    def _unwrap(self, select: arith.Select) -> None:
        test = select.condition.defined_by(arith.CmpI)
        if test and test.predicate == "slt" and arith.known_integer(test.rhs) == 0:
            subscript = self._expression(test.lhs)
            if test.lhs is select.if_false and subscript is not None and self._require(subscript):
                self.unwrapped[select.result] = select.if_false

    def _foresee(self, check: runtime.Check) -> None:
        test = check.condition.defined_by(arith.CmpI)
        if self._is_invariant(check.condition):
            self.conditions.append(check.condition)
        elif test and test.predicate == "ult":
            position, size = (self._affine(each, check, "a subscript") for each in test.operands)
            if not (self._require(position) and self._require(size - 1 - position)):
                raise NotAffine(check, "a subscript may be out of range")
        else:
            raise NotAffine(check, "a check depends on numbers that it computes")
