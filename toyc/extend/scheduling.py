"""Schedules by hand: the steps, with a mark that protects their work from the loop passes."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from toyc.dialects import affine, func
from toyc.ir import Operation
from toyc.ir.attributes import UNIT
from toyc.passes.common.outline import function_around
from toyc.passes.loops.steps import everything as steps
from toyc.passes.loops.steps.step import operations_in

Arguments = ParamSpec("Arguments")
Loops = TypeVar("Loops")


def loops_in(root: Operation) -> list[affine.For]:
    """Each `affine.for` within a module, a function or a loop, in the order of the text."""
    return [loop for loop in root.find(affine.For) if loop is not root]


def _by_hand(step: Callable[Arguments, Loops]) -> Callable[Arguments, Loops]:
    @wraps(step)
    def marking(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Loops:
        made = step(*arguments, **keywords)
        for op in operations_in([made, arguments, *keywords.values()]):
            if op.parent:
                _mark_nest_of(op)
        return made

    return marking


def _mark_nest_of(op: Operation) -> None:
    function, outermost = function_around(op), op
    while op.parent_op is not function:
        op = cast(Operation, op.parent_op)
        outermost = op if isinstance(op, affine.For) else outermost
    for each in outermost.find(affine.For):
        each.attributes[affine.SCHEDULED] = UNIT
    # Our own passes will not tidy these loops up, so LLVM has to.
    cast(Operation, function.parent_op).attributes[func.THOROUGH] = UNIT


tile = _by_hand(steps.tile)
mirror = _by_hand(steps.mirror)
divide = _by_hand(steps.divide)
interchange = _by_hand(steps.interchange)
fuse = _by_hand(steps.fuse)
distribute = _by_hand(steps.distribute)
coalesce = _by_hand(steps.coalesce)
split_reduction = _by_hand(steps.split_reduction)
pack = _by_hand(steps.pack)
keep_results = _by_hand(steps.keep_results)
precompute = _by_hand(steps.precompute)
promote = _by_hand(steps.promote)
pad = _by_hand(steps.pad)
unroll = _by_hand(steps.unroll)
vectorize = _by_hand(steps.vectorize)
transpose = _by_hand(steps.transpose)
parallelize = _by_hand(steps.parallelize)
prefetch = _by_hand(steps.prefetch)
version = _by_hand(steps.version)
mark_unordered = _by_hand(steps.mark_unordered)
