"""Moves the parts of vectors from and to tensors and buffers, and prints them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from toyc.analysis.affine import expression_of
from toyc.dialects import arith, memref, vector
from toyc.dialects.linalg.scalars import converted
from toyc.dialects.vector import shorthand
from toyc.dialects.vector.shorthand import Transfer, TransferRead, TransferWrite
from toyc.ir import Builder, Value
from toyc.ir.types import I1, INDEX
from toyc.passes.common import build
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.common.preconditions.logic import Logic, known_or_value
from toyc.passes.tensors.from_mlir.expand_conveniences import delinearized, linearized
from toyc.passes.tensors.from_mlir.rows.arithmetic import is_all_false, is_all_true, mask_of
from toyc.passes.tensors.from_mlir.rows.unrolled import (
    Place,
    Unrolled,
    elements_of,
    lines_of,
    rows_of,
    type_at,
)
from toyc.passes.tensors.from_mlir.single_lanes import can_hold_vectors, read_if, write_if


class Transferring:
    """Each line of a transfer is a transfer of one axis, and each element a load or a store."""

    def __init__(self, op: Transfer, mask: Unrolled | None, builder: Builder) -> None:
        self.op, self.mask, self.builder = op, mask, builder
        self.axes, self.type = op.axes, op.moved.type
        self.array, self.start = op.array, list(op.indices)
        self.logic, self._subscripts = Logic(builder), dict[tuple[int, int], Value]()

    def read(self, padding: Value) -> Unrolled:
        def part(at: Place) -> Value | None:
            at_first = tuple(
                0 if axis is None else k for k, axis in zip(at, self.axes, strict=True)
            )
            if at_first != at:
                return whole.repeated(at_first, type_at(self.type, at))
            if None in at and not self._lies_side_by_side(at.index(None)):
                return None
            subscripts, is_on = self._subscripts_of(at), self._switches(at)
            if None not in at:
                return read_if(self.builder, is_on, self.array, subscripts, padding)
            if is_on is False:
                return self.builder.emit(vector.Broadcast(padding, type=type_at(self.type, at)))
            masks, type = [is_on] if isinstance(is_on, Value) else [], type_at(self.type, at)
            along = Transfer.along(self.array, [self.axes[at.index(None)]])
            return self.builder.emit(
                TransferRead(self.array, subscripts, [padding], masks, type=type, **along)
            )

        whole = Unrolled(self.builder, self.type, part)
        return whole

    def write(self, value: Unrolled, builder: Builder) -> Value:
        """Gives the array afterwards. All parts are computed before one is stored."""
        array, whole = self.array, (None,) * len(self.axes)
        axis = next(filter(self._lies_side_by_side, range(len(self.axes))), None)
        places = elements_of(whole, value.shape) if axis is None else lines_of(value.shape, axis)
        switches = [(at, is_on) for at in places if (is_on := self._switches(at)) is not False]
        parts = [(value[at], self._subscripts_of(at), is_on) for at, is_on in switches]
        for part, subscripts, is_on in parts:
            if axis is None:
                array = write_if(builder, is_on, array, subscripts, part)
            else:
                masks, along = (
                    [is_on] if isinstance(is_on, Value) else [],
                    Transfer.along(array, [self.axes[axis]]),
                )
                new = builder.insert(TransferWrite.of(part, array, subscripts, masks, **along))
                array = new.result if new.results else array
        return array

    def _lies_side_by_side(self, axis: int) -> bool:
        return self.axes[axis] == self.array.type.rank - 1 and can_hold_vectors(self.array.type)

    def _subscripts_of(self, at: Place) -> list[Value]:
        subscripts = list(self.start)
        for axis, k in zip(self.axes, at, strict=True):
            if axis is not None and k:
                if (axis, k) not in self._subscripts:
                    moved = build.added(self.builder, self.start[axis], k)
                    self._subscripts[axis, k] = arith.index(self.builder, moved)
                subscripts[axis] = self._subscripts[axis, k]
        return subscripts

    def _switches(self, at: Place) -> bool | Value:
        """Whether an element is moved, or the mask of a line. `True` needs no mask."""
        logic, type = self.logic, type_at(self.type, at).with_element(I1)
        count: int | Value = type.count or 1
        tests = []
        for k, axis, promise in zip(at, self.axes, self.op.in_bounds, strict=True):
            if axis is not None and not promise.value:
                size = measured(self.builder, size_of(self.array, axis))
                left = build.computed(
                    self.builder, expression_of(size) - expression_of(self.start[axis])
                )
                if k is None:
                    count = logic.least(count, left)
                else:
                    tests.append(logic.compare(k, "slt", left))
        given = self.mask[[at[axis] for axis in self.op.mask_axes] or [0]] if self.mask else None
        if None not in at:
            return logic.all_of([*tests, given or True])
        if given and (usual := given.defined_by(shorthand.CreateMask)):
            limit = known_or_value(usual.counts[0])
            count, given = limit if count == type.count else logic.least(count, limit), None
        mask = mask_of(self.builder, count, logic.all_of(tests), type)
        if is_all_false(mask):
            return False
        if is_all_true(mask):
            return given or True
        return self.builder.emit(arith.AndI(mask, given)) if given else mask


def _row_at(op: vector.Load | vector.Store, builder: Builder, at: Place) -> list[Value]:
    """The vector's axes are the buffer's last ones."""
    pairs = zip(op.indices, (0,) * (len(op.indices) - len(at)) + at, strict=True)
    return [arith.index(builder, build.added(builder, start, k or 0)) for start, k in pairs]


def load(op: vector.Load, builder: Builder, at: Place) -> Value | None:
    if at and at[-1] is not None:
        return None
    kind = vector.Load if at else memref.Load
    return builder.emit(kind(op.buffer, _row_at(op, builder, at), type=type_at(op.result.type, at)))


def store(op: vector.Store, value: Unrolled, builder: Builder) -> None:
    for at, row in zip(rows_of(value.type), value.rows(), strict=True):
        kind = vector.Store if at else memref.Store
        builder.insert(kind(row, op.buffer, _row_at(op, builder, at)))


def gather(
    op: shorthand.Gather,
    operands: Mapping[Value, Unrolled],
    masks: Sequence[Unrolled],
    otherwise: Unrolled | None,
    builder: Builder,
) -> Unrolled:
    """`masks` are any that stand around it, and `otherwise` is what their lanes get."""

    def element(at: Place) -> Value | None:
        if None in at:
            return None
        is_on = Logic(builder).all_of(mask[at] for mask in (operands[op.mask], *masks))
        subscripts = partial(_subscripts_at, op, operands[op.offsets][at])
        read = read_if(builder, is_on, op.array, subscripts, operands[op.value][at])
        return builder.emit(arith.Select(masks[0][at], read, otherwise[at])) if otherwise else read

    return Unrolled(builder, op.result.type, element)


def scatter(
    op: shorthand.Scatter,
    operands: Mapping[Value, Unrolled],
    masks: Sequence[Unrolled],
    builder: Builder,
) -> Value:
    shape, array = op.value.type.static_shape, op.array
    lanes = [
        [each[at] for each in (operands[op.offsets], operands[op.value], operands[op.mask], *masks)]
        for at in elements_of((None,) * len(shape), shape)
    ]
    for offset, element, *switches in lanes:
        is_on = Logic(builder).all_of(switches)
        array = write_if(builder, is_on, array, partial(_subscripts_at, op, offset), element)
    return array


def _subscripts_at(op: shorthand.Indirect, offset: Value, builder: Builder) -> list[Value]:
    sizes = [measured(builder, size_of(op.array, axis)) for axis in range(1, len(op.indices))]
    start = linearized(builder, op.indices, sizes)
    position = builder.emit(arith.AddI(start, converted(builder, offset, INDEX)))
    return delinearized(builder, position, [size or arith.index(builder, 0) for size in sizes])


def print_nested(op: vector.Print, value: Unrolled, builder: Builder) -> None:
    """As MLIR does, with parentheses for each axis. A vector with no axes has them too."""
    rows = iter(value.rows())

    def show(shape: Sequence[int]) -> None:
        if len(shape) == 1:
            builder.insert(vector.Print(next(rows), punctuation="no_punctuation"))
            return
        for k in range(shape[0] if shape else 1):
            builder.insert(vector.Print(punctuation="comma" if k else "open"))
            show(shape[1:] or [1])
        builder.insert(vector.Print(punctuation="close"))

    show(value.shape)
    builder.insert(vector.Print(punctuation=op.punctuation))
