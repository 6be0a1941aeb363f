"""Cut a long function into parts, because LLVM's time is not linear in the size of a function.

    func.func @main() { ... 10,000 operations ... }
becomes
    func.func @main() {
      %0 = call @main.part() : () -> memref<4xf64>
      call @main.part_0(%0) : (memref<4xf64>) -> ()
      ...

This is *outlining*, the reverse of inlining. It works from the inside out:

1. A long block of a loop or a branch is cut into runs of about `PART_SIZE` operations, and each run
   becomes a function. A block that fits in two runs is left whole.
2. In a very deep nest, every `PART_DEPTH`th loop becomes a function.
3. The function's own block is cut as in 1. A part without loops runs each instruction once, so it
   is marked as cold, and so is what remains of the function.

It must not fire on what runs on threads, which is one nest anyway; nor on a function with several
blocks, or with a stack buffer whose life a call would end too early.
"""

from __future__ import annotations

from collections.abc import Iterator

from toyc.analysis.calls import is_in_a_loop, loop_heights, not_run_by_threads
from toyc.dialects import affine, arith, common, func, memref, scf
from toyc.ir import Block, Module, Operation
from toyc.ir.affine_expr import AffineMap
from toyc.ir.types import INDEX
from toyc.passes.common.outline import Outliner
from toyc.passes.context import Context
from toyc.passes.loops.func_mark_cold import is_whole_program, mark_if_it_has_no_loop

PART_SIZE = 400
PART_DEPTH = 16
LOOP_SIZE = 20
"""How many plain operations a loop is worth, besides those in it."""


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in filter(_can_be_cut, not_run_by_threads(module)):
        stem = f"{function.sym_name}.part"
        _cut_regions(function, outliner, stem)
        if parts := _cut_block(function.body, outliner, stem):
            runs_once = is_whole_program(function, module)
            for each in (function, *parts):
                mark_if_it_has_no_loop(each, runs_once)


def _can_be_cut(function: func.Func) -> bool:
    """A stack buffer can stay behind only if its size is fixed, and it is made just once."""
    buffers = function.find(memref.Alloca)
    can_stay = all(op.parent_op is function and not op.operands for op in buffers)
    return can_stay and len(function.blocks) == 1


def _cut_regions(function: func.Func, outliner: Outliner, stem: str) -> None:
    for op, height in loop_heights(function).items():  # Inner ones come first.
        is_structured = isinstance(op, (scf.For, scf.While, scf.If))
        if not is_structured or any(map(_needs_symbols, op.walk())):
            continue
        for block in op.blocks:
            _cut_block(block, outliner, stem)
        if isinstance(op, common.Loop) and height % PART_DEPTH == 0 and is_in_a_loop(op):
            outliner.part([op], stem)


def _needs_symbols(op: Operation) -> bool:
    """Whether an affine map is applied to an index from outside affine loops.

    If a part gave that index as its result inside a region, it would no longer be a valid symbol.
    """
    has_map = any(isinstance(each, AffineMap) for each in op.attributes.values())
    indices = [value for value in op.operands if value.type == INDEX]
    return has_map and not all(isinstance(each.block.parent_op, affine.For) for each in indices)


def _cut_block(block: Block, outliner: Outliner, stem: str) -> list[func.Func]:
    """Gives the functions that it has made."""
    runs = list(_runs_in(block))
    if len(runs) <= 2:
        return []
    functions = []
    for ops in runs:
        inside = {inner for op in ops for inner in op.walk()}
        staying = [op for op in ops if isinstance(op, memref.Alloca) and _outlives(op, inside)]
        if moving := [op for op in ops if op not in staying]:
            for buffer in staying:
                block.insert(buffer.detach(), before=moving[0])
            function, _ = outliner.part(moving, stem)
            functions.append(function)
    return functions


def _runs_in(block: Block) -> Iterator[list[Operation]]:
    """Constants belong to no run: each part that needs one gets a copy."""
    ops: list[Operation] = []
    size = 0
    for op in block:
        if isinstance(op, arith.Constant):
            continue
        if ops and (size >= PART_SIZE or op.terminator):
            yield ops
            ops, size = [], 0
        ops.append(op)
        size += sum(LOOP_SIZE if isinstance(inner, common.Loop) else 1 for inner in op.walk())


def _outlives(buffer: memref.Alloca, part: set[Operation]) -> bool:
    """Whether a stack buffer may be needed after the function that the part would become."""
    return not all(user in part and isinstance(user, affine.Access) for user in buffer.result.users)
