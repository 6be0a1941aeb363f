"""Loop interchange: swaps a loop with the only one inside it."""

from __future__ import annotations

from toyc.analysis.aliases import may_alias
from toyc.analysis.dependences import dependence
from toyc.analysis.effects import effects_within
from toyc.analysis.speculation import may_trap
from toyc.dialects import affine
from toyc.ir import Operation


def can_interchange(outer: affine.For, inner: affine.For) -> bool:
    """For two loops of a perfect nest. It would reverse a dependence whose directions are (<,
    >)."""
    between, written = _between(outer, inner), effects_within(inner).writes
    bounds = [*inner.lower_operands, *inner.upper_operands]
    return (
        all(value.block is not outer.body for value in bounds)
        and not may_trap(inner)  # Its bounds will be computed even if `outer` is empty.
        and not any(may_alias(a, b) for op in between for a in op.effects.reads for b in written)
        and not dependence([outer, inner], ["<", ">"])
    )


def interchange(outer: affine.For, inner: affine.For) -> None:
    """The two operations stay where they are, and trade their bounds and variables.

    What stood between them moves inwards first.
    """
    first = inner.body.first
    for op in _between(outer, inner):
        inner.body.insert(op.detach(), before=first)
    i, j = outer.induction_variable, inner.induction_variable
    for op in dict.fromkeys([*i.users, *j.users]):
        op.set_operands([{i: j, j: i}.get(value, value) for value in op.operands])
    bounds = outer.lower, outer.upper
    outer.rebind(inner.lower, inner.upper, ())
    inner.rebind(*bounds, ())
    outer.step, inner.step = inner.step, outer.step
    outer.location, inner.location = inner.location, outer.location


def _between(outer: affine.For, inner: affine.For) -> list[Operation]:
    return [op for op in outer.body if op is not inner and not op.terminator]
