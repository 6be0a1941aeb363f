"""Parallelising: cuts a loop into chunks that may run on different threads.

It is made of other steps. The loop is divided. If it is a reduction, that is split, and the result
of each chunk is kept in a buffer:

    total = for i = 0 to n: ...       for chunk:  parts[chunk] = for i in that chunk: ...
                              becomes total = for chunk:  merge(so_far, parts[chunk])

The first loop over chunks is now independent. It becomes an `scf.parallel`, whose body is moved
into a function for threads to call. The merge keeps its order, and the chunks depend on sizes
alone. So no result depends on how many threads there are, or on which one ran what.
"""

from __future__ import annotations

from typing import cast

from toyc.analysis.effects import can_run_on_any_thread
from toyc.dialects import abi, affine, arith, func, scf
from toyc.ir import Block, Builder, Region
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import UNIT
from toyc.ir.types import INDEX
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner, function_around, pass_on_aliasing
from toyc.passes.common.version import fallback
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import at_start_of, dissolve, set_bounds
from toyc.passes.loops.steps.legality import require_any_order
from toyc.passes.loops.steps.packing import Staging
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.step import refuse, require, require_amount, step
from toyc.passes.loops.steps.tile import cut_into


@step("parallelise this loop")
def parallelize(
    loop: affine.For,
    chunks: int = abi.MAX_CHUNKS,
    grain: int = 0,
    multiple: int = 1,
    shortcut: bool = False,
) -> affine.For:
    """Cut a loop into at most so many chunks, which threads take.

    Each has at least `grain` loads and stores, as estimated, and a `multiple` of iterations. With
    `shortcut`, a single chunk is called directly. Gives the loop, which now runs over one chunk. It
    is in a function of its own, and counts in ones.
    """
    require_amount(chunks, abi.MAX_CHUNKS)
    require_amount(grain, least=0)
    require_amount(multiple)
    require(nests.has_fixed_bounds(loop), "its bounds are not fixed before its nest starts")
    for op in loop.walk():
        if not can_run_on_any_thread(op):
            refuse(f"its '{op.name}' can run only on the program's own thread")
    require_any_order(loop)

    before = Builder.before(nests.root_of(loop))
    worth = build.computed_once(before, nests.work(loop) // grain) if grain else AffineExpr(chunks)
    # Where the work decides, there are 1, 2 or a multiple of 4, which cores can share evenly.
    rounded = [build.least(before, 2, worth), worth // 4 * 4] if grain else [worth]
    limits = [build.greatest(before, 1, *each) for each in (rounded, [nests.steps_of(loop)])]
    count = build.least(before, chunks, *limits)
    _count_in_ones(loop)
    over_chunks = cut_into(count, loop, multiple)
    if loop.carried:
        split_reduction(loop)
        (over_chunks,) = Staging(loop, over_chunks, [over_chunks]).move_ahead()
    call = _hand_to_threads(over_chunks, loop)
    if shortcut and worth.known is None:
        _call_directly_if_small(call, worth)
    return loop


def _count_in_ones(loop: affine.For) -> None:
    if loop.step > 1:
        variable, (lower,), steps = (
            loop.induction_variable,
            nests.bounds(loop)[0],
            nests.steps_of(loop),
        )
        users, position = list(variable.users), lower + AffineExpr.of(variable) * loop.step
        variable.replace_with(build.index(at_start_of(loop), position), users)
        set_bounds(loop, [AffineExpr(0)], [steps])
        loop.step = 1


def _hand_to_threads(over_chunks: affine.For, loop: affine.For) -> func.Call:
    """Gives the call of the function that runs one chunk."""
    # There the chunk's number is a symbol, so a minimum can be the loop's one upper bound.
    (lower,), uppers = nests.bounds(loop)
    set_bounds(loop, [lower], [build.least(Builder.before(loop), *uppers)])
    # It computes any other minimum again, or it would not know that such a loop is short.
    inside = over_chunks.walk()
    for value in {v: None for each in loop.find(affine.For)[1:] for v in each.upper_operands}:
        if (least := value.defined_by(affine.Min)) and least not in inside:
            value.replace_with(at_start_of(over_chunks).emit(least.clone({})), inside[1:])

    before, (end,) = Builder.before(over_chunks), nests.bounds(over_chunks)[1]
    zero, count, one = (build.index(before, each) for each in (0, end, 1))
    parallel = before.insert(scf.Parallel(zero, count, one, (), regions=[Region(Block([INDEX]))]))
    (chunk,), function = parallel.body.arguments, function_around(loop)
    over_chunks.induction_variable.replace_with(chunk)
    dissolve(parallel.body.insert(over_chunks.detach()))
    over_chunks.erase()
    task, call = Outliner.of(function).part(
        list(parallel.body), f"{function.sym_name}.chunk", chunk
    )
    pass_on_aliasing(task, call)
    Builder.after(call).insert(scf.Reduce())
    return call


def _call_directly_if_small(call: func.Call, worth: AffineExpr) -> None:
    """Handing out even one chunk takes longer than a short loop does, and so does a division."""
    parallel, function = cast(scf.Parallel, call.parent_op), function_around(call)
    before, (zero, count, one) = Builder.before(parallel), parallel.operands
    are_many = before.emit(arith.CmpI(build.index(before, worth), one, predicate="sgt"))
    alone, given = fallback(parallel, are_many), {parallel.induction_variable: zero, count: one}
    for size in (op for op in list(count.users) if isinstance(op, affine.Apply)):
        Builder.before(alone).insert(size.clone(given))
    Builder.before(alone).insert(call.clone(given))
    alone.erase()
    # A function that threads run gets another signature, so they need one of their own.
    task, _ = Outliner.of(function).part([call], call.callee, parallel.induction_variable)
    task.attributes[func.COLD] = UNIT
