"""Builds one element of a structured operation as plain scalar code, with no loop."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, tensor
from toyc.dialects.structured import (
    Index,
    MergeRule,
    Reader,
    Size,
    Sizes,
    Step,
    StructuredOp,
    trace_sizes,
)
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import Number
from toyc.ir.types import TensorType
from toyc.passes.common.group import measure


class ElementBuilder(Reader):
    """A reader that takes elements with `tensor.extract`, and can reduce only rank 0."""

    def __init__(self, builder: Builder, op: StructuredOp | None = None) -> None:
        self.builder = builder
        self.op = op
        self.extracts: list[tensor.Extract] = []

    def __call__(self, operand: Value, at: Index) -> Value:
        if not isinstance(operand.type, TensorType):
            return operand
        if not at and (box := operand.defined_by(tensor.FromElements)):
            return box.elements[0]
        indices = [arith.index(self.builder, each) for each in at]
        self.extracts.append(self.builder.insert(tensor.Extract(operand, indices)))
        return self.extracts[-1].result

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)

    def sizes(self, operand: Value) -> Sizes:
        """Measuring the operation's own result would keep that alive."""
        traced = trace_sizes([self.op]) if self.op else {}
        return traced.get(operand) or super().sizes(operand)

    def measure(self, size: Size) -> int | Value:
        return size if isinstance(size, int) else measure(self.builder, size)

    def scaled(self, position: int | Value, scale: int | Value, offset: int | Value) -> int | Value:
        """Outside affine loops, a position may be any value at all."""
        if position == 0:
            return offset
        result = arith.index(self.builder, position)
        if scale != 1:
            result = self.emit(arith.MulI(result, arith.index(self.builder, scale)))
        return (
            result
            if offset == 0
            else self.emit(arith.AddI(result, arith.index(self.builder, offset)))
        )

    def reduce(
        self,
        over: Sizes,
        at: Index,
        start: Sequence[float | Value],
        step: Step,
        ordered: bool = False,
        merge: MergeRule | None = None,
        identity: Number | None = None,
    ) -> Sequence[Value]:
        return step((), list(map(self.constant, start)))
