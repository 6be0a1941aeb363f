"""Decides whether some linear inequalities can all hold, by *Fourier-Motzkin elimination*.

If `x >= a` and `x <= b`, then `a <= b`. Pairing each lower bound of a variable with each upper one
gives a system without that variable, which has a solution if the old one had. When no variable is
left, the answer can be read off.

That is exact for fractions. For integers each inequality is also rounded, so that `2x >= 1` becomes
`x >= 1`. Some systems whose only solutions are fractions still pass, so only "no" is certain.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import gcd

from toyc.ir.affine_expr import AffineExpr, Atom

_MAX_INEQUALITIES = 200
"""Each elimination can square their number. Past this the answer is "maybe"."""


_MAX_TRIES = 2000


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


def solution(nonnegative: Iterable[AffineExpr]) -> dict[Atom, int] | None:
    """Integers near 0 that satisfy the system, if a short search finds any.

    Once the other variables have values, one variable is left with a plain interval. So the
    eliminations are undone from the last to the first: *back-substitution*.
    """
    tries = iter(range(_MAX_TRIES))

    def solutions(system: list[AffineExpr]) -> Iterator[dict[Atom, int]]:
        if len(system) > _MAX_INEQUALITIES or any(e.constant < 0 for e in system if not e.terms):
            return
        system = list(dict.fromkeys(_rounded(each) for each in system if each.terms))
        if not system:
            yield {}
            return
        variable = _cheapest_variable(system)
        for others, _ in zip(solutions(_without(variable, system)), tries, strict=False):
            # A variable that dropped out with this one may be anything.
            others = {atom: 0 for each in system for atom in each.terms} | others
            yield from (others | {variable: n} for n in _candidates(variable, system, others))

    return next(solutions(list(nonnegative)), None)


def _candidates(variable: Atom, system: list[AffineExpr], others: dict[Atom, int]) -> list[int]:
    lowest, highest = [], []
    for each in system:
        factor = each.terms.get(variable, 0)
        rest = each.constant + sum(c * others[a] for a, c in each.terms.items() if a != variable)
        if factor > 0:
            lowest.append(-(rest // factor))
        elif factor < 0:
            highest.append(rest // -factor)
    start = min([max([0, *lowest]), *highest])
    near = (start + distance for distance in (0, 1, -1, 2, -2, 3, -3))
    return [n for n in near if max([n, *lowest]) == n == min([n, *highest])]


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
