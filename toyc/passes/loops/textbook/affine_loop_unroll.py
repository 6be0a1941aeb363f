"""Unroll each innermost loop, so that fewer steps do more work each.

    affine.for %i = 0 to 10 { BODY(%i) }
becomes
    affine.for %i = 0 to 8 step 4 { BODY(%i) BODY(%i + 1) BODY(%i + 2) BODY(%i + 3) }
    affine.for %i = 8 to 10 { BODY(%i) }

With `unroll-full`, or a factor of -1, a loop of known length is replaced by copies of its body.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import replace_by_its_body
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.unroll import MAX_COPIES, unroll
from toyc.support.diagnostics import ToyError


def run(
    module: Module, context: Context, *, unroll_factor: int = 4, unroll_full: bool = False
) -> None:
    if unroll_factor != -1 and not 1 <= unroll_factor <= MAX_COPIES:
        raise ToyError(f"unroll-factor must be -1, or from 1 to {MAX_COPIES:,}")
    for loop in [each for each in nests.unscheduled_loops(module) if not each.find(affine.For)[1:]]:
        has_one_length = len(loop.lower_map.results) == len(loop.upper_map.results) == 1
        count = nests.steps_of(loop).known if has_one_length else None
        factor = count if unroll_full or unroll_factor == -1 else unroll_factor
        if factor is None or (count is not None and count < max(factor, 1)):
            continue
        with Decision(context, loop, f"unrolled this loop {factor} times"):
            unroll(loop, factor)
            if count is not None and count // factor == 1:
                replace_by_its_body(loop)
