"""The parts of vectors that are computed: element by element, as masks, and as reductions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from typing import cast

from toyc.dialects import arith, math, vector
from toyc.dialects.linalg.scalars import converted
from toyc.dialects.vector import products, shorthand
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import FloatType, Type, VectorType
from toyc.passes.common.preconditions.logic import Logic, known_or_value
from toyc.passes.tensors.from_mlir.rows.unrolled import Place, Unrolled, rows_of, type_at


def elementwise(op: Operation, operands: Sequence[Unrolled], builder: Builder) -> list[Unrolled]:
    """Elements are taken from rows, unless there are no axes. A select's `i1` serves all parts."""
    copies: dict[Place, Operation] = {}

    def part(result: int, at: Place) -> Value | None:
        if at and None not in at:
            return None
        if at not in copies:
            parts = [each[at if each.shape else ()] for each in operands]
            kind = math.Fma if isinstance(op, shorthand.Fma) else type(op)
            types = [type_at(each.type, at) for each in op.results]
            copies[at] = builder.insert(kind.assemble(parts, types, op.attributes.copy()))
        return copies[at].results[result]

    return [Unrolled(builder, each.type, partial(part, k)) for k, each in enumerate(op.results)]


def first_lanes(counts: Sequence[int | Value], type: Type, builder: Builder, at: Place) -> Value:
    """A part of a mask. A line has its own count, or 0 if it lies past that of another axis."""
    logic, counts = Logic(builder), list(map(known_or_value, counts))
    pairs = zip(at or (0,), counts, strict=True)
    is_inside = logic.all_of(logic.compare(k, "slt", n) for k, n in pairs if k is not None)
    if None not in at:
        return logic.value(is_inside)
    return mask_of(builder, counts[at.index(None)], is_inside, type_at(type, at))


def mask_of(builder: Builder, count: int | Value, is_on: bool | Value, type: Type) -> Value:
    """The first `count` lanes if the whole line `is_on`, and otherwise none."""
    if isinstance(is_on, Value):
        choices = arith.index(builder, count), arith.index(builder, 0)
        count = builder.emit(arith.Select(is_on, *choices))
    elif not is_on:
        count = 0
    return builder.emit(shorthand.CreateMask([arith.index(builder, count)], type=type))


def _known_count(mask: Value) -> int | None:
    """Of the first lanes that are on. An `i1` is a mask of one lane."""
    made = mask.defined_by(shorthand.CreateMask)
    return arith.known_integer(made.counts[0] if made else mask)


def is_all_true(mask: Value) -> bool:
    return (_known_count(mask) or 0) >= vector.lanes(mask)


def is_all_false(mask: Value) -> bool:
    return (count := _known_count(mask)) is not None and count <= 0


class Reducing:
    """Runs the loops of a product or a reduction. Each row of the result is an accumulator.

    The reduced loops are outermost, and run in order. So all the accumulators take a step before
    any takes its next, and they share what that step loads, as those of a micro-kernel do.
    """

    def __init__(
        self,
        op: shorthand.Combining,
        operands: Mapping[Value, Unrolled],
        mask: Unrolled | None,
        builder: Builder,
    ) -> None:
        self.op, self.mask, self.builder = op, mask, builder
        self.lengths, self.type = cast(tuple[int, ...], op.mask_shape), op.result.type
        everything = list(range(len(self.lengths)))
        values, initial = op.operands[:2], op.operands[2:]
        if isinstance(op, products.Contract):
            *loops, self.kept = op.loops_of
        elif isinstance(op, products.OuterProduct):
            loops, self.kept = [everything[:1], everything[1:]], everything
        else:
            values, initial, loops = op.operands[:1], op.operands[1:], [everything]
            self.kept = op.kept if isinstance(op, products.MultiReduction) else []
        self.factors = list(zip(map(operands.__getitem__, values), loops, strict=True))
        self.initial = operands[initial[0]] if initial else None

    def result(self) -> Unrolled:
        reduced = [loop for loop in range(len(self.lengths)) if loop not in self.kept]
        totals = {at: self.initial[at] if self.initial else None for at in rows_of(self.type)}
        ranges: list[Sequence[int | None]] = [range(self.lengths[loop]) for loop in reduced]
        if ranges and not self.kept:  # A single number is reduced from whole rows.
            ranges[-1] = [None]
        for step, row in product(product(*ranges), totals):
            position = dict(zip([*reduced, *self.kept], [*step, *row], strict=True))
            totals[row] = self._step(totals[row], tuple(position[k] for k in sorted(position)))
        return Unrolled.of_rows(self.builder, self.type, cast(list[Value], list(totals.values())))

    def _step(self, total: Value | None, at: Place) -> Value:
        builder, type = self.builder, type_at(VectorType(self.lengths, self.type.element), at)
        mask = self.mask[at] if self.mask else None
        if total and mask and is_all_false(mask):
            return total
        term, *other = (
            converted(builder, factor.repeated([at[k] for k in loops], type), type)
            for factor, loops in self.factors
        )
        if other:
            times = arith.MulF if isinstance(type.element, FloatType) else arith.MulI
            term = self._combined(times, term, other[0])
        mask = None if mask is None or is_all_true(mask) else mask
        if total is None:
            return term
        if total.type != term.type:
            reduction = shorthand.Reduction(term, [total], kind=self.op.kind)
            return builder.emit(shorthand.Mask.around(reduction, mask) if mask else reduction)
        new = self._combined(self.op.combiner, total, term)
        return builder.emit(arith.Select(mask, new, total)) if mask else new

    def _combined(self, kind: type[Operation], a: Value, b: Value) -> Value:
        """A sum takes in a product unrounded, if that product allows it too."""
        op = self.builder.insert(kind(a, b))
        if isinstance(op, (arith.AddF, arith.MulF)):
            op.fastmath = "contract"
        return op.result
