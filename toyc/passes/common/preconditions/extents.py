"""Finds the lengths of an operation's loops, and checks that all its operands fit them."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.ranges import Ranges, interval
from toyc.dialects import affine, arith, common, compute, memref, runtime, scf, tensor
from toyc.dialects.linalg import Tileable
from toyc.dialects.reshaping import Window
from toyc.dialects.structured import Size
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr, Input, position_of
from toyc.ir.types import MemRefType
from toyc.passes.common import build


def size_of(array: Value, axis: int) -> Size:
    """A size, traced to where it came from, so that asking keeps no intermediate tensor alive."""
    if (known := array.type.shape[axis]) is not None:
        return known
    maker = array.owner
    if isinstance(maker, (compute.Compute, tensor.Empty, memref.Allocation)):
        given = maker.unknown_sizes if isinstance(maker, compute.Compute) else maker.sizes
        size = given[array.type.unknown_axes.index(axis)]
        dim = size.defined_by(common.Dim)
        if dim and (measured := arith.known_integer(dim.axis)) in range(dim.source.type.rank):
            return size_of(dim.source, measured or 0)
        return size
    if isinstance(maker, Window) and maker.window is array:
        return maker.axes[maker.kept_axes[axis]][1]
    return array, axis


def measured(builder: Builder, size: Size) -> int | Value:
    if not isinstance(size, tuple):
        return size
    kind = memref.Dim if isinstance(size[0].type, MemRefType) else tensor.Dim
    return builder.emit(kind(size[0], arith.index(builder, size[1])))


def require_equal(builder: Builder, needed: Size, found: Size, what: str) -> None:
    """`what` names the axis whose size is `found`."""
    if needed != found:
        sizes = [arith.index(builder, measured(builder, each)) for each in (needed, found)]
        are_equal = builder.emit(arith.CmpI(*sizes, predicate="eq"))
        builder.insert(
            runtime.Check(are_equal, sizes, message=f"{what} needs the size {{}}, but has {{}}")
        )


def checked_extents(op: Tileable) -> list[int | Value]:
    """What the types cannot show is tested while running, just before the operation."""
    builder, loops = Builder.before(op), range(len(op.iterators))
    candidates = ([size_of(*each) for each in op.axes_along(loop)] for loop in loops)
    sizes = [min(each, key=lambda size: not isinstance(size, int)) for each in candidates]
    extents = [measured(builder, size) for size in sizes]
    for place, (operand, map) in enumerate(zip(op.operands, op.maps, strict=True)):
        for axis, subscript in enumerate(map.results):
            size, what = size_of(operand, axis), f"axis {axis} of operand #{place}"
            if isinstance(subscript.atom, Input):
                require_equal(builder, sizes[subscript.atom.position], size, what)
            elif 0 not in extents:
                _require_room(op, subscript, extents, measured(builder, size), what)
    return extents


def _require_room(
    op: Tileable, subscript: AffineExpr, extents: list[int | Value], size: int | Value, what: str
) -> None:
    """For a subscript such as a convolution's `i + k`. If any loop is empty, nothing is read."""
    lengths = list(map(AffineExpr.of, extents))
    ends = _ends(subscript, lengths)
    if ends is None:
        return _test_each_position(op, subscript, extents, size, what)
    builder, (lowest, highest) = Builder.before(op), ends
    needed, spare = highest + 1, AffineExpr.of(size) - highest - 1
    if lowest.known is not None and lowest.known < 0:
        op.fail(f"reads {what} at {lowest.known}")
    if spare.known is not None and spare.known < 0:
        op.fail(f"needs a size of at least {needed.known} on {what}, which has {size}")
    if spare.known is None or lowest.known is None:
        margin = build.least(builder, spare, lowest)
        margin = build.greatest(builder, margin, *(-each for each in lengths if each.known is None))
        zero = arith.index(builder, 0)
        fits = builder.emit(arith.CmpI(build.index(builder, margin), zero, predicate="sge"))
        shown = [build.index(builder, each) for each in (lowest, highest, size)]
        message = f"{what} is read from {{}} to {{}}, but has the size {{}}"
        builder.insert(runtime.Check(fits, shown, message=message))


def _test_each_position(
    op: Tileable, subscript: AffineExpr, extents: list[int | Value], size: int | Value, what: str
) -> None:
    """For a subscript such as `i mod 3`, unless even the estimate of its ends is in range."""
    builder, lengths = Builder.before(op), list(map(AffineExpr.of, extents))
    ends = interval(subscript, lambda loop: (AffineExpr(0), lengths[position_of(loop)] - 1))
    margins = [ends[0], AffineExpr.of(size) - 1 - ends[1]] if ends else [AffineExpr(-1)]
    if all(map(Ranges().proves_nonnegative, margins)):
        return

    def test(inside: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        position = subscript.substituted(lambda loop: AffineExpr.of(at[position_of(loop)]))
        shown = [inside.emit(affine.Apply.over_dimensions(position)), arith.index(inside, size)]
        fits = inside.emit(arith.CmpI(*shown, predicate="ult"))
        inside.insert(
            runtime.Check(fits, shown, message=f"{what} is read at {{}}, but has the size {{}}")
        )
        return []

    # Of a loop that does not move the subscript, it matters only whether it is empty.
    moving = set(map(position_of, subscript.variables()))
    ends_of_loops = (
        extent if loop in moving else build.index(builder, build.least(builder, extent, 1))
        for loop, extent in enumerate(extents)
    )
    scf.nest(builder, [(0, end, 1) for end in ends_of_loops], [], test)


def _ends(subscript: AffineExpr, lengths: list[AffineExpr]) -> tuple[AffineExpr, AffineExpr] | None:
    """A subscript's least and greatest value. With a remainder, those would be only estimates."""
    variables = list(subscript.variables())
    if len(set(variables)) < len(variables) or any(
        each.kind == "mod" for each in subscript.nonlinear_parts()
    ):
        return None
    return interval(subscript, lambda loop: (AffineExpr(0), lengths[position_of(loop)] - 1))
