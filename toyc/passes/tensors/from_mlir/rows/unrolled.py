"""A vector of any shape, as the numbers and the vectors of one axis that are asked of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from toyc.dialects import arith, vector
from toyc.ir import Builder, Value
from toyc.ir.attributes import Dense
from toyc.ir.types import Type, VectorType

Place = tuple[int | None, ...]
"""A position along each axis names an element. With `None` for one of them, it names a *line*: the
elements along that axis. A *row* is a line along the last axis."""

Rule = Callable[[Place], Value | None]
"""Builds the part at a place. It must manage either elements or rows, and may decline the rest."""


class Unrolled:
    """Each part is built when it is first asked for. A number is a vector with no axes."""

    def __init__(self, builder: Builder, type: Type, rule: Rule) -> None:
        self.builder, self.type, self.rule = builder, type, rule
        self.shape = type.static_shape
        self.depth = 0
        """How many rules may call each other for one of its parts."""
        self._parts: dict[Place, Value] = {}

    @staticmethod
    def of_rows(builder: Builder, type: Type, rows: Sequence[Value]) -> Unrolled:
        return Unrolled(builder, type, dict(zip(rows_of(type), rows, strict=True)).get)

    @staticmethod
    def of_constant(builder: Builder, value: Dense) -> Unrolled:
        shape = value.type.static_shape

        def part(at: Place) -> Value:
            numbers = [value[flat_position(each, shape)] for each in elements_of(at, shape)]
            if None not in at:
                return builder.emit(arith.Constant(value=numbers[0]))
            line = Dense(type_at(value.type, at), b"".join(each.data for each in numbers))
            return builder.emit(arith.Constant(value=line.compacted()))

        return Unrolled(builder, value.type, part)

    def __getitem__(self, at: Sequence[int | None]) -> Value:
        at = tuple(at)
        if at not in self._parts:
            self._parts[at] = self.rule(at) or self._from_other_parts(at)
        return self._parts[at]

    def _from_other_parts(self, at: Place) -> Value:
        if None in at:
            elements = [self[each] for each in elements_of(at, self.shape)]
            return self.builder.emit(vector.FromElements(elements))
        return self.builder.emit(vector.Extract(self[(*at[:-1], None)], position=at[-1:]))

    def rows(self) -> list[Value]:
        return [self[at] for at in rows_of(self.type)]

    def repeated(self, at: Sequence[int | None], type: Type) -> Value:
        """The part at a place. If that is a number and `type` is a line's, it fills all lanes."""
        part = self[at]
        if part.type.shape == type.shape:
            return part
        key = (*at, vector_size := type.count)
        if key not in self._parts:
            line = VectorType([vector_size], part.type)
            self._parts[key] = self.builder.emit(vector.Broadcast(part, type=line))
        return self._parts[key]


def lines_of(shape: Sequence[int], axis: int) -> Iterator[Place]:
    return product(*([None] if k == axis else range(size) for k, size in enumerate(shape)))


def rows_of(type: Type) -> list[Place]:
    """What has no axes has one row, which is its element."""
    return list(lines_of(type.static_shape, type.rank - 1))


def elements_of(at: Place, shape: Sequence[int]) -> Iterator[tuple[int, ...]]:
    return product(*(range(size) if k is None else [k] for k, size in zip(at, shape, strict=True)))


def type_at(type: Type, at: Place) -> Type:
    return VectorType([type.shape[at.index(None)]], type.element) if None in at else type.element


def flat_position(at: Sequence[int | None], shape: Sequence[int]) -> int:
    """Of an element in row-major order, or of the first one of a line."""
    position = 0
    for subscript, size in zip(at, shape, strict=True):
        position = position * size + (subscript or 0)
    return position
