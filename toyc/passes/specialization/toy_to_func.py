"""Turn each `toy.func` into a `func.func`, now that it is no longer generic.

    toy.func @main() { ... toy.return }
becomes
    func.func @main() { ... return }

This is also where it is checked that inlining and shape inference have left nothing undecided.
Any loop here is the program's own. If one does little in each step, the module gets the mark
`toy.thorough`, which asks for LLVM's O2.
"""

from __future__ import annotations

from toyc.analysis.granularity import has_fine_grained_loop
from toyc.context import Context
from toyc.dialects import func, toy
from toyc.ir.attributes import UNIT
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import types_of


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, (toy.Call, toy.Load, toy.Grad, toy.Unset)):
            op.fail("must be replaced by what it stands for, by an earlier pass")
        if isinstance(op, (toy.Struct, toy.StructAccess, toy.StructConstant)):
            op.fail("works on a struct whose fields are not known while compiling")
        if isinstance(op, (toy.Cast, toy.Dim)) or (
            isinstance(op, toy.ToyOp) and not op.operands_ranked
        ):
            op.fail("works on a tensor whose rank is not known while compiling")

    for old in module.functions(toy.Func):
        if has_fine_grained_loop(old):
            module.attributes[func.THOROUGH] = UNIT
        end = old.body.terminator
        Builder.before(end).insert(func.Return(end.operands))
        end.erase()
        new = func.Func.assemble([], [], old.attributes, old.take_regions())
        new.set_result_types(types_of(new.body.terminator.operands))
        Builder.before(old).insert(new)
        old.detach()
