"""Unroll-and-jam: several iterations of an outer loop go through its inner loops together."""

from __future__ import annotations

from toyc.analysis.affine import expressions_of, induction_variables_in
from toyc.dialects import affine
from toyc.ir import Block, Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values

Copy = dict[Value, Value]
"""What each value of the old body is called in one of the iterations."""


def can_unroll_and_jam(loop: affine.For) -> bool:
    """The iterations will take turns, so they must be independent, and must not pass values
    through a scratch buffer. Each must take the same steps in the inner loops."""
    bounds = [*expressions_of(loop.lower), *expressions_of(loop.upper)]
    inner_bounds = [
        value
        for inner in loop.find(affine.For)
        for value in (*inner.lower_operands, *inner.upper_operands)
    ]
    return (
        nests.is_independent(loop)
        and loop.step == 1
        and not any(map(induction_variables_in, bounds))
        and varying_values(loop).isdisjoint(inner_bounds)
        and nests.loads_can_move_up(loop)
    )


def unroll_and_jam(loop: affine.For, factor: int, enabled: AffineExpr) -> None:
    """Put a loop that takes `factor` iterations at a time before `loop`, which does the rest.

    `enabled` is 1 or 0, and multiplies the new loop's length.
    """
    outside, lowers = Builder.before(loop), expressions_of(loop.lower)
    uppers = expressions_of(loop.upper)
    start = build.greatest(outside, *lowers) if lowers[1:] else lowers[0]
    end = build.least(outside, *uppers) if uppers[1:] else uppers[0]
    count = build.greatest(outside, 0, end - start)
    resumed = start + count // factor * factor * enabled

    jammed = build.NewLoop(outside, start, resumed, step=factor, marks=build.INDEPENDENT)
    variable = loop.induction_variable
    copies = [{variable: build.index(jammed.inside, jammed.at + n)} for n in range(factor)]
    _jam(loop.body, jammed.inside, copies)
    if resumed == end:
        loop.erase()
    else:
        loop.rebind(build.applied(resumed), loop.upper, [])


def _jam(old: Block, builder: Builder, copies: list[Copy]) -> None:
    for op in old:
        if isinstance(op, affine.For):
            _jam_loop(op, builder, copies)
        elif op is not old.terminator:
            for copy in copies:
                builder.insert(op.clone(copy))


def _jam_loop(old: affine.For, builder: Builder, copies: list[Copy]) -> None:
    """One loop, which carries the accumulators of all the copies."""

    def in_all_copies(values: list[Value]) -> list[Value]:
        return [copy.get(value, value) for copy in copies for value in values]

    def name(values: list[Value], new_values: list[Value]) -> None:
        remaining = iter(new_values)
        for copy in copies:
            copy.update({value: next(remaining) for value in values})

    lower, upper = (
        affine.Applied(bound.map, [copies[0].get(value, value) for value in bound.operands])
        for bound in (old.lower, old.upper)
    )
    new = builder.insert(affine.For.between(lower, upper, old.step, in_all_copies([*old.initial])))
    new.location = old.location
    name([old.induction_variable], [new.induction_variable] * len(copies))
    name([*old.carried], [*new.carried])
    name([*old.results], [*new.results])
    inside = Builder(new.body, old.location)
    _jam(old.body, inside, copies)
    inside.insert(affine.Yield(in_all_copies([*old.body.terminator.operands])))
