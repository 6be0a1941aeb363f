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
    cells: dict[Block, set[Value]] = {}
    promoted = [
        op for op in module.find(memref.Alloca) if _is_promotable(op, first_use.get(op.result))
    ]
    for op in promoted:
        cells.setdefault(first_use[op.result].block, set()).add(op.result)
    for block, own in cells.items():
        _promote(block, own, {})
    for op in promoted:
        op.erase()


def _is_promotable(cell: memref.Alloca, first: Operation | None) -> bool:
    if cell.result.type.count != 1 or not isinstance(first, affine.Store):
        return False

    def is_simple(user: Operation) -> bool:
        inner = user
        while inner.block is not first.block and isinstance(inner.holder, affine.For):
            inner = inner.holder
        return isinstance(user, affine.Access) and inner.block is first.block

    return all(map(is_simple, cell.result.users))


def _promote(block: Block, cells: set[Value], contents: dict[Value, Value]) -> None:
    """`contents` is what each cell holds, and follows the block to its end."""
    for op in block:
        if isinstance(op, affine.Load) and op.buffer in contents:
            op.replace_with(contents[op.buffer])
        elif isinstance(op, affine.Store) and op.buffer in cells:
            contents[op.buffer] = op.value
            op.erase()
        elif isinstance(op, affine.For):
            _carry(op, cells, contents)


def _carry(loop: affine.For, cells: set[Value], contents: dict[Value, Value]) -> None:
    written = list(
        dict.fromkeys(op.buffer for op in loop.find(affine.Store) if op.buffer in contents)
    )
    loop.rebind(loop.lower, loop.upper, [*loop.initial, *(contents[cell] for cell in written)])
    contents.update({cell: loop.body.add_argument(cell.type.element) for cell in written})
    _promote(loop.body, cells, contents)
    end = loop.body.terminator
    end.set_operands([*end.operands, *(contents[cell] for cell in written)])
    contents.update({cell: Value(cell.type.element, loop) for cell in written})
    loop.results += tuple(contents[cell] for cell in written)
