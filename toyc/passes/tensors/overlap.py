"""Whether an update may write its new elements straight over a tensor that they are computed from.

`a[1:] = a[:-1] * 2` may not: writing element 1 would change what element 2 is computed from. Two
kinds of read are safe:

- One of the very element that is about to be written, as in `a[s] = a[s] + e`.
- One from a window that the update does not touch, as in `a[i] = a[i - 1] * 2`.
"""

from __future__ import annotations

from toyc.analysis.aliases import underlying
from toyc.analysis.ranges import Ranges
from toyc.dialects import compute, fusion, tensor, toy
from toyc.dialects.structured import StructuredOp
from toyc.ir import Operation, Value

_MAX_OPERATIONS = 256
"""No group is that large, so what lies further back is not part of the update's."""


def safe_reads(update: fusion.InsertSlice) -> set[Operation] | None:
    """What reads the destination on behalf of the update, or `None` if some read is not safe."""
    buffer, reads = underlying(update.destination), set[Operation]()
    # With each tensor goes whether the update needs it at its own position only, and whether a
    # reduction stands between the two.
    pending = [(update.source, True, False)]
    seen: set[object] = set()
    while pending and len(seen) < _MAX_OPERATIONS:
        value, is_aligned, is_reduced = entry = pending.pop()
        op = value.defined_by(StructuredOp)
        if underlying(value) is buffer:
            return None
        if entry in seen or op is None or op.parent is not update.parent or not op.needs_loops:
            continue
        seen.add(entry)
        if isinstance(op, fusion.ExtractSlice) and op.source is update.destination:
            is_own_element = is_aligned and _are_same(op, update)
            if is_reduced or not (is_own_element or _are_disjoint(op, update)):
                return None
            reads.add(op)
        elif isinstance(op, compute.Compute):
            for each, argument in zip(op.inputs, op.body.arguments[value.type.rank :], strict=True):
                is_own = _is_read_at_its_position(op, argument)
                pending.append(
                    (each, is_aligned and is_own, is_reduced or (op.has_inner_loop and not is_own))
                )
        elif not isinstance(op, fusion.InsertSlice):
            keeps_positions = is_aligned and isinstance(op, (toy.Elementwise, toy.Stretch))
            for each in op.operands:
                stays_aligned = keeps_positions and each.type.rank == value.type.rank
                pending.append((each, stays_aligned, is_reduced or op.has_inner_loop))
    return reads


def _is_read_at_its_position(formula: compute.Compute, input: Value) -> bool:
    """As the value is that a product starts from, outside its sum."""
    shape, position = formula.result.type.shape, formula.body.arguments
    return input.type.rank == len(shape) and all(
        isinstance(user, tensor.Extract)
        and user.block is formula.body
        and all(
            at is own or size == 1 == other
            for at, own, size, other in zip(
                user.indices, position, shape, input.type.shape, strict=False
            )
        )
        for user in input.users
    )


def _are_same(a: fusion.Slice, b: fusion.Slice) -> bool:
    ranges = Ranges()
    windows = [[list(map(ranges.expression, axis)) for axis in each.axes] for each in (a, b)]
    return windows[0] == windows[1] and a.window.type == b.window.type


def _are_disjoint(a: fusion.Slice, b: fusion.Slice) -> bool:
    """Two windows are disjoint if along some axis one ends before the other starts."""
    ranges = Ranges()
    for ours, theirs in zip(a.axes, b.axes, strict=True):
        for (start, length, step), (other_start, _, other_step) in ((ours, theirs), (theirs, ours)):
            end = ranges.expression(start) + ranges.expression(length)
            if step == other_step == 1 and ranges.proves_at_most(end, other_start):
                return True
    return False
