"""Spare a program that does little the loop passes, and LLVM's optimisation.

    module { func.func @main() { ... 18 steps in all ... } }
becomes
    module attributes {toy.short} { func.func @main() attributes {toy.cold} { ... } }

Those take tens of milliseconds, and a few dozen plain steps take no time at all. Only a whole
program is known to run once, and the work is known only if every loop has constant bounds.
"""

from __future__ import annotations

from math import inf

from toyc.analysis.calls import functions_by_name
from toyc.dialects import affine, common, func
from toyc.ir import Function, Module, Operation
from toyc.ir.attributes import UNIT
from toyc.passes.context import Context

SHORT = 64
"""In steps of loops. It could be far more, but a small example should still show what passes do."""


def run(module: Module, context: Context) -> None:
    functions = functions_by_name(module)
    main = functions.get("main")
    if not main or main.function_type.inputs or {func.EXPORTED, func.FOR_C} & {*main.attributes}:
        return
    steps = _steps_in(main, functions, 1, SHORT)
    if steps >= SHORT or any(each.is_public and each is not main for each in functions.values()):
        return
    module.attributes[func.SHORT] = UNIT
    for function in functions.values():
        function.attributes[func.COLD] = UNIT
    reason = f"the whole program takes only {steps} steps, and runs once"
    for loop in module.find(affine.For):
        if loop.find(affine.For) == [loop]:
            context.remark(loop, f"this loop is not vectorised: {reason}")


def _steps_in(op: Operation, functions: dict[str, Function], times: float, most: float) -> float:
    """How many steps it takes if it runs so many `times`. The count stops at `most`."""
    steps: float = 0
    if isinstance(op, func.Call) and op.callee in functions:
        others = {name: each for name, each in functions.items() if name != op.callee}
        return times + _steps_in(functions[op.callee], others, times, most - times)
    if isinstance(op, func.Call) or any(len(region.blocks) > 1 for region in op.regions):
        return inf  # It may be a recursion, and branches between blocks may make a loop.
    if isinstance(op, common.Loop):
        if not isinstance(op, affine.For) or op.extent is None:
            return inf
        steps = times = times * len(range(0, op.extent, op.step))
    for block in op.blocks if times else ():
        for inner in block:
            if steps >= most:
                return steps
            steps += _steps_in(inner, functions, times, most - steps)
    return steps
