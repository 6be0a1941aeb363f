"""What views become in the llvm dialect: arithmetic on sizes, offsets and strides."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.dialects import llvm, memref, runtime
from toyc.ir import Operation, Value
from toyc.ir.types import I64, Shape
from toyc.passes.llvm.frame import (
    Buffer,
    Frame,
    Word,
    flat_types,
    layout_numbers,
    lowering,
    scalar_type,
)


def _view(
    op: Operation, frame: Frame, sizes: Sequence[Word], layout: Callable[[], Sequence[Word]]
) -> Buffer:
    """What the result's type says is used in place of what is computed."""
    type, data = op.result.type, frame.buffers[op.operands[0]].data
    flat_types([type], op.location)
    op.refuse_unless(type.rank == len(sizes), f"is given a buffer of rank {len(sizes)}")

    def known_first(typed: Shape, computed: Sequence[Word]) -> list[Word]:
        return [each if n is None else n for n, each in zip(typed, computed, strict=True)]

    typed = layout_numbers(type)
    return Buffer(
        data, known_first(type.shape, sizes), known_first(typed, layout()) if typed else ()
    )


@lowering(memref.Cast)
def _cast(op: memref.Cast, frame: Frame) -> Buffer:
    """Even a memref of unknown rank keeps its sizes here, as long as it stays in its function."""
    source = frame.buffers[op.source]
    if not op.result.type.ranked:
        return source
    return _view(op, frame, source.sizes, lambda: frame.layout_of(source))


@lowering(runtime.AsBytes)
def _as_bytes(op: runtime.AsBytes, frame: Frame) -> Buffer:
    return frame.buffers[op.source]


@lowering(memref.ReinterpretCast)
def _reinterpret_cast(op: memref.ReinterpretCast, frame: Frame) -> Buffer:
    sizes = list(map(frame.integer, op.all_sizes))
    return _view(op, frame, sizes, lambda: list(map(frame.integer, op.offset_and_strides)))


@lowering(memref.Reshape)
def _reshape(op: memref.Reshape, frame: Frame) -> Buffer:
    listed, element = frame.buffers[op.shape], scalar_type(op.shape.type.element)
    (rank,) = listed.sizes
    if not isinstance(rank, int):
        op.refuse("can only be compiled if the number of sizes is known")
    loads = (
        llvm.Load(frame.offset(listed.data, axis, element), type=element) for axis in range(rank)
    )
    sizes = [frame.resized(frame.emit(each), I64, llvm.SExt, llvm.Trunc) for each in loads]
    return Buffer(frame.buffers[op.source].data, sizes)


@lowering(memref.SubView)
def _subview(op: memref.SubView, frame: Frame) -> Buffer:
    axes = [list(map(frame.integer, each)) for each in op.axes]

    def layout() -> list[Word]:
        old = frame.layout_of(frame.buffers[op.source])
        offset = frame.place_in(old, [at for at, _, _ in axes])
        return [offset, *(frame.multiply(old[1 + axis], axes[axis][2]) for axis in op.kept_axes)]

    return _view(op, frame, [axes[axis][1] for axis in op.kept_axes], layout)


@lowering(memref.CollapseShape)
def _collapse_shape(op: memref.CollapseShape, frame: Frame) -> Buffer:
    source = frame.buffers[op.source]
    sizes = [frame.product(source.sizes[axis] for axis in group) for group in op.groups]

    def layout() -> list[Word]:
        offset, *strides = frame.layout_of(source)
        return [offset, *(stride_of(group, strides) for group in op.groups)]

    def stride_of(group: Sequence[int], strides: Sequence[Word]) -> Word:
        """The stride of a group's last axis whose size is not 1. Any other's means nothing."""
        chosen = strides[group[0]]
        for axis in group[1:]:
            size = source.sizes[axis]
            if isinstance(size, Value):
                is_one = frame.emit(llvm.ICmp(size, frame.i64(1), predicate="eq"))
                chosen = frame.emit(llvm.Select(is_one, *map(frame.i64, (chosen, strides[axis]))))
            elif size != 1:
                chosen = strides[axis]
        return chosen

    return _view(op, frame, sizes, layout)


@lowering(memref.ExpandShape)
def _expand_shape(op: memref.ExpandShape, frame: Frame) -> Buffer:
    sizes = list(map(frame.integer, op.output_shape))

    def layout() -> list[Word]:
        offset, *old = frame.layout_of(frame.buffers[op.source])
        strides = [
            frame.product([stride, *sizes[axis + 1 : group[-1] + 1]])
            for stride, group in zip(old, op.groups, strict=True)
            for axis in group
        ]
        return [offset, *(strides or [1] * len(sizes))]

    return _view(op, frame, sizes, layout)


@lowering(memref.ExtractStridedMetadata)
def _metadata(op: memref.ExtractStridedMetadata, frame: Frame) -> None:
    source = frame.buffers[op.source]
    offset, *strides = frame.layout_of(source)
    frame.bind(op.results, [source.data, *map(frame.i64, [offset, *source.sizes, *strides])])
