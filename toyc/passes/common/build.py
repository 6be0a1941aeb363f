"""Builds affine loops, accesses and buffers from expressions, for the other transforms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from toyc.analysis.affine import AffineLike, expression_of
from toyc.dialects import affine, arith, memref
from toyc.dialects.affine import Applied
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import UNIT
from toyc.ir.types import Attribute

Marks = Mapping[str, Attribute]
INDEPENDENT: Marks = {affine.INDEPENDENT: UNIT}


# Integers.


def applied(*items: AffineLike) -> Applied:
    return Applied.of(*map(expression_of, items))


def index(builder: Builder, item: AffineLike) -> Value:
    return arith.index(builder, affine.evaluate(expression_of(item), builder.emit))


def computed(builder: Builder, expr: AffineExpr) -> int | Value:
    """As one number or value, among loops of `scf`, whose variables are no symbols."""
    if expr.known is not None or isinstance(expr.atom, Value):
        return affine.evaluate(expr, builder.emit)
    return builder.emit(affine.Apply.over_dimensions(expr))


def added(builder: Builder, a: int | Value, b: int | Value) -> int | Value:
    return computed(builder, expression_of(a) + expression_of(b))


def computed_once(builder: Builder, expr: AffineExpr) -> AffineExpr:
    """An equal expression, with any division done here instead of wherever it is used."""
    return AffineExpr.of(index(builder, expr)) if expr.divides else expr


def least(builder: Builder, *items: AffineLike) -> AffineExpr:
    return _extreme(builder, affine.Min, items)


def greatest(builder: Builder, *items: AffineLike) -> AffineExpr:
    return _extreme(builder, affine.Max, items)


def _extreme(
    builder: Builder, kind: type[affine.Evaluation], items: Sequence[AffineLike]
) -> AffineExpr:
    known = [number for item in items if (number := expression_of(item).known) is not None]
    if len(items) == 1:
        return expression_of(items[0])
    if len(known) == len(items):
        return AffineExpr(min(known) if kind is affine.Min else max(known))
    choices = applied(*items)
    return AffineExpr.of(builder.emit(kind(choices.operands, map=choices.map)))


# Loops.


class NewLoop:
    """A new `affine.for`, up to the least of `uppers`. Its body is built with `inside`."""

    def __init__(
        self,
        builder: Builder,
        lower: AffineLike,
        *uppers: AffineLike,
        step: int = 1,
        initial: Sequence[Value] = (),
        marks: Marks | None = None,
    ) -> None:
        self.op = affine.For.between(applied(lower), applied(*uppers), step, initial)
        self.op.attributes.update(marks or {})
        builder.insert(self.op)
        end = Builder(self.op.body, builder.location).insert(affine.Yield(self.op.carried))
        self.inside = Builder.before(end)
        self.at = AffineExpr.of(self.op.induction_variable)

    def carry_on(self, values: Iterable[Value]) -> Sequence[Value]:
        """Yield these for the next iteration. Gives the loop's results."""
        self.op.body.terminator.set_operands(list(values))
        return self.op.results


def identities(builder: Builder, loop: affine.For) -> list[Value]:
    return [builder.emit(arith.Constant(value=each)) for each in loop.identities]


# Memory.


def load(builder: Builder, buffer: Value, *at: AffineLike) -> Value:
    return builder.emit(affine.Load.at(buffer, applied(*at)))


def store(builder: Builder, value: Value, buffer: Value, *at: AffineLike) -> None:
    builder.insert(affine.Store.at(value, buffer, applied(*at)))


def prefetch(builder: Builder, buffer: Value, *at: AffineExpr | Value) -> None:
    indices = [each if isinstance(each, Value) else index(builder, each) for each in at]
    builder.insert(memref.Prefetch(buffer, indices, access="read", locality=3, cache="data"))
