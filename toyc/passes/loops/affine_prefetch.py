"""Ask for memory some time before a nest of loops reads it.

    affine.for %i = 0 to 500 {
      affine.for %j = 0 to 96 step 8 {
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>
becomes
        %ahead = affine.apply affine_map<(d0) -> (d0 + 1024)>(%j)
        memref.prefetch %a[%i, %ahead], read, locality<3>, data : memref<500x100xf64>
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>

This is *software prefetching*. The processor foresees one long loop by itself, but falls behind
where short loops take turns.

It leaves alone a small buffer and a load that an outer loop repeats, which are in the cache. So,
mostly, is a buffer that a loop reads in several places, as a stencil does.
"""

from __future__ import annotations

from toyc.analysis.affine import expressions_of, stride
from toyc.analysis.aliases import underlying
from toyc.dialects import affine, memref, vector
from toyc.ir import Module, Value
from toyc.ir.affine_expr import AffineMap
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.prefetch import prefetch, subscripts_of
from toyc.passes.loops.steps.step import Decision
from toyc.support.processor import Processor

OPTIONS = VECTOR_SIZE_OPTION

# These count bytes.
AHEAD = 8192
AHEAD_IN_A_BAND = 1536
SMALL_BUFFER = 256 << 10


def run(module: Module, context: Context) -> None:
    for loop in nests.unscheduled_loops(module):
        if not isinstance(loop.parent_op, affine.For) or nests.inner_loops(loop):
            continue
        loads: dict[Value, list[vector.Load | affine.Load]] = {}
        for op in loop.body:
            if isinstance(op, (vector.Load, affine.Load)) and _comes_from_memory(op):
                loads.setdefault(op.buffer, []).append(op)
        for first, *others in loads.values():
            if isinstance(first, vector.Load) and not (others or _is_packed(first)):
                if distance := _distance(first, loop, context.processor()):
                    _ask_ahead(context, first, distance)
            elif _read_adjacent_rows([first, *others], loop):
                # Short rows lie end to end, so together they are one faster stream.
                _ask_ahead(context, first, AHEAD, speed=1 + len(others))


def _ask_ahead(
    context: Context, load: vector.Load | affine.Load, bytes: int, speed: int = 1
) -> None:
    ahead, rank = nests.elements_in(bytes, load.buffer), load.buffer.type.rank
    with Decision(context, load, f"prefetched {bytes:,} bytes ahead of this load"):
        prefetch(load, AffineMap.of(rank, lambda *at: [*at[:-1], at[-1] * speed + ahead]))


def _distance(load: vector.Load, loop: affine.For, processor: Processor) -> int:
    """Down a band of long rows, each is a stream of its own, and they share the distance."""
    *row, _ = subscripts_of(load)
    if not (row and stride(row[-1], loop.induction_variable)):
        return AHEAD
    width, length = load.buffer.type.shape[-1], nests.elements_in(AHEAD, load.buffer)
    if width and width <= length // 8:  # A band of short rows is one stream.
        return AHEAD + AHEAD_IN_A_BAND
    return 0 if processor.foresees_bands else AHEAD_IN_A_BAND


def _comes_from_memory(load: vector.Load | affine.Load) -> bool:
    buffer, count = load.buffer, load.buffer.type.count
    is_scratch = underlying(buffer).defined_by(memref.Alloca) or isinstance(
        buffer.block.parent_op, affine.For
    )
    if is_scratch or (count is not None and count < nests.elements_in(SMALL_BUFFER, buffer)):
        return False
    loop, moved_by = load.parent_op, list(load.indices)
    while isinstance(loop, affine.For):
        if not any(
            loop.induction_variable in affine.induction_variables_behind(each) for each in moved_by
        ):
            return False
        moved_by += loop.lower_operands
        loop = loop.parent_op
    return True


def _is_packed(load: vector.Load) -> bool:
    """A copy into a tile's own buffer takes a piece of each row, and never reads what follows."""
    users = load.result.users
    return any(isinstance(op, vector.Store) and op.buffer.defined_by(memref.Alloca) for op in users)


def _read_adjacent_rows(loads: list[vector.Load | affine.Load], loop: affine.For) -> bool:
    """Whether they are `a[i, j]`, `a[i + 1, j]` and so on, and the next `i` goes on from there."""
    rows = [expressions_of(load.subscripts) for load in loads if isinstance(load, affine.Load)]
    first, around = loads[0], loop.parent_op
    if not (isinstance(first, affine.Load) and isinstance(around, affine.For) and rows[0][1:]):
        return False
    *outer, row, column = rows[0]
    adjacent = [[*outer, row + n, column] for n in range(len(rows))]
    return around.step == len(rows) > 1 and rows == adjacent and nests.is_contiguous(first, loop)
