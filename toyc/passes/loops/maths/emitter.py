"""Writes floating-point algorithms as operations, for a scalar or for a vector alike."""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from typing import NamedTuple, cast

from toyc.dialects import arith, math, scf, vector
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import UNIT, Dense, Number
from toyc.ir.types import F32, I32, I64, ScalarType


class Format(NamedTuple):
    """How a float is laid out, and what depends on that."""

    integer: ScalarType
    fraction_bits: int
    bias: int
    ln2_high: float
    """ln 2 in two parts. The first has so few bits that its product with any exponent is exact."""
    ln2_low: float

    @property
    def rounder(self) -> float:
        """Adding it rounds a number to an integer, and leaves that in the low bits of the sum."""
        return 1.5 * (1 << self.fraction_bits)


DOUBLE = Format(
    I64, 52, 1023, float.fromhex("0x1.62e42feep-1"), float.fromhex("0x1.a39ef35793c76p-33")
)
SINGLE = Format(I32, 23, 127, 355 / 512, log(2) - 355 / 512)

Operand = Value | float

Pair = tuple[Value, Value]
"""A *double-double*: a number as the sum of an `f64` and that one's rounding error."""


class Emitter:
    """Emits operations with as many lanes as `op` has. A Python number becomes a constant."""

    def __init__(self, op: Operation, has_fma: bool) -> None:
        self.element = cast(ScalarType, op.result.type.element)
        self.format = SINGLE if self.element == F32 else DOUBLE
        self.op = op
        self.builder = Builder.before(op)
        self.type = op.result.type
        self.has_fma = has_fma

    def __call__(self, kind: type[Operation], *operands: Operand, **attributes: object) -> Value:
        return self.builder.emit(kind(*map(self._value, operands), **attributes))  # type: ignore[arg-type]

    def _value(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        number = Number(operand, self.format.integer if isinstance(operand, int) else self.element)
        type = self.type.with_element(number.type)
        return self(arith.Constant, value=Dense(type, number.data) if type.rank else number)

    def bits(self, x: Value) -> Value:
        return self(arith.Bitcast, x, type=self.type.with_element(self.format.integer))

    def from_bits(self, bits: Value) -> Value:
        return self(arith.Bitcast, bits, type=self.type)

    def bits_of(self, number: float) -> int:
        return int.from_bytes(Number(number, self.element).data, "little")

    def multiply_add(self, a: Operand, b: Operand, c: Operand) -> Value:
        return (
            self(math.Fma, a, b, c) if self.has_fma else self(arith.AddF, self(arith.MulF, a, b), c)
        )

    def choose(
        self, a: Operand, predicate: str, b: Operand, then: Operand, otherwise: Operand
    ) -> Value:
        return self(arith.Select, self(arith.CmpF, a, b, predicate=predicate), then, otherwise)

    def polynomial(self, x: Value, coefficients: Sequence[float]) -> Value:
        """The even and the odd powers are summed apart, so that the two chains overlap."""
        square, halves = self(arith.MulF, x, x), []
        for half in (coefficients[1::2], coefficients[::2]):
            total: Operand = half[-1]
            for coefficient in half[-2::-1]:
                total = self.multiply_add(total, square, coefficient)
            halves.append(total)
        return self.multiply_add(halves[0], x, halves[1])

    def exact_sum(self, larger: Operand, smaller: Operand) -> Pair:
        """Dekker's *fast two-sum*."""
        total = self(arith.AddF, larger, smaller)
        return total, self(arith.AddF, self(arith.SubF, larger, total), smaller)

    def exact_product(self, a: Operand, b: Operand) -> Pair:
        """A fused multiply-add does not round its product, so it can give the rounding error."""
        product = self(arith.MulF, a, b)
        return product, self(math.Fma, a, b, self(arith.NegF, product))

    def or_the_library(self, is_unusual: Value, result: Value) -> Value:
        """`result`, but what the original operation gives in the lanes that are unusual.

        The C library is called only if there is one, so the rare case costs the others a branch.
        """
        any_lane = is_unusual
        while any_lane.type.rank and (half := vector.lanes(any_lane) // 2):
            masks = range(half), range(half, 2 * half)
            halves = (self(vector.Shuffle, any_lane, any_lane, mask=mask) for mask in masks)
            any_lane = self(arith.OrI, *halves)
        if any_lane.type.rank:
            any_lane = self(vector.Extract, any_lane, position=[0])
        branch = empty_branch(self.builder, any_lane, [self.type])
        rare, usual = (Builder(block, self.op.location) for block in branch.blocks)
        call = rare.insert(self.op.clone({}))
        call.attributes[math.LIBRARY_CALL] = UNIT
        rare.insert(scf.Yield(rare.emit(arith.Select(is_unusual, call.result, result))))
        usual.insert(scf.Yield(result))
        return branch.result
