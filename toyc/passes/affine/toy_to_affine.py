"""Turn each bufferized group into affine loops.

    %0 = toy.fused ins(%a : memref<4xf64>) -> (f64) { ... toy.max ... }
becomes
    %cell = memref.alloca() : memref<1xf64>
    affine.store %minus_infinity, %cell[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %x = affine.load %a[%i] : memref<4xf64>
      %best = affine.load %cell[0] : memref<1xf64>
      ... arith.cmpf and arith.select ...
      affine.store %next, %cell[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %0 = affine.load %cell[0] : memref<1xf64>

This pass knows no operation. It asks each result for one element, which asks its operands in turn.
Every answer is remembered, and is computed in the outermost loop that it can be.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toyc.dialects import affine, arith, memref, toy
from toyc.dialects.affine import Applied
from toyc.ir.attributes import UNIT, Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Function, Module
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64, Attribute, MemRefType
from toyc.passes.common.grouping import trace_sizes
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, toy.Fused):
            op.require(op.is_bufferized, "must be bufferized before it can become loops")
            _Lowering(op).lower()
        elif isinstance(op, toy.ToyOp) and op.parent:
            op.fail("must be grouped and bufferized before it can become loops")


class _Scope:
    """A place to emit: in front of the group, or at the end of one of its loops."""

    def __init__(self, builder: Builder, depth: int) -> None:
        self.builder = builder
        self.depth = depth


class _Lowering:
    """The `toy.Reader` of one group."""

    def __init__(self, group: toy.Fused) -> None:
        self.group = group
        self.location = group.location
        self.outside = _Scope(Builder.before(group), 0)
        self.inputs = dict(zip(group.body.arguments, group.inputs, strict=True))
        self.sizes = trace_sizes(group.members)
        self.scope_of: dict[Value, _Scope] = {}
        self.elements: dict[tuple[Value, toy.Index], Value] = {}

    def lower(self) -> None:
        outputs, scalars = iter(self.group.outputs), []
        for value in self.group.body.terminator.operands:
            if value.type == F64:
                scalars.append(self(value, ()))
                continue
            output = next(outputs)
            if 0 not in value.type.shape:
                with self._loops(value, affine.INDEPENDENT, UNIT) as (at, innermost):
                    self._place(
                        affine.Store.at(self(value, at), output, Applied.of(*at)), innermost
                    )
        self.group.replace_with(*scalars)

    def __call__(self, operand: Value, at: toy.Index) -> Value:
        if (operand, at) not in self.elements:
            self.elements[operand, at] = self._element(operand, at)
        return self.elements[operand, at]

    def _element(self, operand: Value, at: toy.Index) -> Value:
        op = operand.defined_by(toy.ToyOp)
        if op is None:
            source = self.inputs[operand]
            return (
                source if source.type == F64 else self.emit(affine.Load.at(source, Applied.of(*at)))
            )
        asking, self.location = self.location, op.location
        element = op.element(at, self)
        self.location = asking
        return element

    def emit(self, op: Operation) -> Value:
        scopes = [self.scope_of.get(value, self.outside) for value in op.operands]
        return self._place(
            op, max(scopes, key=lambda scope: scope.depth, default=self.outside)
        ).result

    def reduce(
        self, operand: Value, identity: float, combine: Callable[[Value, Value], Value]
    ) -> Value:
        cell, only = self._accumulator(), Applied.of(0)
        start = self.emit(arith.Constant(value=Number(identity, F64)))
        self._place(affine.Store.at(start, cell, only), self.outside)
        if 0 not in operand.type.shape:
            with self._loops(operand, affine.REDUCTION, Number(identity, F64)) as (at, innermost):
                element = self(operand, at)
                so_far = self._place(affine.Load.at(cell, only), innermost).result
                self._place(affine.Store.at(combine(so_far, element), cell, only), innermost)
        return self._place(affine.Load.at(cell, only), self.outside).result

    def _accumulator(self) -> Value:
        """It stands outside every loop around the group, or each iteration would grow the stack."""
        outermost: Operation = self.group
        while outermost.holder and not isinstance(outermost.holder, Function | Module):
            outermost = outermost.holder
        cell = memref.Alloca((), (), type=MemRefType([1], F64))
        return Builder(outermost.block, self.location, outermost).emit(cell)

    def _place(self, op: Operation, scope: _Scope) -> Operation:
        op.location = self.location
        self.scope_of.update(dict.fromkeys(op.results, scope))
        return scope.builder.insert(op)

    @contextmanager
    def _loops(
        self, over: Value, mark: str, value: Attribute
    ) -> Iterator[tuple[toy.Index, _Scope]]:
        """Open a loop for each axis that is not of size 1.

        A loop joins its parent only when it closes, so whatever was hoisted stands before it.
        """
        at: list[int | Value] = []
        scope, opened = self.outside, []
        for size in self.sizes.get(over) or toy.sizes_of(over):
            if size == 1:
                at.append(0)
                continue
            loop = affine.For.between(Applied.of(0), Applied.of(self._measure(size)))
            loop.attributes[mark] = value
            opened.append((loop, scope))
            scope = self.scope_of[loop.counter] = _Scope(
                Builder(loop.body, self.location), scope.depth + 1
            )
            at.append(loop.counter)
        yield tuple(at), scope
        for loop, parent in reversed(opened):
            Builder(loop.body, self.location).insert(affine.Yield())
            self._place(loop, parent)

    def _measure(self, size: toy.Size) -> int | Value:
        if isinstance(size, int):
            return size
        return self.emit(
            memref.Dim(self.inputs[size[0]], arith.index(self.outside.builder, size[1]))
        )
