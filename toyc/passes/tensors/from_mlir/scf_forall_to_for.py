"""Turn `scf.forall` into a nest of `scf.for` that updates its outputs, marked for threads.

    scf.forall (%i) in (4) shared_outs(%shared = %start) -> (tensor<32xf32>) {
      ...
      scf.forall.in_parallel { tensor.parallel_insert_slice %tile into %shared[%at] [8] [1] ... }
    }

becomes

    scf.for %i = %c0 to %c4 step %c1 iter_args(%shared = %start) -> (tensor<32xf32>) {
      ...
      %next = tensor.insert_slice %tile into %shared[%at] [8] [1] ...
      scf.yield %next : tensor<32xf32>
    } {toy.forall}

Bufferization makes such updates in place. The loop then hands nothing on from one iteration to the
next, and `scf-forall-to-parallel` gives it to threads.

In MLIR it is up to the author that iterations do not meet, and tiling a reduction with
`scf.forall` breaks that promise. So the mark is given only with a proof. Without one, the
iterations run in order. Only that two different buffers do not overlap is taken on trust.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from toyc.analysis.aliases import underlying, viewed_by
from toyc.analysis.effects import effects_on
from toyc.dialects import affine, common, func, memref, scf
from toyc.dialects.forall import Forall
from toyc.dialects.fusion import InsertSlice
from toyc.ir import Builder, Function, Module, Operation, Value
from toyc.ir.attributes import UNIT
from toyc.ir.strides import keeps_elements_apart
from toyc.ir.types import MemRefType
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.independence import keeps_apart, runs_once, spans_of


def run(module: Module, context: Context) -> None:
    for marked in module.find(scf.For):  # Another tool's passes may have made a mark false.
        marked.attributes.pop(scf.FORALL, None)
    loops, knowledge = module.find(Forall), Knowledge()
    independent = {loop for loop in loops if _is_independent(loop, module, knowledge)}
    knowledge.erase_unused()
    for loop in reversed(loops):
        if loop not in independent:
            context.remark(
                loop, "this loop runs in order, since two iterations may touch one element"
            )
        _to_nest(loop, loop in independent)


def _to_nest(loop: Forall, is_independent: bool) -> None:
    marks = {name: value for name, value in loop.attributes.items() if name == affine.SCHEDULED}
    if is_independent:
        marks[scf.FORALL] = UNIT

    def body(builder: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        scf.inlined(builder, loop.body, [*at, *carried])
        latest = {each: each for each in carried}
        for old in loop.insertions:
            operands = [old.source, latest[old.destination], *old.operands[2:]]
            builder.location = old.location
            latest[old.destination] = builder.emit(
                InsertSlice.assemble(operands, [old.whole.type], old.attributes)
            )
        for variable in at:
            cast(Operation, variable.definer).attributes.update(marks)
        return list(latest.values())

    loop.replace_with(*scf.nest(Builder.before(loop), loop.bounds, loop.outputs, body))


def _is_independent(loop: Forall, module: Module, knowledge: Knowledge) -> bool:
    changed = [[(user, each) for user in each.users] for each in loop.shared]
    changed += _uses_of_written_buffers(loop, module)
    for uses in changed:
        arrays = {array for _, array in uses}
        if len(arrays) > 1 or not all(map(_lies_apart, arrays)):
            return False
        spans = [spans_of(*use, knowledge) for use in uses if not isinstance(use[0], common.Dim)]
        for variable, bounds in zip(loop.variables, loop.bounds, strict=True):
            if not (
                runs_once(bounds, knowledge)
                or keeps_apart(loop, variable, bounds[2], spans, knowledge)
            ):
                return False
    return True


def _lies_apart(buffer: Value) -> bool:
    """If a buffer's elements lie apart, so do those of its windows, whatever their types say."""
    while window := buffer.defined_by(memref.SubView):
        buffer = window.source
    return keeps_elements_apart(buffer.type)


def _uses_of_written_buffers(loop: Forall, module: Module) -> list[list[tuple[Operation, Value]]]:
    """For each buffer from outside that the loop writes, what accesses it or takes a view of it."""
    inside = set(loop.walk())
    uses, written = defaultdict[object, list[tuple[Operation, Value]]](list), list[object]()
    for op in loop.walk():
        for buffer, is_written in _buffers_of(op, module):
            user = op
            while buffer.owner in inside and (source := viewed_by(buffer.owner)):
                user, buffer = buffer.owner, source
            if not (buffer.owner in inside and buffer.defined_by(memref.Allocation)):
                origin = underlying(buffer)
                key = origin.owner.symbol if isinstance(origin.owner, memref.GetGlobal) else origin
                uses[key].append((user, buffer))
                if is_written:
                    written.append(key)
    return [uses[each] for each in dict.fromkeys(written)]


def _buffers_of(op: Operation, module: Module) -> Iterator[tuple[Value, bool]]:
    """The buffers that it accesses, and whether it writes each."""
    if isinstance(op, func.Call):
        callee = cast(Function, module.symbols()[op.callee])
        for place, value in enumerate(op.arguments):
            if isinstance(value.type, MemRefType):
                yield (
                    value,
                    not callee.blocks
                    or bool(effects_on(callee.body.arguments[place], module).writes),
                )
    else:
        effects = op.effects
        yield from ((each, False) for each in effects.reads)
        yield from ((each, True) for each in (*effects.writes, *effects.frees))
