"""Loop coalescing: makes one loop of a nest. The order of the iterations does not change.

    for y = 0 to 8:  for x = 0 to 7:        becomes        for n = 0 to 56:  y = n / 7;  x = n % 7

Threads can then share all the iterations, however few each loop has. Where an access walks through
rows that lie end to end, it needs no division: `a[y, x]` is element `n` of a flat view of `a`.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import prod

from toyc.analysis.affine import AffineLike, combine_in_range, expressions_of, replaced, stride
from toyc.dialects import affine, memref
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import (
    at_start_of,
    dissolve,
    enclose,
    remove_dead_code,
    sink_into,
)
from toyc.passes.loops.steps.legality import require_perfect_nest
from toyc.passes.loops.steps.step import require, step


@step("coalesce these loops")
def coalesce(loops: Sequence[affine.For]) -> affine.For:
    """Make one loop of a perfect nest. Gives that, which is the last of `loops`."""
    for pair in pairwise(loops):
        require_perfect_nest(pair)
    require(len(loops[0].lower_map.results) == 1, "the outer one has several lower bounds")
    for inner in loops[1:]:
        has_one_length = len(inner.lower_map.results) == len(inner.upper_map.results) == 1
        is_fixed = has_one_length and nests.is_known_before_the_nest(nests.steps_of(inner))
        require(is_fixed, "the length of an inner loop is not fixed before the nest starts")
    for outer in reversed(loops[:-1]):
        _coalesce(outer, loops[-1])
    return loops[-1]


def as_one(loops: Sequence[affine.For]) -> affine.For:
    """For a pass, which should take no step that does nothing."""
    return coalesce(loops) if loops[1:] else loops[0]


def _coalesce(outer: affine.For, inner: affine.For) -> None:
    sink_into(inner, outer)
    root, steps = nests.root_of(outer), nests.steps_of(inner)
    length, divisor = (build.greatest(Builder.before(root), least, steps) for least in (0, 1))
    ends = [each.ceildiv(outer.step) * length for each in nests.extents(outer)]
    marks = outer.marks if outer.marks == inner.marks else {}
    new = build.NewLoop(Builder.before(outer), 0, *ends, initial=outer.initial, marks=marks)

    def position(in_outer: AffineExpr, in_inner: AffineExpr) -> dict[Value, AffineLike]:
        pairs = (outer, in_outer), (inner, in_inner)
        return {
            each.induction_variable: nests.bounds(each)[0][0] + n * each.step for each, n in pairs
        }

    views: dict[Hashable, Value] = {}
    for access in inner.find(affine.Access):
        if (axes := _moving_axes(access, outer, inner)) and is_one_run(access, outer, inner):
            at = expressions_of(access.subscripts)
            at[axes.start : axes.stop] = [_flat(access, axes)]
            along = position(AffineExpr(0), new.at)
            buffer = _collapsed(access.buffer, axes, nests.root_of(new.op), views)
            access.redirect(buffer, build.applied(*(replaced(each, along) for each in at)))
    remove_dead_code(inner)
    if outer.induction_variable.users or inner.induction_variable.users:
        start = at_start_of(inner)
        quotient, remainder = (
            build.computed_once(start, combine_in_range(kind, new.at, divisor))
            for kind in ("floordiv", "mod")
        )
        for variable, value in position(quotient, remainder).items():
            variable.replace_with(build.index(start, value))

    enclose(outer, new.op)
    for each in (inner, outer):
        dissolve(each)
        each.erase()
    inner.take_over(new.op)


def _moving_axes(access: affine.Access, outer: affine.For, inner: affine.For) -> range:
    pairs = zip(nests.strides(access, outer), nests.strides(access, inner), strict=True)
    moving = [axis for axis, pair in enumerate(pairs) if pair != (0, 0)]
    return range(moving[0], moving[-1] + 1) if moving else range(0)


def _flat(access: affine.Access, axes: range) -> AffineExpr:
    """The one subscript that stands for those of some adjacent axes."""
    at, shape = expressions_of(access.subscripts), access.buffer.type.shape
    parts = (at[axis] * prod(n or 0 for n in shape[axis + 1 : axes.stop]) for axis in axes)
    return sum(parts, AffineExpr(0))


def is_one_run(access: affine.Access, outer: affine.For, inner: affine.For) -> bool:
    """Whether each row of the inner loop goes on where the last one has stopped."""
    axes, buffer, steps = _moving_axes(access, outer, inner), access.buffer, nests.steps_of(inner)
    if len(axes) > 1:
        # A view of a local buffer outside the nest would keep threads from having one each.
        is_local = buffer.defined_by(memref.Alloca) or buffer.definer in nests.root_of(outer).walk()
        if is_local or None in buffer.type.shape[axes.start + 1 : axes.stop]:
            return False
    far, near = (stride(_flat(access, axes), each.induction_variable) for each in (outer, inner))
    if far is None or near is None or (axes and layout_of(buffer.type)):
        return False
    return far * outer.step == steps * near * inner.step


def _collapsed(buffer: Value, axes: range, root: affine.For, views: dict[Hashable, Value]) -> Value:
    if len(axes) > 1 and (buffer, axes) not in views:
        shape, element = list(buffer.type.shape), buffer.type.element
        groups = [[axis] for axis in range(len(shape))]
        groups[axes.start : axes.stop] = [list(axes)]
        shape[axes.start : axes.stop] = [MemRefType(shape[axes.start : axes.stop], element).count]
        view = memref.CollapseShape(buffer, type=MemRefType(shape, element), groups=groups)
        views[buffer, axes] = Builder.before(root).emit(view)
    return views.get((buffer, axes), buffer)
