"""Views: the same memory under other sizes, strides or types. None moves an element."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from toyc.dialects import common, reshaping
from toyc.dialects.common import A_MEMREF, AN_INDEX, Mixed, separate
from toyc.dialects.reshaping import WINDOW, Window
from toyc.ir import Operation, Value, types_of
from toyc.ir.effects import Effects
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import ViewLike
from toyc.ir.strides import Strided, layout_of, row_major, strides_of
from toyc.ir.types import INDEX, MemRefType, Type


def _strides(op: Operation, type: Type) -> Strided:
    return strides_of(type) or op.fail(f"needs a strided layout, which {type} does not have")


def _verify_layout(op: Operation, expected: Strided) -> None:
    """The stride of an axis of size 1 is never used, so any will do."""
    type = op.result.type
    pairs = zip(type.shape, expected.strides, strict=True)
    needed = Strided((None if size == 1 else stride for size, stride in pairs), expected.offset)
    op.require(_strides(op, type).could_be(needed), f"gives the layout {expected}, not {type}")


def _known(item: int | Value) -> int | None:
    return item if isinstance(item, int) else None


def _times(a: int | None, b: int | None) -> int | None:
    return 0 if 0 in (a, b) else None if a is None or b is None else a * b


class Cast(common.Cast, name="memref.cast"):
    source = Operand(A_MEMREF)

    def verify(self) -> None:
        super().verify()
        source, target = self.source.type, self.result.type
        if source.ranked and target.ranked and layout_of(source) != layout_of(target):
            _verify_layout(self, _strides(self, source))


class Reshape(common.Reshape, name="memref.reshape", pure=False):
    """A view whose sizes come from a buffer, so two that look alike need not give the same."""

    source = Operand(A_MEMREF)

    def verify(self) -> None:
        super().verify()
        types = types_of([*self.operands, self.result])
        self.require(not any(map(layout_of, types)), "needs memrefs without a layout")

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.shape])


class ReinterpretCast(ViewLike, name="memref.reinterpret_cast", pure=True, segmented=True):
    """The memory behind `source`, under an offset, sizes and strides that are all new."""

    syntax = (
        " $source to offset: $static_offsets, sizes: $static_sizes, strides: $static_strides"
        " attr-dict : type($source) to type(results)"
    )
    source = Operand(A_MEMREF)
    offsets = Operands(AN_INDEX)
    sizes = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)
    static_offsets = Mixed("offsets")
    static_sizes = Mixed("sizes")
    static_strides = Mixed("strides")

    @staticmethod
    def of(source: Value, sizes: Sequence[int | Value]) -> ReinterpretCast:
        """A row-major view from the start of `source`. Only the first size may be a value."""
        shape = tuple(map(_known, sizes))
        constants, values = separate(sizes)
        return ReinterpretCast(
            source, (), values, (),
            type=MemRefType(shape, source.type.element),
            static_offsets=[0],
            static_sizes=constants,
            static_strides=row_major(shape).strides,
        )  # fmt: skip

    @property
    def all_sizes(self) -> list[int | Value]:
        return Mixed.of(self, "static_sizes")

    @property
    def offset_and_strides(self) -> list[int | Value]:
        return Mixed.of(self, "static_offsets") + Mixed.of(self, "static_strides")

    def verify(self) -> None:
        type = self.result.type
        self.require(isinstance(type, MemRefType) and type.ranked, "must give a ranked memref")
        given = MemRefType(map(_known, self.all_sizes), self.source.type.element)
        self.require(type.could_be(given), "has sizes or elements that differ from its result's")
        fits = len(self.static_offsets) == 1 and len(self.static_strides) == type.rank
        self.require(fits, "needs one offset, and a stride for each axis")
        offset, *strides = map(_known, self.offset_and_strides)
        _verify_layout(self, Strided(strides, offset))


class SubView(Window, ViewLike, name="memref.subview", pure=True):
    """A window on a buffer."""

    syntax = f" $source{WINDOW} : type($source) to type(results)"
    source = Operand(A_MEMREF)
    offsets = Operands(AN_INDEX)
    lengths = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)

    def verify(self) -> None:
        super().verify()
        offsets, steps = ([axis[k] for axis in self.axes] for k in (0, 2))
        layout = layout_of_window(_strides(self, self.source.type), offsets, steps)
        _verify_layout(
            self, Strided(map(layout.strides.__getitem__, self.kept_axes), layout.offset)
        )


def layout_of_window(
    whole: Strided, offsets: Sequence[int | Value], steps: Sequence[int | Value]
) -> Strided:
    parts = [whole.offset, *map(_times, map(_known, offsets), whole.strides)]
    offset = None if None in parts else sum(each or 0 for each in parts)
    return Strided(map(_times, map(_known, steps), whole.strides), offset)


class CollapseShape(reshaping.CollapseShape, name="memref.collapse_shape"):
    source = Operand(A_MEMREF)

    @property
    def innermost_axes(self) -> list[int]:
        """For each group, the axis whose stride it takes: the last that is longer than 1."""
        shape = self.source.type.shape
        return [max(group, key=lambda axis: (shape[axis] != 1, axis)) for group in self.groups]

    def verify(self) -> None:
        super().verify()
        shape, old = self.source.type.shape, _strides(self, self.source.type)
        for group in self.groups:
            for outer, inner in pairwise(axis for axis in group if shape[axis] != 1):
                ends = old.strides[outer], _times(old.strides[inner], shape[inner])
                self.require(None in ends or len(set(ends)) == 1, "cannot join axes across a gap")
        _verify_layout(self, Strided(map(old.strides.__getitem__, self.innermost_axes), old.offset))


class ExpandShape(reshaping.ExpandShape, name="memref.expand_shape"):
    source = Operand(A_MEMREF)

    def verify(self) -> None:
        super().verify()
        shape, old = self.result.type.shape, _strides(self, self.source.type)
        strides = [
            _times(stride, each)
            for stride, group in zip(old.strides, self.groups, strict=True)
            for each in row_major(shape[group[0] : group[-1] + 1]).strides
        ]
        _verify_layout(self, Strided(strides or [1] * len(shape), old.offset))


class ExtractStridedMetadata(
    ViewLike, name="memref.extract_strided_metadata", pure=True, result_count=None
):
    """The memory behind a buffer, as one of rank 0, and then its offset, sizes and strides."""

    syntax = " $source : type($source) -> type(results) attr-dict"
    source = Operand(A_MEMREF)

    @staticmethod
    def types_for(source: Type) -> tuple[Type, ...]:
        return MemRefType([], source.element), *[INDEX] * (1 + 2 * source.rank)

    def verify(self) -> None:
        source = self.source.type
        _strides(self, source)
        fits = source.ranked and types_of(self.results) == self.types_for(source)
        self.require(fits, "must give a memref of rank 0, an offset, the sizes and the strides")
