"""Liveness of tensors: which operation is the last to need each one's buffer.

A tensor is *live* until its last use. Only after that may its buffer be freed, or be overwritten by
an update. A view keeps the buffer of its source alive.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from toyc.analysis.aliases import underlying
from toyc.dialects import common, func
from toyc.ir import Block, Operation, Value
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.types import TensorType

Use = tuple[Operation, int]
"""An operation, and the position of one of its operands."""


def uses_within(op: Operation) -> list[Use]:
    """An operation uses whatever its regions use, for as long as it runs. A size is not a use."""
    users = op.walk() if op.regions and not op.isolated else [op]
    return [
        (user, position)
        for user in users
        for position, value in enumerate(user.operands)
        if isinstance(value.type, TensorType) and not isinstance(user, common.Dim)
    ]


def buffer_of(use: Use) -> Value:
    user, position = use
    return underlying(user.operands[position])


def last_uses(block: Block) -> dict[Value, Operation]:
    return {buffer_of(use): op for op in block for use in uses_within(op)}


def consumed_positions(op: Operation) -> range:
    """The operands whose buffers `op` would like to take over, to update or to pass on."""
    if isinstance(op, DestinationStyle):
        position = op.destination_position
        return range(0) if position is None else range(position, position + 1)
    passes_on = isinstance(op, (common.Loop, func.Call)) or (op.terminator and op.structural)
    return range(len(op.operands) if passes_on else 0)


def taken_by(op: Operation, taken: Mapping[str, Sequence[int]]) -> Sequence[int]:
    """The operands that `op` does take, given the arguments that each function takes."""
    return taken.get(op.callee, ()) if isinstance(op, func.Call) else consumed_positions(op)


def consumed_within(op: Operation) -> set[Value]:
    """The buffers that it, or anything in its regions, would like to take over."""
    users = [op] if op.isolated else op.walk()
    taken = (buffer_of((user, position)) for user in users for position in consumed_positions(user))
    return {value for value in taken if isinstance(value.type, TensorType)}
