"""Cut a large loop nest into chunks, which threads may take in any order.

    affine.for %i = 0 to %n { ... } {toy.independent}

becomes

    scf.parallel (%chunk) = (%c0) to (%chunks) step (%c1) {
      func.call @main.chunk(%chunk, %size, %n, ...) : (index, index, index, ...) -> ()
    }
    func.func private @main.chunk(...) { affine.for %i = %start to %end { ... } {toy.independent} }

In a reduction each chunk leaves its own result, and a loop merges those in order. The chunks
depend on sizes alone, so no result depends on the number of threads. Small work is one chunk, which
wakes nobody, and work that is known to be small is left as it is. A nest that runs again and again
skips even the one chunk, and is run directly.

It takes an outermost loop that is marked and cannot fail.
"""

from __future__ import annotations

from toyc.analysis.calls import called_in_loops, is_in_a_loop, not_run_by_threads
from toyc.dialects import abi, affine, common, func
from toyc.ir import Builder, Module
from toyc.ir.attributes import UNIT
from toyc.passes.common.build import greatest, least
from toyc.passes.common.outline import Outliner
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.parallelize import can_parallelize, parallelize

GRAIN = 16384
"""The least work that is worth a chunk, counted in loads and stores."""

ALIGNMENT = 64
"""An innermost loop is cut at multiples of this, so only its last chunk has elements left over."""


def run(module: Module, context: Context) -> None:
    outliner, hot = Outliner(module), called_in_loops(module)
    for function in not_run_by_threads(module):
        loops = nests.outermost_loops(function)
        shared = [loop for loop in loops if can_parallelize(loop) and _may_be_large(loop)]
        is_hot = function.sym_name in hot
        if shared and shared == loops and _has_only_affine_loops(function) and not is_hot:
            function.attributes[func.COLD] = UNIT  # It will only hand out work.
        for loop in shared:
            context.remark(loop, "cut this loop into chunks for threads, if it is large enough")
            # An even number, so that two threads end together.
            before, wanted = Builder.before(loop), nests.work(loop) // (2 * GRAIN) * 2
            chunks = greatest(
                before, 1, least(before, abi.MAX_CHUNKS, wanted, nests.extent_of(loop))
            )
            unit = 1 if nests.inner_loops(loop) else ALIGNMENT
            short = 2 * GRAIN if is_hot or is_in_a_loop(loop) else None
            parallelize(loop, chunks, unit, outliner, function.sym_name, short)


def _may_be_large(loop: affine.For) -> bool:
    work = nests.work(loop).known
    return work is None or (work >= 2 * GRAIN and loop.extent != 1)


def _has_only_affine_loops(function: func.Func) -> bool:
    return all(isinstance(loop, affine.For) for loop in function.find(common.Loop))
