"""Unroll each innermost loop, so that fewer steps do more work each.

    affine.for %i = 0 to 10 { BODY(%i) }
becomes
    affine.for %i = 0 to 8 step 4 { BODY(%i) BODY(%i + 1) BODY(%i + 2) BODY(%i + 3) }
    affine.for %i = 8 to 10 { BODY(%i) }

With `unroll-full`, or a factor of -1, a loop of known length is replaced by copies of its body.
"""

from __future__ import annotations

from toyc.analysis.affine import expressions_of
from toyc.dialects import affine
from toyc.ir import Builder, Module
from toyc.passes.common import build
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps import schedule
from toyc.support.diagnostics import ToyError


def run(
    module: Module, context: Context, *, unroll_factor: int = 4, unroll_full: bool = False
) -> None:
    if unroll_factor != -1 and not 1 <= unroll_factor <= schedule.MAX_COPIES:
        raise ToyError(f"unroll-factor must be -1, or from 1 to {schedule.MAX_COPIES:,}")
    for loop in [each for each in nests.unscheduled_loops(module) if not each.find(affine.For)[1:]]:
        counts = [extent.ceildiv(loop.step).known for extent in nests.extents(loop)]
        count = counts[0] if len(counts) == 1 else None
        factor = count if unroll_full or unroll_factor == -1 else unroll_factor
        if factor is None or (count is not None and count < max(factor, 1)):
            continue
        try:
            unrolled, _ = schedule.unroll(loop, factor)
        except schedule.ScheduleError as refusal:
            context.remark(loop, refusal.diagnostics[0].message)
            continue
        if count is not None and count // factor == 1:
            _replace_by_its_body(unrolled)


def _replace_by_its_body(loop: affine.For) -> None:
    builder = Builder.before(loop)
    first = build.index(builder, expressions_of(loop.lower)[0])
    for argument, value in zip(loop.body.arguments, [first, *loop.initial], strict=True):
        argument.replace_with(value)
    for op in loop.body:
        if not op.terminator:
            builder.insert(op.detach())
    loop.replace_with(*loop.body.terminator.operands)
