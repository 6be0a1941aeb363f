"""Carry an accumulator from one iteration to the next as a value, instead of through memory.

    affine.store %start, %cell[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %so_far = affine.load %cell[0] : memref<1xf64>
      ...
      affine.store %next, %cell[0] : memref<1xf64>
    }
    %total = affine.load %cell[0] : memref<1xf64>
becomes
    %total = affine.for %i = 0 to 4 iter_args(%so_far = %start) -> (f64) {
      ...
      affine.yield %next : f64
    }

It takes a `memref.alloca` of one element that only affine loads and stores use, with nothing but
`affine.for` between it and them. The order of the arithmetic does not change.
"""

from __future__ import annotations

from typing import cast

from toyc.dialects import affine, arith, memref
from toyc.ir.attributes import Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import ScalarType
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    cells = [op for op in module.find(memref.Alloca) if _is_promotable(op)]
    zeros = [_zero(cell) for cell in cells]  # A cell holds anything until the first store.
    contents: dict[Block, dict[Value, Value]] = {}
    for cell, zero in zip(cells, zeros, strict=True):
        contents.setdefault(cell.block, {})[cell.result] = zero.result
    for block, held in contents.items():
        _promote(block, held)
    for op in (*cells, *zeros):
        if not op.is_used:
            op.erase()


def _zero(cell: memref.Alloca) -> Operation:
    zero = Number(0, cast(ScalarType, cell.result.type.element))
    return Builder.before(cell).insert(arith.Constant(value=zero))


def _is_promotable(cell: memref.Alloca) -> bool:
    def is_simple(user: Operation) -> bool:
        inner = user
        while inner.block is not cell.block and isinstance(inner.holder, affine.For):
            inner = inner.holder
        return isinstance(user, affine.Access) and inner.block is cell.block

    return cell.result.type.count == 1 and all(map(is_simple, cell.result.users))


def _promote(block: Block, contents: dict[Value, Value]) -> None:
    """`contents` is what each cell holds, and follows the block to its end."""
    for op in block:
        if isinstance(op, affine.Load) and op.buffer in contents:
            op.replace_with(contents[op.buffer])
        elif isinstance(op, affine.Store) and op.buffer in contents:
            contents[op.buffer] = op.value
            op.erase()
        elif isinstance(op, affine.For):
            _carry(op, contents)


def _carry(loop: affine.For, contents: dict[Value, Value]) -> None:
    written = list(
        dict.fromkeys(op.buffer for op in loop.find(affine.Store) if op.buffer in contents)
    )
    loop.rebind(loop.lower, loop.upper, [*loop.initial, *(contents[cell] for cell in written)])
    contents.update({cell: loop.body.add_argument(cell.type.element) for cell in written})
    _promote(loop.body, contents)
    end = loop.body.terminator
    end.set_operands([*end.operands, *(contents[cell] for cell in written)])
    contents.update({cell: Value(cell.type.element, loop) for cell in written})
    loop.results += tuple(contents[cell] for cell in written)
