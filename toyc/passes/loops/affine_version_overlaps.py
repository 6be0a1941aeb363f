"""Test, before a nest, that its buffers do not overlap, where only that keeps it sequential.

    affine.for %i = 0 to %n { ... load from %a, store to %b ... }
becomes
    scf.if %a_and_b_lie_apart {
      func.call @f.apart(%n, %a, %b) : (index, memref<?xf64>, memref<?xf64>) -> ()
    } else {
      ... the old loop ...
    }
    func.func private @f.apart(%n: index, %a: memref<?xf64>, %b: memref<?xf64> {llvm.noalias})

A caller may pass one buffer twice, so nothing can be proved of a function's arguments. In the copy,
the later passes know. The test compares the addresses at which the buffers begin and end.
"""

from __future__ import annotations

from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.dependences import carried_by
from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.version import pairs_that_may_overlap, version


def run(module: Module, context: Context) -> None:
    for function in not_run_by_threads(module):
        for root in filter(_pays, nests.unmarked_nests(function, with_checks=True)):
            with Decision(
                context, root, "made a version of this loop for buffers that do not overlap"
            ):
                version(root, "apart")


def _pays(root: affine.For) -> bool:
    """It does if some loop would be independent, were different buffers never to overlap."""
    if nests.takes_few_steps(root) or not pairs_that_may_overlap(root):
        return False
    loops = (loop for loop in root.find(affine.For) if not loop.carried)
    return any(not carried_by(loop, lambda a, b: False) for loop in loops)
