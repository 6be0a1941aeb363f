"""Padding: lets a loop run on past its end, to a whole number of vectors or of jammed rows.

    for j = 0 to n:  sums[j] += packed[j]     becomes     for j = 0 to ceil(n / 8) * 8:  ...

That saves the code for what is left over, and the time that it takes. The extra iterations compute
nonsense. So they must not be able to trap, and may store only to buffers of the function's own, in
places that nothing else uses. Those buffers are made larger if need be. A load from any other
buffer is *clamped*: in the extra iterations it reads what the last real one did.
"""

from __future__ import annotations

from contextlib import suppress
from math import ceil
from typing import cast

from toyc.analysis.affine import expressions_of, replaced
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import is_speculatable, may_trap
from toyc.dialects import affine, arith, memref, vector
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.dominance import Dominance
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType, VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.editing import at_start_of, remove_dead_code, set_bounds
from toyc.passes.loops.steps.excerpt import Copier, Excerpt
from toyc.passes.loops.steps.step import ScheduleError, refuse, require, require_amount, step
from toyc.passes.loops.steps.vectorize import MAX_LANES


@step("pad this loop")
def pad(loop: affine.For, multiple: int) -> affine.For:
    """Round a loop's length up to a multiple. What it stores to must be in local buffers.

    `keep_results` makes such buffers. What is to be loaded as vectors needs `pack` too.
    """
    require_amount(multiple, MAX_LANES)
    require(loop.step == 1 and not loop.carried, "it must count in ones, and carry nothing")
    (lower, *others), uppers = nests.bounds(loop)
    require(not others, "it has several lower bounds")
    ragged = [each for each in uppers if not nests.is_multiple(each - lower, multiple)]
    if not ragged:
        return loop
    axes, to_clamp = _moving_accesses(loop)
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
    if to_clamp:
        _clamp(to_clamp, loop, [end - 1 for end in ragged])
    for access, axis in axes.items():
        _make_room(access, axis, multiple)
    written = [access.buffer for access in axes if isinstance(access, affine.Store)]
    for access, axis in axes.items():
        is_scratch = access.buffer.defined_by(memref.Alloca) and access.buffer not in written
        if is_scratch and axis == access.buffer.type.rank - 1:
            with suppress(ScheduleError):
                _clear_last_vector(access, loop, multiple)
    return loop


def _moving_accesses(loop: affine.For) -> tuple[dict[affine.Access, int], list[affine.Load]]:
    """Those to local buffers, each with the axis that it moves along, and then the other loads.

    It refuses whatever else may do harm.
    """
    varying, axes, others = varying_values(loop), dict[affine.Access, int](), []
    for op in loop.walk()[1:]:
        if isinstance(op, affine.For):
            is_harmless = varying.isdisjoint([*op.lower_operands, *op.upper_operands])
        elif isinstance(op, affine.Store) or (
            isinstance(op, affine.Load) and not varying.isdisjoint(op.operands)
        ):
            if isinstance(op, affine.Load) and not (_is_packed(op, loop) or op.buffer in varying):
                others.append(op)
            else:
                axes[op] = _axis_of(op, loop)
            is_harmless = not may_trap(op)
        else:
            is_harmless = is_speculatable(op) or isinstance(op, _ALWAYS_HARMLESS)
        if not is_harmless:
            refuse(f"its '{op.name}' may do harm in the extra iterations")
    return axes, others


_ALWAYS_HARMLESS = affine.Load, affine.Yield, memref.Prefetch


def _axis_of(access: affine.Access, loop: affine.For) -> int:
    buffer, strides = access.buffer, nests.strides(access, loop)
    require(_is_local(buffer), "it moves through a buffer that is not local; pack that first")
    require([each for each in strides if each != 0] == [1], "an access does not move in ones")
    return strides.index(1)


_USERS = affine.Access, vector.Store, memref.Dealloc, memref.Prefetch


def _is_local(buffer: Value) -> bool:
    is_own = buffer.defined_by(memref.Allocation) and buffer.type.count
    is_only_accessed = all(isinstance(op, _USERS) for op in buffer.users)
    return bool(is_own) and is_only_accessed and not layout_of(buffer.type)


def _is_packed(load: affine.Load, loop: affine.For) -> bool:
    """Whether it looks like a copy that `pack` has made. Any other is better left as it is."""
    is_scratch = load.buffer.defined_by(memref.Alloca) or nests.is_contiguous(load, loop)
    return bool(is_scratch) and _is_local(load.buffer)


def _clamp(loads: list[affine.Load], loop: affine.For, last: list[AffineExpr]) -> None:
    """A minimum is no affine subscript, so each becomes a `memref.load`."""
    varying, variable = varying_values(loop), loop.induction_variable
    needed = [v for each in loads for e in expressions_of(each.subscripts) for v in e.values()]
    ops = Copier(loop).slice(needed)[0]
    start = at_start_of(loop)
    copies = {variable: build.index(start, build.least(start, variable, *last))}
    for op in (each for each in ops if each.result in varying):
        Builder.after(op).insert(op.clone(copies))
    for load in loads:
        before, subscripts = Builder.before(load), expressions_of(load.subscripts)
        at = [arith.index(before, build.computed(before, replaced(e, copies))) for e in subscripts]
        load.replace_with(before.emit(memref.Load(load.buffer, at)))
    remove_dead_code(loop)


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
