"""Use the first of several pure operations that are alike, and remove the unused.

    %0 = toy.sub %a, %b : tensor<4xf64>
    %1 = toy.sub %a, %b : tensor<4xf64>
    %2 = toy.mul %0, %1 : tensor<4xf64>
becomes
    %0 = toy.sub %a, %b : tensor<4xf64>
    %2 = toy.mul %0, %0 : tensor<4xf64>

This is *common subexpression elimination*, by a table of the operations seen so far.
An operation is only replaced by one in its own block or in a block around it. Loads are never
merged, because memory may change between them.
"""

from __future__ import annotations

from toyc.ir import Block, Operation, types_of
from toyc.ir.builtin import Unregistered
from toyc.passes.context import Context


def run(module: Operation, context: Context) -> None:
    for block in module.blocks:
        _share(block, {})
    for op in reversed(module.walk()[1:]):
        if not op.is_used and op.parent and op.removable:
            context.remark_on_rewrite(op, None)
            op.erase()


def _share(block: Block, known: dict[object, Operation]) -> None:
    outside = len(known)
    for op in block:
        if op.regions:
            for inner in op.blocks:
                _share(inner, {} if op.isolated or isinstance(op, Unregistered) else known)
        elif op.pure:
            attributes = frozenset(op.attributes.items())
            key = type(op), tuple(op.operands), attributes, types_of(op.results)
            if (first := known.setdefault(key, op)) is not op:
                op.replace_with(*first.results)
    while len(known) > outside:
        known.popitem()
