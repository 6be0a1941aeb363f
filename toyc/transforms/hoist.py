"""Loop-invariant code motion: takes out of a loop what is the same in every iteration."""

from __future__ import annotations

from toyc.dialects import scf


def hoist_invariants(root: scf.For) -> None:
    """Move them before the nest. A value that is carried round unchanged is one of them."""
    for op in reversed(root.walk()):
        if isinstance(op, scf.For):
            yielded = list(op.body.terminator.operands)
            for initial, carried, last, result in zip(
                op.initial, op.carried, yielded, op.results, strict=True
            ):
                if last is carried:
                    carried.replace_with(initial)
                    result.replace_with(initial)
        elif isinstance(op, scf.If) and op.results:
            given = (list(block.terminator.operands) for block in op.blocks)
            for result, one, other in zip(op.results, *given, strict=True):
                if one is other:
                    result.replace_with(one)
    ops = root.walk()
    inside = set(ops)
    for op in ops:
        is_invariant = all(value.block.parent_op not in inside for value in op.operands)
        if is_invariant and op.pure and not (op.can_trap or op.regions or op.terminator):
            root.block.insert(op.detach(), before=root)
