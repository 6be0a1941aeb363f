"""Functions whose types are all known."""

from __future__ import annotations

from collections.abc import Container
from typing import cast

from toyc.ir import Value, builtin
from toyc.ir.attributes import UNIT, Array, Dictionary, Number

COLD = "toy.cold"

"""Marks a function that runs too little to repay the time that LLVM would take to optimise it."""

FALLBACK = "toy.fallback"
"""Marks the plain version of a group or a nest, which runs when a test rules out the fast one.
The passes that would make it fast leave it alone."""

ONLY_MERGES = "toy.only_merges"
"""Marks a function that exists for a reduction's `toy.merge`, and goes when the loops' marks do."""

THOROUGH = "toy.thorough"
"""Marks a module with loops over elements that a person wrote, which repay LLVM's whole pipeline.
Those that come from tensor operations reach LLVM in their final shape, and gain nothing from it.
With the value 1, it asks for O1 and not for O2."""

SHORT = "toy.short"
"""Marks a whole program that does too little to repay the loop passes."""

EXPORTED = "toy.exported"
"""Marks the one function of a module that Python calls, in place of `main`."""

HAS_EXPORT = "toy.has_export"
"""Marks a module of the llvm dialect whose entry point calls such a function."""

FOR_C = "toy.for_c"
"""Marks a function that C is to call. It lists the elements of its types, as they were declared."""

C_SIGNATURE = "toy.c_signature"
"""Marks such a function's entry point in the llvm dialect, with the type that C sees."""

C_INTERFACE = "llvm.emit_c_interface"
"""MLIR's mark on a function without a body that C defines as `_mlir_ciface_NAME`."""

FOREIGN = "toy.foreign"
"""Marks a declaration in the llvm dialect that only a library which the user names may define."""

_NOALIAS = "llvm.noalias"


def level_for_llvm(module: builtin.Module) -> int:
    mark = module.attributes.get(THOROUGH)
    return 0 if mark is None else 1 if mark == Number(1) else 2


class Func(builtin.Function, name="func.func"):
    def verify(self) -> None:
        super().verify()
        self.require(self.blocks or not self.is_public, "has no body, so it must be private")

    def mark_noalias(self, arguments: Container[Value]) -> None:
        """Promise of some buffers that the function reaches their memory through nothing else."""
        notes = ({_NOALIAS: UNIT} if each in arguments else {} for each in self.body.arguments)
        self.arg_attrs = Array(map(Dictionary, notes))


def is_noalias(value: Value) -> bool:
    function = value.block.parent_op
    if not isinstance(function, Func) or value.owner is not function.body:
        return False
    notes = dict(zip(function.body.arguments, function.arg_attrs.items, strict=False))
    return _NOALIAS in getattr(notes.get(value), "entries", ())


class Return(builtin.Yield, name="func.return"):
    def verify(self) -> None:
        self.verify_parent(Func)
        self.verify_types(cast(Func, self.parent_op).function_type.results)


class Call(builtin.Call, name="func.call"):
    def verify_use(self, symbols: dict[str, builtin.Symbol]) -> None:
        self.verify_signature(self.look_up(self.callee, Func, symbols))
