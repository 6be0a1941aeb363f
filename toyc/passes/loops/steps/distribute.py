"""Loop distribution, the reverse of fusion: gives each loop inside a loop its own copy of that."""

from __future__ import annotations

from toyc.analysis.dependences import carried_by
from toyc.dialects import affine
from toyc.passes.loops.analysis import nests


def can_distribute(outer: affine.For) -> bool:
    """The inner loops must pass each other nothing but memory, and that within one iteration."""
    holds_only_loops = all(
        not op.results if isinstance(op, affine.For) else op.pure or op.terminator
        for op in outer.body
    )
    return holds_only_loops and not outer.carried and not carried_by(outer)


def distribute(outer: affine.For) -> list[affine.For]:
    copies = [outer.block.insert(outer.clone({}), before=outer) for _ in nests.inner_loops(outer)]
    for kept, copy in enumerate(copies):
        for position, inner in enumerate(nests.inner_loops(copy)):
            if position != kept:
                inner.erase()
    outer.erase()
    return copies
