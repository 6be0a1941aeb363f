"""Affine expressions and maps: the index arithmetic that a compiler can reason about.

An expression is *affine* if it is a constant plus constant multiples of variables, as
`2 * i + n - 1` is. It is kept in that normal form, so `(i + 4) - i` is `4`, and the stride of a
subscript can be read off. As in MLIR it may also hold divisions and products, which count as
variables of their own.

A *map* is a list of expressions whose variables are numbered inputs. Analyses and passes use the
same class with the IR's values as variables, and write it with Python's operators.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from toyc.ir.core import Value
from toyc.ir.types import Attribute, comma_separated


class Input(NamedTuple):
    """One of a map's inputs. They are numbered with the dimensions first, then the symbols."""

    position: int


class Nonlinear(NamedTuple):
    """A product, quotient or remainder that cannot be multiplied out."""

    kind: str
    lhs: AffineExpr
    rhs: AffineExpr


Variable = Input | Value
Atom = Variable | Nonlinear
Combine = Callable[[str, "AffineExpr", "AffineExpr"], "AffineExpr"]


class AffineExpr:
    """`constant`, plus each atom in `terms` times its coefficient. It is never changed."""

    __slots__ = ("_hash", "constant", "terms")

    def __init__(self, constant: int, terms: Mapping[Atom, int] = {}) -> None:
        self.constant = constant
        self.terms = {a: c for a, c in terms.items() if c} if 0 in terms.values() else terms
        self._hash: int | None = None

    @staticmethod
    def of(item: AffineExpr | Atom | int) -> AffineExpr:
        if isinstance(item, AffineExpr):
            return item if type(item) is AffineExpr else AffineExpr(item.constant, item.terms)
        return AffineExpr(item) if isinstance(item, int) else AffineExpr(0, {item: 1})

    @property
    def known(self) -> int | None:
        """Its value, if it is a constant."""
        return None if self.terms else self.constant

    @property
    def atom(self) -> Atom | None:
        """The atom that it is, if it is nothing more."""
        is_bare = self.constant == 0 and list(self.terms.values()) == [1]
        return next(iter(self.terms)) if is_bare else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AffineExpr):
            return self.known == other
        return self.constant == other.constant and self.terms == other.terms

    def __hash__(self) -> int:
        if self._hash is None:
            terms = frozenset(self.terms.items())
            self._hash = hash((self.constant, terms) if terms else self.constant)
        return self._hash

    def __repr__(self) -> str:
        return self.spelled(
            lambda each: f"d{each.position}" if isinstance(each, Input) else f"({each})"
        )

    # Arithmetic.

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        if isinstance(other, int):
            return AffineExpr(self.constant + other, self.terms)
        terms = dict(self.terms)
        for atom, coefficient in other.terms.items():
            terms[atom] = terms.get(atom, 0) + coefficient
        return AffineExpr(self.constant + other.constant, terms)

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -other

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        if not isinstance(other, int) and other.terms:
            other = AffineExpr.of(other)
            return (
                AffineExpr.of(Nonlinear("*", self, other)) if self.terms else other * self.constant
            )
        scale = other if isinstance(other, int) else other.constant
        return AffineExpr(self.constant * scale, {a: c * scale for a, c in self.terms.items()})

    __radd__, __rmul__ = __add__, __mul__

    def __rsub__(self, other: int) -> AffineExpr:
        return -self + other

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        whole, rest = self._multiples_of(divisor := AffineExpr.of(other))
        return whole + rest._divided("floordiv", divisor, operator.floordiv)

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        _, rest = self._multiples_of(divisor := AffineExpr.of(other))
        return rest._divided("mod", divisor, operator.mod)

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        """Division, rounded up. It is an atom, because `(a + b - 1) // b` could overflow."""
        whole, rest = self._multiples_of(divisor := AffineExpr.of(other))
        return whole + rest._divided("ceildiv", divisor, lambda a, b: -(-a // b))

    def _multiples_of(self, divisor: AffineExpr) -> tuple[AffineExpr, AffineExpr]:
        """What plainly divides, and the rest: `8 * i + j` by 8 gives `i` and `j`."""
        by = divisor.known
        if not by:
            return AffineExpr(0), self
        multiples = {atom: c // by for atom, c in self.terms.items() if c % by == 0}
        others = {atom: c for atom, c in self.terms.items() if c % by}
        whole, rest = (0, self.constant) if others else divmod(self.constant, by)
        return AffineExpr(whole, multiples), AffineExpr(rest, others)

    def _divided(self, kind: str, by: AffineExpr, compute: Callable[[int, int], int]) -> AffineExpr:
        if self.known is not None and by.known:
            return AffineExpr(compute(self.known, by.known))
        return AffineExpr.of(Nonlinear(kind, self, by))

    # Looking inside.

    def variables(self) -> Iterator[Variable]:
        """From left to right, and as often as they occur."""
        for atom in self.terms:
            if isinstance(atom, Nonlinear):
                yield from atom.lhs.variables()
                yield from atom.rhs.variables()
            else:
                yield atom

    def values(self) -> list[Value]:
        """The variables that are values of the IR, each once."""
        return [each for each in dict.fromkeys(self.variables()) if isinstance(each, Value)]

    def nonlinear_parts(self) -> Iterator[Nonlinear]:
        for atom in self.terms:
            if isinstance(atom, Nonlinear):
                yield atom
                yield from atom.lhs.nonlinear_parts()
                yield from atom.rhs.nonlinear_parts()

    def divisors(self) -> list[AffineExpr]:
        """The divisors in the expression, each after those that it is computed with."""
        return [part.rhs for part in self.nonlinear_parts() if part.kind != "*"][::-1]

    @property
    def divides(self) -> bool:
        parts = (atom for atom in self.terms if isinstance(atom, Nonlinear))
        return any(kind != "*" or lhs.divides or rhs.divides for kind, lhs, rhs in parts)

    def without(self, atom: Atom) -> AffineExpr:
        """The expression with one term left out."""
        return AffineExpr(self.constant, {**self.terms, atom: 0})

    def substituted(
        self,
        replace: Callable[[Variable], AffineExpr],
        rebuild: Combine | None = None,
    ) -> AffineExpr:
        """With each variable replaced. `rebuild` may know better than `combine` how to simplify."""
        constant, terms = self.constant, cast("dict[Atom, int]", {})
        for atom, coefficient in self.terms.items():
            if isinstance(atom, Nonlinear):
                sides = (
                    atom.lhs.substituted(replace, rebuild),
                    atom.rhs.substituted(replace, rebuild),
                )
                new = (rebuild or combine)(atom.kind, *sides)
            else:
                new = replace(atom)
            constant += new.constant * coefficient
            for each, factor in new.terms.items():
                terms[each] = terms.get(each, 0) + factor * coefficient
        return AffineExpr(constant, terms)

    def spelled(self, name: Callable[[Variable], str]) -> str:
        """Its text in MLIR, given a name for each variable."""

        def factor(expr: AffineExpr) -> str:
            is_simple = not expr.terms or isinstance(expr.atom, (Input, Value))
            return expr.spelled(name) if is_simple else f"({expr.spelled(name)})"

        text = ""
        for atom, coefficient in self.terms.items():
            if isinstance(atom, Nonlinear):
                term = f"{factor(atom.lhs)} {atom.kind} {factor(atom.rhs)}"
            else:
                term = name(atom)
            if text and coefficient == -1:
                text += f" - {term}"
                continue
            if coefficient != 1:
                term = f"{factor(AffineExpr.of(atom))} * {coefficient}"
            text += f" + {term}" if text else term
        if text and self.constant:
            return f"{text} {'+' if self.constant > 0 else '-'} {abs(self.constant)}"
        return text or str(self.constant)


_OPERATORS = {
    "+": AffineExpr.__add__,
    "*": AffineExpr.__mul__,
    "mod": AffineExpr.__mod__,
    "floordiv": AffineExpr.__floordiv__,
    "ceildiv": AffineExpr.ceildiv,
}


def combine(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`lhs kind rhs`, where `kind` is an operator as MLIR spells it."""
    return _OPERATORS[kind](lhs, rhs)


def inputs(count: int) -> list[AffineExpr]:
    """The first inputs of a map, to write its results with."""
    return [AffineExpr(0, {Input(position): 1}) for position in range(count)]


def position_of(variable: Variable) -> int:
    """Every variable in a map is one of its inputs."""
    return cast(Input, variable).position


class AffineMap(Attribute):
    """`(dimensions)[symbols] -> (results)`.

    A *dimension* is an input that varies with the loops around it. A *symbol* is fixed while the
    whole nest runs, as a size is.
    """

    __slots__ = ("dimensions", "divides", "is_identity", "results", "symbols")

    def __init__(
        self, dimensions: int, symbols: int, results: Iterable[AffineExpr | Input | int]
    ) -> None:
        self.dimensions = dimensions
        self.symbols = symbols
        self.results = tuple(map(AffineExpr.of, results))
        names = self.input_names
        spelled = self.spelled_results(names)
        self.text = f"affine_map<{self.applied_to(names)} -> ({spelled})>"
        self.is_identity = not symbols and spelled == ", ".join(names)
        self.divides = any(each.divides for each in self.results)

    @staticmethod
    def of(dimensions: int, compute: Callable[..., Iterable[AffineExpr | int]]) -> AffineMap:
        """The map that a function computes, such as `AffineMap.of(2, lambda i, j: (i, j + 8))`."""
        return AffineMap(dimensions, 0, compute(*inputs(dimensions)))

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
