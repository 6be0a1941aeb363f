"""What the cost model tells the steps: the sizes of the blocks, and how each operand is read."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from toyc.dialects import affine

Loops = Sequence[affine.For]


class Blocking(NamedTuple):
    lanes: int
    kernel_rows: int
    kernel_columns: int
    tile_rows: int
    tile_columns: int
    depth: int
    """How many steps of the reduction the micro-kernel takes at a time."""
    cores: int = 0
    """If it is not 0, the rows are shared evenly among so many while running."""
    slabs: int = 1
    """Into how many parts a long reduction may be cut for threads, each of `least_slab` steps."""
    least_slab: int = 1
    is_symmetric: bool = False
    """Whether the tiles below the diagonal are only copied."""

    far: Sequence[affine.Load] = ()
    """The loads whose buffers are too large to be in the cache."""
    constant: Sequence[affine.Load] = ()
    """The loads that are packed once for all calls."""
    in_place: Sequence[affine.Load] = ()
    """The loads that are not packed at all."""


def steps_in(loops: Loops) -> int:
    """0 if it is not known."""
    return prod(max(0, loop.extent or 0) for loop in loops)


def place_to_cut(loops: Loops, most: int) -> int:
    """The position of the loop to tile, so that as many as fit in `most` steps stay whole."""
    place = len(loops) - 1
    while place and 0 < steps_in(loops[place:]) <= most:
        place -= 1
    return place
