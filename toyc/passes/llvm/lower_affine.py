"""Spell out affine maps as integer arithmetic, and turn affine loops and accesses into plain ones.

    affine.for %i = 0 to %n { %x = affine.load %a[%i + 1] : memref<?xf64> }
becomes
    scf.for %i = %c0 to %n step %c1 {
      %0 = arith.addi %i, %c1 : index
      %x = memref.load %a[%0] : memref<?xf64>
    }
"""

from __future__ import annotations

from functools import reduce

from toyc.dialects import affine, arith, memref, scf
from toyc.dialects.affine import Applied
from toyc.ir.affine_map import AffineExpr, Binary, Input
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, affine.For | affine.Yield | affine.Access | affine.Evaluation):
            op.replace_with(*_Expander(op).lower(op))


class _Expander:
    def __init__(self, op: Operation) -> None:
        self.builder = Builder.before(op)

    def lower(self, op: Operation) -> tuple[Value, ...]:
        new: Operation
        match op:
            case affine.For():
                bounds = self.extreme(arith.MaxSI, op.lower), self.extreme(arith.MinSI, op.upper)
                step = arith.index(self.builder, op.step)
                new = scf.For(
                    *bounds, step, op.initial, types=types_of(op.results), regions=op.regions
                )
                op.regions = ()
            case affine.Load():
                new = memref.Load(op.buffer, self.results(op.subscripts))
            case affine.Store():
                new = memref.Store(op.value, op.buffer, self.results(op.subscripts))
            case affine.Evaluation():
                kind = arith.MaxSI if isinstance(op, affine.Max) else arith.MinSI
                return (self.extreme(kind, Applied(op.map, op.inputs)),)
            case _:
                new = scf.Yield(op.operands)
        return self.builder.insert(new).results

    def extreme(self, kind: type[Operation], applied: Applied) -> Value:
        return reduce(lambda a, b: self.emit(kind, a, b), self.results(applied))

    def results(self, applied: Applied) -> list[Value]:
        return [self.expand(result, applied.operands) for result in applied.map.results]

    def expand(self, expr: AffineExpr, inputs: list[Value]) -> Value:
        if isinstance(expr, Input):
            return inputs[expr.position]
        if not isinstance(expr, Binary):
            assert isinstance(expr, int)
            return arith.index(self.builder, expr)
        lhs = self.expand(expr.lhs, inputs)
        if expr.kind in ("+", "*"):
            kind = arith.AddI if expr.kind == "+" else arith.MulI
            return self.emit(kind, lhs, self.expand(expr.rhs, inputs))
        assert isinstance(expr.rhs, int)
        if expr.kind == "mod":
            return self.modulo(lhs, expr.rhs)
        if expr.kind == "ceildiv":
            lhs = self.emit(arith.AddI, lhs, expr.rhs - 1)
        return self.floor_divide(lhs, expr.rhs)

    # Affine division rounds down, where the machine's rounds towards zero.

    def modulo(self, value: Value, divisor: int) -> Value:
        if divisor.bit_count() == 1:
            return self.emit(arith.AndI, value, divisor - 1)
        shifted = self.emit(arith.AddI, self.emit(arith.RemSI, value, divisor), divisor)
        return self.emit(arith.RemSI, shifted, divisor)

    def floor_divide(self, value: Value, divisor: int) -> Value:
        if divisor.bit_count() == 1:
            return self.emit(arith.ShRSI, value, divisor.bit_length() - 1)
        multiple = self.emit(arith.SubI, value, self.modulo(value, divisor))
        return self.emit(arith.DivSI, multiple, divisor)

    def emit(self, kind: type[Operation], lhs: Value, rhs: int | Value) -> Value:
        return self.builder.emit(kind(lhs, arith.index(self.builder, rhs)))
