"""The preconditions of MLIR's operations, each as a `toy.check` that stands beside its operation.

MLIR calls a breach of one *undefined behaviour*: the program may crash, or go on with a wrong
number. Those of views, slices and copies are in `views.py`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.analysis.speculation import affine_expressions_in
from toyc.dialects import affine, arith, common, math, memref, scf, tensor, vector
from toyc.dialects.vector.shorthand import Transfer, TransferWrite
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Dense
from toyc.ir.strides import layout_of
from toyc.ir.types import I64, INDEX, MemRefType, ScalarType, TensorType, needs_unrolling
from toyc.passes.common.preconditions.logic import Quantity, Truth, known_or_value
from toyc.passes.common.preconditions.views import ViewPreconditions

_SIGNED_DIVISIONS = arith.DivSI, arith.RemSI, arith.CeilDivSI, arith.FloorDivSI

NOT_ALLOCATED = "this buffer is freed, but 'memref.alloc' did not make it"


class Preconditions(ViewPreconditions):
    """Inserts the tests for one operation."""

    def insert(self) -> None:
        op = self.op
        if any(needs_unrolling(each.type) for each in (*op.operands, *op.results)):
            op.refuse("must be unrolled to rows before it can be checked")
        for expr in affine_expressions_in(op):
            for divisor in map(self._computed, expr.divisors()):
                message = "an affine division needs a divisor above 0, but this is {}"
                self.require(self.compare(divisor, "sgt", 0), message, divisor)
        match op:
            case affine.Access():
                self._subscripts(
                    self._whose, op.buffer, list(map(self._computed, affine_expressions_in(op)))
                )
            case memref.Load() | memref.Store():
                self._subscripts(self._whose, op.buffer, op.indices)
            case vector.Load():
                self._vector_access(op.buffer, op.indices, op.result, None)
            case vector.Store() | vector.Masked():
                self._vector_access(op.buffer, op.indices, op.value, getattr(op, "mask", None))
            case Transfer() if op.is_like_a_load:
                self._vector_access(op.array, op.indices, op.moved, next(iter(op.mask), None))
            case tensor.Extract():
                self._subscripts("the", op.source, op.indices)
            case tensor.Insert():
                self._subscripts("the", op.destination, op.indices)
            case vector.Extract() | vector.Insert() if op.lane:
                self.require_in_range("the", op.lane[0], 0, vector.lanes(op.vector))
            case math.IPowI() if not isinstance(op.lhs.type, TensorType):
                for base, power in zip(self._lanes(op.lhs), self._lanes(op.rhs), strict=True):
                    holds = self.any_of(
                        [self.compare(base, "ne", 0), self.compare(power, "sge", 0)]
                    )
                    self.require(holds, "integer division by zero: 0 is raised to a negative power")
            case arith.IntegerBinary() if op.can_trap and not isinstance(op.lhs.type, TensorType):
                self._division(op)
            case scf.For() | scf.Parallel():
                self._steps(op)
            case memref.Allocation() | tensor.Empty() | tensor.Splat() | tensor.Generate():
                self.require_natural(op.sizes, "cannot allocate an array with the negative size {}")
            case tensor.Pad():
                self.require_natural([*op.low, *op.high], "cannot pad with the negative border {}")
            case common.Dim() if op.source.type.ranked and arith.known_integer(op.axis) is None:
                message = f"there is no axis {{}} in an array of rank {op.source.type.rank}"
                self.require(self.compare(op.axis, "ult", op.source.type.rank), message, op.axis)
            case _:
                super().insert()

    def _computed(self, expr: AffineExpr) -> Quantity:
        """The variables of `scf.for` are no symbols, so each value is passed as a dimension."""
        if expr.known is not None or isinstance(expr.atom, Value):
            return affine.evaluate(expr, self.emit)
        return self.emit(affine.Apply.over_dimensions(expr))

    # Subscripts.

    @property
    def _whose(self) -> str:
        return (
            "a load's"
            if self.op.results and not isinstance(self.op, TransferWrite)
            else "a store's"
        )

    def _subscripts(
        self, whose: str, array: Value, indices: Sequence[Quantity], unless: Truth = False
    ) -> None:
        for axis, index in enumerate(indices):
            self.require_in_range(whose, index, axis, self.size_of(array, axis), unless)

    def _vector_access(
        self, array: Value, at: Sequence[Value], moved: Value, mask: Value | None
    ) -> None:
        *row, start = at
        first, last, is_idle = self._lanes_in_use(vector.lanes(moved), mask)
        self._subscripts(self._whose, array, [*row, self.add(start, first)], unless=is_idle)
        *heights, width = self.sizes(array)
        end = self.add(start, last)
        excuses = [is_idle]
        is_flat = isinstance(array.type, MemRefType) and not layout_of(array.type)
        if row and is_flat:  # It may run on into the rows that follow.
            rows_after: Quantity = 0
            for index, height in zip(row, heights, strict=True):
                left = self.add(self.add(height, -1), self.multiply(index, -1))
                rows_after = self.add(self.multiply(rows_after, height), left)
            excuses.append(self.compare(end, "ult", self.multiply(self.add(rows_after, 1), width)))
        self.require_in_range(self._whose, end, len(row), width, unless=self.any_of(excuses))

    def _lanes_in_use(self, lanes: int, mask: Value | None) -> tuple[Quantity, Quantity, Truth]:
        """The first and the last lane that are switched on, and whether none is."""
        if mask is None:
            return 0, lanes - 1, False
        if count := _count_of_first_lanes(mask):
            return 0, self.add(self.least(count, lanes), -1), self.compare(count, "sle", 0)
        switches, ends = self._lanes(mask), []
        for order in (reversed(range(lanes)), range(lanes)):
            chosen = self.value(-1)
            for lane in order:
                chosen = self.emit(arith.Select(switches[lane], self.value(lane), chosen))
            ends.append(chosen)
        return ends[0], ends[1], self.compare(ends[1], "eq", -1)

    def _lanes(self, value: Value) -> list[Value]:
        if not value.type.rank:
            return [value]
        lanes = range(vector.lanes(value))
        return [self.emit(vector.Extract(value, (), position=[lane])) for lane in lanes]

    # Arithmetic.

    def _division(self, op: arith.IntegerBinary) -> None:
        element = cast(ScalarType, op.rhs.type.element)
        least = -(1 << element.width - 1)
        for dividend, lane in zip(self._lanes(op.lhs), self._lanes(op.rhs), strict=True):
            divisor = known_or_value(lane)
            self.require(self.compare(divisor, "ne", 0), "integer division by zero")
            if (
                isinstance(op, _SIGNED_DIVISIONS)
                and (differs := self.compare(divisor, "ne", -1)) is not True
            ):
                fits = self.any_of([differs, self.compare(dividend, "ne", least)])
                self.require(
                    fits, f"integer division overflows: the least {element} is divided by -1"
                )

    def _steps(self, loop: scf.For | scf.Parallel) -> None:
        predicate = "ne" if isinstance(loop, scf.For) and loop.unsigned else "sgt"
        for step in [loop.step] if isinstance(loop, scf.For) else loop.step:
            holds = self.compare(known_or_value(step), predicate, 0)
            self.require(holds, "the step of this loop is not above 0")


def _count_of_first_lanes(mask: Value) -> Value | None:
    """The `n` of the usual mask, which compares 0, 1, 2, ... with `n` in every lane."""
    test = mask.defined_by(arith.CmpI)
    if not (test and test.predicate == "slt"):
        return None
    ramp, limit = test.lhs.defined_by(arith.Constant), test.rhs.defined_by(vector.Broadcast)
    lanes = range(vector.lanes(mask))
    if not (ramp and limit and all(cast(Dense, ramp.value)[k].value == k for k in lanes)):
        return None
    widened = limit.value.defined_by(arith.IndexCast) if limit.value.type == I64 else None
    count = widened.input if widened else limit.value
    return count if count.type == INDEX else None
