"""Spell out the vector dialect's transfers, masks and reductions.

    %v = vector.transfer_read %a[%i], %pad : memref<?xf32>, vector<4xf32>

becomes

    %left = arith.subi %size, %i : index
    %mask = arith.cmpi slt, [0, 1, 2, 3], broadcast(%left) : vector<4xindex>
    %v = vector.maskedload %a[%i], %mask, broadcast(%pad) : memref<?xf32>, ...

A transfer whose lanes do not lie side by side in a buffer goes a lane at a time. A reduction takes
its lanes in order, so a sum of floats rounds as it does in MLIR.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import cast

from toyc.analysis.reductions import identity_for
from toyc.dialects import arith, math, memref, scf, tensor, vector
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.attributes import Dense
from toyc.ir.strides import has_dense_rows
from toyc.ir.types import INDEX, ScalarType, VectorType
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op.parent_op, vector.Mask) or op.parent is None:
            continue
        mask = op.mask if isinstance(op, vector.Mask) else None
        results = _expand(op.masked if isinstance(op, vector.Mask) else op, mask, op)
        if results is not None:
            op.replace_with(*results)


def _expand(op: Operation, mask: Value | None, place: Operation) -> Sequence[Value] | None:
    if not op.name.startswith("vector."):
        return None
    builder = Builder.before(place)
    match op:
        case vector.Fma():
            return [builder.emit(math.Fma(*op.operands))]
        case vector.Step():
            return [_step(builder, vector.lanes(op.result))]
        case vector.CreateMask():
            return [_first_lanes(builder, op.count, vector.lanes(op.result))]
        case vector.ConstantMask():
            flags = bytes(lane < op.counts[0] for lane in range(vector.lanes(op.result)))
            return [builder.emit(arith.Constant(value=Dense(op.result.type, flags)))]
        case vector.Reduction():
            return [_reduction(builder, op, mask)]
        case vector.Transfer():
            return _Transfer(builder, op, mask).expand()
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


def _reduction(builder: Builder, op: vector.Reduction, mask: Value | None) -> Value:
    lanes, identity = op.vector, identity_for(op.combiner, op.result.type)
    if mask and identity:
        idle = builder.emit(arith.Constant(value=Dense(lanes.type, identity.data)))
        lanes = builder.emit(arith.Select(mask, lanes, idle))
    elements = [_lane(builder, lanes, lane) for lane in range(vector.lanes(lanes))]
    return reduce(lambda a, b: builder.emit(op.combiner(a, b)), [*op.initial, *elements])


class _Transfer:
    def __init__(self, builder: Builder, op: vector.Transfer, mask: Value | None) -> None:
        self.builder, self.op = builder, op
        self.type = (op.result if isinstance(op, vector.TransferRead) else op.operands[0]).type
        self.lanes = self.type.static_shape[0]
        masks = [*op.mask, *filter(None, [mask])]
        if op.axis is not None and not op.in_bounds[0].value:
            size = arith.index(builder, measured(builder, size_of(op.array, op.axis)))
            left = builder.emit(arith.SubI(size, op.indices[op.axis]))
            masks.append(_first_lanes(builder, left, self.lanes))
        self.mask = reduce(lambda a, b: builder.emit(arith.AndI(a, b)), masks) if masks else None

    def expand(self) -> Sequence[Value]:
        op, builder = self.op, self.builder
        if not self._lies_side_by_side():
            return (
                self._read_each(op) if isinstance(op, vector.TransferRead) else self._write_each()
            )
        new: Operation
        if not isinstance(op, vector.TransferRead):
            value = op.operands[0]
            new = (
                vector.MaskedStore(op.array, op.indices, self.mask, value)
                if self.mask
                else vector.Store(value, op.array, op.indices)
            )
        elif self.mask:
            padding = builder.emit(vector.Broadcast(op.padding, type=self.type))
            new = vector.MaskedLoad(op.array, op.indices, self.mask, padding)
        else:
            new = vector.Load(op.array, op.indices, type=self.type)
        return builder.insert(new).results

    def _lies_side_by_side(self) -> bool:
        type, element = self.op.array.type, cast(ScalarType, self.type.element)
        is_along_rows = self.op.axis == type.rank - 1 and has_dense_rows(type)
        return bool(self.op.buffers) and is_along_rows and element.fills_its_bytes

    def _read_each(self, op: vector.TransferRead) -> list[Value]:
        kind = memref.Load if op.buffers else tensor.Extract
        elements = [
            self._in_lane(lane, op.padding, lambda at: kind(op.array, at))[0]
            for lane in range(self.lanes)
        ]
        return [self.builder.emit(vector.FromElements(elements))]

    def _write_each(self) -> Sequence[Value]:
        op = self.op
        tensors: Sequence[Value] = [] if op.buffers else [op.array]
        for lane in range(self.lanes):
            element = _lane(self.builder, op.operands[0], lane)
            write = (
                partial(tensor.Insert, element, *tensors)
                if tensors
                else partial(memref.Store, element, op.array)
            )
            tensors = self._in_lane(lane, tensors, write)
        return tensors

    def _in_lane(
        self, lane: int, otherwise: Sequence[Value], access: Callable[[list[Value]], Operation]
    ) -> Sequence[Value]:
        """The results of an access for one lane, or `otherwise` if that is switched off."""
        builder, at = self.builder, list(self.op.indices)
        if (axis := self.op.axis) is not None:
            at[axis] = builder.emit(arith.AddI(at[axis], arith.index(builder, lane)))
        if self.mask is None:
            return builder.insert(access(at)).results
        branch = empty_branch(builder, _lane(builder, self.mask, lane), types_of(otherwise))
        on, off = (Builder(block, builder.location) for block in branch.blocks)
        on.insert(scf.Yield(on.insert(access(at)).results))
        off.insert(scf.Yield(otherwise))
        return branch.results
