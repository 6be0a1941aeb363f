"""Splitting a reduction: a part is reduced by itself, and then merged with the total so far.

    total = for k in block, from so_far:  acc + x[k]
becomes
    part = for k in block, from 0:  acc + x[k]
    total = so_far + part

The parts no longer wait for each other, so lanes, threads and tiles can each take one. A sum also
rounds less, since a small term is no longer added to a large total. It changes the order of the
operations, so `analysis/reductions.py` must know a merge.
"""

from __future__ import annotations

from toyc.analysis.reductions import Merge, merges_by_position
from toyc.dialects import affine, arith, vector
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import Dense
from toyc.passes.loops.steps.step import require, step


@step("split this reduction")
def split_reduction(loop: affine.For) -> affine.For:
    """Let a reduction start from its identity, and merge its result with where it did start.

    After `tile` or `divide`, that gives each part a result of its own. An accumulator whose order
    matters is left as it is.
    """
    found = merges_by_position(loop)
    require(found, "no way to merge two of its results is known; a sum needs 'fastmath<reassoc>'")
    before, after, initial = Builder.before(loop), Builder.after(loop), loop.initial
    for position, (merge, identity) in found.items():
        so_far, part = initial[position], loop.results[position]
        start = Dense(part.type, identity.data) if part.type.rank else identity
        if getattr(so_far.owner, "value", None) != start:
            users, initial[position] = list(part.users), before.emit(arith.Constant(value=start))
            part.replace_with(merged(after, merge, so_far, part), users)
    loop.rebind(loop.lower, loop.upper, initial)
    return loop


def merged(builder: Builder, merge: Merge, first: Value, second: Value) -> Value:
    """Two scalars, or two vectors lane by lane."""
    copies = {merge.first: first, merge.second: second}

    def copy_of(value: Value) -> Value:
        if value not in copies:
            assert isinstance(value.owner, arith.Constant)
            scalar = builder.emit(value.owner.clone({}))
            type = first.type.with_element(scalar.type)
            copies[value] = (
                builder.emit(vector.Broadcast(scalar, type=type)) if type.rank else scalar
            )
        return copies[value]

    for op in merge.ops:
        copies[op.result] = builder.emit(with_operands(op, list(map(copy_of, op.operands))))
    return copy_of(merge.result)


def with_operands(op: Operation, operands: list[Value]) -> Operation:
    """The same element-wise operation, on operands that may have another number of lanes."""
    type = operands[0].type.with_element(op.result.type.element)
    copy = op.assemble(operands, [type], op.attributes.copy())
    copy.location = op.location
    return copy
