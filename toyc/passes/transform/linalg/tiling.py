"""Tiling of linalg: loops over tiles, around the same operation on slices of its operands.

    %c = linalg.matmul ins(%a, %b) outs(%start)

becomes, with the sizes [8, 0, 0],

    %c = scf.for %i = %c0 to %m step %c8 iter_args(%so_far = %start) {
      %rows = affine.min(8, %m - %i)
      %tile = linalg.matmul ins(%a[%i, 0] [%rows, %k], %b) outs(%so_far[%i, 0] [%rows, %n])
      scf.yield (tensor.insert_slice %tile into %so_far[%i, 0] [%rows, %n])
    }

No analysis is needed, for the maps say it all. Put a tile's first iteration into a map, and it
gives where the operand's slice starts; put in the last, and it gives where that ends. So a tile of
4 rows of a convolution, which reads `i + k` for a `k` below 3, takes 6 rows of its input.

That holds for subscripts that only grow with the loops. An input with any other, such as `i mod 3`,
is read inside the body instead.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, cast

from toyc.dialects import affine, arith, linalg, memref, scf, tensor
from toyc.dialects.forall import Forall, ParallelInsertSlice
from toyc.dialects.fusion import ExtractSlice, InsertSlice
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr, AffineMap, Input, position_of
from toyc.ir.attributes import UNIT
from toyc.ir.strides import Strided, strides_of
from toyc.ir.types import MemRefType, TensorType
from toyc.passes.common import build
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.loops.steps.step import refuse, require
from toyc.passes.tensors.from_mlir.linalg_generalize_named_ops import generalized
from toyc.passes.transform.linalg.extents import extents_of
from toyc.support.diagnostics import count


class Piece(NamedTuple):
    """Some iterations of a loop, or some elements of an axis."""

    offset: AffineExpr
    length: AffineExpr


class Tile(NamedTuple):
    op: linalg.Tileable
    windows: list[tuple[list[int | Value], list[int | Value]]]
    """For each output, the offsets and the lengths of the slice that `op` works on."""


class Tiled(NamedTuple):
    op: linalg.Tileable
    loops: list[Operation]
    is_partition: bool
    """Whether each element of each output belongs to exactly one tile."""


# One tile.


def why_not_cut(op: linalg.Tileable, loops: Collection[int]) -> str | None:
    if isinstance(op, linalg.Softmax) and op.dimension in loops:
        return "each element of a softmax needs its whole row"
    if not all(strides_of(each.type) for each in op.operands if isinstance(each.type, MemRefType)):
        return "a buffer's layout has no strides"
    written = (each for map in op.maps[len(op.inputs) :] for each in map.results)
    if not all(_can_be_sliced(each, loops) for each in written):
        return "a subscript of its output does more than grow with the loops"
    return None


def _is_cut(subscript: AffineExpr, loops: Collection[int]) -> bool:
    return any(position_of(each) in loops for each in subscript.variables())


def _can_be_sliced(subscript: AffineExpr, loops: Collection[int]) -> bool:
    grows = all(isinstance(atom, Input) and factor > 0 for atom, factor in subscript.terms.items())
    return not _is_cut(subscript, loops) or (grows and subscript.constant >= 0)


def tile_of(
    op: linalg.Tileable,
    builder: Builder,
    pieces: Mapping[int, Piece],
    extents: Sequence[AffineExpr],
    outputs: Sequence[Value],
    knowledge: Knowledge,
) -> Tile:
    """A copy of `op` that runs over only a piece of some loops, and starts from `outputs`."""
    tile = builder.insert(op.clone({}))
    tile = _with_sliceable_inputs(tile, pieces)
    builder = Builder.before(tile)
    every = [pieces.get(loop, Piece(AffineExpr(0), n)) for loop, n in enumerate(extents)]
    slices, windows = [], []
    for place, (old, array, map) in enumerate(
        zip(op.operands, [*op.inputs, *outputs], tile.maps, strict=True)
    ):
        is_input = place < len(op.inputs)
        if (
            is_input
            and old.type.count is not None
            and not any(_is_cut(each, pieces) for each in map.results)
        ):
            slices.append(array)
            continue
        sizes = (knowledge.expression(knowledge.size_of(old, k)) for k in range(old.type.rank))
        axes = [
            _piece_of_axis(builder, each, every, size, knowledge)
            if isinstance(each.atom, Input) or _is_cut(each, pieces)
            else Piece(AffineExpr(0), size)
            for each, size in zip(map.results, sizes, strict=True)
        ]
        offsets = [build.computed(builder, each.offset) for each in axes]
        lengths = [build.computed(builder, each.length) for each in axes]
        slices.append(_slice(builder, array, offsets, lengths))
        if not is_input:
            windows.append((offsets, lengths))
    tile.set_operands(slices)
    for result, output in zip(tile.results, tile.outputs, strict=False):
        result.set_type(output.type)
    _shift_indices(
        tile,
        [build.computed(builder, each.offset) for each in every] if tile.find(linalg.Index) else [],
    )
    return Tile(tile, windows)


def _piece_of_axis(
    builder: Builder,
    subscript: AffineExpr,
    loops: list[Piece],
    size: AffineExpr,
    knowledge: Knowledge,
) -> Piece:
    """The subscript keeps its constant, so the slice starts that much before the first element."""
    first = subscript.substituted(lambda loop: loops[position_of(loop)].offset) - subscript.constant
    length = subscript.substituted(lambda loop: loops[position_of(loop)].length - 1) + 1
    lengths = (loops[position_of(loop)].length for loop in subscript.variables())
    if not (subscript.atom or all(knowledge.proves_at_most(1, each) for each in lengths)):
        # A tile with no iterations may lie anywhere, but its slice has to fit all the same.
        length = build.greatest(builder, 0, build.least(builder, length, size - first))
    return Piece(first, length)


def _slice(
    builder: Builder, array: Value, offsets: list[int | Value], lengths: list[int | Value]
) -> Value:
    shape, type = [n if isinstance(n, int) else None for n in lengths], array.type
    if isinstance(type, TensorType):
        return builder.emit(
            ExtractSlice.of([array], offsets, lengths, TensorType(shape, type.element))
        )
    layout = memref.layout_of_window(cast(Strided, strides_of(type)), offsets, [1] * len(shape))
    return builder.emit(
        memref.SubView.of([array], offsets, lengths, MemRefType(shape, type.element, layout))
    )


def _shift_indices(op: Operation, offsets: list[int | Value]) -> None:
    """`linalg.index` now counts from the tile's start."""
    for index in [each for block in op.blocks for each in block if isinstance(each, linalg.Index)]:
        users = list(index.result.users)
        shifted = build.added(Builder.after(index), index.result, offsets[index.loop])
        if shifted is not index.result:
            index.result.replace_with(cast(Value, shifted), users)


def _with_sliceable_inputs(op: linalg.Tileable, loops: Collection[int]) -> linalg.Tileable:
    if all(_can_be_sliced(each, loops) for map in op.maps for each in map.results):
        return op
    generic, maps = generalized(cast(linalg.Linalg, op)), []
    builder = Builder(generic.body, generic.location, generic.body.first)
    position = [
        AffineExpr.of(builder.emit(linalg.Index(loop=k))) for k in range(len(generic.iterators))
    ]
    for array, map, element in zip(
        generic.operands, generic.maps, generic.body.arguments, strict=True
    ):
        kept = [each if _can_be_sliced(each, loops) else 0 for each in map.results]
        maps.append(AffineMap(map.dimensions, 0, kept))
        if maps[-1] != map:
            at = [arith.index(builder, build.computed(builder, each)) for each in map(position)]
            kind = tensor.Extract if generic.results else memref.Load
            element.replace_with(builder.emit(kind(array, at)))
    generic.indexing_maps = maps
    return generic


# Loops over tiles.


def _cut_loops(op: linalg.Tileable, numbers: Sequence[int]) -> dict[int, int]:
    loops = len(op.iterators)
    require(
        len(numbers) <= loops, f"it has {count(loops, 'loop')}, but {len(numbers)} sizes are given"
    )
    cut = {loop: number for loop, number in enumerate(numbers) if number}
    if reason := why_not_cut(op, cut):
        refuse(reason)
    return cut


def _length_at(
    builder: Builder, offset: AffineExpr, size: AffineExpr, extent: AffineExpr
) -> AffineExpr:
    """The last tile is shorter, unless the size divides the extent."""
    if size.known and extent.known and extent.known <= size.known:
        return extent
    if size.known and extent % size == 0:
        return size
    return build.least(builder, size, extent - offset)


def _finish(op: linalg.Tileable, tile: Tile, loops: list[Operation], cut: Collection[int]) -> Tiled:
    for loop in loops:
        loop.attributes[affine.SCHEDULED] = UNIT
    subscripts = [[each.atom for each in map.results] for map in op.maps[len(op.inputs) :]]
    is_partition = all(
        all(isinstance(atom, Input) for atom in atoms)
        and len(set(atoms)) == len(atoms)
        and {*map(Input, cut)} <= set(atoms)
        for atoms in subscripts
    )
    op.replace_with(*loops[0].results)
    return Tiled(tile.op, loops, is_partition)


def tile_using_for(
    op: linalg.Tileable, sizes: Sequence[int], interchange: Sequence[int], knowledge: Knowledge
) -> Tiled:
    cut = _cut_loops(op, sizes)
    order = [*interchange, *range(len(interchange), len(op.iterators))]
    require(
        sorted(order) == list(range(len(op.iterators))),
        f"{list(interchange)} is no order of its loops",
    )
    order = [loop for loop in order if loop in cut]
    if not order:
        return Tiled(op, [], is_partition=False)
    extents, builder = extents_of(op, knowledge), Builder.before(op)
    tiles, loops = list[Tile](), list[Operation]()

    def body(inside: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        pieces = {
            loop: Piece(offset, _length_at(inside, offset, AffineExpr(cut[loop]), extents[loop]))
            for loop, offset in zip(order, map(AffineExpr.of, at), strict=True)
        }
        tiles.append(tile := tile_of(op, inside, pieces, extents, carried or op.outputs, knowledge))
        loops.extend(cast(Operation, each.definer) for each in at)
        parts = zip(tile.op.results, carried, tile.windows, strict=False)
        return [
            inside.emit(InsertSlice.of([part, whole], *window, whole.type))
            for part, whole, window in parts
        ]

    bounds = [(0, build.computed(builder, extents[loop]), cut[loop]) for loop in order]
    scf.nest(builder, bounds, op.outputs[: len(op.results)], body)
    return _finish(op, tiles[0], loops, cut)


def tile_using_forall(
    op: linalg.Tileable, numbers: Sequence[int], are_threads: bool, knowledge: Knowledge
) -> Tiled:
    """The numbers are the tiles' sizes, or else how many tiles there are along each loop."""
    cut = _cut_loops(op, numbers)
    if not cut:
        return Tiled(op, [], is_partition=False)
    extents, builder = extents_of(op, knowledge), Builder.before(op)
    quotients = {loop: build.computed(builder, extents[loop].ceildiv(n)) for loop, n in cut.items()}
    counts, sizes = (cut, quotients) if are_threads else (quotients, cut)
    loop = builder.insert(Forall.counting_to(list(counts.values()), op.outputs[: len(op.results)]))
    end, pieces = loop.body.terminator, {}
    end.location = op.location
    inside = Builder.before(end)
    for k, variable in zip(cut, loop.variables, strict=True):
        size = AffineExpr.of(sizes[k])
        offset = AffineExpr.of(build.computed(inside, AffineExpr.of(variable) * size))
        if are_threads and size * cut[k] != extents[k]:  # The last threads may get nothing.
            pieces[k] = Piece(
                offset, build.greatest(inside, 0, build.least(inside, size, extents[k] - offset))
            )
        else:
            pieces[k] = Piece(offset, _length_at(inside, offset, size, extents[k]))
    tile = tile_of(op, inside, pieces, extents, loop.shared or op.outputs, knowledge)
    for part, whole, window in zip(tile.op.results, loop.shared, tile.windows, strict=False):
        Builder(end.blocks[0], op.location).insert(ParallelInsertSlice.of([part, whole], *window))
    return _finish(op, tile, [loop], cut)
