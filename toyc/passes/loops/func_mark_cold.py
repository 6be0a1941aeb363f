"""Tell LLVM not to optimise a `main` in which each instruction runs about once.

    func.func @main() { ... }
becomes
    func.func @main() attributes {toy.cold} { ... }

Optimising takes LLVM far longer than running an instruction a few times. So `main` is cold if it
leaves all its loops to the functions that it calls. A whole program runs only once, so in its
`main` a few steps do not count as a loop either.
"""

from __future__ import annotations

from toyc.analysis.calls import called_in_loops
from toyc.dialects import affine, common, func, scf
from toyc.ir import Module
from toyc.ir.attributes import UNIT
from toyc.ir.types import FunctionType
from toyc.passes.context import Context
from toyc.passes.table_row import FEW_STEPS, Census, has_long_loop


def run(module: Module, context: Context) -> None:
    hot = called_in_loops(module)
    if context.remarks is not None:
        _say_which_loops_were_passed_over(module, context)
    for function in module.functions(func.Func):
        is_once = is_whole_program(function, module)
        if is_once or (function.sym_name == "main" and function.find(func.Call)):
            mark_if_it_has_no_loop(function, is_once)
        if function.sym_name not in hot and _only_hands_out_chunks(function):
            function.attributes[func.COLD] = UNIT


def _say_which_loops_were_passed_over(module: Module, context: Context) -> None:
    """The vectoriser never sees these, so it cannot say why it has left them."""
    are_all_short = not has_long_loop(Census(module))
    for loop in module.find(affine.For):
        if are_all_short and loop.find(affine.For) == [loop]:
            reason = f"no nest of this program takes {FEW_STEPS} steps"
            context.remark(loop, f"this loop is not vectorised: {reason}")
        elif func.FALLBACK in loop.attributes:
            reason = "it is cold, since it runs only if a test rules out its fast version"
            context.remark(loop, f"this loop is not vectorised: {reason}")


def _only_hands_out_chunks(function: func.Func) -> bool:
    """Its loops are parallel ones, and those that then merge the results of their chunks."""
    parallel = function.find(scf.Parallel)
    merges = [each.next for each in parallel if each.next and each.next.results]
    return bool(parallel) and set(function.find(common.Loop)) <= {*parallel, *merges}


def is_whole_program(function: func.Func, module: Module) -> bool:
    is_main = function.sym_name == "main" and function.function_type == FunctionType([], [])
    return is_main and all(call.callee != "main" for call in module.find(func.Call))


def mark_if_it_has_no_loop(function: func.Func, runs_once: bool) -> None:
    has_loop = has_long_loop(Census(function)) if runs_once else function.find(common.Loop)
    if not has_loop and len(function.blocks) == 1:  # Branches between blocks might make a loop.
        function.attributes[func.COLD] = UNIT
