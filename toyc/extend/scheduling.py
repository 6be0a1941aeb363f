"""Schedules by hand: the checked loop transformations, with a mark that protects their work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from toyc.dialects import affine, func
from toyc.ir import Operation
from toyc.ir.attributes import UNIT
from toyc.passes.loops.steps import schedule

Arguments = ParamSpec("Arguments")
Loops = TypeVar("Loops")


def loops_in(root: Operation) -> list[affine.For]:
    """Each `affine.for` within a module, a function or a loop, in the order of the text."""
    return [loop for loop in root.find(affine.For) if loop is not root]


def _by_hand(transform: Callable[Arguments, Loops]) -> Callable[Arguments, Loops]:
    @wraps(transform)
    def marking(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Loops:
        made = transform(*arguments, **keywords)
        for loop in made if isinstance(made, Sequence) else [made]:
            if loop is not None:
                _mark_nest_of(cast(affine.For, loop))
        return made

    return marking


def _mark_nest_of(loop: affine.For) -> None:
    function, outermost = schedule.function_around(loop), cast(Operation, loop)
    while outermost.parent_op is not function:
        outermost = cast(Operation, outermost.parent_op)
    around = [each for each in outermost.find(affine.For) if loop in each.walk()]
    for each in around[0].find(affine.For):
        each.attributes[affine.SCHEDULED] = UNIT
    # Our own passes will not tidy these loops up, so LLVM has to.
    cast(Operation, function.parent_op).attributes[func.THOROUGH] = UNIT


interchange = _by_hand(schedule.interchange)
tile = _by_hand(schedule.tile)
unroll = _by_hand(schedule.unroll)
fuse = _by_hand(schedule.fuse)
vectorize = _by_hand(schedule.vectorize)
parallelize = _by_hand(schedule.parallelize)
