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
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.parallelize import parallelize
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.version import version

GRAIN = 16384
"""The least work that is worth a chunk, counted in loads and stores."""

ALIGNMENT = 64
"""An innermost loop is cut at multiples of this, so only its last chunk has elements left over."""


def run(module: Module, context: Context) -> None:
    hot = called_in_loops(module)
    for function in not_run_by_threads(module):
        for loop in filter(_pays, nests.outermost_loops(function)):
            reason = "cut this loop into chunks for threads, if it is large enough"
            with Decision(context, loop, reason, otherwise="this loop stays on one thread"):
                _share(loop, runs_often=function.sym_name in hot or is_in_a_loop(loop))


def _pays(loop: affine.For) -> bool:
    if not ((nests.is_independent(loop) or merges_of(loop)) and nests.has_fixed_bounds(loop)):
        return False
    work = nests.work(loop).known
    if work is None and not nests.inner_loops(loop) and (steps := nests.likely_limit(loop)):
        work = steps * nests.work_beside_loops(loop)
    return (work is None or work >= 2 * GRAIN) and nests.steps_of(loop) != 1


def _share(loop: affine.For, runs_often: bool) -> None:
    is_innermost = not nests.inner_loops(loop)
    if runs_often and is_innermost and loop.carried and loop.extent is None:
        # Its result is waited for, so a short one should not even be a call.
        each = nests.work_beside_loops(loop) or 1
        limit = max(1, 2 * GRAIN // each // ALIGNMENT) * ALIGNMENT
        loop, runs_often = version(loop, "short", [loop], limit)[1], False
    parallelize(loop, grain=GRAIN, multiple=ALIGNMENT if is_innermost else 1, shortcut=runs_often)
