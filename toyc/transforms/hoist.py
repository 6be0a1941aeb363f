"""Loop-invariant code motion: takes out of a loop what is the same in every iteration."""

from __future__ import annotations

from toyc.analysis.aliases import may_alias
from toyc.analysis.effects import effects_within
from toyc.analysis.speculation import is_speculatable
from toyc.dialects import affine, scf
from toyc.ir.core import Operation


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
    for op in _invariants(root):
        root.block.insert(op.detach(), before=root)


def hoist_bounds(root: affine.For) -> None:
    """Move before the nest those invariants that the bounds of its loops are computed from."""
    loops = root.find(affine.For)
    needed = {value for loop in loops for value in (*loop.lower_operands, *loop.upper_operands)}
    first: Operation = root
    for op in reversed(_invariants(root)):
        if not needed.isdisjoint(op.results):
            needed.update(op.operands)
            first = root.block.insert(op.detach(), before=first)


def hoist_from(loop: affine.For) -> None:
    """Also loads, if the loop is sure to run them and cannot change what they read."""
    effects = effects_within(loop)
    may_load = effects.only_accesses_memory and (loop.extent or 0) > 0
    for op in loop.body:
        is_steady_load = (
            may_load
            and isinstance(op, affine.Load)
            and not any(may_alias(op.buffer, written) for written in effects.writes)
        )
        is_invariant = all(value.block is not loop.body for value in op.operands)
        if is_invariant and (is_speculatable(op) or is_steady_load):
            loop.block.insert(op.detach(), before=loop)


def _invariants(root: Operation) -> list[Operation]:
    """The operations in it that could just as well run before it, in their order."""
    ops, found = root.walk(), []
    staying = set(ops)
    for op in ops:
        definers = (value.owner for value in op.operands)
        is_invariant = staying.isdisjoint(
            each if isinstance(each, Operation) else each.parent_op for each in definers
        )
        if is_invariant and is_speculatable(op):
            staying.remove(op)
            found.append(op)
    return found
