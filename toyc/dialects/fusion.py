"""What fusion works with besides Toy's own operations: slices of tensors, and groups.

No Toy program can say these. A *group* holds operations that will share one nest of loops. It is
printed as `toy.fused`, because MLIR has nothing like it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import common
from toyc.dialects.common import A_MEMREF, A_TENSOR, AN_INDEX, Results
from toyc.dialects.reshaping import WINDOW, Window
from toyc.dialects.structured import Index, Reader, Size, Sizes, StructuredOp
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.shaping import Constant
from toyc.ir import Value, builtin, types_of
from toyc.ir.effects import Effects
from toyc.ir.fields import Body, Constraint, Operand, Operands
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.properties import Flag
from toyc.ir.types import F64, MemRefType, ScalarType, TensorType, Type


class Slice(Window, ToyOp):
    """A window on a tensor, whose elements may have any type."""

    def verify_result(self) -> None:
        """The type of a window may leave out axes of size 1, which `verify` allows for."""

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

    def infer(self) -> Type:
        if self.results:
            return self.result.type
        shape = [length if isinstance(length, int) else None for _, length, _ in self.axes]
        return TensorType(shape, self.source.type.element)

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

    def verify_result(self) -> None:
        self.require(self.result.type == self.infer(), "must give the type of its destination")

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return operands[1]

    def element(self, at: Index, read: Reader) -> Value:
        return read(self.source, at)

    def position(self, at: Index, read: Reader) -> Index:
        return self.in_whole(at, read)


class Yield(builtin.Yield, name="toy.yield"):
    values = Operands(Constraint("a tensor or f64", lambda t: t == F64 or A_TENSOR.accepts(t)))

    def verify(self) -> None:
        self.verify_parent(Fused)
        fused = cast(Fused, self.parent_op)
        tensors = [value.type for value in self.values if isinstance(value.type, TensorType)]
        if not fused.outputs:
            self.verify_types([result.type for result in fused.results])
            return
        buffers = [(output.type.shape, output.type.element) for output in fused.outputs]
        self.require(
            buffers == [(t.shape, t.element) for t in tensors], "does not fit the output buffers"
        )
        scalars = [F64] * (len(self.values) - len(tensors))
        self.require(
            scalars == [result.type for result in fused.results], "does not fit the results"
        )


class Fused(DestinationStyle, name="toy.fused", isolated=True, segmented=True, result_count=None):
    """Operations that share one loop nest, and keep nothing in memory between them.

    The block sees each input as a tensor, a number or a size. On tensors, `sizes` are the unknown
    sizes of the results. Once bufferized, the inputs are buffers and the tensors that the block
    yields go to `outputs`; only scalars remain as results. An output overlaps no other operand.
    """

    syntax = (
        "{{ ins($inputs : type($inputs))}}{{ sizes($sizes)}}{{ outs($outputs : type($outputs))}}"
        "{{ -> $result_types}} $body attr-dict"
    )

    inputs = Operands()
    sizes = Operands(AN_INDEX)
    outputs = Operands(A_MEMREF)
    result_types = Results()
    body = Body(Yield, labelled=True)
    in_place = Flag()
    """Its members read the tensor that it updates, but no element after that has been written."""

    @property
    def members(self) -> list[StructuredOp]:
        return [op for op in self.body if isinstance(op, StructuredOp)]

    @property
    def destination(self) -> Value | None:
        """The input that an update changes. It is the last."""
        return self.inputs[-1] if isinstance(self.body.terminator.previous, InsertSlice) else None

    @property
    def is_bufferized(self) -> bool:
        return not any(
            isinstance(value.type, TensorType) for value in (*self.inputs, *self.results)
        )

    @property
    def destination_position(self) -> int | None:
        return len(self.inputs) - 1 if self.destination else None

    @property
    def effects(self) -> Effects:
        buffers = [value for value in self.inputs if isinstance(value.type, MemRefType)]
        can_fail = any(op.effects.can_fail for op in self.members)
        return Effects(reads=buffers, writes=self.outputs, can_fail=can_fail)

    def verify(self) -> None:
        common.verify_sizes(self, [result.type for result in self.results], self.sizes)
        types = types_of(self.inputs)
        seen = [t if isinstance(t, ScalarType) else TensorType(t.shape, t.element) for t in types]
        fits = all(t.ranked and isinstance(t, (ScalarType, TensorType, MemRefType)) for t in types)
        fits = fits and tuple(seen) == types_of(self.body.arguments)
        self.require(fits, "needs a block argument of the same shape for each input")
        for op in self.body:
            fusable = (
                op.value.is_splat if isinstance(op, Constant) else getattr(op, "needs_loops", False)
            )
            if not op.terminator and not (fusable and op.result.type.ranked):
                op.fail("cannot be part of a 'toy.fused'")
            if isinstance(op, InsertSlice):
                end, target = self.body.terminator, op.destination
                is_last = op.next is end and end.operands == [op.result] and op.source is not target
                is_alone = self.in_place or list(target.users) == [op]
                fits = self.body.arguments[-1:] == [target] and is_alone
                op.require(is_last and fits, "must end its group, and alone use the last input")
