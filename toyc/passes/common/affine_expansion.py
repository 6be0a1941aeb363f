"""Spells out an affine map as integer arithmetic."""

from __future__ import annotations

from functools import reduce

from toyc.dialects import arith
from toyc.dialects.affine import Applied
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr, Nonlinear, position_of


class Expander:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder

    def results(self, applied: Applied) -> list[Value]:
        expanded = (self._expand(result, applied.operands) for result in applied.map.results)
        return [arith.index(self.builder, each) for each in expanded]

    def extreme(self, kind: type[Operation], applied: Applied) -> Value:
        """The results, combined by `arith.maxsi` or `arith.minsi`."""
        return reduce(lambda a, b: self._emit(kind, a, b), self.results(applied))

    def _expand(self, expr: AffineExpr, inputs: list[Value]) -> int | Value:
        parts: list[int | Value] = []
        for atom, coefficient in expr.terms.items():
            if isinstance(atom, Nonlinear):
                term = self._nonlinear(atom, inputs)
            else:
                term = inputs[position_of(atom)]
            parts.append(term if coefficient == 1 else self._emit(arith.MulI, term, coefficient))
        if expr.constant or not parts:
            parts.append(expr.constant)
        return reduce(lambda a, b: self._emit(arith.AddI, a, b), parts)

    def _nonlinear(self, atom: Nonlinear, inputs: list[Value]) -> Value:
        lhs, rhs = self._expand(atom.lhs, inputs), self._expand(atom.rhs, inputs)
        if atom.kind == "*":
            return self._emit(arith.MulI, lhs, rhs)
        if atom.kind == "mod":
            return self._modulo(lhs, rhs)
        if atom.kind == "floordiv":
            return self._floor_divide(lhs, rhs)
        # Rounding up by adding `rhs - 1` first, as is usual, would overflow near 2^63.
        is_inexact = self._emit(arith.MinSI, self._modulo(lhs, rhs), 1)
        return self._emit(arith.AddI, self._floor_divide(lhs, rhs), is_inexact)

    # Affine division rounds down, where the machine's rounds towards zero.

    def _modulo(self, value: int | Value, divisor: int | Value) -> Value:
        if isinstance(divisor, int) and divisor.bit_count() == 1:
            return self._emit(arith.AndI, value, divisor - 1)
        remainder = self._emit(arith.RemSI, value, divisor)
        return self._emit(
            arith.AddI, remainder, self._emit(arith.AndI, self._sign(remainder), divisor)
        )

    def _floor_divide(self, value: int | Value, divisor: int | Value) -> Value:
        if isinstance(divisor, int) and divisor.bit_count() == 1:
            return self._emit(arith.ShRSI, value, divisor.bit_length() - 1)
        remainder = self._emit(arith.RemSI, value, divisor)
        return self._emit(
            arith.AddI, self._emit(arith.DivSI, value, divisor), self._sign(remainder)
        )

    def _sign(self, value: Value) -> Value:
        """-1 if it is negative, and otherwise 0."""
        return self._emit(arith.ShRSI, value, 63)

    def _emit(self, kind: type[Operation], *operands: int | Value) -> Value:
        return self.builder.emit(kind(*[arith.index(self.builder, each) for each in operands]))
