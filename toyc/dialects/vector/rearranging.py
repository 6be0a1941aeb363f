"""Operations that only move a vector's elements about. `vector-unroll-to-rows` spells them out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import common
from toyc.dialects.common import A_VECTOR
from toyc.ir import Operation, types_of
from toyc.ir.attributes import Number
from toyc.ir.fields import Implied, Operand
from toyc.ir.properties import Ints, ListOf
from toyc.ir.types import INDEX, ScalarType, Type, VectorType

_CAST = " $source attr-dict : type($source) to type(results)"


class Rearranging(Operation, pure=True):
    source = Operand(A_VECTOR)


class Transpose(Rearranging, name="vector.transpose"):
    """Axis `k` of the result is axis `permutation[k]` of the source."""

    syntax = " $source, $permutation attr-dict : type($source) to type(results)"
    permutation = Ints()

    def infer(self) -> Type:
        type = self.source.type
        return VectorType((type.shape[axis] for axis in self.permutation), type.element)

    def verify(self) -> None:
        fits = sorted(self.permutation) == list(range(self.source.type.rank))
        self.require(fits, "needs a permutation of its axes")


class ShapeCast(Rearranging, name="vector.shape_cast"):
    """The same elements in the same order, under another shape."""

    syntax = _CAST

    def verify(self) -> None:
        old, new = self.source.type, self.result.type
        fits = A_VECTOR.accepts(new) and (old.count, old.element) == (new.count, new.element)
        self.require(fits, f"cannot turn {old} into {new}")


class BitCast(Rearranging, name="vector.bitcast"):
    """The bits of each row, from the least significant on, cut into elements of another type."""

    syntax = _CAST

    def verify(self) -> None:
        old, new = self.source.type, self.result.type
        fits = A_VECTOR.accepts(new) and (old.rank, old.shape[:-1]) == (new.rank, new.shape[:-1])
        fits = fits and INDEX not in (old.element, new.element) and _bits(old) == _bits(new)
        self.require(fits, f"cannot turn {old} into {new}")


def _bits(type: Type) -> int:
    return (type.count or 0) * cast(ScalarType, type.element).width


def _numbers(listed: Sequence[Number]) -> list[int]:
    return [int(each.value) for each in listed]


class StridedSlice(Rearranging):
    """A block of a vector. In spite of the name, MLIR allows only strides of 1."""

    offsets = ListOf(Number)
    strides = ListOf(Number)

    def corner(self, whole: Type) -> list[int]:
        """Where the block starts along each axis."""
        return _numbers(self.offsets) + [0] * (whole.rank - len(self.offsets))

    def verify_block(self, block: Sequence[int], whole: Type) -> None:
        self.require(set(_numbers(self.strides)) <= {1}, "needs strides of 1")
        axes = zip(self.corner(whole), block, whole.static_shape, strict=False)
        fits = all(0 <= at < at + length <= size for at, length, size in axes)
        fits = fits and len(self.corner(whole)) == len(block) == whole.rank
        self.require(fits, f"needs a block that lies within {whole}")


class ExtractStridedSlice(StridedSlice, name="vector.extract_strided_slice"):
    syntax = _CAST
    sizes = ListOf(Number)

    def infer(self) -> Type:
        type = self.source.type
        return VectorType([*_numbers(self.sizes), *type.shape[len(self.sizes) :]], type.element)

    def verify(self) -> None:
        fits = len(self.offsets) == len(self.sizes) == len(self.strides)
        self.require(fits, "needs as many offsets as sizes and strides")
        self.verify_block(self.infer().static_shape, self.source.type)


class InsertStridedSlice(StridedSlice, name="vector.insert_strided_slice"):
    """A source with fewer axes lies along the last ones of the destination."""

    syntax = " $source, $destination attr-dict : type($source) into type($destination)"
    destination = Operand(A_VECTOR)

    @property
    def block_shape(self) -> tuple[int, ...]:
        missing = self.destination.type.rank - self.source.type.rank
        return (1,) * missing + self.source.type.static_shape

    def infer(self) -> Type:
        return self.destination.type

    def verify(self) -> None:
        whole = self.destination.type
        common.verify_element(self, self.destination, self.source.type.element)
        fits = (len(self.offsets), len(self.strides)) == (whole.rank, self.source.type.rank)
        self.require(
            fits, "needs an offset for each axis of its destination, and its source's strides"
        )
        self.verify_block(self.block_shape, whole)


class Interleave(Rearranging, name="vector.interleave"):
    """Each row takes its lanes from the two vectors in turn."""

    syntax = " $source, $second attr-dict : type($source) -> type(results)"
    second = Operand(A_VECTOR)

    def infer(self) -> Type:
        *rows, lanes = self.source.type.static_shape or (1,)
        return VectorType([*rows, 2 * lanes], self.source.type.element)

    def verify(self) -> None:
        self.require(self.source.type == self.second.type, "needs two vectors of one type")


class ToElements(Rearranging, name="vector.to_elements", result_count=None):
    syntax = " $source attr-dict : type($source)$types"
    types = Implied(
        lambda draft: setattr(draft, "types", _elements_of(draft.operands["source"][0].type))
    )

    def verify(self) -> None:
        fits = types_of(self.results) == _elements_of(self.source.type)
        self.require(fits, "must give each element of its vector")


def _elements_of(type: Type) -> tuple[Type, ...]:
    return (
        (type.element,) * min(type.count or 0, MAX_UNROLLED) if isinstance(type, VectorType) else ()
    )


MAX_UNROLLED = 1 << 16
"""The elements of one vector that is to be compiled."""
