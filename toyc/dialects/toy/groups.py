"""What passes add between the tutorial's dialect and loops: checks, views and groups."""

from __future__ import annotations

from typing import cast

from toyc.dialects import abi, common
from toyc.dialects.common import A_BOOLEAN, A_MEMREF, A_TENSOR, AN_INDEX, Results
from toyc.dialects.shape import WITNESS
from toyc.dialects.structured import StructuredOp
from toyc.dialects.toy.shaping import Constant
from toyc.dialects.toy.slices import InsertSlice
from toyc.ir import builtin
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.effects import CAN_FAIL, Effects
from toyc.ir.fields import Body, Constraint, Operand, Operands
from toyc.ir.interfaces import DestinationStyle, ViewLike
from toyc.ir.properties import Flag, Text
from toyc.ir.strides import layout_of
from toyc.ir.types import F64, I1, I8, INDEX, MemRefType, ScalarType, TensorType, Type


class Check(Operation, name="toy.check"):
    """Stops the program unless `condition` holds. Each `{}` in the message shows a number."""

    syntax = " $condition, $message{{($numbers)}} attr-dict"

    condition = Operand(A_BOOLEAN)
    numbers = Operands(Constraint("an index or f64", lambda type: type in (INDEX, F64)))
    message = Text()

    def infer(self) -> Type:
        return WITNESS

    @property
    def effects(self) -> Effects:
        return CAN_FAIL

    def verify(self) -> None:
        self.require(self.message.count("{}") == len(self.numbers), "needs a number for each '{}'")
        most = abi.NUMBER_WORDS
        self.require(len(self.numbers) <= most, f"can show at most {most} numbers")


class Quarantine(Operation, name="toy.quarantine"):
    """Frees a buffer so that `toy.is_live` can tell. False if `memref.alloc` did not make it."""

    syntax = " $buffer attr-dict : type($buffer)"
    buffer = Operand(A_MEMREF)

    def infer(self) -> Type:
        return I1

    @property
    def effects(self) -> Effects:
        return Effects(frees=[self.buffer])


class IsLive(Operation, name="toy.is_live"):
    """Whether the memory of a buffer, or of a view, has been spared by `toy.quarantine` so far."""

    syntax = " $buffer attr-dict : type($buffer)"
    buffer = Operand(A_MEMREF)

    def infer(self) -> Type:
        return I1

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class AsBytes(ViewLike, name="toy.as_bytes", pure=True):
    """A buffer of `i1`, seen as the bytes that hold them."""

    syntax = " $source attr-dict : type($source)"
    source = Operand(
        Constraint(
            "a ranked memref of i1",
            lambda type: A_MEMREF.accepts(type) and type.ranked and type.element == I1,
        )
    )

    def infer(self) -> Type:
        return MemRefType(self.source.type.shape, I8, layout_of(self.source.type))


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
