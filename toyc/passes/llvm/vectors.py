"""What the operations on vectors become in the llvm dialect."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import llvm, vector
from toyc.ir import Value
from toyc.ir.types import Type
from toyc.passes.llvm import memory
from toyc.passes.llvm.frame import Frame, lowering, scalar_type
from toyc.passes.llvm.runtime_calls import print_scalar, style_of, write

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
    mask, value = frame.value(op.mask), frame.value(op.value)
    if op.results:
        return frame.emit(llvm.MaskedLoad(address, mask, value, alignment=alignment))
    frame.builder.insert(llvm.MaskedStore(value, address, mask, alignment=alignment))
    return None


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
