"""Writes out the loops that an operation of linalg stands for, in its own order."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, linalg, memref, scf, tensor
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import MemRefType, ScalarType
from toyc.passes.common import build
from toyc.passes.common.preconditions.extents import checked_extents


def to_loops(op: linalg.Linalg) -> None:
    """On tensors the loops carry the outputs, and insert an element at each step."""
    extents = checked_extents(op)
    moving = [loop for loop, extent in enumerate(extents) if extent != 1]

    def step(builder: Builder, at: list[Value], tensors: Sequence[Value]) -> list[Value]:
        variables = dict(zip(moving, at, strict=True))
        position = [AffineExpr.of(variables.get(loop, 0)) for loop in range(len(extents))]
        for index in [each for each in op.body if isinstance(each, linalg.Index)]:
            index.replace_with(build.index(builder, position[index.loop]))
        subscripts = [
            [arith.index(builder, build.computed(builder, each)) for each in map(position)]
            for map in op.maps
        ]
        arrays = [*op.inputs, *(tensors or op.outputs)]
        elements = [
            _read(builder, array, indices) if element.users else element
            for array, indices, element in zip(arrays, subscripts, op.body.arguments, strict=True)
        ]
        yielded, outputs = scf.inlined(builder, op.body, elements), len(op.outputs)
        kind = tensor.Insert if tensors else memref.Store
        stores = zip(yielded, arrays[-outputs:], subscripts[-outputs:], strict=True)
        return [result for each in stores for result in builder.insert(kind(*each)).results]

    bounds = [(0, extents[loop], 1) for loop in moving]
    op.replace_with(*scf.nest(Builder.before(op), bounds, op.outputs[: len(op.results)], step))


def _read(builder: Builder, operand: Value, indices: list[Value]) -> Value:
    if isinstance(operand.type, ScalarType):
        return operand
    kind = memref.Load if isinstance(operand.type, MemRefType) else tensor.Extract
    return builder.emit(kind(operand, indices))
