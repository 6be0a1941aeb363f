"""Take several rows of a matrix-vector product at a time.

    affine.for %i = 0 to 100 {
      %sum = affine.for %j = 0 to 2048 step 16 iter_args(...) { ... %a[%i, %j] ... %x[%j] ... }
    } {toy.independent}
becomes
    affine.for %i = 0 to 33 {
      %sums:3 = affine.for %j = 0 to 2048 step 16 iter_args(...) {
        ... %a[%i, %j] ... %a[%i + 33, %j] ... %a[%i + 66, %j] ... %x[%j] ...
      }
    } {toy.independent}
    affine.for %i = 99 to 100 { ... as before ... }

This is *unroll-and-jam*. One load of the vector serves all the rows. They are far apart, so that
each is part of one long stream, and memory delivers several streams faster than one. Each row is
added up as it was before, so no bit changes.

It fires on an independent loop around a vectorised reduction that reads something of its own row
and something that all rows share, unless the rows are known to be short or the matrix small.
"""

from __future__ import annotations

from toyc.dialects import affine, vector
from toyc.ir import Module
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.unroll import unroll
from toyc.support.processor import Processor

OPTIONS = VECTOR_SIZE_OPTION

SHORT_ROW = 32
SMALL_MATRIX = 1 << 16
MAX_ROWS = 4
SPARE_REGISTERS = 4
"""Those that hold no accumulator, and are left for what is loaded."""


def run(module: Module, context: Context) -> None:
    for loop in nests.unscheduled_loops(module):
        reduction = _shared_reduction(loop) if nests.is_independent(loop) else None
        if reduction is None or _is_small(reduction):
            continue
        rows = _rows_that_fit(reduction, context.processor())
        if rows < 2 or nests.spans_at_most(loop, rows - 1):
            continue
        with Decision(context, loop, f"unrolled and jammed this loop, {rows} rows at a time"):
            unroll(loop, rows, jam=True, spread=True)


def _is_small(reduction: affine.For) -> bool:
    counts = (load.buffer.type.count for load in reduction.find(vector.Load))
    are_cached = all(count and count <= SMALL_MATRIX for count in counts)
    return are_cached or nests.spans_at_most(reduction, SHORT_ROW)


def _shared_reduction(loop: affine.For) -> affine.For | None:
    """Its first inner loop, if that reduces vectors of which only some depend on the row."""
    inner = nests.inner_loops(loop)
    if not inner or any(map(nests.inner_loops, inner)):
        return None
    first = inner[0]
    if not (first.carried and nests.has_fixed_bounds(first)):
        return None
    row = loop.induction_variable
    is_own = {
        any(row in affine.induction_variables_behind(each) for each in load.indices)
        for load in first.find(vector.Load)
    }
    is_light = not any(op.costly for op in loop.walk())
    return first if is_own == {True, False} and is_light else None


def _rows_that_fit(reduction: affine.For, processor: Processor) -> int:
    lanes = sum(each.type.count or 1 for each in reduction.carried)
    in_each = processor.lanes_for(nests.widest_element(reduction))
    return min(MAX_ROWS, (processor.registers - SPARE_REGISTERS) * in_each // lanes)
