"""Builds nests of `scf.for`, whose bounds may be any values at all."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from toyc.dialects import arith, scf
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Operation, Region, Value, types_of
from toyc.ir.types import INDEX

Bounds = tuple[int | Value, int | Value, int | Value]
"""A lower bound, an upper bound and a step."""

BodyBuilder = Callable[[Builder, list[Value], Sequence[Value]], Sequence[Value]]
"""Fills the innermost loop. From its position and the carried values, it gives their next ones."""


def nest(
    builder: Builder, bounds: Sequence[Bounds], initial: Sequence[Value], body: BodyBuilder
) -> Sequence[Value]:
    """Gives the last of the carried values. With no bounds the body runs once."""
    ranges = [[arith.index(builder, each) for each in three] for three in bounds]

    def level(builder: Builder, at: list[Value], carried: Sequence[Value]) -> Sequence[Value]:
        if len(at) == len(ranges):
            return body(builder, at, carried)
        types = types_of(carried)
        region = Region(Block([INDEX, *types]))
        loop = builder.insert(scf.For(*ranges[len(at)], carried, types=types, regions=[region]))
        inside = Builder(loop.body, builder.location)
        inside.insert(scf.Yield(level(inside, [*at, loop.induction_variable], loop.carried)))
        return loop.results

    return level(builder, [], initial)


def inlined(builder: Builder, block: Block, arguments: Sequence[Value]) -> list[Value]:
    """Move a block's operations to the builder. Gives what it yields."""
    for old, new in zip(block.arguments, arguments, strict=True):
        old.replace_with(new)
    for op in block:
        if not op.terminator:
            builder.insert(op.detach())
    return list(block.terminator.operands)


def parallel_to_nest(loop: scf.Parallel) -> None:
    """Run its iterations in order, and merge each one's values into accumulators."""

    def step(builder: Builder, at: list[Value], so_far: Sequence[Value]) -> list[Value]:
        values, merges = inlined(builder, loop.body, at), loop.body.terminator.blocks
        return [
            inlined(builder, merge, pair)[0]
            for merge, *pair in zip(merges, so_far, values, strict=True)
        ]

    bounds = list(zip(loop.lower, loop.upper, loop.step, strict=True))
    loop.replace_with(*nest(Builder.before(loop), bounds, loop.initial, step))


def without_unchanged(loop: scf.For) -> tuple[scf.For, list[Value]]:
    """A new loop that carries only what this one changes, and what stands for each old result."""
    yielded = loop.body.terminator.operands
    changed = [k for k, value in enumerate(loop.carried) if yielded[k] is not value]

    def with_the_rest(values: Sequence[Value]) -> list[Value]:
        given = dict(zip(changed, values, strict=True))
        return [given.get(k, initial) for k, initial in enumerate(loop.initial)]

    def body(builder: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        following = inlined(builder, loop.body, [*at, *with_the_rest(carried)])
        return [following[k] for k in changed]

    bounds, initial = (loop.lower, loop.upper, loop.step), [loop.initial[k] for k in changed]
    results = with_the_rest(nest(Builder.before(loop), [bounds], initial, body))
    new = cast(scf.For, loop.previous)
    loop.replace_with(*results)
    return new, results


def thread(op: Operation, value: Value, through: Callable[[Block, Value], Value]) -> Value:
    """Pass one more value through a loop or a branch. Gives what it has become afterwards.

    `through` is given each body and the value at its start, and gives the value at its end.
    """

    def pass_on(user: Operation, passed: Value) -> None:
        user.set_operands([*user.operands, passed])

    if isinstance(op, scf.While):
        pass_on(op.before.terminator, op.before.add_argument(value.type))
    if isinstance(op, (scf.For, scf.While)):
        pass_on(op, value)
        pass_on(op.body.terminator, through(op.body, op.body.add_argument(value.type)))
    else:
        for block in op.blocks:
            pass_on(block.terminator, through(block, value))
    return op.add_result(value.type)
