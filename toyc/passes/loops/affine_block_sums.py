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

from math import prod

from toyc.analysis.reductions import first_addition
from toyc.dialects import affine, arith
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.tile import tile

BLOCK = 4096
SHORT_SUM = 256


def run(module: Module, context: Context) -> None:
    for loop in reversed(nests.unscheduled_loops(module)):  # Inner loops first.
        sums = [k for k in range(len(loop.carried)) if first_addition(loop, k)]
        if sums and _may_be_long(loop):
            with Decision(context, loop, "added this sum in blocks, which rounds less"):
                blocks, _ = tile([loop], [BLOCK // loop.step])
                split_reduction(loop)
            loop = blocks
        goes_on = any(not loop.initial[k].defined_by(arith.Constant) for k in sums)
        if goes_on and isinstance(loop.parent_op, affine.For) and not _is_part_of_a_short_sum(loop):
            with Decision(context, loop, "added this sum by itself, which rounds less"):
                split_reduction(loop)


def _may_be_long(loop: affine.For) -> bool:
    is_short = nests.spans_at_most(loop, BLOCK) or nests.is_likely_within(loop, BLOCK // loop.step)
    return loop.step < BLOCK and not is_short


def _is_part_of_a_short_sum(loop: affine.For) -> bool:
    """As the rows of a convolution's window are. A total for each would cost more than it adds."""
    chain = [loop]
    while isinstance(outer := chain[-1].parent_op, affine.For) and outer.carried:
        chain.append(outer)
    starts_afresh = all(each.defined_by(arith.Constant) for each in chain[-1].initial)
    steps = prod(nests.most_steps(each) or BLOCK for each in chain)
    return starts_afresh and steps <= SHORT_SUM
