"""Positions and sizes as a plug-in is given them, which refuse to be compared in Python.

A plug-in's `formula` runs once, while compiling, to build the code for every position. So `i == j`
has no answer yet. To a pass it means "the same expression", and is false; to the author of a
formula that would be a silently wrong result.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, NoReturn

from toyc.ir.affine_expr import AffineExpr

_ADVICE = (
    "a position or size that is known only while running cannot be tested by Python. In a formula,"
    ' write read.emit(arith.CmpI(read.index(i), read.index(j), predicate="eq")), and choose by that'
    " with arith.Select. For a condition on sizes, yield an AtMost from 'needs'"
)


def _arithmetic(method: Callable[..., AffineExpr]) -> Any:
    def apply(*operands: AffineExpr | int) -> Symbolic:
        return symbolic(method(*map(AffineExpr.of, operands)))

    return apply


def _comparison(compare: Callable[[int, int], bool]) -> Any:
    def apply(self: Symbolic, other: object) -> Any:
        if isinstance(other, float) and other.is_integer():
            other = int(other)
        if not isinstance(other, (int, AffineExpr)):
            return NotImplemented
        difference = (self - other).known
        return _refuse() if difference is None else compare(difference, 0)

    return apply


def _refuse() -> NoReturn:
    raise TypeError(_ADVICE)


class Symbolic(AffineExpr):
    """An `AffineExpr` whose comparisons are errors, unless the answer is the same in every run."""

    __slots__ = ()

    __add__ = __radd__ = _arithmetic(AffineExpr.__add__)
    __mul__ = __rmul__ = _arithmetic(AffineExpr.__mul__)
    __sub__, __rsub__ = _arithmetic(AffineExpr.__sub__), _arithmetic(lambda a, b: b - a)
    __floordiv__, __mod__ = _arithmetic(AffineExpr.__floordiv__), _arithmetic(AffineExpr.__mod__)
    __neg__, ceildiv = _arithmetic(AffineExpr.__neg__), _arithmetic(AffineExpr.ceildiv)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __hash__(self) -> int:
        """Without this, `i in {0, 1}` would be false."""
        return _refuse() if self.known is None else hash(self.known)


def symbolic(expr: AffineExpr) -> Symbolic:
    return Symbolic(expr.constant, expr.terms)
