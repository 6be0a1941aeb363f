"""Whether the iterations of a loop over tiles keep to windows of their own.

    scf.forall (%i) in (4) shared_outs(%shared = %start) {
      %old = tensor.extract_slice %shared[%i * 8] [8] [1]
      ... tensor.parallel_insert_slice %new into %shared[%i * 8] [8] [1]

From one iteration to the next the window moves on by 8, and it is no longer than that. So no two
iterations meet. Had the loop been made by tiling a reduction, they would all have the same window.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.ranges import Ranges
from toyc.dialects import memref, reshaping, tensor, vector
from toyc.dialects.vector.shorthand import Transfer
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, Atom, Nonlinear

Span = tuple[AffineExpr, AffineExpr]
"""Where the touched elements start along an axis, and how far they reach from there."""


def spans_of(user: Operation, array: Value, ranges: Ranges) -> list[Span] | None:
    """What an operation touches of one of its operands, or `None` if that may be anything."""
    if isinstance(user, reshaping.Window) and user.whole is array:
        steps = [step for _, _, step in user.axes if isinstance(step, int) and step > 0]
        if len(steps) < array.type.rank:
            return None
        return [
            (ranges.expression(at), (ranges.expression(length) - 1) * step + 1)
            for (at, length, _), step in zip(user.axes, steps, strict=True)
        ]
    lengths = [1] * array.type.rank
    if isinstance(user, Transfer):
        for axis, size in zip(user.axes, user.moved.type.static_shape, strict=True):
            if axis is not None:
                lengths[axis] = size
    elif isinstance(user, (vector.Load, vector.Store, vector.Masked)):
        shape = (user.result if isinstance(user, vector.Load) else user.value).type.static_shape
        lengths[len(lengths) - len(shape) :] = shape
    elif not isinstance(user, (memref.Load, memref.Store, tensor.Extract)):
        return None
    return [
        (ranges.expression(at), AffineExpr(n)) for at, n in zip(user.indices, lengths, strict=True)
    ]


def keeps_apart(
    loop: Operation,
    variable: Value,
    step: int | Value,
    accesses: Sequence[list[Span] | None],
    ranges: Ranges,
) -> bool:
    """Whether, along some axis, all accesses stay within a slab that moves on with the variable."""
    known, inside = [each for each in accesses if each is not None], set(loop.walk())
    if len(known) < len(accesses):
        return False

    def is_fixed(expr: AffineExpr) -> bool:
        return all(value.block.parent_op not in inside for value in expr.values())

    def fits_a_slab(spans: Sequence[Span]) -> bool:
        first = spans[0][0]
        start, width = AffineExpr(min(at.constant for at, _ in spans)), AffineExpr(0)
        for atom, coefficient in first.terms.items():
            term = AffineExpr(0, {atom: coefficient})
            if (scale := _scale_of(atom, variable)) is not None and is_fixed(scale):
                start, width = start + term, width + scale * coefficient * ranges.expression(step)
            elif is_fixed(term):
                start += term
        return all(
            ranges.proves_at_most(start, at) and ranges.proves_at_most(at + length, start + width)
            for at, length in spans
        )

    return not known or any(map(fits_a_slab, zip(*known, strict=True)))


def _scale_of(atom: Atom, variable: Value) -> AffineExpr | None:
    """The `n` of `variable * n`."""
    if atom is variable:
        return AffineExpr(1)
    if isinstance(atom, Nonlinear) and atom.kind == "*":
        for factor, other in ((atom.lhs, atom.rhs), (atom.rhs, atom.lhs)):
            if factor.atom is variable:
                return other
    return None


def runs_once(bounds: Sequence[int | Value], ranges: Ranges) -> bool:
    lower, upper, step = map(ranges.expression, bounds)
    return ranges.proves_at_most(upper, lower + step)
