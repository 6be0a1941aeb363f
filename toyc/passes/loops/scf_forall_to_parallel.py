"""Give the iterations of what was an `scf.forall` to threads.

    scf.for %i = %c0 to %c4 step %c1 {
      scf.for %j = %c0 to %c3 step %c1 { ... } {toy.forall}
    } {toy.forall}

becomes

    scf.parallel (%chunk) = (%c0) to (%c12) step (%c1) { func.call @f.chunk(%chunk, ...) }
    func.func private @f.chunk(...) { scf.for %k = ... { func.call @f.tile(%k / 3, %k % 3, ...) } }

Only the program's own thread has the heap, so a buffer that lives within an iteration becomes an
`alloca`. It must not fire if an iteration prints, or hands a buffer on to the next, as it does when
an output could not be updated in place. A nest that only handles single elements is left to the
loop passes, which also vectorise it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import cast

from toyc.analysis.calls import functions_by_name, not_run_by_threads, reached_from
from toyc.analysis.effects import can_run_on_any_thread
from toyc.dialects import abi, affine, arith, func, memref, scf
from toyc.ir import Block, Builder, Module, Operation, Region, Value
from toyc.ir.types import INDEX
from toyc.passes.common.outline import Outliner, function_around, pass_on_aliasing
from toyc.passes.context import Context
from toyc.passes.loops.analysis.static_control import only_handles_elements
from toyc.passes.loops.raise_scf_to_affine import forward_unchanged_values


def run(module: Module, context: Context) -> None:
    for loop in module.find(scf.For):
        if (
            loop.parent is None
            or scf.FORALL not in loop.attributes
            or function_around(loop) not in not_run_by_threads(module)
        ):
            continue
        if only_handles_elements(loop) and affine.SCHEDULED not in loop.attributes:
            continue
        _drop_unchanged_values(loop)
        if obstacle := _obstacle_in(loop, module):
            context.remark(loop, f"this loop stays on one thread: {obstacle}")
        else:
            context.remark(loop, "gave the iterations of this loop to threads")
            _hand_to_threads(loop, Outliner(module))
    for loop in module.find(scf.For):
        loop.attributes.pop(scf.FORALL, None)


def _drop_unchanged_values(root: scf.For) -> None:
    """A buffer that is updated in place goes round each loop as it is."""
    forward_unchanged_values(root)
    for loop in root.find(scf.For):
        values = zip(loop.carried, loop.results, strict=True)
        loop.stop_carrying([k for k, pair in enumerate(values) if not any(v.users for v in pair)])


def _local_buffers(loop: scf.For) -> dict[memref.Alloc, memref.Dealloc]:
    """Those that one block both allocates and frees."""
    frees = ((op.buffer.defined_by(memref.Alloc), op) for op in loop.find(memref.Dealloc))
    return {made: free for made, free in frees if made and made.block is free.block}


def _obstacle_in(loop: scf.For, module: Module) -> str | None:
    if loop.carried or loop.induction_variable.type != INDEX or loop.unsigned:
        return "one iteration hands a value on to the next"
    functions, local = functions_by_name(module), _local_buffers(loop)
    called = reached_from(loop.find(func.Call), functions)
    ops = [*loop.walk(), *(op for name in sorted(called) for op in functions[name].walk())]
    allowed = {*local, *local.values()}
    for op in ops:
        is_call = isinstance(op, func.Call) and op.callee in called
        if not (is_call or op in allowed or can_run_on_any_thread(op)):
            return f"its '{op.name}' can run only on the program's own thread"
    return None


def _hand_to_threads(root: scf.For, outliner: Outliner) -> None:
    nest, name = [root], function_around(root).sym_name
    while _is_next_level(inner := nest[-1].body.first, nest):
        nest.append(cast(scf.For, inner))
    _take_buffers_off_the_heap(nest[-1], outliner, name)
    builder = Builder.before(root)
    zero, one = arith.index(builder, 0), arith.index(builder, 1)
    counts = [_iterations(builder, loop) for loop in nest]
    total = reduce(lambda a, b: builder.emit(arith.MulI(a, b)), counts)
    chunks = builder.emit(arith.MinSI(total, arith.index(builder, abi.MAX_CHUNKS)))
    parallel = builder.insert(scf.Parallel(zero, chunks, one, (), regions=[Region(Block([INDEX]))]))
    (chunk,), inside = parallel.body.arguments, Builder(parallel.body, root.location)

    def start_of(chunk: Value) -> Value:
        return inside.emit(arith.DivSI(inside.emit(arith.MulI(chunk, total)), chunks))

    def iteration(builder: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        rest = at[0]
        for loop, count in zip(reversed(nest), reversed(counts), strict=True):
            steps = builder.emit(arith.MulI(builder.emit(arith.RemSI(rest, count)), loop.step))
            loop.induction_variable.replace_with(builder.emit(arith.AddI(loop.lower, steps)))
            rest = builder.emit(arith.DivSI(rest, count))
        body.extend(builder.insert(op.detach()) for op in nest[-1].body if not op.terminator)
        return []

    body: list[Operation] = []
    scf.nest(
        inside,
        [(start_of(chunk), start_of(inside.emit(arith.AddI(chunk, one))), one)],
        [],
        iteration,
    )
    root.erase()
    task = outliner.part(list(parallel.body), f"{name}.chunk", chunk)
    pass_on_aliasing(*task)
    inside.insert(scf.Reduce())
    if body:
        outliner.part_with_aliasing(body, f"{name}.tile")


def _is_next_level(op: Operation | None, nest: list[scf.For]) -> bool:
    if not (isinstance(op, scf.For) and scf.FORALL in op.attributes and op.next is op.block.last):
        return False
    is_plain = op.lower.type == INDEX and not (op.unsigned or op.carried)
    return is_plain and all(each.definer not in nest for each in op.operands)


def _iterations(builder: Builder, loop: scf.For) -> Value:
    zero, one = arith.index(builder, 0), arith.index(builder, 1)
    last = builder.emit(arith.SubI(builder.emit(arith.SubI(loop.upper, loop.lower)), one))
    count = builder.emit(arith.AddI(builder.emit(arith.DivSI(last, loop.step)), one))
    is_empty = builder.emit(arith.CmpI(loop.upper, loop.lower, predicate="sle"))
    return builder.emit(arith.Select(is_empty, zero, count))


def _take_buffers_off_the_heap(loop: scf.For, outliner: Outliner, name: str) -> None:
    """An `alloca` of unknown size lasts as long as its function, so in a loop it gets its own."""
    crowded: dict[Block, None] = {}
    for made, free in _local_buffers(loop).items():
        free.erase()
        new = memref.Alloca.assemble(made.operands, [made.result.type], made.attributes)
        made.replace_with(Builder.before(made).emit(new))
        if new.operands and new.block is not loop.body:
            crowded[new.block] = None
    for block in reversed(crowded):
        outliner.part_with_aliasing([op for op in block if not op.terminator], f"{name}.tile")
