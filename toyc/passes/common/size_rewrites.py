"""The rewrites that `canonicalize` applies to sizes and elements."""

from __future__ import annotations

from toyc.dialects import arith, common, compute, fusion, memref, tensor
from toyc.ir import Builder, Value
from toyc.ir.dominance import Dominance
from toyc.ir.registry import rewrite
from toyc.ir.types import INDEX


@rewrite(common.Dim)
def dim_in_the_type(dim: common.Dim) -> Value | None:
    """dim(x : tensor<3x?xf64>, 0) -> 3"""
    axis, sizes = arith.known_integer(dim.axis), dim.source.type.shape
    size = sizes[axis] if axis is not None and 0 <= axis < len(sizes) else None
    return None if size is None else arith.constant(Builder.before(dim), size, INDEX)


@rewrite(common.Dim)
def dim_of_cast(dim: common.Dim) -> Value | None:
    """dim(cast(x), k) -> dim(x, k)"""
    cast = dim.source.defined_by(common.Cast)
    if cast is None or cast.source.type.count == 1:  # Rank 0 has no axis to ask for.
        return None
    return Builder.before(dim).emit(type(dim)(cast.source, dim.axis))


@rewrite(common.Dim)
def dim_of_new_array(dim: common.Dim) -> Value | None:
    """dim(alloc(n), 0) -> n, and the same for `tensor.empty`, a formula and a group."""
    maker, axis = dim.source.owner, arith.known_integer(dim.axis)
    if not isinstance(maker, (memref.Allocation, tensor.Empty, fusion.Fused, compute.Compute)):
        return None
    sizes = maker.unknown_sizes if isinstance(maker, compute.Compute) else maker.sizes
    unknown = [(result, each) for result in maker.results for each in result.type.unknown_axes]
    return None if axis is None else dict(zip(unknown, sizes, strict=True)).get((dim.source, axis))


@rewrite(tensor.Dim)
def dim_of_tensor_reshape(dim: tensor.Dim) -> Value | None:
    """dim(reshape(x, sizes), k) -> sizes[k]

    A tensor never changes, so the size can be read where it is asked for, even inside a loop.
    """
    reshape = dim.source.defined_by(tensor.Reshape)
    if reshape is None:
        return None
    builder = Builder.before(dim)
    return _as_index(builder, builder.emit(tensor.Extract(reshape.shape, dim.axis)))


@rewrite(memref.Dim)
def dim_of_memref_reshape(dim: memref.Dim) -> Value | None:
    """dim(reshape(x, sizes), k) -> sizes[k], if k is known by the time of the reshape.

    A later store may change the sizes, so the only safe place for the load is right after it.
    """
    reshape, known = dim.source.defined_by(memref.Reshape), arith.known_integer(dim.axis)
    if reshape is None or (known is None and not Dominance().dominates(dim.axis, reshape)):
        return None
    builder = Builder(reshape.block, dim.location, reshape.next)
    axis = dim.axis if known is None else arith.index(builder, known)
    return _as_index(builder, builder.emit(memref.Load(reshape.shape, axis)))


def _as_index(builder: Builder, size: Value) -> Value:
    return size if size.type == INDEX else builder.emit(arith.IndexCast(size, type=INDEX))


@rewrite(tensor.Extract)
def extract_from_elements(extract: tensor.Extract) -> Value | None:
    """extract(from_elements(a, b), 1) -> b"""
    source = extract.source.defined_by(tensor.FromElements)
    if source is None:
        return None
    position = 0
    for size, index in zip(source.result.type.static_shape, extract.indices, strict=True):
        known = arith.known_integer(index)
        if known is None or not 0 <= known < size:
            return None
        position = position * size + known
    return source.elements[position]


@rewrite(common.Cast)
def cast_to_the_same_type(cast: common.Cast) -> Value | None:
    """cast(x : T) to T -> x"""
    return cast.source if cast.source.type == cast.result.type else None
