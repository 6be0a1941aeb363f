"""Decides which tensor arguments a function *takes* from its callers, instead of borrowing them.

    func.func private @put(%a: tensor<?xf32>, %i: index) -> tensor<?xf32> {
      %b = tensor.insert %two into %a[%i] : tensor<?xf32>

If `@put` borrowed `%a`, it would have to copy it in every call, and a loop of such calls would be
quadratic. So a function takes an argument that it is sure to update or pass on. Its caller then
makes the copy, and only if it still needs the tensor itself.

Whoever calls a public function from outside keeps what it passes. So the module's own calls go to
a private twin of it.
"""

from __future__ import annotations

from toyc.analysis.aliases import underlying
from toyc.analysis.calls import in_cycles_together
from toyc.analysis.liveness import taken_by
from toyc.dialects import func, scf, shape
from toyc.ir import Block, Builder, Function, Module, Value
from toyc.ir.builtin import Names
from toyc.ir.types import TensorType


def decide_taken_arguments(module: Module) -> dict[str, list[int]]:
    """The positions of the arguments that each function takes, by the function's name."""
    calls = module.find(func.Call)
    called = {call.callee for call in calls}
    functions = [
        f for f in module.functions(func.Func) if f.sym_name in called and not f.blocks[1:]
    ]
    taken = {
        each.sym_name: [
            k for k, t in enumerate(each.function_type.inputs) if isinstance(t, TensorType)
        ]
        for each in functions
    }
    # For the sake of recursion, suppose that all are taken, and withdraw those that are not.
    for group in in_cycles_together(module):
        while any(_withdraw(each, taken) for each in group if taken.get(each.sym_name)):
            pass
    names, twins = Names(module.symbols()), {}
    for function in functions:
        if taken[function.sym_name] and (
            function.is_public or func.EXPORTED in function.attributes
        ):
            twin = Builder.after(function).insert(function.clone({}))
            twin.sym_name = twins[function.sym_name] = names.fresh(f"{function.sym_name}.taking")
            twin.set_public(False)
            twin.attributes.pop(func.EXPORTED, None)
            taken[twin.sym_name] = taken.pop(function.sym_name)
    for call in module.find(func.Call) if twins else ():
        call.callee = twins.get(call.callee, call.callee)
    return taken


def _withdraw(function: Function, taken: dict[str, list[int]]) -> bool:
    """Gives whether there was an argument to withdraw."""
    supposed, certain = taken[function.sym_name], _surely_taken_in(function.body, taken)
    taken[function.sym_name] = [k for k in supposed if function.body.arguments[k] in certain]
    return taken[function.sym_name] != supposed


def _surely_taken_in(block: Block, taken: dict[str, list[int]]) -> set[Value]:
    """The buffers that something takes, whichever way the block's branches go."""
    found = {underlying(op.operands[place]) for op in block for place in taken_by(op, taken)}
    for op in block:
        if isinstance(op, (scf.If, shape.Assuming)) and all(each.blocks for each in op.regions):
            found |= set.intersection(*(_surely_taken_in(each, taken) for each in op.blocks))
    return found
