"""Turn each `toy.func` into a `func.func`, now that it is no longer generic.

    toy.func @main() { ... toy.return }
becomes
    func.func @main() { ... return }

Inlining and shape inference must have left nothing undecided.
"""

from __future__ import annotations

from toyc.dialects import func, toy
from toyc.ir import Builder, Module, types_of
from toyc.passes import require_legal
from toyc.passes.context import Context
from toyc.passes.toy import why_illegal


def run(module: Module, context: Context) -> None:
    require_legal(module, why_illegal)
    for old in module.functions(toy.Func):
        end = old.body.terminator
        Builder.before(end).insert(func.Return(end.operands))
        end.erase()
        new = func.Func.assemble([], [], old.attributes, old.take_regions())
        new.set_result_types(types_of(new.body.terminator.operands))
        Builder.before(old).insert(new)
        old.detach()
