"""Finds the sizes of a tensor without keeping the tensor.

The adjoint of a value has that value's shape, so the backward sweep often needs sizes and nothing
else. Tracing them back to where they came from spares a loop from saving them in each iteration,
and shows which are equal and so cannot have been broadcast.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from toyc.analysis.flows import shaped_like
from toyc.dialects import arith, tensor, toy
from toyc.dialects.structured import Size, Sizes
from toyc.dialects.toy.tensors import Extent, TensorBuilder, could_be_one
from toyc.ir import Block, Builder, Value
from toyc.ir.interfaces import KeepsShape
from toyc.ir.types import INDEX


class TracingBuilder(TensorBuilder):
    """Equal sizes come out as one value, as far as it can tell that they are equal."""

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self.inner_blocks: Container[Block] = ()
        """Those of the loops and branches that are being differentiated."""
        self._known: dict[Value, list[Extent]] = {}
        self._shaped_as: dict[Value, Value] = {}

    def sizes(self, value: Value) -> list[Extent]:
        pending = [value]  # A chain of definitions can be too long to follow by recursion.
        while pending:
            if self._is_known(pending[-1]):
                pending.pop()
            elif missing := [v for v in self._sources(pending[-1]) if not self._is_known(v)]:
                pending += missing
            else:
                self._known[pending[-1]] = self._derived(pending[-1])
        return self._known[value]

    def declare_same_sizes(self, adjoints: Sequence[Value], values: Sequence[Value]) -> None:
        """For what a new loop or branch defines, which cannot be traced until that is complete."""
        self._shaped_as.update(zip(adjoints, values, strict=True))

    def _sources(self, value: Value) -> Sequence[Value]:
        return [self._shaped_as[value]] if value in self._shaped_as else _sized_by(value)

    def _is_known(self, value: Value) -> bool:
        sizes = self._known.get(value)
        return sizes is not None and all(isinstance(n, int) or n.owner.parent for n in sizes)

    def _derived(self, value: Value) -> list[Extent]:
        op, sources = value.owner, [self._known[each] for each in self._sources(value)]
        if value.type == INDEX:
            known, axis = arith.known_integer(value), _axis_measured(value)
            return [sources[0][axis] if axis is not None else value if known is None else known]
        traced: list[Size | None] = [None] * value.type.rank
        if isinstance(op, toy.Pop):
            for axis, (size,) in zip(value.type.unknown_axes, sources, strict=True):
                traced[axis] = size
        elif isinstance(op, toy.ToyOp) and sources and not isinstance(op, KeepsShape):
            traced = _by_rule(op, [tuple(each) for each in sources])
        elif sources and len(sources[0]) == value.type.rank:
            traced = list(sources[0])
        pairs = enumerate(zip(value.type.shape, traced, strict=True))
        return [
            n if n is not None else size if isinstance(size, Value) else self._measured(value, axis)
            for axis, (n, size) in pairs
        ]

    def _measured(self, value: Value, axis: int) -> Value:
        """In a loop it measures a copy of the operation that is given only zeros.

        The elements of that copy are never computed, and its size needs nothing to be saved.
        """
        op = value.owner
        if isinstance(op, Block):
            place = Builder(op, self.builder.location, op.first)
        else:
            place = Builder.after(op)
        with self.at(place):
            if isinstance(op, toy.ToyOp) and op.parent in self.inner_blocks:
                tensors = [each for each in op.operands if each.type != INDEX]
                zeros = {each: self.zeros(self.sizes(each)).value for each in tensors}
                value = self.insert(op.clone(zeros)).result
            return self.insert(tensor.Dim(value, self.index(axis))).result


def _axis_measured(index: Value) -> int | None:
    dim = index.defined_by(tensor.Dim)
    axis = arith.known_integer(dim.axis) if dim else None
    return axis if dim and axis in dim.source.type.unknown_axes else None


def _sized_by(value: Value) -> Sequence[Value]:
    """The values from whose sizes its own follow."""
    op = value.owner
    if isinstance(op, tensor.Dim):
        return [] if _axis_measured(value) is None else [op.source]
    if not value.type.unknown_axes:
        return []
    if isinstance(op, KeepsShape):
        return op.operands[:1]
    if isinstance(op, toy.ToyOp):
        return op.operands
    if isinstance(op, toy.Pop):
        return op.sizes
    source = shaped_like(value)
    return [source] if source else []


def _by_rule(op: toy.ToyOp, operands: list[Sizes]) -> list[Size | None]:
    """Where sizes broadcast, the result has one that cannot be 1. If all can, it is not known."""
    found: list[Size | None] = list(op.sizes(operands))
    for axis, column in enumerate(op.columns(operands) if isinstance(op, toy.Broadcasting) else ()):
        if len(column) > 1:
            firm = (n for n in column if isinstance(n, Value) and not could_be_one(n))
            found[axis] = next(firm, None)
    return found
