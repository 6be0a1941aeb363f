"""Hand a parallel loop that only calls a function to the runtime's threads.

    scf.parallel (%chunk) = (%c0) to (%chunks) step (%c1) {
      func.call @main.chunk(%chunk, %a) : (index, memref<?xf64>) -> ()
    }

becomes

    toy.launch @main.chunk[%chunks](%a : memref<?xf64>)

The loop must count from 0 in ones, and pass its induction variable first and nowhere else. Only one
thread may use the runtime, so the function must not print, or allocate or free on the heap. It must
also be private, and not be called in any other way. Any other parallel loop is left for
`convert-scf-to-cf`, and runs in order. So does one within another, whose threads are all busy.
"""

from __future__ import annotations

from toyc.analysis.calls import functions_by_name, reached_from
from toyc.analysis.effects import launchable_functions
from toyc.dialects import arith, func, runtime, scf
from toyc.ir import Builder, Module
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    calls = {call: loop for loop in module.find(scf.Parallel) if (call := _only_call(loop))}
    if not calls:
        return
    functions, allowed = functions_by_name(module), launchable_functions(module, calls)
    on_threads = reached_from([call for call in calls if call.callee in allowed], functions)
    nested = {call for name in on_threads for call in functions[name].find(func.Call)}
    if not nested.isdisjoint(calls):
        calls = {call: loop for call, loop in calls.items() if call not in nested}
        allowed = launchable_functions(module, calls)
    for call, loop in calls.items():
        if call.callee in allowed:
            Builder.before(loop).insert(
                runtime.Launch(loop.upper[0], call.arguments[1:], callee=call.callee)
            )
            loop.erase()


def _only_call(loop: scf.Parallel) -> func.Call | None:
    call = loop.body.first
    if not isinstance(call, func.Call) or call.next is not loop.body.last:
        return None
    counts_plainly = (
        list(map(arith.known_integer, loop.lower + loop.step)) == [0, 1] and not loop.results
    )
    places = [
        place for place, value in enumerate(call.arguments) if value is loop.induction_variable
    ]
    return call if counts_plainly and places == [0] else None
