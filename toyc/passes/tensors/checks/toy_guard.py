"""Tie each computation to the last check before it, so that no pass can move it above that check.

    %w = toy.check %ok, "..."
    %0 = toy.add %a, %b {checked} : tensor<?xf64>
becomes
    %w = toy.check %ok, "..."
    %0 = shape.assuming %w -> (tensor<?xf64>) {
      %1 = toy.add %a, %b {checked} : tensor<?xf64>
      shape.assuming_yield %1 : tensor<?xf64>
    }

`%w` is a *witness*: a value that stands for a check that has passed. Using it makes the order of
the two a dependence that any pass can see, even one of real MLIR that knows nothing of `toy.check`.

Checks keep their order, so the last witness vouches for all that came before it. This runs after
fusion, because a region's border would stop that. Regions of this kind are never nested.
"""

from __future__ import annotations

from toyc.dialects import fusion, runtime, shape
from toyc.ir import Block, Builder, Module, Operation, Region, Value, types_of
from toyc.passes.common.group import can_be_grouped
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    _guard_block(module.body, None)


def _guard_block(block: Block, witness: Value | None) -> None:
    for op in block:
        if isinstance(op, runtime.Check):
            witness = op.result
        elif isinstance(op, fusion.Fused) or can_be_grouped(op):
            if witness:
                _guard(op, witness)
        elif not isinstance(op, shape.Assuming):
            for inner in op.blocks:
                _guard_block(inner, None if op.isolated else witness)


def _guard(op: Operation, witness: Value) -> None:
    guard = shape.Assuming(witness, types=types_of(op.results), regions=[Region(Block())])
    Builder.before(op).insert(guard)
    for result, guarded in zip(op.results, guard.results, strict=True):
        result.replace_with(guarded)
    inside = Builder(guard.body, op.location)
    inside.insert(op.detach())
    inside.insert(shape.AssumingYield(op.results))
