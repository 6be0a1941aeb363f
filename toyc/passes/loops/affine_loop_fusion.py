"""Let reductions that read the same buffer share one loop, so that memory is read once.

    %lo = affine.for %i = 0 to %n iter_args(%a = %inf) -> (f64) { ... }
    %hi = affine.for %i = 0 to %n iter_args(%b = %minus_inf) -> (f64) { ... }

becomes

    %lo, %hi = affine.for %i = 0 to %n iter_args(%a = %inf, %b = %minus_inf) -> (f64, f64) { ... }

Both must be marked as reductions and have the same bounds. It must not fire if the second needs the
result of the first, or if anything between them has an effect other than reading.
"""

from __future__ import annotations

from toyc.analysis.effects import effects_within
from toyc.dialects import affine
from toyc.ir import Block, Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis.nests import outermost_loops
from toyc.passes.loops.steps.fuse import fuse
from toyc.passes.loops.steps.step import Decision

MAX_ACCUMULATORS = 4
"""Each will be several vector registers."""


def run(module: Module, context: Context) -> None:
    for block in dict.fromkeys(loop.block for loop in outermost_loops(module)):
        _fuse_in(block, context)


def _fuse_in(block: Block, context: Context) -> None:
    candidates: list[affine.For] = []
    for op in block:
        if not effects_within(op).only_reads:
            candidates = []
        elif isinstance(op, affine.For) and len(op.identities) == len(op.carried) > 0:
            for earlier in (each for each in candidates if _pays(each, op)):
                with Decision(context, op, "this reduction shares its loop with an earlier one"):
                    fuse(earlier, op)
                    candidates.remove(earlier)
                    break
            candidates = [*candidates[-MAX_ACCUMULATORS:], op]
    for op in block:
        if isinstance(op, affine.For):
            _fuse_in(op.body, context)


def _pays(first: affine.For, second: affine.For) -> bool:
    share_a_buffer = set(effects_within(first).reads) & set(effects_within(second).reads)
    return bool(share_a_buffer) and len(first.carried + second.carried) <= MAX_ACCUMULATORS
