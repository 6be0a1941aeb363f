"""Outlining, the reverse of inlining: moves operations into a function, and leaves a call.

The values that they use from outside become its arguments, and those that are used after them
become its results.
"""

from __future__ import annotations

from collections.abc import Container, Hashable, Sequence
from typing import cast

from toyc.analysis.aliases import may_alias
from toyc.dialects import arith, func
from toyc.ir import Builder, Function, Module, Operation, Value, types_of
from toyc.ir.builtin import Names
from toyc.ir.types import FunctionType, MemRefType
from toyc.support.diagnostics import Location


class Outliner:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.names = Names(module.symbols())
        self.kernels: dict[Hashable, tuple[str, list[list[Location]]]] = {}
        """Each kernel's name, and the other places that each of its operations stands for."""

    @staticmethod
    def of(function: Function) -> Outliner:
        return Outliner(cast(Module, function.parent_op))

    def kernel(self, op: Operation, noalias: Container[Value] = ()) -> None:
        """Outline an operation that cannot fail, and share the function with any that is alike.

        Constants become arguments too, so that `a * 2` and `b * 3` are the same kernel. The
        buffers in `noalias` overlap none of the others, which the function could not tell by
        itself.
        """
        function, call = self._extract([op], copy_constants=False)
        passed = zip(function.body.arguments, call.arguments, strict=True)
        if distinct := [formal for formal, actual in passed if actual in noalias]:
            function.mark_noalias(distinct)
        key, inside = _fingerprint(function), function.walk()
        call.location = call.location.also_for([each.location for each in inside])
        if key in self.kernels:
            for others, each in zip(self.kernels[key][1], inside, strict=True):
                others.append(each.location)
        else:
            shared = [list(each.location.others) for each in inside]
            for others, each in zip(shared, inside, strict=True):
                each.location = each.location.also_for(others)
            self.kernels[key] = self._add(function, "kernel"), shared
        call.callee = self.kernels[key][0]

    def part(
        self, ops: Sequence[Operation], stem: str, first: Value | None = None
    ) -> tuple[func.Func, func.Call]:
        """Outline consecutive operations. No part is shared: a failure names its own line.

        `first` is to be the function's first argument.
        """
        function, call = self._extract(ops, copy_constants=True, first=first)
        call.callee = self._add(function, stem)
        return function, call

    def part_with_aliasing(
        self, ops: Sequence[Operation], stem: str, apart: Container[Value] = ()
    ) -> None:
        """Outline a part, and tell it which of its buffers overlap none of the others.

        Those in `apart` are known to, even if the alias analysis cannot tell.
        """
        pass_on_aliasing(*self.part(ops, stem), apart)

    def _add(self, function: func.Func, stem: str) -> str:
        function.sym_name = self.names.fresh(stem)
        return self.module.body.insert(function).sym_name

    def _extract(
        self, ops: Sequence[Operation], copy_constants: bool, first: Value | None = None
    ) -> tuple[func.Func, func.Call]:
        inside = dict.fromkeys(inner for op in ops for inner in op.walk())
        blocks = {block for op in inside for block in op.blocks}
        used = dict.fromkeys([first] if first else [])
        used |= dict.fromkeys(value for op in inside for value in op.operands)
        captured = [
            value for value in used if value.owner not in inside and value.owner not in blocks
        ]
        constants = [v.owner for v in captured if isinstance(v.owner, arith.Constant)]
        constants = constants if copy_constants else []
        arguments = [value for value in captured if value.owner not in constants]
        results = [
            r for op in ops for r in op.results if any(user not in inside for user in r.users)
        ]

        type = FunctionType(types_of(arguments), types_of(results))
        function = func.Func.define("", type, ops[0].location, public=False)
        call = Builder.before(ops[0]).insert(func.Call(arguments, types=type.results))
        mapping = dict(zip(arguments, function.body.arguments, strict=True))
        body = Builder(function.body, ops[-1].location)
        for constant in constants:
            body.insert(constant.clone(mapping))
        for op in ops:
            body.insert(op.detach())
        for result, outside in zip(results, call.results, strict=True):
            result.replace_with(outside)
            mapping[outside] = result
        for op in inside:
            op.set_operands([mapping.get(value, value) for value in op.operands])
        body.insert(func.Return(results))
        for constant in constants:
            if not constant.is_used:
                constant.erase()
        return function, call


def function_around(op: Operation) -> Function:
    while not isinstance(op, Function):
        op = cast(Operation, op.parent_op)
    return op


def pass_on_aliasing(function: func.Func, call: func.Call, apart: Container[Value] = ()) -> None:
    """Tell a function what is known at its only call: which buffers overlap none of the others."""
    buffers = [each for each in call.arguments if isinstance(each.type, MemRefType)]
    alone = {
        a for a in buffers if a in apart or not any(may_alias(a, b) for b in buffers if b is not a)
    }
    passed = zip(function.body.arguments, call.arguments, strict=True)
    if distinct := [formal for formal, actual in passed if actual in alone]:
        function.mark_noalias(distinct)


def _fingerprint(function: func.Func) -> Hashable:
    """Equal for functions of one block that differ only in their locations."""
    numbers: dict[Value, int] = {}
    parts: list[object] = []
    for op in function.walk():
        defined = [*op.results, *(argument for block in op.blocks for argument in block.arguments)]
        for value in defined:
            numbers[value] = len(numbers)
        operands = tuple([numbers[value] for value in op.operands])
        parts.append((type(op), operands, frozenset(op.attributes.items()), types_of(defined)))
    return tuple(parts)
