"""Fits a contraction's tiles to its sizes and to the cores, by trying all of them on a model."""

from __future__ import annotations

from itertools import product
from math import ceil, prod

from toyc.passes.loops.analysis.contractions import Contraction
from toyc.passes.loops.products.blocking import Blocking, Loops, place_to_cut, steps_in

# Estimates for one step of the reduction, in multiply-adds of a vector.
FETCHING_A_VECTOR = 6
FETCHING_A_ROW = 0.25
NARROW_KERNEL = 1.3


def fitted(most: Blocking, nest: Contraction, cores: int) -> Blocking:
    """Large tiles fetch less, and small ones leave less for one core to finish alone."""
    # Of the two sides, the outer one becomes a single loop.
    rows, columns = (nest.rows, []) if nest.is_transposed else ([], nest.columns)
    height, heights = _choices(rows, steps_in(nest.rows), most.kernel_rows, most.tile_rows)
    width, widths = _choices(
        columns, steps_in(nest.columns), most.kernel_columns, most.tile_columns
    )
    repeats = steps_in([*nest.rows, *nest.columns]) // (height * width)
    repeats *= prod(each.extent or 1 for each in nest.batch) * most.slabs  # A batch may well be 1.

    def time_of_tile(rows: int, columns: int) -> float:
        vectors = ceil(columns / most.lanes)
        narrow = vectors % (most.kernel_columns // most.lanes)
        padded_rows = ceil(rows / most.kernel_rows) * most.kernel_rows
        steps = padded_rows * (vectors + narrow * (NARROW_KERNEL - 1))
        return steps + vectors * FETCHING_A_VECTOR + rows * FETCHING_A_ROW

    def time_of_all(tile: tuple[int, int]) -> float:
        """When the last tile starts, the other cores have on average half of one left to do."""
        total = sum(
            times_down * times_across * time_of_tile(rows, columns)
            for rows, times_down in ((tile[0], height // tile[0]), (height % tile[0], 1))
            for columns, times_across in ((tile[1], width // tile[1]), (width % tile[1], 1))
            if rows and columns
        )
        idle = (cores - 1) * time_of_tile(min(tile[0], height), min(tile[1], width)) / 2
        return (repeats * total + idle) / cores

    tile_rows, tile_columns = min(product(heights, widths), key=time_of_all)
    return most._replace(tile_rows=tile_rows, tile_columns=tile_columns)


def _choices(loops: Loops, length: int, kernel: int, most: int) -> tuple[int, range]:
    """For one side of the result: the length that is cut into tiles, and the sizes they may have.

    Of several loops, one is cut. Those inside it stay whole, and those around it are a batch.
    """
    place = place_to_cut(loops, most) if loops else 0
    length, whole = length // steps_in(loops[:place]), loops[place + 1 :]
    unit = steps_in(whole) if whole else kernel
    return length, range(unit, min(most, length + unit - 1) + 1, unit)
