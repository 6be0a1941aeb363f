"""What tensors and memrefs have in common where they are cut or regrouped: windows and reshapes."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING, Any, Self, cast

from toyc.dialects import common
from toyc.dialects.common import AN_INDEX, Mixed, separate
from toyc.ir import Operation, Value
from toyc.ir.attributes import Array, Number
from toyc.ir.fields import Operands
from toyc.ir.properties import Property
from toyc.ir.types import I64, Attribute, Type

if TYPE_CHECKING:
    from toyc.ir.text.printer import Printer

WINDOW = "$static_offsets $static_sizes $static_strides attr-dict"

WindowAxis = tuple[int | Value, int | Value, int | Value]
"""An offset, a length and a stride."""


class Window(Operation, segmented=True):
    """Some evenly spaced elements along each axis. Its own type may leave out axes of size 1."""

    if TYPE_CHECKING:
        offsets: Operands
        lengths: Operands
        strides: Operands
    static_offsets = Mixed("offsets")
    static_sizes = Mixed("lengths")
    static_strides = Mixed("strides")

    @classmethod
    def of(
        cls,
        arrays: Sequence[Value],
        offsets: Sequence[int | Value],
        lengths: Sequence[int | Value],
        type: Type | None = None,
        steps: Sequence[int] = (),
    ) -> Self:
        (known_offsets, offsets_), (known_lengths, lengths_) = separate(offsets), separate(lengths)
        return cls(
            *arrays, offsets_, lengths_, (),
            type=type,
            static_offsets=known_offsets,
            static_sizes=known_lengths,
            static_strides=steps or [1] * len(offsets),
        )  # fmt: skip

    @property
    def whole(self) -> Value:
        return self.operands[0]

    @property
    def window(self) -> Value:
        return self.result

    @property
    def axes(self) -> list[WindowAxis]:
        """The offset, the length and the step along each axis of the whole."""
        lists = (Mixed.of(self, f"static_{each}") for each in ("offsets", "sizes", "strides"))
        return list(zip(*lists, strict=True))

    def set_offsets(self, offsets: Sequence[int | Value]) -> None:
        known, values = separate(offsets)
        arrays = self.operands[
            : len(self.operands) - len(self.offsets + self.lengths + self.strides)
        ]
        self.regroup(*([each] for each in arrays), values, self.lengths, self.strides)
        self.static_offsets = known

    @property
    def kept_axes(self) -> list[int]:
        """The axes of the whole that the window's type has, as far as the two fit."""
        kept: list[int] = []
        shape = self.window.type.shape
        for axis, length in enumerate(Mixed.of(self, "static_sizes")):
            size = length if isinstance(length, int) else None
            if len(kept) < len(shape) and shape[len(kept)] == size:
                kept.append(axis)
            elif length != 1:
                self.fail("has sizes that do not match the type of its slice")
        return kept

    def verify(self) -> None:
        whole, window = self.whole.type, self.window.type
        lists = self.static_offsets, self.static_sizes, self.static_strides
        fits = type(whole) is type(window) and whole.ranked and window.ranked
        fits = fits and set(map(len, lists)) == {whole.rank}
        self.require(fits and len(self.kept_axes) == window.rank, "needs a window of its rank")
        common.verify_element(self, self.whole, window.element)
        self.require(0 not in self.static_strides, "needs strides other than 0")
        for axis, ((at, length, step), size) in enumerate(zip(self.axes, whole.shape, strict=True)):
            if isinstance(at, int) and size is not None:
                is_known = isinstance(length, int) and isinstance(step, int)
                reach = cast(int, step) * max(cast(int, length) - 1, 0) if is_known else 0
                is_inside = at in range(size) and at + reach in range(size)
                self.require(is_inside, f"has a window out of range on axis {axis}")


class _Groups(Property[Sequence[Sequence[int]]]):
    """`[[0, 1], [2]]`"""

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Array) and all(
            isinstance(group, Array)
            and all(isinstance(axis, Number) and axis.type == I64 for axis in group.items)
            for group in attribute.items
        )

    def wrap(self, value: Sequence[Sequence[int]]) -> Attribute:
        return Array(Array(map(Number, group)) for group in value)

    def unwrap(self, attribute: Any) -> Sequence[Sequence[int]]:
        return [[axis.value for axis in group.items] for group in attribute.items]

    def print(self, op: Operation, printer: Printer) -> str:
        return str(self.__get__(op, type(op)))


class Reassociation(common.View):
    """Each axis of one type stands for a group of adjacent axes of the other."""

    groups = _Groups().called("reassociation")

    def verify_groups(self, collapsed: Type, expanded: Type) -> None:
        listed = [axis for group in self.groups for axis in group]
        fits = collapsed.ranked and expanded.ranked and len(self.groups) == collapsed.rank
        fits = fits and all(self.groups) and listed == list(range(expanded.rank))
        is_one_element = collapsed.count == expanded.count == 1 and not self.groups
        self.require(
            fits or (is_one_element and not collapsed.rank),
            "needs each axis in one group, in order",
        )
        for size, group in zip(collapsed.shape, self.groups, strict=True):
            parts = [expanded.shape[axis] for axis in group]
            whole = None if None in parts else prod(part or 0 for part in parts)
            self.require(size == whole, f"cannot regroup {expanded} as {collapsed}")


class CollapseShape(Reassociation):
    """Joins each group of axes into one."""

    syntax = " $source $groups attr-dict : type($source) into type(results)"

    def verify(self) -> None:
        super().verify()
        self.verify_groups(self.result.type, self.source.type)


class ExpandShape(Reassociation):
    """Splits each axis into a group."""

    syntax = (
        " $source $groups output_shape $static_output_shape"
        " attr-dict : type($source) into type(results)"
    )
    sizes = Operands(AN_INDEX)
    static_output_shape = Mixed("sizes")

    @property
    def output_shape(self) -> list[int | Value]:
        return Mixed.of(self, "static_output_shape")

    def verify(self) -> None:
        super().verify()
        self.verify_groups(self.source.type, self.result.type)
        given, shape = self.output_shape, self.result.type.shape
        fits = len(given) == len(shape) and all(
            size in (None, each) for size, each in zip(shape, given, strict=True)
        )
        self.require(fits, "has an output shape that differs from its result's")
