"""Test subscripts, freed buffers and integer divisions while the program runs.

    memref.store %x, %a[%i] : memref<4xf64>
becomes
    %fits = arith.cmpi ult, %i, %c4 : index
    toy.check %fits, "a store's subscript {} is out of range for axis 0, of size {}"(%i, %c4)
    memref.store %x, %a[%i] : memref<4xf64>

In MLIR each of these faults is *undefined behaviour*: the program may crash, or go on with a wrong
number. `--checked` runs this pass last, so that it also tests what other passes have made. It knows
`memref` and `vector` accesses, so `lower-affine` must have run.

A comparison without sign tests both ends at once, because it takes a negative number for a huge
one. `memref.dealloc` becomes `toy.quarantine`, after which `toy.is_live` is false of every view of
the buffer. A function that threads run cannot report anything, and is left alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.context import Context
from toyc.dialects import arith, func, memref, toy, vector
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType, ScalarType

_ACCESSES = memref.Load, memref.Store, vector.Load, vector.Store, vector.Masked
_SIGNED = arith.DivSI, arith.RemSI, arith.CeilDivSI, arith.FloorDivSI


def run(module: Module, context: Context) -> None:
    on_threads = _run_by_threads(module)
    frees = bool(module.find(memref.Dealloc))
    for function in module.functions(func.Func):
        for op in function.walk()[1:] if function.sym_name not in on_threads else ():
            check = _Checks(op)
            if isinstance(op, _ACCESSES):
                check.subscripts(op.buffer, op.indices)
            elif isinstance(op, memref.SubView):
                check.window(op)
            elif isinstance(op, memref.ReinterpretCast):
                check.reach(op)
            elif isinstance(op, (memref.Copy, memref.Cast)):
                check.equal_sizes(*op.operands, *op.results)
            elif op.can_trap and isinstance(op, arith.IntegerBinary):
                check.division(*op.operands)
            if isinstance(op, memref.Dealloc):
                check.freeing(op.buffer)
            elif frees:
                check.liveness()


def _run_by_threads(module: Module) -> set[str]:
    symbols, found = module.symbols(), set()
    pending = [launch.callee for launch in module.find(toy.Launch)]
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += [call.callee for call in symbols[name].find(func.Call)]
    return found


class _Checks:
    """Inserts the tests for one operation in front of it."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.builder = Builder.before(op)
        self.emit = self.builder.emit

    def subscripts(self, buffer: Value, indices: Sequence[Value]) -> None:
        what = "load" if self.op.results else "store"
        if not indices:
            return
        *leading, size = sizes = self._sizes(buffer)
        (first, *others), is_idle = self._ends(indices[-1])
        for axis, index in enumerate([*indices[:-1], first]):
            self._in_range(f"a {what}'s", index, axis, sizes[axis], unless=is_idle)
        for last in others:
            # A vector may run on into the following rows, if they lie end to end.
            rows_left = self._index(1)
            if not layout_of(buffer.type):
                later = self._index(0)
                for index, rows in zip(indices, leading, strict=False):
                    remaining = self.emit(arith.SubI(self._add(rows, -1), index))
                    later = self._add(self._multiply(later, rows), remaining)
                rows_left = self._add(later, 1)
            excused = self._compare("ult", last, self._multiply(rows_left, size))
            excused = self._either(excused, is_idle) if is_idle else excused
            self._in_range(f"a {what}'s", last, len(leading), size, unless=excused)

    def _ends(self, start: Value) -> tuple[list[Value], Value | None]:
        """The first and last subscript that are touched, and whether a mask touches none."""
        op = self.op
        moved = op.result if op.results else cast(vector.Store, op).value
        if not moved.type.rank:
            return [start], None
        lanes = range(vector.lanes(moved))
        if not isinstance(op, vector.Masked):
            return [start, self._add(start, lanes[-1])], None
        switches = self._lanes(op.mask)
        ends = []
        for order in (reversed(lanes), lanes):
            chosen = self._index(-1)
            for lane in order:
                chosen = self.emit(arith.Select(switches[lane], self._index(lane), chosen))
            ends.append(self._add(start, chosen))
        return ends, self._compare("eq", chosen, -1)

    def window(self, op: memref.SubView) -> None:
        for axis, ((at, length, step), size) in enumerate(
            zip(op.axes, self._sizes(op.whole), strict=True)
        ):
            last = self._add(at, self._multiply(self._add(length, -1), step))
            is_empty = self._compare("eq", length, 0)
            for end in (self._index(at), last):
                self._in_range("a view's", end, axis, size, unless=is_empty)

    def reach(self, op: memref.ReinterpretCast) -> None:
        """Any other source may itself be a small view of a larger buffer."""
        if not isinstance(op.source.owner, (memref.Allocation, memref.GetGlobal)):
            return
        count, held = self._index(1), self._index(1)
        last, *strides = op.offset_and_strides
        for size, stride in zip(op.all_sizes, strides, strict=True):
            last = self._add(last, self._multiply(self._add(size, -1), stride))
            count = self._multiply(count, size)
        for size in self._sizes(op.source):
            held = self._multiply(held, size)
        fits = self._either(self._compare("ult", last, held), self._compare("eq", count, 0))
        self._require(fits, "a view reaches element {} of a buffer of size {}", last, held)

    def equal_sizes(self, source: Value, target: Value) -> None:
        if not (source.type.ranked and target.type.ranked):
            return
        wanted = target.type.shape if self.op.results else self._sizes(target)
        for axis, (size, other) in enumerate(zip(self._sizes(source), wanted, strict=True)):
            if other is not None:
                message = f"'{self.op.name}' has the sizes {{}} and {{}} on axis {axis}"
                self._require(self._compare("eq", size, other), message, size, other)

    def division(self, dividends: Value, divisors: Value) -> None:
        element = cast(ScalarType, divisors.type.element)
        zero, minus_one, least = (
            arith.constant(self.builder, each, element)
            for each in (0, -1, -(1 << element.width - 1))
        )
        for dividend, divisor in zip(self._lanes(dividends), self._lanes(divisors), strict=True):
            self._require(self._compare("ne", divisor, zero), "integer division by zero")
            if isinstance(self.op, _SIGNED):
                fits = self._compare("ne", dividend, least), self._compare("ne", divisor, minus_one)
                message = f"integer division overflows: the least {element} is divided by -1"
                self._require(self._either(*fits), message)

    def liveness(self) -> None:
        op = self.op
        used = (
            op.operands if isinstance(op, func.Return) else [*op.effects.reads, *op.effects.writes]
        )
        for buffer in dict.fromkeys(used):
            lasts = isinstance(buffer.owner, (memref.Alloca, memref.GetGlobal))
            if isinstance(buffer.type, MemRefType) and not lasts:
                message = f"use after free: '{op.name}' uses a buffer that has been freed"
                self._require(self.emit(toy.IsLive(buffer)), message)

    def freeing(self, buffer: Value) -> None:
        self._require(self.emit(toy.IsLive(buffer)), "double free: this buffer is already freed")
        message = "this buffer is freed, but 'memref.alloc' did not make it"
        self._require(self.emit(toy.Quarantine(buffer)), message)
        self.op.erase()

    def _in_range(
        self, whose: str, index: Value, axis: int, size: Value, unless: Value | None
    ) -> None:
        fits = self._compare("ult", index, size)
        message = f"{whose} subscript {{}} is out of range for axis {axis}, of size {{}}"
        self._require(self._either(fits, unless) if unless else fits, message, index, size)

    def _require(self, condition: Value, message: str, *numbers: int | Value) -> None:
        self.builder.insert(toy.Check(condition, list(map(self._index, numbers)), message=message))

    def _sizes(self, buffer: Value) -> list[Value]:
        return list(map(self._index, memref.sizes_of(self.builder, buffer)))

    def _lanes(self, value: Value) -> list[Value]:
        if not value.type.rank:
            return [value]
        lanes = range(vector.lanes(value))
        return [self.emit(vector.Extract(value, (), position=[lane])) for lane in lanes]

    def _index(self, number: int | Value) -> Value:
        return arith.index(self.builder, number)

    def _add(self, a: int | Value, b: int | Value) -> Value:
        return self.emit(arith.AddI(self._index(a), self._index(b)))

    def _multiply(self, a: int | Value, b: int | Value) -> Value:
        return self.emit(arith.MulI(self._index(a), self._index(b)))

    def _compare(self, predicate: str, a: int | Value, b: int | Value) -> Value:
        return self.emit(arith.CmpI(self._index(a), self._index(b), predicate=predicate))

    def _either(self, a: Value, b: Value) -> Value:
        return self.emit(arith.OrI(a, b))
