"""Decides whether some linear inequalities can all hold, by *Fourier-Motzkin elimination*.

If `x >= a` and `x <= b`, then `a <= b`. Pairing each lower bound of a variable with each upper one
gives a system without that variable, which has a solution if the old one had. When no variable is
left, the answer can be read off.

That is exact for fractions. For integers each inequality is also rounded, so that `2x >= 1` becomes
`x >= 1`. Some systems whose only solutions are fractions still pass, so only "no" is certain.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import gcd

from toyc.ir.affine_expr import AffineExpr, Atom

_MAX_INEQUALITIES = 200
"""Each elimination can square their number. Past this the answer is "maybe"."""


def may_be_satisfiable(nonnegative: Iterable[AffineExpr]) -> bool:
    """`False` only if no integers make every one of the expressions 0 or more."""
    system = list(nonnegative)
    while len(system) <= _MAX_INEQUALITIES:
        if any(each.constant < 0 for each in system if not each.terms):
            return False
        system = list(dict.fromkeys(_rounded(each) for each in system if each.terms))
        if not system:
            break
        system = _without(_cheapest_variable(system), system)
    return True


def _rounded(expr: AffineExpr) -> AffineExpr:
    divisor = gcd(*expr.terms.values())
    terms = {atom: coefficient // divisor for atom, coefficient in expr.terms.items()}
    return AffineExpr(expr.constant // divisor, terms)


def _cheapest_variable(system: list[AffineExpr]) -> Atom:
    """The one with the fewest pairs of bounds."""
    bounds = Counter((atom, c > 0) for each in system for atom, c in each.terms.items())
    atoms = (atom for atom, _ in bounds)
    return min(atoms, key=lambda atom: bounds[atom, True] * bounds[atom, False])


def _without(variable: Atom, system: list[AffineExpr]) -> list[AffineExpr]:
    lower = [each for each in system if each.terms.get(variable, 0) > 0]
    upper = [each for each in system if each.terms.get(variable, 0) < 0]
    others = [each for each in system if variable not in each.terms]
    return others + [a * -b.terms[variable] + b * a.terms[variable] for a in lower for b in upper]
