"""Copies a rectangle that lies down the columns of a buffer into the rows of another.

It goes a square at a time: load as many vectors as one has lanes, transpose them in registers, and
store them. What is left at the edges is copied element by element.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.dialects import vector
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import VectorType
from toyc.passes.common import build
from toyc.passes.common.build import NewLoop

AHEAD = 16
"""The processor does not foresee a walk down columns, so it is told this many rows ahead."""

Subscripts = Callable[[AffineExpr, AffineExpr], list[AffineExpr]]


def transposed_copy(
    builder: Builder,
    buffer: Value,
    source: Subscripts,
    copy: Value,
    top: AffineExpr,
    heights: Sequence[AffineExpr],
    widths: Sequence[AffineExpr],
    lanes: int,
) -> None:
    """`copy[top + i, j] = buffer[source(i, j)]`, which must be contiguous in `i`.

    The rectangle ends at the least of `heights` and of `widths`. Only the last may cut a square.
    """
    type, height, width = VectorType([lanes], buffer.type.element), heights[-1], widths[-1]
    whole_height, whole_width = height // lanes * lanes, width // lanes * lanes
    j = NewLoop(builder, 0, *widths[:-1], whole_width, step=lanes)
    i = NewLoop(j.inside, 0, *heights[:-1], whole_height, step=lanes)
    starts = [[build.index(i.inside, e) for e in source(i.at, j.at + n)] for n in range(lanes)]
    square = [i.inside.emit(vector.Load(buffer, at, type=type)) for at in starts]
    for n in range(lanes):
        build.prefetch(i.inside, buffer, *source(i.at, j.at + AHEAD + n))
    for n, row in enumerate(_transposed(i.inside, square)):
        at = [build.index(i.inside, top + i.at + n), j.op.induction_variable]
        i.inside.insert(vector.Store(row, copy, at))

    bottom_edge, right_edge = (whole_height, AffineExpr(0)), (AffineExpr(0), whole_width)
    for first_row, first_column in (bottom_edge, right_edge):
        if first_row != height and first_column != width:
            i = NewLoop(builder, first_row, *heights)
            j = NewLoop(i.inside, first_column, *widths)
            element = build.load(j.inside, buffer, *source(i.at, j.at))
            build.store(j.inside, element, copy, top + i.at, j.at)


def _transposed(builder: Builder, rows: list[Value]) -> list[Value]:
    """Transpose a square of vectors by shuffles alone.

    The first round swaps the two elements off the diagonal of each 2 x 2 square. The next does the
    same with the 2 x 2 blocks of each 4 x 4 square, and so on.
    """
    lanes, rows = len(rows), list(rows)
    for size in (1 << power for power in range(lanes.bit_length() - 1)):
        upper = [lanes + lane - size if lane & size else lane for lane in range(lanes)]
        for top in (row for row in range(lanes) if not row & size):
            pair = rows[top], rows[top + size]
            rows[top] = builder.emit(vector.Shuffle(*pair, mask=upper))
            rows[top + size] = builder.emit(vector.Shuffle(*pair, mask=[n + size for n in upper]))
    return rows
