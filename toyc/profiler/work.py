"""Counts a kernel's arithmetic and memory traffic, in code that runs just before the kernel.

    for i = 0 to n:  for k = 0 to m:  total += a[i, k] * x[k]

takes `2 * n * m` operations. Its traffic is the least that could do: `x` is loaded `n * m` times,
but has to come from memory only once. The count is that of the plain loops, so it is the same
whatever the loop passes make of them. Both sides of a branch count.

Where an inner loop's bounds move with an outer loop, as in a triangle, the counting code has a loop
too. If the bounds are loaded, or the loop is a `while`, the work is not known.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import cast

from toyc.analysis.aliases import underlying
from toyc.analysis.speculation import is_speculatable, may_trap
from toyc.dialects import affine, arith, common, func, fusion, memref, scf, vector
from toyc.ir import Block, Builder, Module, Operation, Value
from toyc.ir.types import F64, I1, I64, INDEX, FloatType, ScalarType, VectorType
from toyc.passes.buffers.toy_to_affine import GroupLowering, MergeFunctions
from toyc.passes.common.affine_expansion import Expander
from toyc.passes.loops.raise_scf_to_affine import forward_unchanged_values

Weight = Callable[[Operation], int]
"""What one run of an operation adds to a count."""


class Uncountable(Exception):
    """How often some loop runs cannot be told before the kernel starts."""


class Work:
    """Holds a copy of the kernel as plain loops, which is in no function and never runs."""

    def __init__(self, kernel: Operation) -> None:
        self.builder, self.loops = Builder.before(kernel), Block()
        for group in self.loops.insert(kernel.clone({})).find(fusion.Fused):
            GroupLowering(group, MergeFunctions(Module.empty(kernel.location))).lower()
        for loop in (op for op in self.loops if isinstance(op, scf.For)):
            forward_unchanged_values(loop)
        self.inside = {op: None for top in self.loops for op in top.walk()}

    def discard(self) -> None:
        for op in self.loops:
            op.erase()

    @property
    def element_bytes(self) -> int:
        """Of the numbers that its innermost arithmetic works on."""
        arithmetic = [op for op in self.inside if _operations_in(op)]
        if not arithmetic:
            return F64.bytes
        return cast(ScalarType, max(arithmetic, key=_depth).operands[0].type.element).bytes

    def operations(self) -> Value:
        return self._count(self.loops, _operations_in, self.builder, {})

    def bytes(self) -> Value:
        """Each buffer is read at most once, and written at most once."""
        total = arith.constant(self.builder, 0)
        for weights, buffer in self._traffic():
            moved = self._count(self.loops, weights, self.builder, {})
            least = self.builder.emit(arith.MinimumF(moved, self._size_of(buffer)))
            total = self.builder.emit(arith.AddF(total, least))
        return total

    def _traffic(self) -> list[tuple[Weight, Value]]:
        """For each buffer from outside and each direction, the bytes that the operations move."""
        moved: dict[tuple[Value, str], dict[Operation, int]] = {}
        for op in self.inside:
            for way, buffers in (("read", op.effects.reads), ("write", op.effects.writes)):
                for buffer in map(underlying, buffers):
                    element = buffer.type.element
                    if buffer.definer not in self.inside and isinstance(element, ScalarType):
                        moved.setdefault((buffer, way), {})[op] = _lanes_of(op) * element.bytes
        return [
            (cast(Weight, lambda op, sizes=sizes: sizes.get(op, 0)), buffer)
            for (buffer, _), sizes in moved.items()
        ]

    def _size_of(self, buffer: Value) -> Value:
        if not buffer.type.ranked:
            raise Uncountable
        sizes = [
            *memref.sizes_of(self.builder, buffer),
            cast(ScalarType, buffer.type.element).bytes,
        ]
        factors = (_as_float(self.builder, arith.index(self.builder, each)) for each in sizes)
        return reduce(lambda a, b: self.builder.emit(arith.MulF(a, b)), factors)

    def _count(
        self, block: Block, weight: Weight, builder: Builder, copies: dict[Value, Value]
    ) -> Value:
        total = arith.constant(builder, sum(map(weight, block)))
        for op in block:
            if isinstance(op, (func.Call, scf.While)):
                raise Uncountable
            if isinstance(op, common.Loop):
                parts = [self._count_loop(op, weight, builder, copies)]
            else:
                parts = [self._count(each, weight, builder, copies) for each in op.blocks]
            total = reduce(lambda a, b: builder.emit(arith.AddF(a, b)), parts, total)
        return total

    def _count_loop(
        self, loop: common.Loop, weight: Weight, builder: Builder, copies: dict[Value, Value]
    ) -> Value:
        lower, upper, step = self._bounds(loop, builder, copies)
        if not _moves_inner_bounds(loop):
            span = builder.emit(arith.SubI(builder.emit(arith.MaxSI(lower, upper)), lower))
            steps = arith.index(builder, step)
            steps = builder.emit(arith.DivSI(_plus(builder, span, step - 1), steps))
            each = self._count(loop.body, weight, builder, copies)
            return builder.emit(arith.MulF(_as_float(builder, steps), each))

        def add_one(inside: Builder, at: Sequence[Value], so_far: Sequence[Value]) -> list[Value]:
            known = copies | {loop.induction_variable: at[0]}
            each = self._count(loop.body, weight, inside, known)
            return [inside.emit(arith.AddF(so_far[0], each))]

        return scf.nest(builder, [(lower, upper, step)], [arith.constant(builder, 0)], add_one)[0]

    def _bounds(
        self, loop: common.Loop, builder: Builder, copies: dict[Value, Value]
    ) -> tuple[Value, Value, int]:
        given = [self._copy(each, builder, copies) for each in _bounds_of(loop)]
        if isinstance(loop, affine.For) and not may_trap(loop):
            expander, first = Expander(builder), len(loop.lower_operands)
            lower = expander.extreme(arith.MaxSI, affine.Applied(loop.lower_map, given[:first]))
            upper = expander.extreme(arith.MinSI, affine.Applied(loop.upper_map, given[first:]))
            return lower, upper, loop.step
        step = arith.known_integer(loop.step) if isinstance(loop, scf.For) else None
        if not step or loop.induction_variable.type != INDEX:
            raise Uncountable
        return given[0], given[1], step

    def _copy(self, value: Value, builder: Builder, copies: dict[Value, Value]) -> Value:
        """Compute a value of the plain loops again, for the counting code."""
        if value in copies or value.definer not in self.inside:
            return copies.get(value, value)
        op = value.owner
        if not (isinstance(op, Operation) and is_speculatable(op)):
            raise Uncountable
        operands = [self._copy(each, builder, copies) for each in op.operands]
        if isinstance(op, affine.Evaluation):  # In the counting code its operands are no symbols.
            kind = arith.MaxSI if isinstance(op, affine.Max) else arith.MinSI
            copies[value] = Expander(builder).extreme(kind, affine.Applied(op.map, operands))
        else:
            copy = builder.insert(op.clone(dict(zip(op.operands, operands, strict=True))))
            copies.update(zip(op.results, copy.results, strict=True))
        return copies[value]


def _operations_in(op: Operation) -> int:
    """Each sum, product, comparison or function such as `exp` is one, and so is each of its lanes.

    Conversions, choices and the arithmetic of subscripts are none.
    """
    if not op.elementwise or isinstance(op, (common.Conversion, common.Selection)):
        return 0
    element = op.operands[0].type.element
    if not isinstance(element, FloatType) and element in (INDEX, I64, I1):
        return 0
    return _lanes_of(op) * (len(op.operands) - 1 or 1)


def _lanes_of(op: Operation) -> int:
    values = (*op.operands, *op.results)
    return max((vector.lanes(v) for v in values if isinstance(v.type, VectorType)), default=1)


def _depth(op: Operation) -> int:
    return 1 + _depth(op.parent_op) if op.parent_op else 0


def _bounds_of(loop: common.Loop) -> list[Value]:
    return loop.operands[: len(loop.operands) - len(loop.initial)]


def _moves_inner_bounds(loop: common.Loop) -> bool:
    moving = {loop.induction_variable}
    for op in loop.walk()[1:]:
        if isinstance(op, common.Loop):
            if not moving.isdisjoint(_bounds_of(op)):
                return True
        elif not moving.isdisjoint(op.operands):
            moving.update(op.results)
    return False


def _plus(builder: Builder, value: Value, number: int) -> Value:
    return builder.emit(arith.AddI(value, arith.index(builder, number)))


def _as_float(builder: Builder, index: Value) -> Value:
    return builder.emit(arith.SIToFP(builder.emit(arith.IndexCast(index, type=I64)), type=F64))
