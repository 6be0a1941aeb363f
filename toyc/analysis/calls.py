"""The call graph: which functions call which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from toyc.dialects import common, func, runtime, scf
from toyc.ir import Function, Module, Operation
from toyc.ir.attributes import Array, SymbolRef
from toyc.ir.builtin import Call, Symbol
from toyc.ir.types import Attribute
from toyc.support.diagnostics import MAX_CALLS, Location, ToyError


def callees_first(
    calls: Mapping[str, Mapping[str, Location]], complaint: str = "recursion is not allowed"
) -> list[str]:
    """`calls` gives, for each name, the names that it calls and where. A cycle is an error."""
    try:
        return list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
    names = [f"'{name}'" for name in cycle]
    if len(names) > MAX_CALLS:
        names[MAX_CALLS // 2 : -MAX_CALLS // 2] = ["..."]
    raise ToyError(f"{complaint}: {' -> '.join(names)}", calls[cycle[-2]][cycle[-1]])


def functions_by_name(module: Module) -> dict[str, Function]:
    """The functions that have a body, by their names."""
    return {function.sym_name: function for function in module.functions(Function)}


def reached_from(calls: Iterable[Call], functions: Mapping[str, Function]) -> set[str]:
    """The functions that some calls lead to, directly or not."""
    reached, pending = set(), [call.callee for call in calls]
    while pending:
        if (name := pending.pop()) not in reached and name in functions:
            reached.add(name)
            pending += [call.callee for call in functions[name].find(Call)]
    return reached


def symbols_needed_by(names: Iterable[str], symbols: Mapping[str, Symbol]) -> list[str]:
    """These symbols, and then all that they name, directly or not."""
    needed = list(names)
    seen = set(needed)
    for each in needed:
        for op in symbols[each].walk():
            for name in _symbols_in(op.attributes.values()):
                if name in symbols and name not in seen:
                    seen.add(name)
                    needed.append(name)
    return needed


def _symbols_in(attributes: Iterable[Attribute]) -> Iterator[str]:
    for each in attributes:
        if isinstance(each, Array):
            yield from _symbols_in(each.items)
        elif isinstance(each, SymbolRef):
            yield each.name


def in_cycles_together(module: Module) -> list[list[Function]]:
    """The functions, grouped so that those which lead to each other are together. Callees first.

    These are the *strongly connected components* of the call graph, found as Kosaraju does: search
    among callers, then among callees in the reverse of the order in which the first search ended.
    """
    functions = functions_by_name(module)
    callees: dict[Function, list[Function]] = {each: [] for each in functions.values()}
    callers: dict[Function, list[Function]] = {each: [] for each in functions.values()}
    for caller in functions.values():
        for call in caller.find(Call):
            if callee := functions.get(call.callee):
                callees[caller].append(callee)
                callers[callee].append(caller)
    finished = [each for start in functions.values() for each in _postorder(start, callers)]
    return [group for start in reversed(finished) if (group := _postorder(start, callees))]


def _postorder(start: Function, unvisited: dict[Function, list[Function]]) -> list[Function]:
    """A depth-first search, which takes what it visits out of the graph."""
    found, path = [], [(start, unvisited.pop(start))] if start in unvisited else []
    while path:
        function, neighbours = path[-1]
        if not neighbours:
            found.append(function)
            path.pop()
        elif (following := neighbours.pop()) in unvisited:
            path.append((following, unvisited.pop(following)))
    return found


def called_in_loops(module: Module) -> set[str]:
    return reached_from(filter(is_in_a_loop, module.find(Call)), functions_by_name(module))


def not_run_by_threads(module: Module) -> list[func.Func]:
    """The functions that no parallel loop leads to. Only they may start threads, or allocate."""
    functions = functions_by_name(module)
    launched = {op.callee for op in module.find(runtime.Launch)} & functions.keys()
    starts: list[Operation] = [*module.find(scf.Parallel), *map(functions.__getitem__, launched)]
    shared = launched | reached_from((call for op in starts for call in op.find(Call)), functions)
    return [each for each in module.functions(func.Func) if each.sym_name not in shared]


def is_in_a_loop(op: Operation) -> bool:
    while op.parent_op and not isinstance(op.parent_op, common.Loop):
        op = op.parent_op
    return op.parent_op is not None


def loop_heights(root: Operation) -> dict[Operation, int]:
    """For each operation that has regions, how many loops deep it goes, counting itself."""
    heights: dict[Operation, int] = {}
    for op in reversed(root.walk()):
        if op.regions:
            heights[op] = heights.get(op, 0) + (1 if isinstance(op, common.Loop) else 0)
            if op is not root and (parent := op.parent_op):
                heights[parent] = max(heights.get(parent, 0), heights[op])
    return heights
