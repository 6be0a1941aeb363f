"""Affine maps: functions from some integers to others, whose results are affine expressions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from toyc.ir.affine_expr import AffineExpr, Combine, Input, Variable
from toyc.ir.types import Attribute, comma_separated


def inputs(count: int) -> list[AffineExpr]:
    """The first inputs of a map, to write its results with."""
    return [AffineExpr.of(Input(position)) for position in range(count)]


def position_of(variable: Variable) -> int:
    """Every variable in a map is one of its inputs."""
    return cast(Input, variable).position


class AffineMap(Attribute):
    """`(dimensions)[symbols] -> (results)`.

    A *dimension* is an input that varies with the loops around it. A *symbol* is fixed while the
    whole nest runs, as a size is.
    """

    __slots__ = ("dimensions", "results", "symbols")

    def __init__(
        self, dimensions: int, symbols: int, results: Iterable[AffineExpr | Input | int]
    ) -> None:
        self.dimensions = dimensions
        self.symbols = symbols
        self.results = tuple(map(AffineExpr.of, results))
        names = self.input_names
        self.text = f"affine_map<{self.applied_to(names)} -> ({self.spelled_results(names)})>"

    @property
    def input_names(self) -> list[str]:
        return [f"d{i}" for i in range(self.dimensions)] + [f"s{i}" for i in range(self.symbols)]

    @property
    def inputs(self) -> int:
        return self.dimensions + self.symbols

    @property
    def constant(self) -> int | None:
        """The map's only result, if that is a constant."""
        return self.results[0].known if len(self.results) == 1 else None

    @property
    def is_identity(self) -> bool:
        return self == AffineMap(self.dimensions, 0, inputs(self.dimensions))

    @property
    def is_affine(self) -> bool:
        """A factor or divisor may hold symbols, which are as good as constants inside a nest."""

        def varies(expr: AffineExpr) -> bool:
            return any(position_of(each) < self.dimensions for each in expr.variables())

        parts = (part for result in self.results for part in result.nonlinear_parts())
        return not any(varies(rhs) and (kind != "*" or varies(lhs)) for kind, lhs, rhs in parts)

    def __call__(
        self, arguments: Sequence[AffineExpr], rebuild: Combine | None = None
    ) -> list[AffineExpr]:
        """Its results for these inputs."""
        return [r.substituted(lambda v: arguments[position_of(v)], rebuild) for r in self.results]

    def applied_to(self, names: Sequence[str]) -> str:
        """`(a, b)[c]`"""
        symbols = f"[{comma_separated(names[self.dimensions :])}]" if self.symbols else ""
        return f"({comma_separated(names[: self.dimensions])}){symbols}"

    def spelled_results(self, names: Sequence[str]) -> str:
        """`a + 1, b`"""
        return comma_separated(r.spelled(lambda v: names[position_of(v)]) for r in self.results)


class IntegerSet(Attribute):
    """`(i)[n] : (i - 1 >= 0, n - i == 0)`: the points at which all of some constraints hold.

    Each result of `map` is compared with 0, by the relation in the same place.
    """

    __slots__ = ("map", "relations")

    def __init__(self, map: AffineMap, relations: Sequence[str]) -> None:
        self.map = map
        self.relations = tuple(relations)
        names = map.input_names
        sides = (each.spelled(lambda v: names[position_of(v)]) for each in map.results)
        tests = (f"{side} {is_} 0" for side, is_ in zip(sides, relations, strict=True))
        self.text = f"affine_set<{map.applied_to(names)} : ({comma_separated(tests)})>"
