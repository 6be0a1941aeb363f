"""Let loops see a buffer of booleans as one of `i8`, so that they can load a vector of them.

    affine.for %i = 0 to 64 {
      %flag = affine.load %mask[%i] : memref<64xi1>

becomes

    %bytes = toy.as_bytes %mask : memref<64xi1>
    affine.for %i = 0 to 64 {
      %byte = affine.load %bytes[%i] : memref<64xi8>
      %flag = arith.cmpi ne, %byte, %zero : i8

An `i1` takes a byte of a buffer, but only a bit of a vector, so `vector.load` would read eight from
each byte. It leaves a buffer that the nest makes, or one on the stack, which a thread may have to
copy for itself.
"""

from __future__ import annotations

from toyc.dialects import affine, arith, memref, runtime
from toyc.ir import Builder, Module, Value
from toyc.ir.affine_expr import AffineMap
from toyc.ir.strides import layout_of
from toyc.ir.types import I1, I8
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        views: dict[Value, Value] = {}
        for access in root.find(affine.Access):
            buffer = access.buffer
            if buffer.type.element == I1 and _can_be_viewed_before(root, buffer):
                if buffer not in views:
                    views[buffer] = Builder.before(root).emit(runtime.AsBytes(buffer))
                _access_a_byte(access, views[buffer])


def _can_be_viewed_before(root: affine.For, buffer: Value) -> bool:
    is_scratch = buffer.defined_by(memref.Alloca) or buffer.block.parent_op in root.walk()
    return not (is_scratch or isinstance(layout_of(buffer.type), AffineMap))


def _access_a_byte(access: affine.Access, bytes: Value) -> None:
    builder = Builder.before(access)
    if isinstance(access, affine.Store):
        byte = builder.emit(arith.ExtUI(access.value, type=I8))
        builder.insert(affine.Store.at(byte, bytes, access.subscripts))
        access.erase()
    else:
        byte = builder.emit(affine.Load.at(bytes, access.subscripts))
        zero = arith.constant(builder, 0, I8)
        access.replace_with(builder.emit(arith.CmpI(byte, zero, predicate="ne")))
