"""The steps that bring a contraction's operands to its micro-kernel. There are three ways.

- An operand is *packed* block by block, into a local buffer that stays in the cache.
- A constant, as a network's weights are, is packed whole, and only in the first call.
- One that lies well enough already is read in place.

Whatever comes from memory is prefetched, since the processor foresees none of these orders.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, prod
from operator import add
from typing import NamedTuple

from toyc.dialects import affine, vector
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.products.blocking import Blocking, Loops
from toyc.passes.loops.steps.excerpt import Excerpt
from toyc.passes.loops.steps.interchange import interchange, lift
from toyc.passes.loops.steps.packing import Axis, pack
from toyc.passes.loops.steps.precompute import precompute
from toyc.passes.loops.steps.prefetch import prefetch
from toyc.passes.loops.steps.tile import tile
from toyc.passes.loops.steps.transpose import transpose

Loads = Sequence[affine.Load]

ROWS_AHEAD = 8
"""How many rows before it packs one it asks for it."""


class Whole(NamedTuple):
    """A constant that is packed ahead of the nest."""

    copy: affine.For
    has_pieces: bool
    """Whether its first axis counts *pieces*: what packing block by block would hold at a time."""


def pack_panels(
    loads: Loads, rows: affine.For, columns: Loops, depth: Loops, size: Blocking
) -> tuple[Loops, list[Whole]]:
    """Afterwards `columns` runs over one panel, if a tile has several.

    Gives the loop over those, if any, and the constants.
    """
    has_panels = len(columns) == 1 and size.tile_columns > size.kernel_columns
    panels = tile(columns, [size.kernel_columns])[:1] if has_panels else []
    whole = _packed_whole(loads, rows, size)
    for load in (each for each in loads if each not in (*whole, *size.in_place)):
        copy = pack(load, rows, [*panels, depth, columns])
        steps = copy[len(panels) : -len(columns)]
        if len(columns) == 1 and _fills_squares(load, copy[-1], steps[-1], size.lanes):
            transpose(*interchange(steps[-1], copy[-1]), size.lanes, ahead=2 * ROWS_AHEAD)
            continue
        for loop in steps if panels else ():
            lift(loop, above=copy[0])  # The copy reads along whole rows.
        if load in size.far and len(steps) == len(columns) == 1:
            _prefetch_later_row(load, steps[0])
    return panels, [_pack_whole(each, rows, [*panels, depth, columns]) for each in whole]


def pack_strips(
    loads: Loads, rows: affine.For, depth: Loops, size: Blocking
) -> tuple[affine.For, list[Whole]]:
    """Afterwards `rows` runs over one strip.

    Gives the loop over those, and the constants.
    """
    whole = _packed_whole(loads, rows, size)
    packed = [each for each in loads if each not in (*whole, *size.in_place)]
    # One strip of a transposed operand would use only a part of each cache line.
    transposed = [each for each in packed if nests.is_transposed(each, depth[-1], rows)]
    for load in transposed:
        *steps, _ = pack(load, rows, [depth, rows])
        if load in size.far:
            _prefetch_later_row(load, steps[-1])
    strips, _ = tile([rows], [size.kernel_rows])
    for load in (each for each in packed if each not in transposed):
        pack(load, rows, [rows, depth])
    return strips, [_pack_whole(each, rows, [depth, rows]) for each in whole]


def _packed_whole(loads: Loads, rows: affine.For, size: Blocking) -> Loads:
    """The constants, unless their copies would depend on whether some loop is empty."""
    root, found = nests.root_of(rows), []
    for load in (each for each in loads if each in size.constant):
        excerpt = Excerpt(load, root)
        if not excerpt.guards and all(map(nests.most_steps, excerpt.loops)):
            found.append(load)
    return found


def _fills_squares(load: affine.Load, column: affine.For, step: affine.For, lanes: int) -> bool:
    """Whether it is transposed, as `b` is in `a @ transpose(b)`."""
    is_wide = nests.elements_in(4, load.buffer) <= 1 and not nests.spans_at_most(step, lanes - 1)
    return is_wide and nests.is_transposed(load, column, step)


def _prefetch_later_row(load: affine.Load, loop: affine.For) -> None:
    """For a copy that jumps from one short piece of a row to the next."""
    ahead = [(each or 0) * ROWS_AHEAD for each in nests.strides(load, loop)]
    if not nests.spans_at_most(nests.loops_around(load)[-1], 3):
        prefetch(load, AffineMap.of(len(ahead), lambda *at: map(add, at, ahead)))


def _pack_whole(load: affine.Load, at: affine.For, axes: Sequence[Axis]) -> Whole:
    root, around = nests.root_of(at), nests.loops_around(at)
    pieces = [each for each in Excerpt(load, root).loops if each in around]
    return Whole(pack(load, root, [pieces, *axes] if pieces else axes)[0], bool(pieces))


def keep_for_all_calls(whole: Whole, kernel: Loops) -> None:
    if whole.has_pieces:
        _prefetch_next_piece(whole.copy.find(affine.Store)[0].buffer, kernel)
    precompute(whole.copy)


def _prefetch_next_piece(packed: Value, kernel: Loops) -> None:
    """The `kernel` uses one piece over and over. Each of its steps asks for a bit of the next."""
    load = next(op for op in kernel[-1].walk() if packed in op.effects.reads)
    _, *piece = packed.type.static_shape
    reuses, *lengths = (nests.most_steps(each) or 1 for each in kernel)
    pace = ceil(prod(piece) / (reuses * prod(lengths)))

    def in_next_piece(number: AffineExpr, *others: AffineExpr) -> list[AffineExpr]:
        done, *positions = others[len(piece) :]
        for position, length in zip(positions, lengths, strict=True):
            done = done * length + position
        return [number + 1, *[AffineExpr(0)] * (len(piece) - 1), done * pace]

    prefetch(load, AffineMap.of(1 + len(piece) + len(kernel), in_next_piece), during=kernel)


def prefetch_next_block(kernel: Loops, size: Blocking) -> None:
    """For columns that are read in place. The pace is such that it has all by the last strip."""
    strips, panels, steps = (nests.most_steps(each) or 1 for each in kernel)
    pace = ceil(size.kernel_columns / strips)

    def in_next_block(*given: AffineExpr) -> list[AffineExpr]:
        *outer, row, column, strip, panel, step = given
        return [*outer, row + steps + step, column + (strip * panels + panel) * pace]

    for load in (op for op in kernel[-1].find(vector.Load) if op.buffer.type.rank > 1):
        prefetch(load, AffineMap.of(load.buffer.type.rank + 3, in_next_block), during=kernel)
