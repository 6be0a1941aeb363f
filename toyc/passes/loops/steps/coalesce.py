"""Loop coalescing: makes one loop of two, where the inner one's rows lie end to end in memory."""

from __future__ import annotations

from collections.abc import Hashable
from math import prod

from toyc.analysis.affine import expressions_of, stride
from toyc.dialects import affine, arith, memref
from toyc.dialects.affine import is_transparent
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests


def can_coalesce(outer: affine.For, inner: affine.For) -> bool:
    """Every use of their variables must be as good as one of `outer * length + inner`."""
    are_plain = all(loop.lower_map.constant == 0 and loop.step == 1 for loop in (outer, inner))
    between = [op for op in outer.body if op is not inner and not op.terminator]
    return (
        are_plain
        and (inner.extent or 0) > 0
        and _have_one_mark(outer, inner)
        and all(is_transparent(op) or isinstance(op, arith.Constant) for op in between)
        and all(_only_subscripts(loop.induction_variable) for loop in (outer, inner))
        and all(_is_one_run(access, outer, inner) for access in inner.find(affine.Access))
    )


def coalesce(outer: affine.For, inner: affine.For, views: dict[Hashable, Value]) -> None:
    """`inner` takes over. `views` remembers the flat views of buffers that the nest has so far."""
    length = inner.extent or 0
    for access in inner.find(affine.Access):
        if axes := _moving_axes(access, outer, inner):
            at = expressions_of(access.subscripts)
            at[axes.start : axes.stop] = [_flat(access, axes).without(outer.induction_variable)]
            buffer, builder = (
                _collapsed(access.buffer, axes, _root_of(outer), views),
                Builder.before(access),
            )
            if isinstance(access, affine.Store):
                build.store(builder, access.value, buffer, *at)
                access.erase()
            else:
                access.replace_with(build.load(builder, buffer, *at))
    for op in reversed(outer.walk()):
        if is_transparent(op) and not op.is_used:
            op.erase()
    ends = [end * length for end in expressions_of(outer.upper)]
    inner.rebind(inner.lower, build.applied(*ends), outer.initial)
    for op in outer.body:
        if not op.terminator:
            outer.block.insert(op.detach(), before=outer)
    outer.replace_with(*inner.results)


def _have_one_mark(outer: affine.For, inner: affine.For) -> bool:
    if not (outer.carried or inner.carried):
        return nests.is_independent(outer) and nests.is_independent(inner)
    return (
        inner.initial == outer.carried
        and all(len(each.users) == 1 for each in outer.carried)
        and outer.body.terminator.operands == list(inner.results)
        and (outer.identities, outer.merges) == (inner.identities, inner.merges)
    )


def _only_subscripts(value: Value) -> bool:
    return all(
        _only_subscripts(user.result) if is_transparent(user)
        else isinstance(user, affine.Access) and getattr(user, "value", None) is not value
        for user in value.users
    )  # fmt: skip


def _moving_axes(access: affine.Access, outer: affine.For, inner: affine.For) -> range:
    pairs = zip(nests.strides(access, outer), nests.strides(access, inner), strict=True)
    moving = [axis for axis, pair in enumerate(pairs) if pair != (0, 0)]
    return range(moving[0], moving[-1] + 1) if moving else range(0)


def _flat(access: affine.Access, axes: range) -> AffineExpr:
    """The one subscript that stands for those of some adjacent axes."""
    at, shape = expressions_of(access.subscripts), access.buffer.type.shape
    parts = (at[axis] * prod(n or 0 for n in shape[axis + 1 : axes.stop]) for axis in axes)
    return sum(parts, AffineExpr(0))


def _is_one_run(access: affine.Access, outer: affine.For, inner: affine.For) -> bool:
    axes, buffer = _moving_axes(access, outer, inner), access.buffer
    if len(axes) > 1:
        # A view of a scratch buffer outside the nest would keep threads from having one each.
        is_private = (
            buffer.defined_by(memref.Alloca) or buffer.block.parent_op in _root_of(outer).walk()
        )
        if is_private or None in buffer.type.shape[axes.start + 1 : axes.stop]:
            return False
    flat = _flat(access, axes)
    far, near = (stride(flat, loop.induction_variable) for loop in (outer, inner))
    return (
        near is not None
        and far == near * (inner.extent or 0)
        and not (axes and layout_of(buffer.type))
    )


def _root_of(loop: affine.For) -> affine.For:
    return _root_of(loop.parent_op) if isinstance(loop.parent_op, affine.For) else loop


def _collapsed(buffer: Value, axes: range, root: affine.For, views: dict[Hashable, Value]) -> Value:
    if len(axes) > 1 and (buffer, axes) not in views:
        shape = list(buffer.type.shape)
        groups = [[axis] for axis in range(len(shape))]
        groups[axes.start : axes.stop] = [list(axes)]
        shape[axes.start : axes.stop] = [
            MemRefType(shape[axes.start : axes.stop], buffer.type.element).count
        ]
        view = memref.CollapseShape(
            buffer, type=MemRefType(shape, buffer.type.element), groups=groups
        )
        views[buffer, axes] = Builder.before(root).emit(view)
    return views.get((buffer, axes), buffer)
