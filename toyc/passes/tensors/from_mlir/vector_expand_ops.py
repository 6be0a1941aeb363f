"""Spell out the transfers, masks and reductions of vectors of one axis.

    %v = vector.transfer_read %a[%i], %pad : memref<?xf32>, vector<4xf32>

becomes

    %left = arith.subi %size, %i : index
    %mask = arith.cmpi slt, [0, 1, 2, 3], broadcast(%left) : vector<4xindex>
    %v = vector.maskedload %a[%i], %mask, broadcast(%pad) : memref<?xf32>, ...

A tensor has no loads of vectors, so there the transfer stays, with that mask and `in_bounds`, until
bufferization. A transfer whose lanes do not lie side by side goes a lane at a time. A reduction
takes its lanes in order, so a sum of floats rounds as it does in MLIR.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import reduce

from toyc.analysis.reductions import identity_for
from toyc.dialects import arith, math, vector
from toyc.dialects.vector.shorthand import (
    ConstantMask,
    CreateMask,
    Fma,
    Mask,
    Reduction,
    Step,
    Transfer,
    TransferRead,
    TransferWrite,
)
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.attributes import Dense
from toyc.ir.types import INDEX, VectorType, needs_unrolling
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.single_lanes import can_hold_vectors, read_if, write_if


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op.parent_op, Mask) or op.parent is None or not op.name.startswith("vector."):
            continue
        inner, mask = (op.masked, op.mask) if isinstance(op, Mask) else (op, None)
        if any(map(needs_unrolling, types_of([*inner.operands, *inner.results]))):
            continue
        if (results := _expand(inner, mask, Builder.before(op))) is not None:
            op.replace_with(*results)


def _expand(op: Operation, mask: Value | None, builder: Builder) -> Sequence[Value] | None:
    match op:
        case Fma():
            return [builder.emit(math.Fma(*op.operands))]
        case Step():
            return [_step(builder, vector.lanes(op.result))]
        case CreateMask():
            return [_first_lanes(builder, op.counts[0], vector.lanes(op.result))]
        case ConstantMask():
            flags = bytes(lane < op.counts[0] for lane in range(vector.lanes(op.result)))
            return [builder.emit(arith.Constant(value=Dense(op.result.type, flags)))]
        case Reduction():
            return [_reduction(builder, op, mask)]
        case Transfer():
            return _transfer(builder, op, mask)
    return None


def _step(builder: Builder, lanes: int) -> Value:
    positions = Dense(VectorType([lanes], INDEX), struct.pack(f"<{lanes}q", *range(lanes)))
    return builder.emit(arith.Constant(value=positions))


def _first_lanes(builder: Builder, count: Value, lanes: int) -> Value:
    step = _step(builder, lanes)
    counts = builder.emit(vector.Broadcast(count, type=step.type))
    return builder.emit(arith.CmpI(step, counts, predicate="slt"))


def _lane(builder: Builder, lanes: Value, lane: int) -> Value:
    return builder.emit(vector.Extract(lanes, position=[lane]))


def _reduction(builder: Builder, op: Reduction, mask: Value | None) -> Value:
    lanes, identity = op.vector, identity_for(op.combiner, op.result.type)
    if mask and identity:
        idle = builder.emit(arith.Constant(value=Dense(lanes.type, identity.data)))
        lanes = builder.emit(arith.Select(mask, lanes, idle))
    elements = [_lane(builder, lanes, lane) for lane in range(vector.lanes(lanes))]
    return reduce(lambda a, b: builder.emit(op.combiner(a, b)), [*op.initial, *elements])


def as_load_or_store(op: Transfer, builder: Builder) -> Sequence[Value]:
    """For a transfer on a buffer that `is_like_a_load`."""
    new: Operation
    if not isinstance(op, TransferRead):
        new = (
            vector.MaskedStore(op.array, op.indices, op.mask, op.moved)
            if op.mask
            else vector.Store(op.moved, op.array, op.indices)
        )
    elif op.mask:
        padding = builder.emit(vector.Broadcast(op.padding, type=op.moved.type))
        new = vector.MaskedLoad(op.array, op.indices, op.mask, padding)
    else:
        new = vector.Load(op.array, op.indices, type=op.moved.type)
    return builder.insert(new).results


def _transfer(builder: Builder, op: Transfer, mask: Value | None) -> Sequence[Value]:
    (axis,), lanes, masks = op.axes, vector.lanes(op.moved), [*op.mask, *filter(None, [mask])]
    if axis is not None and not op.is_in_bounds:
        size = arith.index(builder, measured(builder, size_of(op.array, axis)))
        masks.append(_first_lanes(builder, builder.emit(arith.SubI(size, op.indices[axis])), lanes))
    mask = reduce(lambda a, b: builder.emit(arith.AndI(a, b)), masks) if masks else None
    if not (axis == op.array.type.rank - 1 and can_hold_vectors(op.array.type)):
        return _lane_by_lane(builder, op, mask)
    along, masks = Transfer.along(op.array, [axis]), [mask] if mask else []
    plain = builder.insert(
        TransferRead(op.array, op.indices, op.padding, masks, type=op.moved.type, **along)
        if isinstance(op, TransferRead)
        else TransferWrite.of(op.moved, op.array, op.indices, masks, **along)
    )
    if not op.buffers:
        return plain.results
    results = as_load_or_store(plain, builder)
    plain.erase()
    return results


def _lane_by_lane(builder: Builder, op: Transfer, mask: Value | None) -> Sequence[Value]:
    (axis,), array, elements = op.axes, op.array, []
    for lane in range(vector.lanes(op.moved)):
        at = list(op.indices)
        if axis is not None:
            at[axis] = builder.emit(arith.AddI(at[axis], arith.index(builder, lane)))
        is_on = _lane(builder, mask, 0 if axis is None else lane) if mask else True
        if isinstance(op, TransferRead):
            elements.append(read_if(builder, is_on, array, at, op.padding[0]))
        else:
            array = write_if(builder, is_on, array, at, _lane(builder, op.moved, lane))
    return [builder.emit(vector.FromElements(elements))] if elements else [array][: len(op.results)]
