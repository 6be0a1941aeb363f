"""The effects of whole loops and functions, gathered from those of their operations."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import cast

from toyc.analysis.calls import functions_by_name, reached_from
from toyc.analysis.flows import destinations, passed
from toyc.dialects import cf, func, memref, runtime
from toyc.ir import Function, Module, Operation, Value
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.types import MemRefType


def effects_within(root: Operation) -> Effects:
    """The effects of an operation and of all that its regions hold.

    They list the buffers that it `reads`, `writes`, `allocates` and `frees`. They also say whether
    it `can_fail`, `is_observable` as printing is, or `is_unknown` as a call is.
    """
    found = [each for op in root.walk() if (each := op.effects) is not NO_EFFECTS]
    return Effects(
        reads=[buffer for each in found for buffer in each.reads],
        writes=[buffer for each in found for buffer in each.writes],
        allocates=[buffer for each in found for buffer in each.allocates],
        frees=[buffer for each in found for buffer in each.frees],
        can_fail=any(each.can_fail for each in found),
        is_observable=any(each.is_observable for each in found),
        is_unknown=any(each.is_unknown for each in found),
    )


def effects_on(buffer: Value, module: Module) -> Effects:
    """What may write or free the memory of an argument, in its function or in those it calls."""
    functions, calls = functions_by_name(module), module.find(func.Call)
    views = [buffer]
    for value in views:
        for user in value.users:
            found = _views_made_by(user, value, functions, calls)
            views += [each for each in dict.fromkeys(found) if each not in views]

    def may_write(op: Operation, view: Value) -> bool:
        if isinstance(op, func.Call) and op.callee not in functions:  # C may, unless it prints.
            return not op.callee.startswith("printMemref")
        return view in op.effects.writes

    return Effects(
        writes=[each for each in views if any(may_write(op, each) for op in each.users)],
        frees=[each for each in views if any(each in op.effects.frees for op in each.users)],
    )


def _views_made_by(
    user: Operation, buffer: Value, functions: Mapping[str, Function], calls: list[func.Call]
) -> list[Value]:
    flows: list[tuple[Sequence[Value], Sequence[Value]]]
    if isinstance(user, func.Call):
        callee = functions.get(user.callee)
        flows = [(user.arguments, callee.body.arguments)] if callee else []
    elif isinstance(user, func.Return):
        name = cast(Function, user.parent_op).sym_name
        flows = [(user.values, call.results) for call in calls if call.callee == name]
    elif user.structural:
        flows = [(passed(user), targets) for targets in destinations(user)]
        flows += [(user.forwarded(k), block.arguments) for k, block in enumerate(user.successors)]
    else:
        return [each for each in user.results if isinstance(each.type, MemRefType)]
    return [new for flow in flows for old, new in zip(*flow, strict=True) if old is buffer]


def can_run_on_any_thread(op: Operation) -> bool:
    """Only the thread that started the program may print, or allocate and free on the heap."""
    only_stops = isinstance(op, (runtime.Check, cf.Assert, runtime.Poll, runtime.CheckStack))
    return only_stops or isinstance(op, memref.Alloca) or op.effects.only_accesses_memory


def launchable_functions(module: Module, but_for: Container[func.Call] = ()) -> set[str]:
    """The functions that another thread may run, if the calls in `but_for` were gone.

    A launched function gets another signature, so nothing may call it in the usual way.
    """
    functions = functions_by_name(module)
    called = {call.callee for call in module.find(func.Call) if call not in but_for}

    def needs_no_runtime(function: Function) -> bool:
        helpers = reached_from(function.find(func.Call), functions)
        return all(
            op.callee in helpers if isinstance(op, func.Call) else can_run_on_any_thread(op)
            for each in (function, *map(functions.__getitem__, helpers))
            for op in each.walk()
        )

    return {
        name
        for name, function in functions.items()
        if not (function.is_public or name in called or function.function_type.results)
        and needs_no_runtime(function)
    }
