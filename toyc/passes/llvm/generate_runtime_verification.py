"""Test subscripts, freed buffers and integer divisions in the code that the passes have made.

    memref.store %x, %a[%i] : memref<4xf64>
becomes
    %fits = arith.cmpi ult, %i, %c4 : index
    toy.check %fits, "a store's subscript {} is out of range for axis 0, of size {}"(%i, %c4)
    memref.store %x, %a[%i] : memref<4xf64>

`check-preconditions` tests what the user wrote. `--checked` runs this pass last, with the same
rules and no proofs, so that it tests the other passes too.

It also finds the use of a freed buffer. `memref.dealloc` becomes `toy.quarantine`, after which
`toy.is_live` is false of every view of that buffer.
"""

from __future__ import annotations

from functools import partial
from typing import cast

from toyc.dialects import func, memref, runtime
from toyc.dialects.structured import sizes_of
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import MemRefType
from toyc.passes.common.preconditions.extents import measured
from toyc.passes.common.preconditions.logic import Quantity
from toyc.passes.common.preconditions.rules import NOT_ALLOCATED, Preconditions
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    frees = bool(module.find(memref.Dealloc))
    for function in module.functions(func.Func):
        for op in function.walk()[1:]:
            checker = Preconditions(op, partial(_size_of, op))
            checker.insert()
            if isinstance(op, memref.Dealloc):
                _quarantine(checker, op)
            elif frees:
                _check_liveness(checker, op)
            checker.erase_unused()


def _size_of(user: Operation, array: Value, axis: int) -> Quantity:
    return measured(Builder.before(user), sizes_of(array)[axis])


def _check_liveness(checker: Preconditions, op: Operation) -> None:
    used = [*op.effects.reads, *op.effects.writes]
    # Inside the module a caller may want only the sizes of a result. Its own uses are tested.
    if isinstance(op, func.Return) and cast(func.Func, op.parent_op).is_public:
        used = op.operands
    for buffer in dict.fromkeys(used):
        lasts = isinstance(buffer.owner, (memref.Alloca, memref.GetGlobal))
        if isinstance(buffer.type, MemRefType) and not lasts:
            message = f"use after free: '{op.name}' uses a buffer that has been freed"
            checker.require(checker.emit(runtime.IsLive(buffer)), message)


def _quarantine(checker: Preconditions, op: memref.Dealloc) -> None:
    is_live = checker.emit(runtime.IsLive(op.buffer))
    checker.require(is_live, "double free: this buffer is already freed")
    checker.require(checker.emit(runtime.Quarantine(op.buffer)), NOT_ALLOCATED)
    op.erase()
