"""Make ordinary functions of a program that is written by hand in the llvm dialect.

    llvm.func @main() -> i32 { ... llvm.call @f(%x) ... llvm.return %y : i32 }

becomes

    func.func @main() -> i32 { ... func.call @f(%x) ... func.return %y : i32 }

toyc's functions take a context and give a status, which `convert-to-llvm` adds. The operations
inside stay as they are, and so do calls of the C library. What toyc has lowered itself has no
`@main`, and is left alone.
"""

from __future__ import annotations

import re

from toyc.dialects import cf, func, llvm
from toyc.ir import Builder, Module, Operation, types_of
from toyc.ir.types import FunctionType
from toyc.passes.context import Context

_OF_THE_RUNNER = re.compile(r"print[A-Z]\w+|rtclock")
"""`link-runner-utils` finds these as calls of `func`."""

_COUNTERPARTS: dict[type[Operation], type[Operation]] = {
    llvm.Return: func.Return,
    llvm.Branch: cf.Branch,
    llvm.CondBranch: cf.CondBranch,
}


def run(module: Module, context: Context) -> None:
    if not isinstance(module.symbols().get("main"), llvm.Func):
        return
    functions = [
        f for f in module.find(llvm.Func) if f.blocks or _OF_THE_RUNNER.fullmatch(f.sym_name)
    ]
    names = {each.sym_name for each in functions}
    for op in module.walk():
        new: Operation
        if isinstance(op, llvm.Call) and op.callee in names:
            new = func.Call(op.arguments, types=types_of(op.results), callee=op.callee)
        elif kind := _COUNTERPARTS.get(type(op)):
            new = kind.assemble(op.operands, (), op.attributes, (), op.successors)
        else:
            is_taken = isinstance(op, llvm.AddressOf) and op.global_name in names
            op.require(not is_taken, "is not supported for a function of a hand-written program")
            continue
        op.replace_with(*Builder.before(op).insert(new).results)
    for old in functions:
        signature = FunctionType(old.function_type.inputs, old.function_type.results)
        function = func.Func(
            regions=old.take_regions(), sym_name=old.sym_name, function_type=signature
        )
        Builder.before(old).insert(function).set_public(old.sym_name == "main")
        old.erase()
