"""Range analysis: how small and how large an integer expression can be.

Inside `for i in range(1, n)`, is `n - i - 1` ever negative? The expression falls as `i` grows, so
put the greatest `i` in its place: `n - (n - 1) - 1` is 0, and the answer is no. In general the
variable that was defined last is replaced by one of its bounds, which mention only earlier ones,
until a constant is left. This is *symbolic range propagation*, after Blume and Eigenmann.

The answer "not proved" is always safe. As in MLIR, arithmetic on `index` is taken not to overflow.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, cast

from toyc.dialects import affine, arith, common, scf
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr, Atom, Nonlinear, Variable, combine
from toyc.ir.types import INDEX

_MAX_STEPS = 100
"""Each bound of each variable is a way to go on, so the search for a proof has to be cut off."""
_MAX_ASSUMPTIONS = 4
_MAX_DEPTH = 24
"""How far back a chain of definitions is followed."""


class Range(NamedTuple):
    """An atom is at least each of `lower` and at most each of `upper`.

    A minimum, a maximum or a select is also equal to one of its `choices`.
    """

    lower: Sequence[AffineExpr] = ()
    upper: Sequence[AffineExpr] = ()
    choices: Sequence[AffineExpr] = ()


class Ranges:
    """Answers from the definitions of values, and from what it has been told to assume."""

    def __init__(self) -> None:
        self._expressions: dict[Value, AffineExpr] = {}
        self._ranges: dict[Atom, Range] = {}
        self._order: dict[Atom, int] = {}
        """Each atom comes after all that its range mentions."""
        self._assumed: dict[tuple[Atom, bool], list[AffineExpr]] = {}
        """The further bounds of an atom: lower ones under `True`, and upper ones under `False`."""
        self._history: list[list[AffineExpr]] = []
        self._depth = self._steps = 0

    def expression(self, item: AffineExpr | Value | int) -> AffineExpr:
        """In terms of the values that are not themselves sums or multiples of others."""
        if isinstance(item, int):
            return AffineExpr(item)
        if isinstance(item, AffineExpr):
            return item.substituted(self._of_variable)
        if item not in self._expressions:
            self._depth += 1
            defined = self._definition(item) if self._depth < _MAX_DEPTH else None
            self._depth -= 1
            self._expressions[item] = defined or AffineExpr.of(item)
        return self._expressions[item]

    def _of_variable(self, variable: Variable) -> AffineExpr:
        return self.expression(variable) if isinstance(variable, Value) else AffineExpr.of(variable)

    def _definition(self, value: Value) -> AffineExpr | None:
        op = value.owner
        if (known := arith.known_integer(value)) is not None:
            return AffineExpr(known)
        if isinstance(op, affine.Apply):
            return self._results(op.applied)[0]
        if value.type == INDEX and isinstance(op, (arith.AddI, arith.SubI, arith.MulI)):
            lhs, rhs = map(self.expression, op.operands)
            if isinstance(op, arith.MulI):
                return lhs * rhs
            return lhs + rhs if isinstance(op, arith.AddI) else lhs - rhs
        if value.type == INDEX and isinstance(op, arith.ShRSI):  # As `lower-affine` divides.
            bits = arith.known_integer(op.rhs) or 0
            return self.expression(op.lhs) // (1 << bits) if 0 < bits < 63 else None
        return None

    def _results(self, applied: affine.Applied) -> list[AffineExpr]:
        return applied.map(list(map(self.expression, applied.operands)))

    # What is known of one atom.

    def _range_of(self, atom: Atom) -> Range:
        if atom not in self._ranges:
            self._depth += 1
            found = self._defined_range(atom) if self._depth < _MAX_DEPTH else Range()
            mentioned = [*found.lower, *found.upper, *found.choices]
            self._enrol(mentioned + ([atom.lhs, atom.rhs] if isinstance(atom, Nonlinear) else []))
            self._depth -= 1
            self._ranges[atom], self._order[atom] = found, len(self._order)
        return self._ranges[atom]

    def _enrol(self, exprs: Iterable[AffineExpr]) -> None:
        for expr in exprs:
            for atom in expr.terms:
                self._range_of(atom)

    def _defined_range(self, atom: Atom) -> Range:
        if isinstance(atom, Nonlinear):
            return Range([AffineExpr(0)], [atom.rhs - 1]) if atom.kind == "mod" else Range()
        if not isinstance(atom, Value) or atom.type != INDEX:
            return Range()
        op = atom.definer
        if isinstance(op, affine.For) and atom is op.induction_variable:
            return _of_loop(self._results(op.lower), self._results(op.upper), op.step)
        if isinstance(op, scf.For) and atom is op.induction_variable and not op.unsigned:
            step = arith.known_integer(op.step) or 1
            return _of_loop([self.expression(op.lower)], [self.expression(op.upper)], step)
        if isinstance(op, (arith.RemUI, arith.AndI)) and (arith.known_integer(op.rhs) or 0) > 0:
            rhs = self.expression(op.rhs)
            return Range([AffineExpr(0)], [rhs - 1 if isinstance(op, arith.RemUI) else rhs])
        if isinstance(op, common.Dim):
            return Range(lower=[AffineExpr(0)])
        if isinstance(op, arith.Select):
            return Range(choices=[self.expression(op.if_true), self.expression(op.if_false)])
        if isinstance(op, (affine.Min, affine.Max)):
            choices = self._results(op.applied)
        elif isinstance(op, (arith.MinSI, arith.MaxSI)):
            choices = list(map(self.expression, op.operands))
        else:
            return Range()
        is_minimum = isinstance(op, (affine.Min, arith.MinSI))
        return Range((), choices, choices) if is_minimum else Range(choices, (), choices)

    # Assumptions.

    def assume_at_most(self, lhs: AffineExpr | Value | int, rhs: AffineExpr | Value | int) -> None:
        """Take `lhs <= rhs` as true: a bound on its latest atom, if it can be solved for that."""
        slack = self.expression(rhs) - self.expression(lhs)
        if slack.terms and abs(sign := slack.terms[atom := self.latest(slack.terms)]) == 1:
            self._history.append(self._assumed.setdefault((atom, sign > 0), []))
            self._history[-1].append(slack.without(atom) * -sign)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is assumed inside is forgotten afterwards."""
        before = len(self._history)
        yield
        while len(self._history) > before:
            self._history.pop().pop()

    # Proofs.

    def proves_nonnegative(self, item: AffineExpr | Value | int) -> bool:
        """Whether it is certainly 0 or more. `False` says only that no proof was found."""
        self._steps = 0
        return self._proves(self.expression(item))

    def proves_at_most(self, lhs: AffineExpr | Value | int, rhs: AffineExpr | Value | int) -> bool:
        return self.proves_nonnegative(self.expression(rhs) - self.expression(lhs))

    def _proves(self, expr: AffineExpr) -> bool:
        if not expr.terms:
            return expr.constant >= 0
        self._steps += 1
        ways = self.ways_to_prove(expr, self.latest(expr.terms))
        return self._steps <= _MAX_STEPS and any(all(map(self._proves, way)) for way in ways)

    def ways_to_prove(self, expr: AffineExpr, atom: Atom) -> Iterator[list[AffineExpr]]:
        """Lists of expressions without `atom`. If all of one list are 0 or more, so is `expr`."""
        coefficient, rest = expr.terms[atom], expr.without(atom)
        for bound in self.bounds(atom, lower=coefficient > 0):
            yield [rest + bound * coefficient]
        if choices := self._range_of(atom).choices:
            yield [rest + choice * coefficient for choice in choices]
        is_quotient = isinstance(atom, Nonlinear) and atom.kind in ("floordiv", "ceildiv")
        if is_quotient and (cast(Nonlinear, atom).rhs.known or 0) > 0:
            yield [_without_quotient(rest, coefficient, cast(Nonlinear, atom))]

    def bounds(self, atom: Atom, lower: bool) -> list[AffineExpr]:
        """The lower or the upper bounds of an atom, by its definition and by assumptions."""
        known, assumed = self._range_of(atom), self._assumed.get((atom, lower), [])
        return [*(known.lower if lower else known.upper), *reversed(assumed[-_MAX_ASSUMPTIONS:])]

    def latest(self, atoms: Iterable[Atom]) -> Atom:
        """The one that the bounds of the others do not mention, and that is replaced first."""
        return max(atoms, key=self._rank)

    def _rank(self, atom: Atom) -> tuple[int, ...]:
        self._range_of(atom)
        return (self._order[atom],)


def _without_quotient(rest: AffineExpr, coefficient: int, atom: Nonlinear) -> AffineExpr:
    """`8 * (n floordiv 8)` lies between `n - 7` and `n`, so multiply the whole claim by 8."""
    divisor = atom.rhs.constant
    lowest = atom.lhs - (divisor - 1) if atom.kind == "floordiv" else atom.lhs
    worst = lowest if coefficient > 0 else lowest + (divisor - 1)
    # A multiple of the divisor that is above minus the divisor is not negative.
    return rest * divisor + worst * coefficient + (divisor - 1)


def _of_loop(lower: list[AffineExpr], upper: list[AffineExpr], step: int) -> Range:
    """From 0 to 96 in steps of 8, the last position is 88."""
    if step > 1 and len(lower) == 1:
        stepped = [lower[0] + (end - lower[0] - 1) // step * step for end in upper]
        return Range(lower, [*(end - 1 for end in upper), *stepped])
    return Range(lower, [end - 1 for end in upper])


def interval(
    expr: AffineExpr, limits: Callable[[Variable], tuple[AffineExpr, AffineExpr]]
) -> tuple[AffineExpr, AffineExpr] | None:
    """The least and the greatest value, as expressions, given each variable's `limits`."""
    least = greatest = AffineExpr(expr.constant)
    for atom, coefficient in expr.terms.items():
        if not isinstance(atom, Nonlinear):
            ends = limits(atom)
        elif atom.kind == "mod":
            ends = AffineExpr(0), atom.rhs - 1
        elif atom.rhs.known and (inner := interval(atom.lhs, limits)):
            ends = combine(atom.kind, inner[0], atom.rhs), combine(atom.kind, inner[1], atom.rhs)
        else:
            return None
        low, high = ends if coefficient > 0 else ends[::-1]
        least, greatest = least + low * coefficient, greatest + high * coefficient
    return least, greatest
