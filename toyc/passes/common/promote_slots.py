"""Promotion to registers: turns a buffer of one element, a *slot*, into values that loops carry."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import cast

from toyc.dialects import affine, memref
from toyc.ir import Block, Operation, Value


def promotable_slots(root: Operation) -> dict[Value, Block]:
    """Each slot that can be promoted, with the block in which it gets its first value.

    Only affine loads and stores may use it. The first must be a store, with nothing but
    `affine.for` between its block and the others.
    """
    first_use: dict[Value, Operation] = {}
    for access in root.find(affine.Access):
        first_use.setdefault(access.buffer, access)
    return {
        slot: first.block
        for slot, first in first_use.items()
        if slot.defined_by(memref.Alloca)
        and slot.type.count == 1
        and isinstance(first, affine.Store)
        and all(_is_access_within(first.block, user) for user in slot.users)
    }


def _is_access_within(block: Block, user: Operation) -> bool:
    inner = user
    while inner.block is not block and isinstance(inner.parent_op, affine.For):
        inner = inner.parent_op
    return isinstance(user, affine.Access) and inner.block is block


def promote(slots: Mapping[Value, Block]) -> None:
    """Remove the slots, which are given as `promotable_slots` gives them."""
    by_block: dict[Block, set[Value]] = {}
    for slot, block in slots.items():
        by_block.setdefault(block, set()).add(slot)
    for block, own in by_block.items():
        forward_stores(block, own, {})
    for slot in slots:
        cast(Operation, slot.owner).erase()


def forward_stores(
    ops: Iterable[Operation], slots: set[Value], contents: dict[Value, Value]
) -> None:
    """Give each load the value that was stored last, and drop the stores. Loops carry those values.

    The operations must touch only one element of each of the `slots`. `contents` is what that holds
    before them, and is left as what it holds after them.
    """
    for op in ops:
        if isinstance(op, affine.Load) and op.buffer in contents:
            op.replace_with(contents[op.buffer])
        elif isinstance(op, affine.Store) and op.buffer in slots:
            contents[op.buffer] = op.value
            op.erase()
        elif isinstance(op, affine.For):
            _carry(op, slots, contents)


def _carry(loop: affine.For, slots: set[Value], contents: dict[Value, Value]) -> None:
    stored = dict.fromkeys(op.buffer for op in loop.find(affine.Store) if op.buffer in contents)
    results = {}
    for slot in stored:
        contents[slot], results[slot] = loop.carry(contents[slot])
    forward_stores(loop.body, slots, contents)
    end = loop.body.terminator
    end.set_operands([*end.operands, *(contents[slot] for slot in stored)])
    contents.update(results)
