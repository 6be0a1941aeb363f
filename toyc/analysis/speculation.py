"""Which operations may run where the program would not have run them.

    scf.if %n_is_positive { %q = arith.divsi %total, %n : i32 ... }

The division has no effects, and its operands are at hand before the branch. But computed there, it
would crash the program when `%n` is 0. An operation that cannot do such harm is *speculatable*.
Every pass that hoists code, pads a loop, turns a branch into masks or evaluates a bound early asks
here first. MLIR calls this `ConditionallySpeculatable`.
"""

from __future__ import annotations

from toyc.dialects import affine, arith
from toyc.ir import Operation
from toyc.ir.affine_expr import AffineExpr


def is_speculatable(op: Operation) -> bool:
    """Whether the operation only computes, and does so safely whatever its operands are."""
    only_computes = op.pure and not (op.regions or op.terminator or op.effects.can_fail)
    return only_computes and not may_trap(op)


def may_trap(op: Operation) -> bool:
    """Whether the operation could crash. Of an affine access, only the divisors count."""
    if isinstance(op, arith.IntegerBinary):
        return op.can_trap and arith.known_integer(op.rhs) in (None, 0, -1)
    return op.can_trap or any(map(may_divide_by_zero, affine_expressions_in(op)))


def may_divide_by_zero(expr: AffineExpr) -> bool:
    """Whether `expr` has a divisor that is not proved positive, like the `s` of `n floordiv s`."""
    if not (divisors := list(expr.divisors())):
        return False
    from toyc.analysis.ranges import Ranges

    return not all(Ranges().proves_at_most(1, each) for each in divisors)


def affine_expressions_in(op: Operation) -> list[AffineExpr]:
    """The results of the operation's own affine maps, in terms of its operands."""
    if isinstance(op, affine.For):
        maps = [op.lower, op.upper]
    elif isinstance(op, affine.Access):
        maps = [op.subscripts]
    elif isinstance(op, affine.Evaluation):
        maps = [op.applied]
    else:
        return []
    return [result for each in maps for result in each.map([*map(AffineExpr.of, each.operands)])]
