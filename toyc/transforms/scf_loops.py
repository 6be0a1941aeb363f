"""Builds nests of `scf.for`, whose bounds may be any values at all."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.dialects import arith, scf
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Region, Value, types_of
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
