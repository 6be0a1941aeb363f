"""Add long sums in blocks, so that rounding errors grow with the block and not with the whole.

    %total = affine.for %i = 0 to %n iter_args(%sum = %start) -> (f64) { ... }
becomes
    %total = affine.for %block = 0 to %n step 4096 iter_args(%sum = %start) -> (f64) {
      %part = affine.for %i = %block to min(%n, %block + 4096) iter_args(%inner = %zero) { ... }
      %next = arith.addf %sum, %part fastmath<reassoc> : f64
      affine.yield %next : f64
    }

Adding a small term to a large total loses the term's last bits, and the total of a block stays
small. This is *blocked summation*, a cheaper relative of NumPy's pairwise summation.

A sum inside another loop also starts from zero, so a row is a block whatever its length. Ten
million times 0.1 is then right to six decimals in any shape. It fires only where every addition
to the accumulator carries `fastmath<reassoc>`.
"""

from __future__ import annotations

from toyc.dialects import affine, arith
from toyc.ir import Builder, Module, Value
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.nests import spans_at_most
from toyc.passes.loops.steps.tile import strip_mine

BLOCK = 4096


def run(module: Module, context: Context) -> None:
    for loop in reversed(nests.unscheduled_loops(module)):  # Inner loops first.
        sums = [position for position in range(len(loop.carried)) if _is_sum(loop, position)]
        levels = [loop, strip_mine(loop, BLOCK)] if sums and _may_be_long(loop) else [loop]
        for each in levels:
            if isinstance(each.parent_op, affine.For):
                for position in sums:
                    _start_from_zero(each, position)


def _is_sum(loop: affine.For, position: int) -> bool:
    """Whether the accumulator goes through additions, and nowhere else, to its own yield."""
    value, end = loop.carried[position], loop.body.terminator
    while len(value.users) == 1:
        (user,) = value.users
        if user is end:
            places = [place for place, each in enumerate(end.operands) if each is value]
            return value is not loop.carried[position] and places == [position]
        if not (isinstance(user, arith.AddF) and user.may_reassociate and user.lhs is not user.rhs):
            break
        value = user.result
    return False


def _may_be_long(loop: affine.For) -> bool:
    has_one_bound_each = len(loop.lower_map.results) == len(loop.upper_map.results) == 1
    steps_evenly = loop.step < BLOCK and BLOCK % loop.step == 0
    return has_one_bound_each and steps_evenly and not spans_at_most(loop, BLOCK)


def _start_from_zero(loop: affine.For, position: int) -> None:
    """Sum this loop's terms by themselves, and only then add them to the total so far."""
    if loop.initial[position].defined_by(arith.Constant):
        return
    initial, part = loop.initial, loop.results[position]
    so_far, users = initial[position], list(part.users)
    initial[position] = _zero(Builder.before(loop), so_far)
    loop.rebind(loop.lower, loop.upper, initial)
    part.replace_with(Builder.after(loop).emit(arith.AddF(so_far, part, fastmath="reassoc")), users)


def _zero(builder: Builder, like: Value) -> Value:
    """Only -0 leaves every total as it is, since -0 + 0 is 0."""
    return arith.constant(builder, -0.0, like.type)
