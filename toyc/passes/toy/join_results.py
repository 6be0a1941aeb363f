"""Gives the values of a function's several `return` statements one type.

Each travels through loops and branches to a `toy.join_results`. Until the last of them has been
seen its shape is not settled, so everything on the way still has an unknown rank.
"""

from __future__ import annotations

from toyc.analysis.flows import destinations, incoming, passed
from toyc.dialects import arith, tensor, toy
from toyc.dialects.toy.tensors import TensorBuilder
from toyc.ir import Builder, Value
from toyc.ir.types import Type
from toyc.passes.toy.retyping import with_claimed_sizes
from toyc.support.diagnostics import ToyError, note


def join_results(join: toy.JoinResults) -> Value | None:
    """Gives the result, or `None` if some rank is not known."""
    family = _flowing_with(join.input)
    ends = [value.owner for value in family if isinstance(value.owner, toy.Unset)]
    if any(not isinstance(value.owner, toy.Unset) and not incoming(value) for value in family):
        return None
    returns = [op for op in ends if isinstance(op, toy.SetResult)]
    if not returns or not all(op.input.type.ranked for op in returns):
        return None
    type = _common_type(sorted(returns, key=lambda op: op.location.offset))
    for value in family:
        value.set_type(type)
    for op in ends:
        builder = Builder.before(op)
        if isinstance(op, toy.SetResult):
            complaint = "another 'return' of this function gives the shape"
            op.replace_with(with_claimed_sizes(op.input, type, builder, complaint))
        else:
            op.replace_with(_placeholder(type, builder))
    return join.input


def _flowing_with(start: Value) -> list[Value]:
    found = {start: None}
    pending = [start]
    while pending:
        value = pending.pop()
        onward = [
            target
            for user in value.users
            for source, *targets in zip(passed(user), *destinations(user), strict=True)
            if source is value
            for target in targets
        ]
        pending += (
            new := [each for each in (*(incoming(value) or ()), *onward) if each not in found]
        )
        found.update(dict.fromkeys(new))
    return list(found)


def _common_type(returns: list[toy.SetResult]) -> Type:
    first, type = returns[0], returns[0].input.type
    for op in returns[1:]:
        if not type.could_be(op.input.type):
            this, earlier = (toy.spell_shape(each.shape) for each in (op.input.type, type))
            message = f"this returns the shape {this}, but an earlier 'return' gives {earlier}"
            raise ToyError(message, op.location, note("the first is here", first.location))
        pairs = zip(type.shape, op.input.type.shape, strict=True)
        type = toy.tensor(*(b if a is None else a for a, b in pairs))
    return type


def _placeholder(type: Type, builder: Builder) -> Value:
    """Nothing reads it."""
    if not type.rank:
        return TensorBuilder(builder)(0).value
    return builder.emit(
        tensor.Empty([arith.index(builder, 0) for _ in type.unknown_axes], type=type)
    )
