"""Loop-invariant code motion: takes out of a nest what is the same in every iteration."""

from __future__ import annotations

from collections.abc import Container, Iterable

from toyc.analysis.speculation import is_speculatable
from toyc.ir import Operation, Value


def hoist(
    root: Operation, needed: Iterable[Value] | None = None, safe: Container[Operation] = ()
) -> None:
    """Move the invariants before the nest: all, or only those that some values are computed from.

    An operation is invariant if its operands are. It must also be speculatable, since the nest
    might not have run it, unless the caller knows it to be `safe`.
    """
    ops, invariants = root.walk(), []
    staying = set(ops)
    for op in ops:
        definers = (value.definer for value in op.operands)
        if staying.isdisjoint(definers) and (op in safe or is_speculatable(op)):
            staying.remove(op)
            invariants.append(op)
    wanted, first = None if needed is None else set(needed), root
    for op in reversed(invariants):
        if wanted is None or not wanted.isdisjoint(op.results):
            first = root.block.insert(op.detach(), before=first)
            if wanted is not None:
                wanted.update(op.operands)
