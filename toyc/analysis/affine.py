"""Reads bounds and subscripts as affine expressions over the IR's own values.

A map has numbered inputs, and its operands may be the results of other maps. Composing them all
gives an expression in induction variables and symbols, which can be compared with any other.
"""

from __future__ import annotations

from collections.abc import Mapping

from toyc.analysis.ranges import Ranges
from toyc.dialects import affine, arith
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr, Nonlinear, Variable, combine

AffineLike = AffineExpr | Value | int
"""Anything that can stand for a bound or a subscript."""


def expression_of(item: AffineLike) -> AffineExpr:
    """An item as an expression, seen through constants and through `affine.apply`."""
    if not isinstance(item, Value):
        return AffineExpr.of(item)
    if affine.is_transparent(item.owner):
        return expressions_of(item.owner.applied)[0]
    known = arith.known_integer(item) if isinstance(item.owner, arith.Constant) else None
    return AffineExpr(0, {item: 1}) if known is None else AffineExpr(known)


def expressions_of(applied: affine.Applied) -> list[AffineExpr]:
    operands = list(map(expression_of, applied.operands))
    if applied.map.is_identity:
        return operands
    return applied.map(operands, combine_in_range) if operands else list(applied.map.results)


def replaced(expr: AffineExpr, mapping: Mapping[Value, AffineLike]) -> AffineExpr:
    def new(variable: Variable) -> AffineExpr:
        assert isinstance(variable, Value)
        return expression_of(mapping.get(variable, variable))

    return expr.substituted(new, combine_in_range)


def combine_in_range(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`(8 * i + j) / 8` is `i` with the remainder `j`, if `j` is known to stay below 8."""
    remainder = (lhs % rhs).atom if kind in ("floordiv", "mod") and rhs.known else None
    if isinstance(remainder, Nonlinear):
        rest, ranges = remainder.lhs, Ranges()
        if ranges.proves_at_most(rest, rhs - 1) and ranges.proves_nonnegative(rest):
            return rest if kind == "mod" else (lhs - rest) // rhs
    return combine(kind, lhs, rhs)


def induction_variables_in(expr: AffineExpr) -> set[Value]:
    return {each for value in expr.values() for each in affine.induction_variables_behind(value)}


def stride(expr: AffineExpr, induction_variable: Value) -> int | None:
    """How far it moves when the variable grows by 1, or `None` if that is not a constant."""
    if induction_variable in induction_variables_in(expr.without(induction_variable)):
        return None
    return expr.terms.get(induction_variable, 0)
