"""Replace every `toy.generic_call` with a copy of the function's body.

    %1 = toy.generic_call @square(%0) : (tensor<2xf64>) -> tensor<*xf64>
becomes
    %1 = toy.cast %0 : tensor<2xf64> to tensor<*xf64>
    %2 = toy.mul %1, %1 : tensor<*xf64>

Each copy can then have shapes of its own. Its locations remember the call, for error messages.
A call that is made `once` is inlined at the start of the function, for all its users to share.
Private functions are removed. The size of the result is worked out first, and may be refused.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from toyc.analysis.calls import callees_first
from toyc.dialects import toy
from toyc.ir import Builder, Function, Module
from toyc.passes.context import Context
from toyc.support.diagnostics import MAX_OPERATIONS, ToyError, too_many_operations

# Calls that leave nothing behind still take time.
MAX_INLINED_CALLS = 1_000_000


def run(module: Module, context: Context) -> None:
    functions = {function.sym_name: function for function in module.functions(Function)}
    calls = {name: function.find(toy.Call) for name, function in functions.items()}
    order = callees_first({name: {c.callee: c.location for c in calls[name]} for name in calls})
    dropped = {
        name
        for name, each in functions.items()
        if isinstance(each, toy.Func) and not each.is_public
    }

    sizes: dict[str, tuple[int, int]] = {}
    for name in order:
        copied = [sizes[call.callee] for call in calls[name] if not call.once]
        sizes[name] = _inlined_size(functions[name], copied)
    constants: dict[str, list[toy.Call]] = {}
    for name in (name for name in order if name not in dropped):
        constants[name] = _constants_reached(name, calls, order)
        totals = zip(sizes[name], *(sizes[call.callee] for call in constants[name]), strict=True)
        _refuse_if_too_large(functions[name], *map(sum, totals))

    for name in reversed(order):  # Callers first, so that what is copied is still as written.
        if name not in dropped:
            _inline_all(functions[name], constants[name], functions)
    for name in dropped:
        functions[name].erase()


def _constants_reached(
    start: str, calls: Mapping[str, list[toy.Call]], order: Sequence[str]
) -> list[toy.Call]:
    """A call for each constant that a function leads to, after those that it is made from."""
    reached, found = [start], {}
    seen = {start}
    for name in reached:
        for call in calls[name]:
            if call.once:
                found[call.callee] = call
            if call.callee not in seen:
                seen.add(call.callee)
                reached.append(call.callee)
    return [found[name] for name in order if name in found] if found else []


def _inline_all(
    function: Function, constants: list[toy.Call], functions: Mapping[str, Function]
) -> None:
    """The shared calls go last, and of those the first goes last, when nothing more can need it."""
    own, entry = function.find(toy.Call), function.body.first
    shared = {each.callee: function.body.insert(each.clone({}), entry) for each in constants}
    pending = [*shared.values(), *own]
    while pending:
        call = pending.pop()
        if call.once and call is not shared[call.callee]:
            call.replace_with(*shared[call.callee].results)
        else:
            pending += _inline(call, functions[call.callee])


def _inlined_size(function: Function, callees: list[tuple[int, int]]) -> tuple[int, int]:
    """A function's operations, and the calls that lead to them. Both stop at their limits."""
    own = sum(not isinstance(op, (toy.Call, toy.Return)) for op in function.walk()[1:])
    operations = own + sum(size for size, _ in callees)
    calls = sum(1 + inner for _, inner in callees)
    return min(operations, MAX_OPERATIONS + 1), min(calls, MAX_INLINED_CALLS + 1)


def _refuse_if_too_large(function: Function, operations: int, calls: int) -> None:
    if not isinstance(function, toy.Func) and not calls:
        return
    if operations > MAX_OPERATIONS:
        raise too_many_operations(function.location)
    if calls > MAX_INLINED_CALLS:
        message = f"inlining this would take more than the limit of {MAX_INLINED_CALLS:,} calls"
        raise ToyError(message, function.location)


def _inline(call: toy.Call, callee: Function) -> list[toy.Call]:
    """Inline one call, and give the calls that the copy makes."""
    builder, name = Builder.before(call), call.callee.partition(".")[0]
    pairs = zip(callee.body.arguments, call.arguments, strict=True)
    mapping = {formal: toy.cast_to(builder, actual, formal.type) for formal, actual in pairs}
    copies = [builder.insert(op.clone(mapping)) for op in callee.body if not op.terminator]
    added = [op for copy in copies for op in copy.walk()]
    for op in () if call.once else added:
        op.location = op.location.called_from(call.location, name)
    returned = zip(callee.body.terminator.operands, call.results, strict=True)
    call.replace_with(*[toy.cast_to(builder, mapping[value], to.type) for value, to in returned])
    return [op for op in added if isinstance(op, toy.Call)]
