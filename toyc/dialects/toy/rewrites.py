"""The rewrites that `canonicalize` applies to the toy dialect. None of them does arithmetic."""

from __future__ import annotations

from toyc.dialects.toy.groups import Fused
from toyc.dialects.toy.shaping import Constant, Reshape, Transpose, cast_to
from toyc.dialects.toy.sizing import Zeros
from toyc.dialects.toy.structs import Struct, StructAccess, StructConstant
from toyc.ir.attributes import Array, Dense
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.registry import rewrite


@rewrite(Transpose)
def cancel_transposes(outer: Transpose) -> Value | None:
    """transpose(transpose(x)) -> x"""
    inner = outer.input.defined_by(Transpose)
    if inner is None or inner.axes or outer.axes:
        return None
    return inner.input if inner.input.type == outer.result.type else None


@rewrite(Reshape)
def drop_idle_reshape(reshape: Reshape) -> Value | None:
    """reshape(x : T) to T -> x"""
    return reshape.input if reshape.input.type == reshape.result.type else None


@rewrite(Reshape)
def reshape_constant(reshape: Reshape) -> Value | None:
    """reshape(constant) -> constant, if the counts agree. A fill becomes a splat."""
    constant = reshape.input.defined_by(Constant)
    if constant is None or reshape.effects.can_fail or not reshape.result.type.rank:
        return None
    value = Dense(reshape.result.type, constant.value.data)
    return Builder.before(reshape).emit(Constant(value=value, mask=constant.mask))


@rewrite(Reshape)
def merge_reshapes(outer: Reshape) -> Value | None:
    """reshape(reshape(x)) -> reshape(x), if neither can be an error and the outer is no fill."""
    inner = outer.input.defined_by(Reshape)
    if inner is None or inner.effects.can_fail or outer.effects.can_fail or outer.needs_loops:
        return None
    merged = Reshape(inner.input, type=outer.result.type, checked=inner.checked)
    return Builder.before(outer).emit(merged)


@rewrite(Zeros)
def zeros_of_known_shape(zeros: Zeros) -> Value | None:
    """zeros(2, 3) -> a splat"""
    if (
        zeros.result.type.count is None
        or not zeros.result.type.rank
        or isinstance(zeros.parent_op, Fused)
    ):
        return None
    return Builder.before(zeros).emit(Constant(value=Dense(zeros.result.type, bytes(8))))


@rewrite(StructAccess)
def access_known_struct(access: StructAccess) -> Value | None:
    """{a, b}[1] -> b"""
    builder, type = Builder.before(access), access.result.type
    if struct := access.input.defined_by(Struct):
        return cast_to(builder, struct.values[access.index], type)
    if constant := access.input.defined_by(StructConstant):
        field = constant.value.items[access.index]
        if isinstance(field, Array):
            return builder.emit(StructConstant(value=field, type=type))
        return cast_to(builder, builder.emit(Constant(value=field)), type)
    return None
