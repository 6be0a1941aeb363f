"""The two operations of `tensor` that are index maps, and so fuse as toy operations do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from toyc.dialects.common import AN_INDEX, Mixed, separate
from toyc.dialects.structured import Index, Reader, Size, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Value
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.types import TensorType, Type

_WINDOW = "$static_offsets $static_sizes $static_strides attr-dict"


class Slice(ToyOp, segmented=True):
    """A window on a tensor. Its own type may leave out axes of size 1. Strides are constants."""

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
        tensors: Sequence[Value],
        offsets: Index,
        lengths: Index,
        type: Type,
        steps: Sequence[int] = (),
    ) -> Self:
        (known_offsets, offsets_), (known_lengths, lengths_) = separate(offsets), separate(lengths)
        return cls(
            *tensors, offsets_, lengths_, (),
            type=type,
            static_offsets=known_offsets,
            static_sizes=known_lengths,
            static_strides=steps or [1] * len(offsets),
        )  # fmt: skip

    @property
    def whole(self) -> Value:
        raise NotImplementedError

    @property
    def window(self) -> Value:
        raise NotImplementedError

    def infer(self) -> Type:
        return self.result.type

    def _kept_axes(self) -> list[int]:
        """The axes of the whole that the window's type has, as far as the two fit."""
        kept: list[int] = []
        shape = self.window.type.shape
        for axis, length in enumerate(Mixed.of(self, "static_sizes")):
            if shape[len(kept) : len(kept) + 1] == (length if isinstance(length, int) else None,):
                kept.append(axis)
            elif length != 1:
                self.fail("has sizes that do not match the type of its slice")
        return kept

    def verify(self) -> None:
        whole, window, rank = self.whole.type, self.window.type, len(self.static_offsets)
        are_ranked = all(isinstance(each, TensorType) and each.ranked for each in (whole, window))
        fits = are_ranked and whole.rank == rank == len(self.static_sizes)
        self.require(fits and len(self._kept_axes()) == window.rank, "needs a window of its rank")
        steps = self.static_strides
        is_supported = len(steps) == rank and not self.strides and 0 not in steps
        self.require(is_supported, "is supported only with constant strides other than 0")
        offsets, lengths = Mixed.of(self, "static_offsets"), Mixed.of(self, "static_sizes")
        for axis, (at, length, size) in enumerate(zip(offsets, lengths, whole.shape, strict=True)):
            if isinstance(at, int) and size is not None:
                last = at + steps[axis] * (max(length - 1, 0) if isinstance(length, int) else 0)
                is_inside = at in range(size) and last in range(size)
                self.require(is_inside, f"has a window out of range on axis {axis}")

    @property
    def axes(self) -> list[tuple[int | Value, int | Value, int]]:
        """The offset, length and stride of the window along each axis of the whole."""
        offsets, lengths = Mixed.of(self, "static_offsets"), Mixed.of(self, "static_sizes")
        return list(zip(offsets, lengths, self.static_strides, strict=True))

    def in_whole(self, at: Index, read: Reader) -> Index:
        """Where an element of the window lies."""
        moved = dict(zip(self._kept_axes(), at, strict=True))
        offsets = (
            n if isinstance(n, int) else read(n, ()) for n in Mixed.of(self, "static_offsets")
        )
        return tuple(
            [read.scaled(moved.get(k, 0), self.static_strides[k], n) for k, n in enumerate(offsets)]
        )


class ExtractSlice(Slice, name="tensor.extract_slice", only_moves=True):
    syntax = f" $source{_WINDOW} : type($source) to type(results)"
    source = Operand(A_TOY_TENSOR)
    offsets = Operands(AN_INDEX)
    lengths = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)

    @property
    def whole(self) -> Value:
        return self.source

    @property
    def window(self) -> Value:
        return self.result

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        given = iter(operands[1 + len(self.offsets) :])
        sizes: list[Size] = [next(given)[0] if n is None else n for n in self.result.type.shape]
        return tuple(sizes)

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.source, self.in_whole(at, read))


class InsertSlice(Slice, DestinationStyle, name="tensor.insert_slice"):
    """A new tensor, which differs from `destination` in one window. Its loops run over that."""

    syntax = f" $source into $destination{_WINDOW} : type($source) into type($destination)"
    source = Operand(A_TOY_TENSOR)
    destination = Operand(A_TOY_TENSOR)
    offsets = Operands(AN_INDEX)
    lengths = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)

    @property
    def whole(self) -> Value:
        return self.destination

    @property
    def window(self) -> Value:
        return self.source

    @property
    def destination_position(self) -> int:
        return 1

    @property
    def domain(self) -> Value:
        return self.source

    def infer(self) -> Type:
        return self.destination.type

    def verify(self) -> None:
        super().verify()
        self.require(self.result.type == self.infer(), "must give the type of its destination")

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[1]

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.source, at)

    def position(self, at: Index, read: Reader) -> Index:
        return self.in_whole(at, read)
