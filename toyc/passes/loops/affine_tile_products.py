"""Compute a block of results at once, where a reduction reads each element for many of them.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])

Such a nest is a *contraction*. `products/cost_model.py` chooses its blocks, and
`products/micro_kernel.py` takes the steps and shows the result.

It fires on a short reduction with one accumulator, where no load moves with both `i` and `j`.
"""

from __future__ import annotations

from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.constants import Constants
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.common.outline import function_around
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.contractions import Contraction, contraction_at
from toyc.passes.loops.products.blocking import steps_in
from toyc.passes.loops.steps.interchange import lift
from toyc.passes.loops.steps.step import Decision

OPTIONS = VECTOR_SIZE_OPTION

MAX_OPERATIONS = 8
"""A longer body would need the registers for itself."""
FEW_COLUMNS = 16


def run(module: Module, context: Context) -> None:
    found = [nest for root in nests.outermost_loops(module) if (nest := contraction_at(root))]
    if not (found := list(filter(_pays, found))):
        return
    from toyc.passes.loops.products import cost_model, micro_kernel

    may_start_threads, constants = not_run_by_threads(module), Constants(module)
    processor = context.processor()
    for nest in found:
        nest = _with_more_columns(nest, context)
        cores = processor.cores if function_around(nest.reduced[0]) in may_start_threads else 0
        constant = cost_model.constant_loads(nest, constants) if cores else []
        nest = cost_model.oriented(nest, constant, processor)
        size = cost_model.blocking_for(nest, processor, cores, constant)
        reason = (
            f"tiled this, for a micro-kernel of {size.kernel_rows} x {size.kernel_columns} results"
        )
        with Decision(
            context,
            nest.reduced[0],
            reason + (", and packed its constants once" if constant else ""),
        ):
            micro_kernel.tile_contraction(nest, size)


def _with_more_columns(nest: Contraction, context: Context) -> Contraction:
    """Images of a few pixels would leave most lanes idle. But a batch of them shares its filters,
    and so can count as columns too, once its loop lies next to theirs."""
    if not (nest.batch and 0 < steps_in(nest.columns) <= FEW_COLUMNS and steps_in(nest.reduced)):
        return nest
    images, loads = nest.batch[-1], nest.reduced[-1].find(affine.Load)
    if (
        steps_in([images]) < 2
        or [op for op in loads if nests.moves(op, images)] != nest.column_loads
    ):
        return nest
    with Decision(context, images, "interchanged this batch, to take it as more columns"):
        for loop in nest.rows:
            lift(loop, above=images)
    return contraction_at(nests.root_of(images)) or nest


def _pays(nest: Contraction) -> bool:
    values = (each.result for each in (nest.reduced[0], *nest.row_loads, *nest.column_loads))
    loops = [*nest.rows, *nest.columns, *nest.reduced]
    return (
        all(nests.lies_in_vectors(each.type) for each in values)
        and len(nests.computations_in(nest.reduced[-1])) <= MAX_OPERATIONS
        and not nests.is_small(loops)
        and not any(nests.spans_at_most(each, 0) for each in [*nest.batch, *loops])
    )
