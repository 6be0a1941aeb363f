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

from toyc.context import Context
from toyc.dialects import affine, arith
from toyc.ir.attributes import Dense, Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.ir.types import ScalarType
from toyc.transforms import nests
from toyc.transforms.terms import applied, terms_of

BLOCK = 4096


def run(module: Module, context: Context) -> None:
    for loop in reversed(module.find(affine.For)):  # Inner loops first.
        if sums := [position for position in range(len(loop.carried)) if _is_sum(loop, position)]:
            for each in (loop, _split_into_blocks(loop)) if _is_long(loop) else (loop,):
                for position in sums if isinstance(each.holder, affine.For) else ():
                    if not each.initial[position].defined_by(arith.Constant):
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


def _is_long(loop: affine.For) -> bool:
    """One that is unmarked and starts midway only takes what a vector loop has left over."""
    is_whole = loop.lower_map.constant == 0 or loop.identities
    is_plain = len(loop.lower_map.results) == len(loop.upper_map.results) == 1
    fits = loop.step < BLOCK and BLOCK % loop.step == 0
    return bool(is_whole) and is_plain and fits and (loop.extent is None or loop.extent > BLOCK)


def _split_into_blocks(loop: affine.For) -> affine.For:
    """Make `loop` run over one block, inside a new loop over the blocks."""
    (lower,), (upper,) = terms_of(loop.lower), terms_of(loop.upper)
    blocks = nests.Loop(Builder.before(loop), lower, upper, step=BLOCK, initial=loop.initial)
    for old, new in zip(loop.results, blocks.op.results, strict=True):
        old.replace_with(new)
    blocks.carry_on(blocks.inside.insert(loop.detach()).results)
    loop.rebind(applied(blocks.at), applied(upper, blocks.at + BLOCK), blocks.op.carried)
    return blocks.op


def _start_from_zero(loop: affine.For, position: int) -> None:
    initial, part = loop.initial, loop.results[position]
    so_far, users = initial[position], list(part.users)
    initial[position] = _zero(Builder.before(loop), so_far)
    loop.rebind(loop.lower, loop.upper, initial)
    part.replace_with(Builder.after(loop).emit(arith.AddF(so_far, part, fastmath="reassoc")), users)


def _zero(builder: Builder, like: Value) -> Value:
    assert isinstance(like.type.element, ScalarType)
    zero = Number(0, like.type.element)
    return builder.emit(
        arith.Constant(value=Dense(like.type, zero.data) if like.type.rank else zero)
    )
