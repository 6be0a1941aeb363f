"""Turn functions of scalars, vectors and buffers into the llvm dialect, which needs only printing.

    func.func @first(%a: memref<?xf64>) -> f64 { ... }
becomes
    llvm.func internal @toy.first(%context: !llvm.ptr, %results: !llvm.ptr,
                                  %elements: !llvm.ptr, %size: i64) -> i32 { ... }

This is a *dialect conversion*: each operation has a rule, in one of the files beside this one.
`toyc.dialects.abi` has the conventions for calls. `main` also gets the runtime's entry point. Loops
must have become branches first.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from toyc.dialects import abi, func, llvm, memref, runtime
from toyc.dialects.llvm import POINTER
from toyc.ir import Block, Module, Operation, Value, types_of
from toyc.ir.attributes import UNIT, Dense
from toyc.ir.builtin import Unregistered
from toyc.ir.dominance import reverse_postorder
from toyc.ir.types import I32, FunctionType, ScalarType, TensorType
from toyc.passes import loops, require_legal
from toyc.passes.context import Context
from toyc.passes.llvm import memory, why_illegal
from toyc.passes.llvm.control import entry_point
from toyc.passes.llvm.frame import RULES, Buffer, Frame, Output, flat_types, scalar_type
from toyc.passes.llvm.memory import Home, homes_in

_FILES_OF_RULES = ("arithmetic", "control", "memory", "runtime_calls", "views", "vectors")
"""Each is loaded when an operation is met for which those before it have no rule."""


def run(module: Module, context: Context) -> None:
    require_legal(module, loops.why_illegal)
    output = Output(module)
    output.can_fail = _failing_functions(module)
    tasks = _tasks(module)
    exported = [op.sym_name for op in module.find(func.Func) if func.EXPORTED in op.attributes]
    start = next(iter(exported), "main")
    if exported:
        module.attributes[func.HAS_EXPORT] = UNIT
    for op in list(module.body):
        if isinstance(op, memref.Global):
            module.body.insert(_global(op), before=op).location = op.location
            op.detach()
        elif isinstance(op, func.Func):
            new = _function(op, output, op.sym_name in tasks)
            if new and func.FOR_C in op.attributes and not exported:
                from toyc.passes.llvm.c_interface import entry_for_c

                module.body.insert(entry_for_c(op, output), before=op)
                new.set_public(False)
            elif new and op.sym_name == start and (entry := entry_point(op, output)):
                module.body.insert(entry, before=op)
                new.set_public(False)
            op.detach()
    for op in module.body:
        if reason := why_illegal(op):
            op.refuse(f"{reason} outside a function")


def _failing_functions(module: Module) -> set[str]:
    """The functions that can fail, themselves or through one that they call."""
    callers: dict[str, list[str]] = {}
    pending = [op.sym_name for op in module.find(func.Func) if not op.blocks]
    for function in module.functions(func.Func):
        if set(homes_in(function).values()) - {Home.STACK}:
            pending.append(function.sym_name)
        for op in function.walk():
            if isinstance(op, func.Call):
                callers.setdefault(op.callee, []).append(function.sym_name)
            elif op.effects.can_fail or op.effects.is_unknown:
                pending.append(function.sym_name)
    failing: set[str] = set()
    while pending:
        failing.add(name := pending.pop())
        pending += callers.pop(name, [])
    return failing


def _rule_for(op: Operation) -> Callable[[Operation, Frame], Value | Buffer | None]:
    if op.name.startswith("llvm.") and not (op.terminator or isinstance(op, Unregistered)):
        return _as_it_is
    for file in _FILES_OF_RULES:
        if type(op) in RULES:
            break
        import_module(f"{__package__}.{file}")
    return RULES.get(type(op)) or op.refuse("cannot be compiled to machine code")


def _as_it_is(op: Operation, frame: Frame) -> None:
    copy = op.clone({each: frame.value(each) for each in op.operands})
    frame.bind(op.results, frame.builder.insert(copy).results)


def _tasks(module: Module) -> set[str]:
    """The functions that are launched. They get a signature of their own."""
    launches = module.find(runtime.Launch)
    if launches:
        from toyc.analysis.effects import launchable_functions

        allowed = launchable_functions(module)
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


def _function(old: func.Func, output: Output, is_task: bool) -> llvm.Func | None:
    if not old.blocks:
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
    _fill(old, frame, arguments)
    return new


def _place_stack_buffers(old: func.Func, frame: Frame) -> None:
    frame.homes = homes_in(old)
    if set(frame.homes.values()) - {Home.STACK}:
        frame.start_reserving()
    if once := [op for op, home in frame.homes.items() if home is Home.HEAP_ONCE]:
        memory.reserve_together(once, frame)


def _fill(old: func.Func, frame: Frame, arguments: list[Value]) -> None:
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
            frame.builder.location = op.location
            made = _rule_for(op)(op, frame)
            if isinstance(made, Buffer):
                frame.buffers[op.result] = made
            elif made:
                frame.values[op.result] = made
    frame.finish()
