"""Ask for memory some time before a nest of loops reads it.

    affine.for %i = 0 to 500 {
      affine.for %j = 0 to 96 step 8 {
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>
becomes
        %ahead = arith.addi %j, %c1024 : index
        memref.prefetch %a[%i, %ahead], read, locality<3>, data : memref<500x100xf64>
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>

The processor foresees one long loop by itself, but falls behind where short loops take turns. The
subscript may run past the end of its row, into those that follow or off the buffer: a prefetch only
computes an address, and cannot fail.

It leaves alone a small buffer and a load that an outer loop repeats, which are in the cache. So,
mostly, is a buffer that a loop reads in several places, as a stencil does.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import affine, arith, memref, vector
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.transforms import nests
from toyc.transforms.terms import Term, terms_of

# These count elements.
AHEAD = 1024
AHEAD_IN_A_BAND = 192
CACHE_LINE = 8
SMALL_BUFFER = 32768


def run(module: Module, context: Context) -> None:
    for loop in module.find(affine.For):
        around = loop.holder
        if not isinstance(around, affine.For) or nests.inner_loops(loop):
            continue
        loads: dict[Value, list[vector.Load | affine.Load]] = {}
        for op in loop.body:
            if isinstance(op, vector.Load | affine.Load) and _comes_from_memory(op):
                loads.setdefault(op.buffer, []).append(op)
        for first, *others in loads.values():
            if isinstance(first, vector.Load):
                if not others:
                    _for_vector(first, loop)
            elif len(others) + 1 == around.step > 1 and nests.is_contiguous(first, loop):
                _for_rows_in_lanes(first, around.step)


def _comes_from_memory(load: vector.Load | affine.Load) -> bool:
    buffer, count = load.buffer, load.buffer.type.count
    is_scratch = buffer.defined_by(memref.Alloca) or isinstance(buffer.block.holder, affine.For)
    if is_scratch or (count is not None and count < SMALL_BUFFER):
        return False
    loop, moved_by = load.holder, list(load.indices)
    while isinstance(loop, affine.For):
        if not any(loop.counter in affine.counters_behind(each) for each in moved_by):
            return False
        moved_by += loop.lower_operands
        loop = loop.holder
    return True


def _for_vector(load: vector.Load, loop: affine.For) -> None:
    """Down a band of long rows, each is a stream of its own, and they share the distance."""
    builder, (*row, column), ahead = Builder.before(load), load.indices, AHEAD
    if row and Term.of(row[-1]).stride(loop.counter):
        row[-1] = builder.emit(arith.AddI(row[-1], _rows_ahead(load.buffer, loop)))
        ahead = AHEAD_IN_A_BAND
    for line in range(0, vector.lanes(load.result), CACHE_LINE):
        further = builder.emit(arith.AddI(column, arith.index(builder, ahead + line)))
        nests.prefetch(builder, load.buffer, *row, further)


def _rows_ahead(buffer: Value, loop: affine.For) -> Value:
    while isinstance(loop.holder, affine.For):
        loop = loop.holder
    builder = Builder.before(loop)
    width = builder.emit(memref.Dim(buffer, arith.index(builder, buffer.type.rank - 1)))
    divisor = builder.emit(arith.MaxSI(width, arith.index(builder, 1)))
    return builder.emit(arith.DivSI(arith.index(builder, AHEAD), divisor))


def _for_rows_in_lanes(load: affine.Load, lanes: int) -> None:
    """Each lane takes a short row. Together the rows are one stretch, `lanes` times as long."""
    *row, column = terms_of(load.subscripts)
    nests.prefetch(Builder.before(load), load.buffer, *row, column * lanes + AHEAD)
