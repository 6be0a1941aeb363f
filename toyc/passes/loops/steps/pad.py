"""Padding: lets a loop run on past its end, to a whole number of vectors or of jammed rows.

    for j = 0 to n:  sums[j] += packed[j]     becomes     for j = 0 to ceil(n / 8) * 8:  ...

That saves the code for what is left over, and the time that it takes. The extra iterations compute
nonsense. So they must not be able to trap, and may touch only buffers of the function's own, in
places that nothing else uses. Those buffers are made larger if need be.
"""

from __future__ import annotations

from contextlib import suppress
from math import ceil
from typing import cast

from toyc.analysis.affine import expressions_of, replaced
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import is_speculatable, may_trap
from toyc.dialects import affine, arith, memref, vector
from toyc.ir import Builder, Operation
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.dominance import Dominance
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType, VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.editing import set_bounds
from toyc.passes.loops.steps.excerpt import Excerpt
from toyc.passes.loops.steps.step import ScheduleError, refuse, require, require_amount, step
from toyc.passes.loops.steps.vectorize import MAX_LANES


@step("pad this loop")
def pad(loop: affine.For, multiple: int) -> affine.For:
    """Round a loop's length up to a multiple. What it moves through must be in local buffers.

    `pack` and `keep_results` make such buffers.
    """
    require_amount(multiple, MAX_LANES)
    require(loop.step == 1 and not loop.carried, "it must count in ones, and carry nothing")
    (lower, *others), uppers = nests.bounds(loop)
    require(not others, "it has several lower bounds")
    ragged = [each for each in uppers if not nests.is_multiple(each - lower, multiple)]
    if not ragged:
        return loop
    axes = _moving_accesses(loop)
    for access, axis in axes.items():
        if isinstance(access, affine.Store):
            offset = expressions_of(access.subscripts)[axis].without(loop.induction_variable)
            _require_unused(access, axis, [offset + end for end in ragged])

    lengths = [
        (end - lower).ceildiv(multiple) * multiple if end in ragged else end - lower
        for end in uppers
    ]
    if multiple in lengths and nests.always_runs(loop):
        lengths = [AffineExpr(multiple)]
    set_bounds(loop, [lower], [lower + each for each in lengths])
    for access, axis in axes.items():
        _make_room(access, axis, multiple)
    written = [access.buffer for access in axes if isinstance(access, affine.Store)]
    for access, axis in axes.items():
        if access.buffer not in written and axis == access.buffer.type.rank - 1:
            with suppress(ScheduleError):
                _clear_last_vector(access, loop, multiple)
    return loop


def _moving_accesses(loop: affine.For) -> dict[affine.Access, int]:
    """Each with the axis that it moves along. It refuses whatever else may do harm."""
    varying, axes = varying_values(loop), dict[affine.Access, int]()
    for op in loop.walk()[1:]:
        if isinstance(op, affine.For):
            is_harmless = varying.isdisjoint([*op.lower_operands, *op.upper_operands])
        elif isinstance(op, affine.Store) or (
            isinstance(op, affine.Load) and not varying.isdisjoint(op.operands)
        ):
            axes[op], is_harmless = _axis_of(op, loop), not may_trap(op)
        else:
            is_harmless = is_speculatable(op) or isinstance(op, _ALWAYS_HARMLESS)
        if not is_harmless:
            refuse(f"its '{op.name}' may do harm in the extra iterations")
    return axes


_ALWAYS_HARMLESS = affine.Load, affine.Yield, memref.Prefetch


def _axis_of(access: affine.Access, loop: affine.For) -> int:
    buffer, strides = access.buffer, nests.strides(access, loop)
    is_local = buffer.defined_by(memref.Alloca) and buffer.type.count and not layout_of(buffer.type)
    require(is_local, "it moves through a buffer that is not local; pack that first")
    require(all(isinstance(op, _USERS) for op in buffer.users), "a buffer is also used as a whole")
    require([each for each in strides if each != 0] == [1], "an access does not move in ones")
    return strides.index(1)


_USERS = affine.Access, vector.Store


def _require_unused(store: affine.Store, axis: int, limits: list[AffineExpr]) -> None:
    """An extra iteration stores at or beyond one of the limits. All others must stay below each."""
    ranges, dominance, allocation = Ranges(), Dominance(), store.buffer.owner
    assert isinstance(allocation, Operation)
    are_fixed = all(dominance.dominates(v, allocation) for each in limits for v in each.values())
    stay_below = are_fixed and all(
        isinstance(user, affine.Access)
        and ranges.proves_at_most(expressions_of(user.subscripts)[axis], limit - 1)
        for user in store.buffer.users
        for limit in limits
    )
    require(stay_below, "the extra iterations may store where other ones do")


def _make_room(access: affine.Access, axis: int, multiple: int) -> None:
    buffer, subscript = access.buffer, expressions_of(access.subscripts)[axis]
    shape, ranges = list(buffer.type.static_shape), Ranges()
    rounded = ceil(shape[axis] / multiple) * multiple
    enough = (n for n in (shape[axis], rounded) if ranges.proves_at_most(subscript, n - 1))
    shape[axis] = next(enough, rounded + multiple)
    buffer.set_type(MemRefType(shape, buffer.type.element))


def _clear_last_vector(load: affine.Access, loop: affine.For, lanes: int) -> None:
    """Whatever is left in memory may be a subnormal number, which some processors take a hundred
    times as long over. So each row ends in zeros until it is filled. No result needs that."""
    buffer, start = load.buffer, Builder.after(cast(Operation, load.buffer.owner))
    at = next((each for each in nests.loops_around(load) if each.block is buffer.block), None)
    if at is None or not (nests.always_runs(loop) and nests.lies_in_vectors(buffer.type.element)):
        return
    excerpt, ranges, dominance = Excerpt(load, at), Ranges(), Dominance()
    *row, column = subscripts = expressions_of(load.subscripts)
    used = [
        *subscripts,
        *(e for each in excerpt.chain for side in nests.bounds(each) for e in side),
    ]
    needed = {value for each in used for value in each.values()}
    needed |= {value for op in excerpt.ops for value in op.operands}
    inside, pairs = set(at.walk()), zip(subscripts, buffer.type.static_shape, strict=True)
    are_known = all(
        v.definer in inside or dominance.dominates(v, start.anchor or at) for v in needed
    )
    if not (
        are_known
        and all(ranges.proves_nonnegative(e) and ranges.proves_at_most(e, n - 1) for e, n in pairs)
    ):
        return
    copier, inner = excerpt.open(start, [each for each in excerpt.loops if each is not loop])
    ends = [replaced(column, {loop.induction_variable: e - lanes}) for e in nests.bounds(loop)[1]]
    copier.compute(inner, [value for each in (*row, *ends) for value in each.values()])
    row, ends = ([replaced(each, copier.copies) for each in side] for side in (row, ends))
    zeros = arith.constant(inner, 0, VectorType([lanes], buffer.type.element))
    place = [build.index(inner, each) for each in (*row, build.least(inner, *ends))]
    inner.insert(vector.Store(zeros, buffer, place))
