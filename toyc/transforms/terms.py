"""Index arithmetic that a pass can write with Python's operators, and ask questions of.

An `AffineMap` is syntax over numbered inputs. A `Term` is the same expression in a normal form
over the values themselves, so `(i + 4) - i` is `4`, and the stride of a subscript can be read off.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import TypeGuard, cast

from toyc.dialects import affine, arith
from toyc.dialects.affine import Applied
from toyc.ir.affine_map import AffineExpr, AffineMap, Binary, Input, combine
from toyc.ir.builder import Builder
from toyc.ir.core import Value

Atom = Value | tuple[str, "Term", "Term"]
"""A value, or a product, quotient or remainder that cannot be multiplied out."""


class Term:
    """A constant plus a multiple of each of some atoms."""

    __slots__ = ("constant", "factors")

    def __init__(self, constant: int, factors: Mapping[Atom, int] = {}) -> None:
        self.constant = constant
        self.factors = {atom: factor for atom, factor in factors.items() if factor}

    @staticmethod
    def of(item: Termlike) -> Term:
        """It sees through constants and `affine.apply`. One that divides is worth keeping."""
        if not isinstance(item, Value):
            return item if isinstance(item, Term) else Term(item)
        if is_transparent(item.owner):
            return terms_of(Applied(item.owner.map, item.owner.inputs))[0]
        known = arith.known_integer(item)
        return Term(0, {item: 1}) if known is None else Term(known)

    @property
    def known(self) -> int | None:
        return None if self.factors else self.constant

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Term):
            return self.known == other
        return (self.constant, self.factors) == (other.constant, other.factors)

    def __hash__(self) -> int:
        return hash((self.constant, frozenset(self.factors.items())))

    def __add__(self, other: Termlike) -> Term:
        other, factors = Term.of(other), dict(self.factors)
        for atom, factor in other.factors.items():
            factors[atom] = factors.get(atom, 0) + factor
        return Term(self.constant + other.constant, factors)

    def __sub__(self, other: Termlike) -> Term:
        return self + Term.of(other) * -1

    def __mul__(self, other: Termlike) -> Term:
        other = Term.of(other)
        if (scale := other.known) is not None:
            return Term(self.constant * scale, {a: f * scale for a, f in self.factors.items()})
        return other * self if self.known is not None else Term(0, {("*", self, other): 1})

    def __floordiv__(self, other: Termlike) -> Term:
        return self._divide(Term.of(other))[0]

    def __mod__(self, other: Termlike) -> Term:
        return self._divide(Term.of(other))[1]

    def ceildiv(self, other: Termlike) -> Term:
        """It stays one atom, because `(a + b - 1) // b` would overflow near 2^63."""
        divisor = Term.of(other)
        if divisor.known and self.known is not None:
            return Term(-(-self.known // divisor.known))
        quotient, remainder = self._divide(divisor)
        return quotient if remainder == 0 else Term(0, {("ceildiv", self, divisor): 1})

    def _divide(self, divisor: Term) -> tuple[Term, Term]:
        """`(8 * i + j) / 8` is `i` with the remainder `j`, if the counter `j` stays below 8."""
        whole, rest = Term(0), self
        if by := divisor.known:
            multiples = {atom: f // by for atom, f in self.factors.items() if f % by == 0}
            whole = Term(
                self.constant // by if len(multiples) == len(self.factors) else 0, multiples
            )
            rest = self - whole * by
            if rest._stays_below(by):
                return whole, rest
        quotient, remainder = (Term(0, {(kind, rest, divisor): 1}) for kind in ("floordiv", "mod"))
        return whole + quotient, remainder

    def _stays_below(self, limit: int) -> bool:
        greatest = self.constant
        for atom, factor in self.factors.items():
            loop = affine.counted_by(atom) if isinstance(atom, Value) else None
            ends = [end for end in loop.upper_map.results if isinstance(end, int)] if loop else []
            if not (loop and ends and loop.lower_map.constant == 0 and factor > 0):
                return False
            greatest += factor * (min(ends) - 1)
        return self.constant >= 0 and greatest < limit

    def values(self) -> Iterator[Value]:
        for atom in self.factors:
            yield from (
                (atom,) if isinstance(atom, Value) else (*atom[1].values(), *atom[2].values())
            )

    def counters(self) -> set[Value]:
        return {counter for value in self.values() for counter in affine.counters_behind(value)}

    def stride(self, counter: Value) -> int | None:
        """How far it moves with each step of `counter`, or `None` if that varies."""
        return None if counter in self.without(counter).counters() else self.factors.get(counter, 0)

    def without(self, counter: Value) -> Term:
        return Term(self.constant, {**self.factors, counter: 0})

    def replaced(self, mapping: Mapping[Value, Termlike]) -> Term:
        def new(atom: Atom) -> Term:
            if isinstance(atom, Value):
                return Term.of(mapping.get(atom, atom))
            return _OPERATORS[atom[0]](atom[1].replaced(mapping), atom[2].replaced(mapping))

        return sum((new(atom) * f for atom, f in self.factors.items()), Term(self.constant))

    def computed(self, builder: Builder) -> Term:
        """The same, with any division done once, here."""
        return Term.of(self.value(builder)) if _divides(applied(self).map) else self

    def value(self, builder: Builder) -> Value:
        whole = applied(self)
        result = whole.map.results[0]
        if isinstance(result, Input):
            return whole.operands[result.position]
        if isinstance(result, int):
            return arith.index(builder, result)
        return builder.emit(affine.Apply(whole.operands, map=whole.map))


Termlike = Term | Value | int

_OPERATORS = {
    "+": Term.__add__,
    "*": Term.__mul__,
    "mod": Term.__mod__,
    "floordiv": Term.__floordiv__,
    "ceildiv": Term.ceildiv,
}


def is_transparent(op: object) -> TypeGuard[affine.Apply]:
    return isinstance(op, affine.Apply) and not _divides(op.map)


def _divides(map: AffineMap) -> bool:
    return "div" in map.text or "mod" in map.text


def terms_of(source: Applied) -> list[Term]:
    def term(expr: AffineExpr) -> Term:
        if isinstance(expr, Binary):
            return _OPERATORS[expr.kind](term(expr.lhs), term(expr.rhs))
        return Term.of(
            expr if isinstance(expr, int) else source.operands[cast(Input, expr).position]
        )

    return list(map(term, source.map.results))


def applied(*items: Termlike) -> Applied:
    """The reverse of `terms_of`."""
    terms = list(map(Term.of, items))
    inputs = Applied.of(*(value for term in terms for value in term.values()))

    def expression(term: Term) -> AffineExpr:
        parts = [combine("*", atom(each), factor) for each, factor in term.factors.items()]
        return reduce(lambda a, b: combine("+", a, b), [*parts, term.constant])

    def atom(each: Atom) -> AffineExpr:
        if isinstance(each, Value):
            return Input(inputs.operands.index(each))
        return combine(each[0], expression(each[1]), expression(each[2]))

    map_ = AffineMap(inputs.map.dimensions, inputs.map.symbols, map(expression, terms))
    return Applied(map_, inputs.operands)


def least(builder: Builder, *items: Termlike) -> Term:
    return _extreme(builder, affine.Min, items)


def greatest(builder: Builder, *items: Termlike) -> Term:
    return _extreme(builder, affine.Max, items)


def _extreme(builder: Builder, kind: type[affine.Evaluation], items: tuple[Termlike, ...]) -> Term:
    known = [number for item in items if (number := Term.of(item).known) is not None]
    if len(known) == len(items):
        return Term(min(known) if kind is affine.Min else max(known))
    choices = applied(*items)
    return Term.of(builder.emit(kind(choices.operands, map=choices.map)))
