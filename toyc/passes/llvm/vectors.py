"""What the operations on vectors become in the llvm dialect."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import llvm, vector
from toyc.ir import Value
from toyc.ir.types import Type
from toyc.passes.llvm import memory
from toyc.passes.llvm.frame import Frame, lowering, scalar_type
from toyc.passes.llvm.runtime_calls import print_scalar, style_of, write

MASKED_LANES = 1, 2, 4, 8, 16
"""The lengths of masked accesses that LLVM is given.

Given one such as 5 and a mask that it finds to be constant, LLVM 22 may touch lanes that are off.
And where the processor has no masked access, it makes a branch for each lane, which passes on the
whole vector. So its time to compile a long one grows as the square of the lanes.
"""

lowering(vector.Load)(memory.load)
lowering(vector.Store)(memory.store)


@lowering(vector.Broadcast)
def _broadcast(op: vector.Broadcast, frame: Frame) -> Value:
    first = _with_lanes(frame, op.result.type, [op.value])
    return frame.emit(llvm.ShuffleVector(first, first, mask=[0] * vector.lanes(first)))


@lowering(vector.FromElements)
def _from_elements(op: vector.FromElements, frame: Frame) -> Value:
    return _with_lanes(frame, op.result.type, op.elements)


def _with_lanes(frame: Frame, type: Type, elements: Sequence[Value]) -> Value:
    built = frame.emit(llvm.Poison(type=scalar_type(type)))
    for lane, element in enumerate(elements):
        built = frame.emit(llvm.InsertElement(built, frame.value(element), frame.i64(lane)))
    return built


def _lane(op: vector.Extract | vector.Insert, frame: Frame) -> Value:
    return frame.value(op.lane[0]) if op.lane else frame.i64(op.position[0])


@lowering(vector.Extract)
def _extract(op: vector.Extract, frame: Frame) -> Value:
    return frame.emit(llvm.ExtractElement(frame.value(op.vector), _lane(op, frame)))


@lowering(vector.Insert)
def _insert(op: vector.Insert, frame: Frame) -> Value:
    lane = _lane(op, frame)
    return frame.emit(llvm.InsertElement(frame.value(op.vector), frame.value(op.value), lane))


@lowering(vector.Shuffle)
def _shuffle(op: vector.Shuffle, frame: Frame) -> Value:
    return frame.emit(
        llvm.ShuffleVector(frame.value(op.first), frame.value(op.second), mask=op.mask)
    )


@lowering(vector.MaskedLoad, vector.MaskedStore)
def _masked(op: vector.Masked, frame: Frame) -> Value | None:
    address, alignment = frame.address(op.buffer, op.indices), memory.alignment_of(op, op.value)

    def access(start: int, lanes: int) -> Value | None:
        """Of those lanes, in parts that are short and a power of two."""
        if lanes not in MASKED_LANES:
            low = 1 << (lanes - 1).bit_length() - 1
            first, second = access(start, low), access(start + low, lanes - low)
            return _joined(frame, first, second) if first and second else None
        at = frame.offset(address, start, scalar_type(op.value.type.element))
        mask, value = (_part(frame, frame.value(v), start, lanes) for v in (op.mask, op.value))
        if op.results:
            return frame.emit(llvm.MaskedLoad(at, mask, value, alignment=alignment))
        frame.builder.insert(llvm.MaskedStore(value, at, mask, alignment=alignment))
        return None

    return access(0, vector.lanes(op.value))


def _part(frame: Frame, whole: Value, start: int, lanes: int) -> Value:
    if lanes == vector.lanes(whole):
        return whole
    return frame.emit(llvm.ShuffleVector(whole, whole, mask=list(range(start, start + lanes))))


def _joined(frame: Frame, first: Value, second: Value) -> Value:
    """A shuffle takes two vectors of one length, so a shorter `second` is repeated to fit."""
    long, short = vector.lanes(first), vector.lanes(second)
    if short < long:
        repeated = [lane % short for lane in range(long)]
        second = frame.emit(llvm.ShuffleVector(second, second, mask=repeated))
    return frame.emit(llvm.ShuffleVector(first, second, mask=list(range(long + short))))


@lowering(vector.Print)
def _print_item(op: vector.Print, frame: Frame) -> None:
    ending = op.text or vector.PUNCTUATION[op.punctuation]
    for old in op.value:
        value, style = frame.value(old), style_of(old.type.element)
        if old.type.rank:
            for lane in range(vector.lanes(old)):
                write(frame, "text", frame.string(", " if lane else "( "))
                write(frame, style, frame.emit(llvm.ExtractElement(value, frame.i64(lane))))
            ending = f" ){ending}"
        elif ending == "\n":
            return print_scalar(frame, old)
        else:
            write(frame, style, value)
    if ending:
        write(frame, "text", frame.string(ending))
