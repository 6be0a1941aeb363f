"""The adjoints so far, at one place in the backward sweep."""

from __future__ import annotations

from collections.abc import Container, Iterable, MutableMapping
from typing import TYPE_CHECKING

from toyc.dialects import arith, tensor, toy
from toyc.ir import Value
from toyc.ir.attributes import Number
from toyc.ir.types import I1
from toyc.passes.toy.gradients.sizes import TracingBuilder
from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution

Reached = bool | Value
"""Whether anything has contributed to an adjoint. An `i1` says so where the path taken decides."""


class Adjoints:
    """For each value, the sum of what its uses have contributed. None so far means zero."""

    def __init__(self, build: TracingBuilder, doubtful: Container[Value]) -> None:
        self.build = build
        self.doubtful = doubtful
        """The values of which it matters whether they are reached: see `reach.py`."""
        self.totals: MutableMapping[Value, Value] = {}
        self._reached: dict[Value, Reached] = {}

    def for_a_block(self, totals: Iterable[tuple[Value, Value]]) -> Adjoints:
        """The adjoints of a nested block, which starts from some totals and has reached nothing."""
        inner = Adjoints(self.build, self.doubtful)
        for value, total in totals:
            inner.replace(value, total, reached=False)
        return inner

    def of(self, value: Value) -> Value:
        if value in self.totals:
            return self.totals[value]
        if value.type == toy.TAPE:
            return self.build.insert(toy.NewTape()).result
        return self._typed_as(value, self.build.zeros(self.build.sizes(value)).value)

    def is_reached(self, value: Value) -> Reached:
        return value in self.totals and self._reached.get(value, True)

    def add(self, value: Value, contribution: Contribution, reached: Reached = True) -> None:
        """The contribution must be zero unless it is `reached`."""
        build = self.build
        if contribution is None:
            return
        if callable(contribution):
            total = contribution(build(self.of(value)))
        elif value not in self.totals:
            total = contribution.fitted_to(build(value), "gradient")
        elif value.type == toy.TAPE:
            raise ToyError("cannot differentiate a tape that is used twice", build.builder.location)
        else:
            total = build(self.totals[value]) + contribution.fitted_to(build(value), "gradient")
        self.replace(value, self._typed_as(value, total.value), reached)

    def replace(self, value: Value, total: Value, reached: Reached) -> None:
        """`total` includes the old one, and whatever has been added to that if it is `reached`."""
        if value in self.doubtful:
            self._reached[value] = self.either(self.is_reached(value), reached)
        self.totals[value] = total

    def either(self, a: Reached, b: Reached) -> Reached:
        if isinstance(a, bool):
            return a or b
        if isinstance(b, bool) or a is b:
            return b or a
        return self.build.insert(arith.OrI(a, b)).result

    def as_value(self, reached: Reached) -> Value:
        if isinstance(reached, Value):
            return reached
        return self.build.insert(arith.Constant(value=Number(reached, I1))).result

    def _typed_as(self, value: Value, adjoint: Value) -> Value:
        if adjoint.type == value.type:
            return adjoint
        return self.build.insert(tensor.Cast(adjoint, type=value.type)).result
