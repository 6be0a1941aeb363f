"""Carry an accumulator from one iteration to the next as a value, instead of through memory.

    affine.store %start, %acc[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %so_far = affine.load %acc[0] : memref<1xf64>
      ...
      affine.store %next, %acc[0] : memref<1xf64>
    }
    %total = affine.load %acc[0] : memref<1xf64>
becomes
    %total = affine.for %i = 0 to 4 iter_args(%so_far = %start) -> (f64) {
      ...
      affine.yield %next : f64
    }

This is *promotion to registers*, which LLVM's pass of the same name does too. The loop passes
recognise a reduction only in this form.

It takes a `memref.alloca` of one element that only affine loads and stores use. The first must be a
store, with nothing but `affine.for` between its block and the others. The order of the arithmetic
does not change.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import affine, memref
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value


def run(module: Module, context: Context) -> None:
    first_use: dict[Value, Operation] = {}
    for access in module.find(affine.Access):
        first_use.setdefault(access.buffer, access)
    slots: dict[Block, set[Value]] = {}
    promoted = [
        op for op in module.find(memref.Alloca) if _is_promotable(op, first_use.get(op.result))
    ]
    for op in promoted:
        slots.setdefault(first_use[op.result].block, set()).add(op.result)
    for block, own in slots.items():
        _promote(block, own, {})
    for op in promoted:
        op.erase()


def _is_promotable(slot: memref.Alloca, first: Operation | None) -> bool:
    if slot.result.type.count != 1 or not isinstance(first, affine.Store):
        return False

    def is_simple(user: Operation) -> bool:
        inner = user
        while inner.block is not first.block and isinstance(inner.parent_op, affine.For):
            inner = inner.parent_op
        return isinstance(user, affine.Access) and inner.block is first.block

    return all(map(is_simple, slot.result.users))


def _promote(block: Block, slots: set[Value], contents: dict[Value, Value]) -> None:
    """`contents` is what each slot holds, and follows the block to its end."""
    for op in block:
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
    _promote(loop.body, slots, contents)
    end = loop.body.terminator
    end.set_operands([*end.operands, *(contents[slot] for slot in stored)])
    contents.update(results)
