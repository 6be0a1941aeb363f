"""Ask for memory some time before a nest of loops reads it.

    affine.for %i = 0 to 500 {
      affine.for %j = 0 to 96 step 8 {
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>
becomes
        %ahead = arith.addi %j, %c1024 : index
        memref.prefetch %a[%i, %ahead], read, locality<3>, data : memref<500x100xf64>
        %x = vector.load %a[%i, %j] : memref<500x100xf64>, vector<8xf64>

This is *software prefetching*. The processor foresees one long loop by itself, but falls behind
where short loops take turns. The subscript may run past the end of its row, into those that follow
or off the buffer: a prefetch only computes an address, and cannot fail.

It leaves alone a small buffer and a load that an outer loop repeats, which are in the cache. So,
mostly, is a buffer that a loop reads in several places, as a stencil does.
"""

from __future__ import annotations

from typing import cast

from toyc.analysis.affine import expression_of, expressions_of, stride
from toyc.analysis.aliases import underlying
from toyc.dialects import affine, arith, memref, vector
from toyc.ir import Builder, Module, Value
from toyc.ir.types import ScalarType
from toyc.passes.common.build import prefetch
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests

# These count bytes.
AHEAD = 8192
AHEAD_IN_A_BAND = 1536
CACHE_LINE = 64
SMALL_BUFFER = 256 << 10


def run(module: Module, context: Context) -> None:
    for loop in nests.unscheduled_loops(module):
        around = loop.parent_op
        if not isinstance(around, affine.For) or nests.inner_loops(loop):
            continue
        loads: dict[Value, list[vector.Load | affine.Load]] = {}
        for op in loop.body:
            if isinstance(op, (vector.Load, affine.Load)) and _comes_from_memory(op):
                loads.setdefault(op.buffer, []).append(op)
        for first, *others in loads.values():
            if isinstance(first, vector.Load):
                if not others and not _is_packed(first):
                    _for_vector(first, loop)
            elif _read_adjacent_rows([first, *others], loop):
                _for_adjacent_rows(first, 1 + len(others))


def _elements(bytes: int, buffer: Value) -> int:
    return bytes // cast(ScalarType, buffer.type.element).bytes


def _comes_from_memory(load: vector.Load | affine.Load) -> bool:
    buffer, count = load.buffer, load.buffer.type.count
    is_scratch = underlying(buffer).defined_by(memref.Alloca) or isinstance(
        buffer.block.parent_op, affine.For
    )
    if is_scratch or (count is not None and count < _elements(SMALL_BUFFER, buffer)):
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


def _for_vector(load: vector.Load, loop: affine.For) -> None:
    """Down a band of long rows, each is a stream of its own, and they share the distance."""
    builder, (*row, column), ahead = Builder.before(load), load.indices, AHEAD
    if row and stride(expression_of(row[-1]), loop.induction_variable):
        row[-1] = builder.emit(arith.AddI(row[-1], _rows_ahead(load.buffer, loop)))
        ahead = AHEAD_IN_A_BAND
    ahead = _elements(ahead, load.buffer)
    for line in range(0, vector.lanes(load.result), _elements(CACHE_LINE, load.buffer)):
        further = builder.emit(arith.AddI(column, arith.index(builder, ahead + line)))
        prefetch(builder, load.buffer, *row, further)


def _rows_ahead(buffer: Value, loop: affine.For) -> Value:
    while isinstance(loop.parent_op, affine.For):
        loop = loop.parent_op
    builder = Builder.before(loop)
    width = builder.emit(memref.Dim(buffer, arith.index(builder, buffer.type.rank - 1)))
    divisor = builder.emit(arith.MaxSI(width, arith.index(builder, 1)))
    return builder.emit(arith.DivSI(arith.index(builder, _elements(AHEAD, buffer)), divisor))


def _read_adjacent_rows(loads: list[vector.Load | affine.Load], loop: affine.For) -> bool:
    """Whether they are `a[i, j]`, `a[i + 1, j]` and so on, and the next `i` goes on from there."""
    rows = [expressions_of(load.subscripts) for load in loads if isinstance(load, affine.Load)]
    first, around = loads[0], loop.parent_op
    if not (isinstance(first, affine.Load) and isinstance(around, affine.For) and rows[0][1:]):
        return False
    *outer, row, column = rows[0]
    adjacent = [[*outer, row + n, column] for n in range(len(rows))]
    return around.step == len(rows) > 1 and rows == adjacent and nests.is_contiguous(first, loop)


def _for_adjacent_rows(load: affine.Load, rows: int) -> None:
    """Short rows lie end to end, so they are one stream that moves `rows` times as fast."""
    *row, column = expressions_of(load.subscripts)
    prefetch(Builder.before(load), load.buffer, *row, column * rows + _elements(AHEAD, load.buffer))
