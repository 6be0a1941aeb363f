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
from typing import NamedTuple

from toyc.dialects import affine, arith, common, scf
from toyc.ir.affine_expr import AffineExpr, Atom, Nonlinear, Variable, combine
from toyc.ir.core import Block, Value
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
            is_product = isinstance(op, arith.MulI)
            return (
                lhs * rhs if is_product else lhs + rhs if isinstance(op, arith.AddI) else lhs - rhs
            )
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
        op = atom.owner.parent_op if isinstance(atom.owner, Block) else atom.owner
        if isinstance(op, affine.For) and atom is op.induction_variable:
            return Range(self._results(op.lower), [end - 1 for end in self._results(op.upper)])
        if isinstance(op, scf.For) and atom is op.induction_variable and not op.unsigned:
            return Range([self.expression(op.lower)], [self.expression(op.upper) - 1])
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
        """It is kept as a bound on its latest atom, if it can be solved for that."""
        slack = self.expression(rhs) - self.expression(lhs)
        if slack.terms and abs(sign := slack.terms[atom := self._latest_in(slack)]) == 1:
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
        if self._steps > _MAX_STEPS:
            return False
        atom = self._latest_in(expr)
        coefficient, rest, known = expr.terms[atom], expr.without(atom), self._range_of(atom)

        def holds_at(bound: AffineExpr) -> bool:
            return self._proves(rest + bound * coefficient)

        if isinstance(atom, Nonlinear) and atom.kind in ("floordiv", "ceildiv"):
            return self._proves_with_quotient(rest, coefficient, atom)
        needs_lower = coefficient > 0
        assumed = self._assumed.get((atom, needs_lower), [])[-_MAX_ASSUMPTIONS:]
        bounds = [*(known.lower if needs_lower else known.upper), *reversed(assumed)]
        return any(map(holds_at, bounds)) or bool(
            known.choices and all(map(holds_at, known.choices))
        )

    def _proves_with_quotient(self, rest: AffineExpr, coefficient: int, atom: Nonlinear) -> bool:
        """`8 * (n floordiv 8)` lies between `n - 7` and `n`, so multiply the whole claim by 8."""
        divisor = atom.rhs.known
        if divisor is None or divisor <= 0:
            return False
        lowest = atom.lhs - (divisor - 1) if atom.kind == "floordiv" else atom.lhs
        worst = lowest if coefficient > 0 else lowest + (divisor - 1)
        # A multiple of the divisor that is above minus the divisor is not negative.
        return self._proves(rest * divisor + worst * coefficient + (divisor - 1))

    def _latest_in(self, expr: AffineExpr) -> Atom:
        self._enrol([expr])
        return max(expr.terms, key=self._order.__getitem__)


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
