"""Positions and sizes as a plug-in is given them, and the conditions that comparing them gives.

A plug-in's `formula` runs once, while compiling, to build the code for every position. So `i == j`
has no answer yet. To a pass it means "the same expression", and is false; to the author of a
formula that would be a silently wrong result. Here it is a `Condition`, which Python cannot test.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NoReturn

from toyc.ir.affine_expr import AffineExpr

_ADVICE = (
    "a position or size that is known only while running cannot be tested by Python. In a formula,"
    " choose with read.where(i == j, a, b), and join conditions with &, | and ~. For a condition on"
    " sizes, yield an AtMost from 'needs'"
)


class Condition:
    """Holds if one of its `cases` does. A case holds if all its expressions are 0 or more."""

    def __init__(self, *cases: Sequence[AffineExpr]) -> None:
        self.cases = cases

    @staticmethod
    def of(given: Condition | bool) -> Condition:
        return given if isinstance(given, Condition) else Condition(()) if given else Condition()

    def __and__(self, other: Condition | bool) -> Condition:
        return Condition(*([*a, *b] for a in self.cases for b in Condition.of(other).cases))

    def __or__(self, other: Condition | bool) -> Condition:
        return Condition(*self.cases, *Condition.of(other).cases)

    __rand__, __ror__ = __and__, __or__

    def __invert__(self) -> Condition:
        """By De Morgan's laws. Among integers, the opposite of `e >= 0` is `-e - 1 >= 0`."""
        opposites = (Condition(*([-each - 1] for each in case)) for case in self.cases)
        return reduce(operator.and_, opposites, Condition(()))

    def __bool__(self) -> bool:
        """There is an answer only if it is the same in every run."""
        known = [[each.known for each in case] for case in self.cases]
        possible = [case for case in known if all(n is None or n >= 0 for n in case)]
        return bool(possible) and (any(None not in case for case in possible) or _refuse())


def _arithmetic(method: Callable[..., AffineExpr]) -> Any:
    def apply(*operands: AffineExpr | int) -> Symbolic:
        return symbolic(method(*map(AffineExpr.of, operands)))

    return apply


def _comparison(condition: Callable[[AffineExpr], Condition]) -> Any:
    """`condition` is given the left side minus the right."""

    def apply(self: Symbolic, other: object) -> Any:
        if isinstance(other, float) and other.is_integer():
            other = int(other)
        if not isinstance(other, (int, AffineExpr)):
            return NotImplemented
        return condition(plain(self - other))

    return apply


def _refuse() -> NoReturn:
    raise TypeError(_ADVICE)


class Symbolic(AffineExpr):
    """An `AffineExpr` whose comparisons give a `Condition`."""

    __slots__ = ()

    __add__ = __radd__ = _arithmetic(AffineExpr.__add__)
    __mul__ = __rmul__ = _arithmetic(AffineExpr.__mul__)
    __sub__, __rsub__ = _arithmetic(AffineExpr.__sub__), _arithmetic(lambda a, b: b - a)
    __floordiv__, __mod__ = _arithmetic(AffineExpr.__floordiv__), _arithmetic(AffineExpr.__mod__)
    __neg__, ceildiv = _arithmetic(AffineExpr.__neg__), _arithmetic(AffineExpr.ceildiv)
    __eq__ = _comparison(lambda excess: Condition([excess, -excess]))
    __ne__ = _comparison(lambda excess: Condition([excess - 1], [-excess - 1]))
    __lt__ = _comparison(lambda excess: Condition([-excess - 1]))
    __le__ = _comparison(lambda excess: Condition([-excess]))
    __gt__ = _comparison(lambda excess: Condition([excess - 1]))
    __ge__ = _comparison(lambda excess: Condition([excess]))

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __hash__(self) -> int:
        """Without this, `i in {0, 1}` would be false."""
        return _refuse() if self.known is None else hash(self.known)


def symbolic(expr: AffineExpr) -> Symbolic:
    return Symbolic(expr.constant, expr.terms)


def plain(expr: AffineExpr | int) -> AffineExpr:
    """The reverse of `symbolic`, for the compiler's own use of what a plug-in gives back."""
    return AffineExpr(expr) if isinstance(expr, int) else AffineExpr(expr.constant, expr.terms)
