"""Cut a long function into parts, because LLVM's time is not linear in the size of a function.

    func.func @main() { ... 10,000 operations ... }
becomes
    func.func @main() {
      %0 = call @main.part() : () -> memref<4xf64>
      call @main.part_0(%0) : (memref<4xf64>) -> ()
      ...

A part without loops runs each instruction once, so LLVM is told not to optimise it. A function that
fits in two parts is left whole, as is one with several blocks or with a stack buffer in a region.
"""

from __future__ import annotations

from collections.abc import Iterator

from toyc.dialects import affine, arith, common, func, memref
from toyc.ir.attributes import UNIT
from toyc.ir.builtin import Module
from toyc.ir.core import Operation
from toyc.passes.common.outliner import Outliner
from toyc.passes.context import Context

PART_SIZE = 400
LOOP_SIZE = 20
"""How many plain operations a loop is worth, besides those in it."""


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in module.functions(func.Func):
        parts = list(_parts(function))
        if len(parts) <= 2 or len(function.blocks) > 1:
            continue
        on_stack = function.find(memref.Alloca)
        if any(op.operands or op.holder is not function for op in on_stack):
            continue
        for part in parts:
            members = {inner for op in part for inner in op.walk()}
            escaping = [
                op for op in part if isinstance(op, memref.Alloca) and _escapes(op, members)
            ]
            if rest := [op for op in part if op not in escaping]:
                for buffer in escaping:
                    function.body.insert(buffer.detach(), before=rest[0])
                _mark_if_cold(outliner.part(rest, f"{function.sym_name}.part"))
        _mark_if_cold(function)


def _mark_if_cold(function: func.Func) -> None:
    if not function.find(common.Loop):
        function.attributes[func.COLD] = UNIT


def _parts(function: func.Func) -> Iterator[list[Operation]]:
    """Constants belong to no part: each that needs one gets a copy."""
    part: list[Operation] = []
    size = 0
    for op in function.body:
        if isinstance(op, arith.Constant):
            continue
        if part and (size >= PART_SIZE or op.terminator):
            yield part
            part, size = [], 0
        part.append(op)
        size += sum(LOOP_SIZE if isinstance(inner, common.Loop) else 1 for inner in op.walk())


def _escapes(buffer: memref.Alloca, part: set[Operation]) -> bool:
    return not all(user in part and isinstance(user, affine.Access) for user in buffer.result.users)
