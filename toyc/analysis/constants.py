"""Which values are the same in every run: numbers, constant globals, and what is made of those."""

from __future__ import annotations

from typing import cast

from toyc.analysis.calls import is_in_a_loop
from toyc.analysis.speculation import is_speculatable
from toyc.dialects import affine, common, func, memref
from toyc.ir import Module, Operation, Value
from toyc.ir.attributes import SymbolRef


class Constants:
    """A private function's argument counts too, if each call passes a constant, if not the same."""

    def __init__(self, module: Module) -> None:
        self.symbols = module.symbols()
        self.mentions: dict[str, list[Operation]] = {}
        for op in module.walk():
            for each in op.attributes.values():
                if isinstance(each, SymbolRef):
                    self.mentions.setdefault(each.name, []).append(op)

    def calls_of(self, function: func.Func) -> list[func.Call]:
        """None at all, if there may be others than these."""
        found = self.mentions.get(function.sym_name, [])
        are_all = not function.is_public and all(isinstance(op, func.Call) for op in found)
        return cast(list[func.Call], found) if are_all else []

    def may_run_again(self, op: Operation) -> bool:
        """A whole program's `main` runs once, and so do the kernels that it calls outside loops."""
        while op.parent_op and not isinstance(op, func.Func):
            op = op.parent_op
            if isinstance(op, common.Loop) and not isinstance(op, affine.For):
                return True
        function = cast(func.Func, op)
        if calls := self.calls_of(function):
            return any(is_in_a_loop(each) or not _is_program(each) for each in calls)
        return not _is_program(function)

    def __contains__(self, value: Value) -> bool:
        """For a buffer, its elements must be constant too."""
        return self._is_constant(value, asks_callers=True)

    def _is_constant(self, value: Value, asks_callers: bool) -> bool:
        op = value.definer
        if isinstance(op, memref.GetGlobal):
            return cast(memref.Global, self.symbols[op.symbol]).constant
        if isinstance(op, func.Func):
            if not (asks_callers and value.owner is op.body):
                return False
            place = op.body.arguments.index(value)
            passed = [call.arguments[place] for call in self.calls_of(op)]
            return bool(passed) and all(self._is_constant(each, False) for each in passed)
        if not (isinstance(value.owner, Operation) and is_speculatable(value.owner)):
            return False
        return all(self._is_constant(each, asks_callers) for each in value.owner.operands)


def _is_program(op: Operation) -> bool:
    """Whether it lies in a `main` that takes nothing, and that Python does not call."""
    while not isinstance(op, func.Func):
        op = cast(Operation, op.parent_op)
    is_main = op.sym_name == "main" and not op.function_type.inputs
    return is_main and func.EXPORTED not in op.attributes
