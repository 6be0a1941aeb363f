"""Loop interchange: swaps a loop with the only one inside it.

That reverses a dependence whose directions are (<, >), so there must be none.
"""

from __future__ import annotations

from typing import cast

from toyc.dialects import affine
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import dissolve, enclose, sink_into
from toyc.passes.loops.steps.legality import require_permutable
from toyc.passes.loops.steps.step import step


@step("interchange these loops")
def interchange(outer: affine.For, inner: affine.For) -> tuple[affine.For, affine.For]:
    """Swap a loop with the only one inside it. Gives the new outer and the new inner loop."""
    require_permutable([outer, inner])
    if not outer.is_marked:
        inner.take_marks()  # It was independent only within one iteration of `outer`.
    sink_into(inner, outer)
    dissolve(inner)
    outer.block.insert(inner.detach(), before=outer)
    enclose(outer, inner)
    return inner, outer


def lift(loop: affine.For, above: affine.For) -> None:
    """Interchange a loop outwards until it lies around another, if it does not already."""
    while above in nests.loops_around(loop):
        interchange(cast(affine.For, loop.parent_op), loop)
