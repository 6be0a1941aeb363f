"""Add long sums in blocks, so that rounding errors grow with the block and not with the whole.

    %total = affine.for %i = 0 to %n iter_args(%sum = %start) -> (f64) { ... }
becomes
    %total = affine.for %block = 0 to %n step 4096 iter_args(%sum = %start) -> (f64) {
      %part = affine.for %i = %block to min(%n, %block + 4096) iter_args(%inner = %zero) { ... }
      %next = arith.addf %sum, %part fastmath<reassoc> : f64
      affine.yield %next : f64
    }

A sum inside another loop also starts from zero, so a row is a block whatever its length. Ten
million times 0.1 is then right to six decimals in any shape. It fires only where every addition
to the accumulator carries `fastmath<reassoc>`.
"""

from __future__ import annotations

from toyc.dialects import affine, arith
from toyc.dialects.affine import Applied
from toyc.ir.affine_map import combine
from toyc.ir.attributes import Dense, Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.ir.types import ScalarType
from toyc.passes.context import Context

BLOCK = 4096


def run(module: Module, context: Context) -> None:
    for loop in reversed(module.find(affine.For)):  # Inner loops first.
        if _is_sum(loop):
            for each in (loop, _split_into_blocks(loop)) if _is_long(loop) else (loop,):
                if isinstance(each.holder, affine.For) and not each.initial[0].defined_by(
                    arith.Constant
                ):
                    _start_from_zero(each)


def _is_sum(loop: affine.For) -> bool:
    """Whether the accumulator goes through additions, and nowhere else, to the yield."""
    if len(loop.carried) != 1:
        return False
    value = loop.carried[0]
    while len(value.users) == 1:
        (user,) = value.users
        if user is loop.body.terminator:
            return value is not loop.carried[0]
        if not (isinstance(user, arith.AddF) and user.may_reassociate and user.lhs is not user.rhs):
            break
        value = user.result
    return False


def _is_long(loop: affine.For) -> bool:
    is_plain = loop.lower_map.constant == 0 and len(loop.upper_map.results) == 1
    fits = loop.step < BLOCK and BLOCK % loop.step == 0
    return is_plain and fits and (loop.extent is None or loop.extent > BLOCK)


def _split_into_blocks(loop: affine.For) -> affine.For:
    """Make `loop` run over one block, inside a new loop over the blocks."""
    blocks = Builder.before(loop).insert(
        affine.For.between(loop.lower, loop.upper, BLOCK, loop.initial)
    )
    loop.result.replace_with(blocks.result)
    inside = Builder(blocks.body, loop.location)
    inside.insert(loop.detach())
    inside.insert(affine.Yield(loop.result))
    start = Applied.of(blocks.counter)
    end = start.with_results(combine("+", start.map.results[0], BLOCK))
    loop.rebind(start, loop.upper.joined(end), blocks.carried)
    return blocks


def _start_from_zero(loop: affine.For) -> None:
    so_far = loop.initial[0]
    loop.rebind(loop.lower, loop.upper, [_zero(Builder.before(loop), so_far)])
    total = Builder.after(loop).insert(arith.AddF(so_far, loop.result, fastmath="reassoc"))
    loop.result.replace_with(
        total.result, [user for user in loop.result.users if user is not total]
    )


def _zero(builder: Builder, like: Value) -> Value:
    assert isinstance(like.type.element, ScalarType)
    zero = Number(0, like.type.element)
    return builder.emit(
        arith.Constant(value=Dense(like.type, zero.data) if like.type.rank else zero)
    )
