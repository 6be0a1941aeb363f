"""Giving a loop the marks that let it be split among lanes and threads."""

from __future__ import annotations

from toyc.analysis.effects import effects_within
from toyc.analysis.reductions import exact_identity, merges_of
from toyc.dialects import affine
from toyc.ir.attributes import Array


def mark_as_reduction(loop: affine.For) -> bool:
    """Gives whether it is one: it only reads, and its accumulators are the same in any order."""
    found = [exact_identity(loop, position) for position in range(len(loop.carried))]
    identities = [each for each in found if each is not None]
    if len(identities) < len(found) or effects_within(loop).writes:
        return False
    loop.attributes[affine.REDUCTION] = identities[0] if len(found) == 1 else Array(identities)
    if not merges_of(loop):
        loop.take_marks()
    return loop.is_marked
