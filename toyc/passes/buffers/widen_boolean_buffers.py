"""Keep booleans in buffers of `i8`, so that a vector of them can be loaded at once.

    %flag = affine.load %mask[%i] : memref<64xi1>

becomes

    %byte = affine.load %mask[%i] : memref<64xi8>
    %flag = arith.trunci %byte : i8 to i1

An `i1` takes a byte of a buffer either way, so no memory changes. But it takes only a bit of a
vector, and so `vector.load` would read eight from each byte. It must not fire on a module that does
anything with such a buffer but allocate it, view it, copy it, pass it on and access single elements.
"""

from __future__ import annotations

from typing import cast

from toyc.context import Context
from toyc.dialects import affine, arith, memref
from toyc.ir.attributes import Dense
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, types_of
from toyc.ir.interfaces import ViewLike
from toyc.ir.strides import layout_of
from toyc.ir.types import I1, I8, MemRefType, Type
from toyc.transforms.type_conversion import convert_types

_LOADS, _STORES = (affine.Load, memref.Load), (affine.Store, memref.Store)
_INDIFFERENT = (
    memref.Allocation,
    memref.Dealloc,
    memref.Copy,
    memref.Dim,
    memref.GetGlobal,
    memref.Address,
    ViewLike,
    arith.Select,
)


def run(module: Module, context: Context) -> None:
    users = [
        op
        for op in module.walk()
        if any(map(_holds_booleans, types_of([*op.operands, *op.results])))
    ]
    if users and all(
        op.structural or isinstance(op, _LOADS + _STORES + _INDIFFERENT) for op in users
    ):
        convert_types(module, _Widening())


def _holds_booleans(type: Type) -> bool:
    return type.element is not type and type.element == I1 and isinstance(type, MemRefType)


class _Widening:
    def convert(self, type: Type) -> Type:
        if not _holds_booleans(type):
            return type
        return MemRefType(type.shape if type.ranked else None, I8, layout_of(type))

    def rewrite(self, op: Operation) -> None:
        convert_types(op, self)
        for result in op.results:
            result.set_type(self.convert(result.type))
        if isinstance(op, memref.Global) and _holds_booleans(op.buffer_type):
            op.buffer_type = cast(MemRefType, self.convert(op.buffer_type))
            if isinstance(value := op.initial_value, Dense):
                op.initial_value = Dense(value.type.with_element(I8), value.data, value.resource)
        elif isinstance(op, _STORES) and op.value.type != op.buffer.type.element:
            op.set_operand(0, Builder.before(op).emit(arith.ExtUI(op.value, type=I8)))
        elif isinstance(op, _LOADS) and op.result.type != op.buffer.type.element:
            users = list(op.result.users)
            op.result.set_type(I8)
            op.result.replace_with(Builder.after(op).emit(arith.TruncI(op.result, type=I1)), users)
