"""The two operations of `tensor` that are index maps, and so fuse as toy operations do."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects.common import A_TENSOR, AN_INDEX
from toyc.dialects.reshaping import WINDOW, Window
from toyc.dialects.structured import Index, Reader, Size, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.ir.core import Value
from toyc.ir.fields import Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.types import Type


class Slice(Window, ToyOp):
    """A window on a tensor, whose elements may have any type."""

    def infer(self) -> Type:
        return self.result.type

    def verify_result(self) -> None:
        self.require(self.result.type == self.infer(), "must give the type of its destination")

    def in_whole(self, at: Index, read: Reader) -> Index:
        """Where an element of the window lies."""
        moved = dict(zip(self.kept_axes, at, strict=True))

        def number(item: int | Value) -> int | Value:
            return item if isinstance(item, int) else read(item, ())

        return tuple(
            [
                read.scaled(moved.get(axis, 0), number(step), number(offset))
                for axis, (offset, _, step) in enumerate(self.axes)
            ]
        )


class ExtractSlice(Slice, name="tensor.extract_slice", only_moves=True):
    syntax = f" $source{WINDOW} : type($source) to type(results)"
    source = Operand(A_TENSOR)
    offsets = Operands(AN_INDEX)
    lengths = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        given = iter(operands[1 + len(self.offsets) :])
        sizes: list[Size] = [next(given)[0] if n is None else n for n in self.result.type.shape]
        return tuple(sizes)

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.source, self.in_whole(at, read))


class InsertSlice(Slice, DestinationStyle, name="tensor.insert_slice"):
    """A new tensor, which differs from `destination` in one window. Its loops run over that."""

    syntax = f" $source into $destination{WINDOW} : type($source) into type($destination)"
    source = Operand(A_TENSOR)
    destination = Operand(A_TENSOR)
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

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[1]

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.source, at)

    def position(self, at: Index, read: Reader) -> Index:
        return self.in_whole(at, read)
