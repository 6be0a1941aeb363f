"""The rules for loops and branches, and the inlining of calls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from toyc import extend
from toyc.extend import Block, Builder, Emitter, Module, Value, arith, func
from toyc.importers.stablehlo import operations as hlo
from toyc.importers.stablehlo.values import number, run_block, unboxed

SMALL = 40
"""A function of up to so many operations is inlined wherever it is called."""


def loop(builder: Builder, op: hlo.While, *initial: Value) -> Sequence[Value]:
    """JAX also carries what the loop only reads. That would be copied, so it is left outside."""
    values = [unboxed(builder, each) for each in initial]
    handed_on = zip(op.body.arguments, op.body.terminator.operands, strict=True)
    changing = [place for place, (old, new) in enumerate(handed_on) if old is not new]

    def with_the_others(carried: Sequence[Value]) -> list[Value]:
        latest = dict(zip(changing, carried, strict=True))
        return [latest.get(place, each) for place, each in enumerate(values)]

    def step(inside: Builder, *carried: Value) -> list[Value]:
        following = run_block(inside, op.body, with_the_others(carried))
        return [following[place] for place in changing]

    return with_the_others(
        extend.add_while(
            builder,
            lambda inside, *carried: run_block(inside, op.cond, with_the_others(carried)),
            step,
            [values[place] for place in changing],
        )
    )


def branch(builder: Builder, op: hlo.Case, selector: Value) -> Sequence[Value]:
    """A `case` whose selector is out of range takes the last branch."""
    chosen = number(builder, selector)

    def one_of(outside: Builder, blocks: Sequence[Block], first: int) -> Sequence[Value]:
        if len(blocks) == 1:
            return run_block(outside, blocks[0], [])
        half, emit = len(blocks) // 2, Emitter(outside)
        is_if = isinstance(op, hlo.If)
        return extend.add_if(
            outside,
            chosen if is_if else emit(arith.CmpI, chosen, first + half, predicate="ult"),
            lambda inside: one_of(inside, blocks[:half], first),
            lambda inside: one_of(inside, blocks[half:], first + half),
        )

    if not op.branches:
        raise ValueError("it has no branch")
    return one_of(builder, op.branches, 0)


def inline_calls(module: Module) -> None:
    """JAX makes a function of each `where` and `relu`, and nothing fuses across a call."""
    for composite in module.find(hlo.Composite):
        types = [each.type for each in composite.results]
        call = func.Call(composite.inputs, callee=composite.decomposition, types=types)
        composite.replace_with(*Builder.before(composite).insert(call).results)
    extend.verify(module)
    functions = {each.sym_name: each for each in module.functions(func.Func)}
    calls = {name: function.find(func.Call) for name, function in functions.items()}
    uses = Counter(call.callee for found in calls.values() for call in found)
    callees = {
        name: {each.callee for each in found} & {*functions} for name, found in calls.items()
    }
    try:
        callees_first = list(TopologicalSorter(callees).static_order())
    except CycleError:
        return
    for call in (each for name in callees_first for each in calls[name]):
        callee = functions.get(call.callee)
        if (
            callee
            and len(callee.blocks) == 1
            and (uses[call.callee] == 1 or len(callee.walk()) <= SMALL)
        ):
            call.replace_with(*extend.inline(Builder.before(call), callee.body, call.arguments))
    still_called = {each.callee for each in module.find(func.Call)}
    for name, function in functions.items():
        if uses[name] and name not in still_called and function.sym_visibility != "public":
            function.erase()
