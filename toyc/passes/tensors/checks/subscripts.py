"""Turns Toy's subscripts into arithmetic, checks and operations of `tensor`.

As in NumPy, a negative subscript counts from the end, one out of range is an error, and a slice is
clipped to its axis. `tensor.extract` and `extract_slice` do none of that, so it is spelled out.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from toyc.dialects import arith, fusion, runtime, tensor, toy
from toyc.dialects.structured import Index, Size, Sizes, sizes_of
from toyc.ir import Value
from toyc.ir.types import Shape, Type
from toyc.passes.tensors.checks.broadcasts import broadcast_into
from toyc.passes.tensors.checks.size_checks import Facts


def lower_part(op: toy.Part, facts: Facts) -> Value:
    window, emit = _Window(op, facts), facts.builder.emit
    if not window.sizes:
        return emit(
            tensor.FromElements(emit(tensor.Extract(op.input, window.indices())), type=toy.tensor())
        )
    part = emit(fusion.ExtractSlice.of([op.input], *window.axes, window.type, window.steps))
    facts.traced[part] = window.sizes
    return part if part.type == op.result.type else emit(tensor.Cast(part, type=op.result.type))


def lower_update(op: toy.Update, facts: Facts) -> Value:
    window, emit = _Window(op, facts), facts.builder.emit
    if window.sizes:
        given = [broadcast_into(op.value, window.sizes, window.type, facts), op.old]
        new = emit(fusion.InsertSlice.of(given, *window.axes, op.old.type, window.steps))
    else:
        new = emit(tensor.Insert(facts.scalar(op.value), op.old, window.indices()))
    facts.traced[new] = facts.sizes(op.old)
    return new


def lower_stack(op: toy.Stack, facts: Facts) -> Value:
    emit, type = facts.builder.emit, op.result.type
    if type.rank == 1:
        return emit(tensor.FromElements(list(map(facts.scalar, op.rows)), type=type))
    sizes = op.sizes(list(map(facts.sizes, op.rows)))
    lengths = as_typed(type.shape, sizes, facts)
    stack = emit(tensor.Empty([each for each in lengths if isinstance(each, Value)], type=type))
    for position, row in enumerate(op.rows):
        offsets = _inside(type.shape, (position, *[0] * row.type.rank), facts)
        window = 1, *as_typed(row.type.shape, sizes[1:], facts)
        facts.builder.location = op.location.naming(
            ["", *op.location.names[position : position + 1]]
        )
        stack = emit(fusion.InsertSlice.of([row, stack], offsets, window, type))
    facts.traced[stack] = sizes
    return stack


def lower_concatenation(op: toy.Concatenate, facts: Facts) -> Value:
    emit, type, axis = facts.builder.emit, op.result.type, op.axis % op.result.type.rank
    operands = list(map(facts.sizes, op.rows))
    *starts, total = accumulate([0, *(each[axis] for each in operands)], facts.sum)
    sizes = list(op.sizes(operands))
    sizes[axis] = total
    lengths = as_typed(type.shape, tuple(sizes), facts)
    whole = emit(tensor.Empty([each for each in lengths if isinstance(each, Value)], type=type))
    for row, start, window in zip(op.rows, starts, operands, strict=True):
        if 0 not in row.type.shape:
            at = start if isinstance(start, int) else facts.value(start)
            offsets = _inside(type.shape, [at if k == axis else 0 for k in range(type.rank)], facts)
            typed = as_typed(row.type.shape, window, facts)
            whole = emit(fusion.InsertSlice.of([row, whole], offsets, typed, type))
    facts.traced[whole] = tuple(sizes)
    return whole


class _Window:
    """What the subscripts of an operation take, once they have been checked and clipped."""

    def __init__(self, op: toy.Part | toy.Update, facts: Facts) -> None:
        self.facts = facts
        whole = op.operands[0]
        subscripts, sizes = op.subscripts, facts.sizes(whole)
        ranges = [self._range(each, sizes[k], k) for k, each in enumerate(subscripts)]
        sliced = [axis for axis, each in enumerate(subscripts) if isinstance(each, slice)]
        self.steps = [each.step if isinstance(each, slice) else 1 for each in subscripts]
        self.offsets = _inside(whole.type.shape, [offset for offset, _ in ranges], facts)
        self.sizes: Sizes = tuple([ranges[axis][1] for axis in sliced])
        shape = [size if isinstance(size, int) else None for size in op.part(sizes_of(whole))]
        self.type: Type = toy.tensor(*shape)
        typed = dict(zip(sliced, as_typed(self.type.shape, self.sizes, facts), strict=True))
        self.lengths = tuple([typed.get(axis, 1) for axis in range(len(subscripts))])

    @property
    def axes(self) -> tuple[Index, Index]:
        return self.offsets, self.lengths

    def indices(self) -> list[Value]:
        return list(map(self.facts.value, self.offsets))

    def _range(self, subscript: toy.Subscript, size: Size, axis: int) -> tuple[int | Value, Size]:
        """Where it starts, and how much it takes. Lengths that are equal come out as one value."""
        facts = self.facts
        if isinstance(subscript, Value):
            return checked_position(subscript, size, axis, facts), 1
        if (taken := toy.clipped(subscript, size)) is not None:
            return taken.start if taken else 0, len(taken)
        if subscript == toy.WHOLE:
            return 0, size
        start, end = subscript.start, subscript.stop
        first, distance = (_forwards if subscript.step > 0 else _backwards)(start, end, size, facts)
        length = facts.steps_to_cover(facts.greatest(distance, 0), abs(subscript.step))
        if start and end and facts.ranges.expression(end) - facts.ranges.expression(start) == 1:
            facts.assume_at_most(length, 1)
        # MLIR refuses a constant offset that it can see to be out of range.
        is_constant = first == 0 or not isinstance(size, int)
        return first if isinstance(first, int) and is_constant else facts.value(first), length


def _forwards(
    start: Value | None, end: Value | None, size: Size, facts: Facts
) -> tuple[Size, Size]:
    """The first position of a slice, and how far its end is from that."""
    # A start beyond the end of the axis takes nothing, so it needs no clipping from above.
    first = 0 if start is None else facts.greatest(_from_start(start, size, facts), 0)
    last = size if end is None else facts.least(_from_start(end, size, facts), size)
    return first, facts.difference(last, first)


def _backwards(
    start: Value | None, end: Value | None, size: Size, facts: Facts
) -> tuple[Size, Size]:
    """With a negative step it starts at the last element at most, and ends before the first."""
    top, before_first = facts.difference(size, 1), facts.value(-1)
    first = top if start is None else facts.least(_from_start(start, size, facts), top)
    last = (
        before_first if end is None else facts.greatest(_from_start(end, size, facts), before_first)
    )
    return first, facts.difference(first, last)


def _from_start(subscript: Value, size: Size, facts: Facts) -> Size:
    """A negative subscript counts from the end."""
    if facts.is_at_most(0, subscript):
        return facts.canonical(subscript)
    key = "from start", facts.ranges.expression(subscript), size
    if key not in facts.computed:
        emit = facts.builder.emit
        position = emit(arith.AddI(subscript, facts.value(size)))
        if not facts.is_at_most(subscript, -1):
            position = emit(arith.Select(facts.compare("slt", subscript, 0), position, subscript))
        facts.computed[key] = position
    return facts.canonical(facts.computed[key])


def checked_position(subscript: Value, size: Size, axis: int, facts: Facts) -> int | Value:
    known = facts.ranges.expression(subscript).known
    if known is not None and isinstance(size, int) and -size <= known < size:
        return known % size
    position = facts.value(_from_start(subscript, size, facts))
    end = facts.expression(size) - 1
    if not (facts.is_at_most(0, position) and facts.ranges.proves_at_most(position, end)):
        is_inside = facts.compare("ult", position, size)
        shown = [subscript, facts.value(size)]
        facts.builder.insert(runtime.Check(is_inside, shown, message=out_of_range(axis)))
        facts.assume_at_most(0, position)
        facts.assume_at_most(position, size, margin=1)
    return position


def out_of_range(axis: int) -> str:
    return f"the subscript {{}} is out of range for axis {axis}, whose size is {{}}"


def as_typed(shape: Shape, sizes: Sizes, facts: Facts) -> Index:
    """A number where the type has one, and otherwise a value."""
    return tuple(
        [facts.value(size) if n is None else n for n, size in zip(shape, sizes, strict=True)]
    )


def _inside(shape: Shape, offsets: Sequence[int | Value], facts: Facts) -> Index:
    """MLIR wants a constant offset to be in range, which on an empty axis none is."""
    return tuple([facts.value(at) if n == 0 else at for n, at in zip(shape, offsets, strict=True)])
