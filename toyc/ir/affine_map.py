"""Affine expressions and maps: the index arithmetic that a compiler can reason about."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence

from toyc.ir.types import Attribute, comma_separated

_EVALUATE: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "*": operator.mul,
    "mod": operator.mod,
    "floordiv": operator.floordiv,
    "ceildiv": lambda a, b: -(-a // b),
}


class Expr:
    """An expression over the inputs of a map. Constants are plain `int`s."""

    __slots__ = ()


AffineExpr = Expr | int


class Input(Expr):
    """One of a map's inputs. They are numbered with the dimensions first, then the symbols."""

    __slots__ = ("position",)

    def __init__(self, position: int) -> None:
        self.position = position


class Binary(Expr):
    __slots__ = ("kind", "lhs", "rhs")

    def __init__(self, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> None:
        self.kind = kind
        self.lhs = lhs
        self.rhs = rhs


def combine(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`lhs kind rhs`, with constants folded and kept on the right."""
    if isinstance(lhs, int):
        if isinstance(rhs, int):
            return _EVALUATE[kind](lhs, rhs)
        if kind in ("+", "*"):
            lhs, rhs = rhs, lhs
    if (kind, rhs) in (("+", 0), ("*", 1), ("floordiv", 1), ("ceildiv", 1)):
        return lhs
    if (kind, rhs) in (("*", 0), ("mod", 1)):
        return 0
    repeats = kind in ("+", "*") and isinstance(rhs, int)
    if repeats and isinstance(lhs, Binary) and lhs.kind == kind and isinstance(lhs.rhs, int):
        return combine(kind, lhs.lhs, combine(kind, lhs.rhs, rhs))
    return Binary(kind, lhs, rhs)


def subtract(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    return combine("+", lhs, combine("*", rhs, -1))


def substitute(expr: AffineExpr, inputs: Sequence[AffineExpr]) -> AffineExpr:
    if isinstance(expr, Binary):
        return combine(expr.kind, substitute(expr.lhs, inputs), substitute(expr.rhs, inputs))
    return inputs[expr.position] if isinstance(expr, Input) else expr


def inputs_of(expr: AffineExpr) -> Iterator[int]:
    """The position of each input that `expr` mentions, from left to right."""
    if isinstance(expr, Binary):
        yield from inputs_of(expr.lhs)
        yield from inputs_of(expr.rhs)
    elif isinstance(expr, Input):
        yield expr.position


def is_affine(expr: AffineExpr, dimensions: int) -> bool:
    """A factor or divisor may hold symbols, which are as good as constants inside a loop nest."""
    if not isinstance(expr, Binary):
        return True
    left, right = (any(i < dimensions for i in inputs_of(side)) for side in (expr.lhs, expr.rhs))
    fits = expr.kind == "+" or not right or (expr.kind == "*" and not left)
    return fits and is_affine(expr.lhs, dimensions) and is_affine(expr.rhs, dimensions)


def spell(expr: AffineExpr, names: Sequence[str], nested: bool = False) -> str:
    """The text of `expr`, given a name for each input."""
    if not isinstance(expr, Binary):
        return names[expr.position] if isinstance(expr, Input) else str(expr)
    kind, rhs = expr.kind, expr.rhs
    if kind == "+" and isinstance(rhs, int) and rhs < 0:
        kind, rhs = "-", -rhs
    elif kind == "+" and isinstance(rhs, Binary) and (rhs.kind, rhs.rhs) == ("*", -1):
        kind, rhs = "-", rhs.lhs
    is_product = expr.kind != "+"
    bracket_rhs = is_product or (isinstance(rhs, Binary) and rhs.kind == "+")
    text = f"{spell(expr.lhs, names, is_product)} {kind} {spell(rhs, names, bracket_rhs)}"
    return f"({text})" if nested else text


class AffineMap(Attribute):
    """`(dimensions)[symbols] -> (results)`. A symbol does not change while a loop nest runs."""

    __slots__ = ("dimensions", "results", "symbols")

    def __init__(self, dimensions: int, symbols: int, results: Iterable[AffineExpr]) -> None:
        self.dimensions = dimensions
        self.symbols = symbols
        self.results = tuple(results)
        names = [f"d{i}" for i in range(dimensions)] + [f"s{i}" for i in range(symbols)]
        outputs = comma_separated(spell(result, names) for result in self.results)
        self.text = f"affine_map<{self.applied_to(names)} -> ({outputs})>"

    @property
    def inputs(self) -> int:
        return self.dimensions + self.symbols

    @property
    def constant(self) -> int | None:
        """The map's only result, if that is a constant."""
        only = self.results[0] if len(self.results) == 1 else None
        return only if isinstance(only, int) else None

    @property
    def is_identity(self) -> bool:
        return self == AffineMap(self.dimensions, 0, map(Input, range(self.dimensions)))

    def applied_to(self, names: Sequence[str]) -> str:
        """`(a, b)[c]`"""
        symbols = f"[{comma_separated(names[self.dimensions :])}]" if self.symbols else ""
        return f"({comma_separated(names[: self.dimensions])}){symbols}"
