"""Turn functions of scalars, vectors and buffers into the llvm dialect, which needs only printing.

    func.func @first(%a: memref<?xf64>) -> f64 { ... }
becomes
    llvm.func internal @toy.first(%context: !llvm.ptr, %results: !llvm.ptr,
                                  %elements: !llvm.ptr, %size: i64) -> i32 { ... }

`toyc.dialects.abi` has the conventions, and the registry has a rule for each operation, from
`transforms/llvm`. `main` also gets the runtime's entry point. Loops must have become branches
first.
"""

from __future__ import annotations

from collections.abc import Mapping

from toyc.analysis.dominance import reverse_postorder
from toyc.analysis.effects import failing_functions, launchable_functions
from toyc.analysis.stack_buffers import Home, homes_in
from toyc.context import Context
from toyc.diagnostics import ToyError
from toyc.dialects import abi, func, llvm, memref, toy
from toyc.dialects.llvm import POINTER
from toyc.ir.attributes import Dense
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value, types_of
from toyc.ir.registry import Lowering
from toyc.ir.types import F16, I32, FunctionType, ScalarType, TensorType
from toyc.transforms.llvm import memory
from toyc.transforms.llvm.entry import entry_point
from toyc.transforms.llvm.frame import Buffer, Frame, Output, flat_types, scalar_type

_Rules = Mapping[type[Operation], Lowering]
"""Each emits an operation's instructions, and gives what its one result has become, if anything."""


def run(module: Module, context: Context) -> None:
    output = Output(module)
    output.can_fail = failing_functions(module)
    tasks = _tasks(module)
    exported = [op.sym_name for op in module.find(func.Func) if func.EXPORTED in op.attributes]
    start = next(iter(exported), "main")
    for op in list(module.body):
        if isinstance(op, memref.Global):
            module.body.insert(_global(op), before=op).location = op.location
        elif isinstance(op, func.Func):
            new = _function(op, output, context.registry.lowerings, op.sym_name in tasks)
            if new and op.sym_name == start and (entry := entry_point(op, output)):
                module.body.insert(entry, before=op)
                new.set_public(False)
        elif isinstance(op, (llvm.Func, llvm.Global)):
            continue
        else:
            op.fail("cannot be compiled to machine code outside a function")
        op.detach()


def _tasks(module: Module) -> set[str]:
    """The functions that are launched. They get a signature of their own."""
    launches = module.find(toy.Launch)
    allowed = launchable_functions(module) if launches else set()
    for launch in launches:
        launch.require(launch.callee in allowed, "needs a private function that only computes")
    return {launch.callee for launch in launches}


def _global(old: memref.Global) -> llvm.Global:
    type, value = old.buffer_type, old.initial_value
    element = scalar_type(type.element)
    assert isinstance(element, ScalarType)
    data = value.data if isinstance(value, Dense) else bytes(element.bytes)
    flat = Dense(TensorType([type.count], element), data, getattr(value, "resource", None))
    new = llvm.Global.holding(abi.PREFIX + old.sym_name, flat, old.constant)
    new.alignment = old.alignment
    return new


def _function(old: func.Func, output: Output, rules: _Rules, is_task: bool) -> llvm.Func | None:
    if not old.blocks:
        for call in output.module.find(func.Call) + output.module.find(llvm.Call):
            if call.callee in (old.sym_name, abi.PREFIX + old.sym_name):
                raise ToyError(f"'@{old.sym_name}' is called here, but has no body", call.location)
        return None
    flat_types(old.function_type.results, old.location)
    inputs = flat_types(old.function_type.inputs, old.location)
    type = abi.TASK_TYPE if is_task else FunctionType([POINTER, POINTER, *inputs], [I32])
    new = llvm.Func.define(abi.PREFIX + old.sym_name, type, old.location, old.is_public)
    new.no_inline = True  # The passes have sized the functions, so LLVM must not merge them again.
    new.optimize_none = func.COLD in old.attributes
    output.module.body.insert(new, before=old)
    if is_task:
        words, chunk, context = new.body.arguments
        frame = Frame(new, output, context)
        arguments = [chunk, *frame.load_words(words, inputs[1:])]
    else:
        context, _, *arguments = new.body.arguments
        frame = Frame(new, output, context)
    _place_stack_buffers(old, frame)
    _fill(old, frame, arguments, rules)
    return new


def _place_stack_buffers(old: func.Func, frame: Frame) -> None:
    frame.homes = homes_in(old)
    if set(frame.homes.values()) - {Home.STACK}:
        frame.start_reserving()
    if once := [op for op, home in frame.homes.items() if home is Home.HEAP_ONCE]:
        memory.reserve_together(once, frame)


def _fill(old: func.Func, frame: Frame, arguments: list[Value], rules: _Rules) -> None:
    entry, *others = reverse_postorder(old.regions[0])
    frame.bind(entry.arguments, arguments)
    for block in others:
        frame.blocks[block] = Block(
            flat_types(types_of(block.arguments), block.terminator.location)
        )
        frame.bind(block.arguments, frame.blocks[block].arguments)
    for block in (entry, *others):
        if block is not entry:
            frame.continue_in(frame.blocks[block])
        for op in block:
            rule = rules.get(type(op)) or op.fail("cannot be compiled to machine code")
            if any(isinstance(r.type, TensorType) or r.type.element == F16 for r in op.results):
                op.fail(f"gives {op.results[0].type}, which cannot be compiled to machine code")
            frame.builder.location = op.location
            made = rule.apply(op, frame)
            if isinstance(made, Buffer):
                frame.buffers[op.result] = made
            elif made:
                frame.values[op.result] = made
    frame.finish()
