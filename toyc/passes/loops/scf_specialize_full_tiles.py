"""Give a loop over masked vectors a second body, for the tiles that are full.

    %n = affine.min(16, %size - %j)
    ... vectors that are masked to their first %n lanes ...

becomes

    scf.if %n == 16 { ... the same, with 16 for %n ... } else { ... as before ... }

Only the last tile along each axis is short. In the copy for all the others, LLVM finds that every
mask is true, and drops them. It fires on an innermost `scf.for` that has a masked access.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from toyc.analysis.speculation import is_speculatable
from toyc.dialects import affine, arith, scf, vector
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.passes.context import Context

MAX_OPERATIONS = 5000
"""Of a body that is copied."""


def run(module: Module, context: Context) -> None:
    for loop in module.find(scf.For):
        is_small = len(loop.find(scf.For)) == 1 and len(loop.walk()) <= MAX_OPERATIONS
        full = _tile_lengths(loop) if is_small and loop.find(vector.Masked) else {}
        if full and all(map(is_speculatable, ahead := _computing(full, loop))):
            context.remark(loop, "copied this loop's body for full tiles, which need no masks")
            _specialize(loop, full, ahead)


def _tile_lengths(loop: scf.For) -> dict[Value, int]:
    """Each `min(size, ...)` that the body uses, with that size."""
    found, inside = {}, set(loop.walk()[1:])
    for value in (each for op in loop.walk()[1:] for each in op.operands):
        least = value.defined_by(affine.Min)
        if (
            least
            and least.parent_op not in inside
            and (sizes := [each.constant for each in least.map.results if not each.terms])
        ):
            found[value] = min(sizes)
    return found


def _computing(values: Iterable[Value], loop: scf.For) -> set[Operation]:
    """The operations of the body that lead to some values."""
    needed = {each.owner for each in values}
    for op in reversed(list(loop.body)):
        if op in needed:
            needed.update(each.owner for each in op.operands)
    return {op for op in loop.body if op in needed}


def _specialize(loop: scf.For, full: dict[Value, int], ahead: set[Operation]) -> None:
    rest, builder = [op for op in loop.body if op not in ahead], Builder(loop.body, loop.location)
    types = types_of(loop.results)
    copies = {value: arith.index(builder, size) for value, size in full.items()}
    tests = [builder.emit(arith.CmpI(*pair, predicate="eq")) for pair in copies.items()]
    branch = scf.empty_branch(
        builder, reduce(lambda a, b: builder.emit(arith.AndI(a, b)), tests), types
    )
    for op in rest:
        branch.then.insert(op.clone(copies))
        branch.otherwise.insert(op.detach())
    builder.insert(scf.Yield(branch.results))
