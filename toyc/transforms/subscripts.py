"""Turns Toy's subscripts into arithmetic, checks and operations of `tensor`.

As in NumPy, a negative subscript counts from the end, one out of range is an error, and a slice is
clipped to its axis. `tensor.extract` and `extract_slice` do none of that, so it is spelled out.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.structured import Index, Size, Sizes, sizes_of
from toyc.dialects.toy import Requirement
from toyc.dialects.toy.indexing import Subscript, aligned, clipped
from toyc.dialects.toy.sizes import one_by_one
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Region, Value
from toyc.ir.types import INDEX, Shape, Type
from toyc.transforms.size_checks import Facts, may_be_one


def lower_part(op: toy.Part, facts: Facts) -> Value:
    window, emit = _Window(op, facts), facts.builder.emit
    if not window.sizes:
        return emit(
            tensor.FromElements(emit(tensor.Extract(op.input, window.indices())), type=toy.tensor())
        )
    part = emit(toy.ExtractSlice.of([op.input], window.offsets, window.lengths, window.type))
    facts.traced[part] = window.sizes
    return part if part.type == op.result.type else emit(tensor.Cast(part, type=op.result.type))


def lower_update(op: toy.Update, facts: Facts) -> Value:
    window, emit = _Window(op, facts), facts.builder.emit
    if window.sizes:
        given = [_broadcast(op.value, window, facts), op.old]
        new = emit(toy.InsertSlice.of(given, window.offsets, window.lengths, op.old.type))
    else:
        new = emit(tensor.Insert(facts.scalar(op.value), op.old, window.indices()))
    facts.traced[new] = facts.sizes(op.old)
    return new


def lower_stack(op: toy.Stack, facts: Facts) -> Value:
    emit, type = facts.builder.emit, op.result.type
    if type.rank == 1:
        return emit(tensor.FromElements(list(map(facts.scalar, op.rows)), type=type))
    sizes = op.sizes(list(map(facts.sizes, op.rows)))
    lengths = _as_typed(type.shape, sizes, facts)
    stack = emit(tensor.Empty([each for each in lengths if isinstance(each, Value)], type=type))
    for position, row in enumerate(op.rows):
        offsets = _inside(type.shape, (position, *[0] * row.type.rank), facts)
        window = 1, *_as_typed(row.type.shape, sizes[1:], facts)
        facts.builder.location = op.location.naming(
            ["", *op.location.names[position : position + 1]]
        )
        stack = emit(toy.InsertSlice.of([row, stack], offsets, window, type))
    facts.traced[stack] = sizes
    return stack


def check_rows(op: toy.Gather, facts: Facts) -> None:
    """A loop tests each one, in order, so that the gather itself cannot fail."""
    builder, at = facts.builder, []
    size = facts.value(facts.sizes(op.input)[0])
    lengths = facts.sizes(op.rows)
    ranges = [[facts.value(each) for each in (0, length, 1)] for length in lengths]
    if len(lengths) > 1:  # With no elements, there may still be very many rows.
        ranges[0][1] = builder.emit(arith.MinSI(ranges[0][1], facts.product(lengths)))
    for bounds in ranges:
        loop = builder.insert(scf.For(*bounds, regions=[Region(Block([INDEX]))]))
        builder = Builder.before(Builder(loop.body, op.location).insert(scf.Yield()))
        at.append(loop.induction_variable)
    inside = Facts(builder, facts.traced)
    number = builder.emit(tensor.Extract(op.rows, at)) if at else facts.scalar(op.rows)
    _position(inside.whole_number(number, "subscript"), size, 0, inside)


class _Window:
    """What the subscripts of an operation take, once they have been checked and clipped."""

    def __init__(self, op: toy.Part | toy.Update, facts: Facts) -> None:
        self.facts = facts
        whole = op.operands[0]
        subscripts, sizes = op.subscripts, facts.sizes(whole)
        ranges = [self._range(each, sizes[k], k) for k, each in enumerate(subscripts)]
        sliced = [axis for axis, each in enumerate(subscripts) if isinstance(each, tuple)]
        self.offsets = _inside(whole.type.shape, [offset for offset, _ in ranges], facts)
        self.sizes: Sizes = tuple([ranges[axis][1] for axis in sliced])
        shape = [size if isinstance(size, int) else None for size in op.part(sizes_of(whole))]
        self.type: Type = toy.tensor(*shape)
        typed = dict(zip(sliced, _as_typed(self.type.shape, self.sizes, facts), strict=True))
        self.lengths = tuple([typed.get(axis, 1) for axis in range(len(subscripts))])

    def indices(self) -> list[Value]:
        return list(map(self.facts.value, self.offsets))

    def _range(self, subscript: Subscript, size: Size, axis: int) -> tuple[int | Value, Size]:
        """Alike subscripts give the same value, so that nothing needs to compare their sizes."""
        facts, ranges = self.facts, self.facts.ranges
        if isinstance(subscript, Value):
            if (subscript, size) not in ranges:
                ranges[subscript, size] = _position(subscript, size, axis, facts), 1
            return ranges[subscript, size]
        if (taken := clipped(subscript, size)) is not None:
            return taken.start if taken else 0, len(taken)
        start, end = (0 if bound is None else arith.known_integer(bound) for bound in subscript)
        if start is not None and start >= 0 and (subscript[1] is None or (end and end < 0)):
            trimmed = start - (end or 0)  # `a[1:-1]` and `a[2:]` are of one length.
            if (trimmed, size) not in ranges:
                ranges[trimmed, size] = 0, self._distance(trimmed, size) if trimmed else size
            return start, ranges[trimmed, size][1]
        if (subscript, size) not in ranges:
            first = 0 if subscript[0] is None else self._clip(subscript[0], size)
            last = size if subscript[1] is None else self._clip(subscript[1], size)
            ranges[subscript, size] = first, self._distance(first, last)
        return ranges[subscript, size]

    def _clip(self, bound: Value, size: Size) -> Value:
        emit, value = self.facts.builder.emit, self.facts.value
        at_least_0 = emit(arith.MaxSI(_from_start(bound, size, self.facts), value(0)))
        return emit(arith.MinSI(at_least_0, value(size)))

    def _distance(self, first: Size, last: Size) -> Value:
        emit, value = self.facts.builder.emit, self.facts.value
        return emit(arith.MaxSI(emit(arith.SubI(value(last), value(first))), value(0)))


def _from_start(subscript: Value, size: Size, facts: Facts) -> Value:
    known, emit = arith.known_integer(subscript), facts.builder.emit
    if known is not None and known >= 0:
        return subscript
    from_end = emit(arith.AddI(subscript, facts.value(size)))
    return emit(arith.Select(facts.compare("slt", subscript, 0), from_end, subscript))


def _position(subscript: Value, size: Size, axis: int, facts: Facts) -> int | Value:
    known = arith.known_integer(subscript)
    if known is not None and isinstance(size, int) and -size <= known < size:
        return known % size
    position = _from_start(subscript, size, facts)
    message = f"the subscript {{}} is out of range for axis {axis}, whose size is {{}}"
    is_inside = facts.compare("ult", position, size)
    facts.builder.insert(toy.Check(is_inside, [subscript, facts.value(size)], message=message))
    return position


def _as_typed(shape: Shape, sizes: Sizes, facts: Facts) -> Index:
    """A number where the type has one, and otherwise a value."""
    return tuple(
        [facts.value(size) if n is None else n for n, size in zip(shape, sizes, strict=True)]
    )


def _inside(shape: Shape, offsets: Sequence[int | Value], facts: Facts) -> Index:
    """MLIR wants a constant offset to be in range, which on an empty axis none is."""
    return tuple([facts.value(at) if n == 0 else at for n, at in zip(shape, offsets, strict=True)])


def _broadcast(value: Value, window: _Window, facts: Facts) -> Value:
    given = facts.sizes(value)
    pairs = dict(enumerate(aligned(given, window.sizes)))
    unsure = {
        k: pair for k, pair in pairs.items() if value.type.shape[k] != 1 and pair[0] != pair[1]
    }
    if unsure:
        complaint = Requirement.never(
            toy.Update.complaint(given, window.sizes), one_by_one(given, window.sizes)
        )
        facts.check([facts.can_become(*pair) for pair in unsure.values()], complaint)
    axes = [axis for axis, (size, _) in unsure.items() if may_be_one(size)]
    if value.type == window.type and not axes:
        return value
    lengths = list(map(facts.value, window.sizes))
    return facts.builder.emit(toy.Stretch(value, lengths, axes=axes, type=window.type))
