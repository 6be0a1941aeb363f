"""Spell out affine maps as integer arithmetic, and turn affine loops and accesses into plain ones.

    affine.for %i = 0 to %n { %x = affine.load %a[%i + 1] : memref<?xf64> }
becomes
    scf.for %i = %c0 to %n step %c1 {
      %0 = arith.addi %i, %c1 : index
      %x = memref.load %a[%0] : memref<?xf64>
    }
"""

from __future__ import annotations

from toyc.dialects import affine, arith, func, memref, scf
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.passes.common.affine_expansion import Expander
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    _drop_merges(module)
    for op in module.walk():
        if isinstance(op, (affine.For, affine.Yield, affine.Access, affine.Evaluation)):
            op.replace_with(*_lower(op, Builder.before(op)))


def _drop_merges(module: Module) -> None:
    """The marks end here, and with them the use of the functions that were only merges."""
    called = {call.callee for call in module.find(func.Call)}
    for function in module.functions(func.Func):
        is_unused = not function.is_public and function.sym_name not in called
        if is_unused and func.ONLY_MERGES in function.attributes:
            function.erase()


def _lower(op: Operation, builder: Builder) -> tuple[Value, ...]:
    expand = Expander(builder)
    new: Operation
    match op:
        case affine.For():
            bounds = expand.extreme(arith.MaxSI, op.lower), expand.extreme(arith.MinSI, op.upper)
            step, types = arith.index(builder, op.step), types_of(op.results)
            new = scf.For(*bounds, step, op.initial, types=types, regions=op.take_regions())
        case affine.Load():
            new = memref.Load(op.buffer, expand.results(op.subscripts))
        case affine.Store():
            new = memref.Store(op.value, op.buffer, expand.results(op.subscripts))
        case affine.Evaluation():
            kind = arith.MaxSI if isinstance(op, affine.Max) else arith.MinSI
            return (expand.extreme(kind, op.applied),)
        case _:
            new = scf.Yield(op.operands)
    return builder.insert(new).results
