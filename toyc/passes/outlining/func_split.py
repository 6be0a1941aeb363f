"""Cut a long function into parts, because LLVM's time is not linear in the size of a function.

    func.func @main() { ... 10,000 operations ... }
becomes
    func.func @main() {
      %0 = call @main.part() : () -> memref<4xf64>
      call @main.part_0(%0) : (memref<4xf64>) -> ()
      ...

A long block of `scf` is cut too, and so is a very deep nest. Any other part without loops runs each
instruction once, so LLVM is told not to optimise it, nor a `main` that leaves its loops to others.
In a whole program, which runs only once, a few steps do not count as a loop either. A function that
fits in two parts is left whole, as is one with several blocks or with a stack buffer in a region.
"""

from __future__ import annotations

from collections.abc import Iterator

from toyc.analysis.calls import functions_by_name, is_in_a_loop, loop_heights, reached_from
from toyc.analysis.census import Census, has_long_loop
from toyc.context import Context
from toyc.dialects import affine, arith, common, func, memref, scf, toy
from toyc.ir.affine_map import AffineMap
from toyc.ir.attributes import UNIT
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation
from toyc.ir.types import INDEX, FunctionType
from toyc.transforms.outline import Outliner

PART_SIZE = 400
PART_DEPTH = 16
LOOP_SIZE = 20
"""How many plain operations a loop is worth, besides those in it."""


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    chunks = (call for loop in module.find(scf.Parallel) for call in loop.find(func.Call))
    on_threads = {each.callee for each in chunks} | {op.callee for op in module.find(toy.Launch)}
    functions = functions_by_name(module)
    helpers = (
        call for name in on_threads & functions.keys() for call in functions[name].find(func.Call)
    )
    on_threads |= reached_from(list(helpers), functions)
    is_called = any(call.callee == "main" for call in module.find(func.Call))
    for function in module.functions(func.Func):
        if function.sym_name in on_threads:  # It is one loop nest, so there is nothing to cut.
            continue
        on_stack = function.find(memref.Alloca)
        if len(function.blocks) > 1 or any(
            op.operands or op.parent_op is not function for op in on_stack
        ):
            continue
        stem = f"{function.sym_name}.part"
        for op, height in loop_heights(function).items():  # Inner ones come first.
            # A part's result would not be a symbol.
            if isinstance(op, (scf.For, scf.While, scf.If)) and not any(
                map(_uses_symbols, op.walk())
            ):
                for block in op.blocks:
                    _split(block, outliner, stem)
                if isinstance(op, common.Loop) and height % PART_DEPTH == 0 and is_in_a_loop(op):
                    outliner.part([op], stem)
        parts = _split(function.body, outliner, stem)
        is_main, calls = function.sym_name == "main", function.find(func.Call)
        runs_once = is_main and function.function_type == FunctionType([], []) and not is_called
        if parts or runs_once or (is_main and calls):
            for each in (function, *parts):
                if not (has_long_loop(Census(each)) if runs_once else each.find(common.Loop)):
                    each.attributes[func.COLD] = UNIT


def _split(block: Block, outliner: Outliner, stem: str) -> list[func.Func]:
    parts, functions = list(_parts(block)), []
    for part in parts if len(parts) > 2 else ():
        members = {inner for op in part for inner in op.walk()}
        escaping = [op for op in part if isinstance(op, memref.Alloca) and _escapes(op, members)]
        if rest := [op for op in part if op not in escaping]:
            for buffer in escaping:
                block.insert(buffer.detach(), before=rest[0])
            functions.append(outliner.part(rest, stem)[0])
    return functions


def _uses_symbols(op: Operation) -> bool:
    maps = [each for each in op.attributes.values() if isinstance(each, AffineMap)]
    made_outside = (
        not isinstance(value.block.parent_op, affine.For)
        for value in op.operands
        if value.type == INDEX
    )
    return bool(maps) and any(made_outside)


def _parts(block: Block) -> Iterator[list[Operation]]:
    """Constants belong to no part: each that needs one gets a copy."""
    part: list[Operation] = []
    size = 0
    for op in block:
        if isinstance(op, arith.Constant):
            continue
        if part and (size >= PART_SIZE or op.terminator):
            yield part
            part, size = [], 0
        part.append(op)
        size += sum(LOOP_SIZE if isinstance(inner, common.Loop) else 1 for inner in op.walk())


def _escapes(buffer: memref.Alloca, part: set[Operation]) -> bool:
    return not all(user in part and isinstance(user, affine.Access) for user in buffer.result.users)
