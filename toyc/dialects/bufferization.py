"""The border between tensors and buffers."""

from __future__ import annotations

from toyc.dialects.common import A_MEMREF, A_TENSOR
from toyc.ir import Operation
from toyc.ir.effects import Effects
from toyc.ir.fields import Operand
from toyc.ir.properties import Flag
from toyc.ir.strides import strides_of
from toyc.ir.types import TensorType, Type


def _verify_crossing(op: Operation, tensor: Type, buffer: Type) -> None:
    seen = TensorType(buffer.shape if buffer.ranked else None, buffer.element)
    fits = tensor == seen and A_MEMREF.accepts(buffer) and strides_of(buffer)
    op.require(fits, "needs a tensor and a memref of the same shape, with no layout but strides")


class ToTensor(Operation, name="bufferization.to_tensor"):
    """What a buffer holds now."""

    syntax = " $buffer{{ $restrict}}{{ $writable}} attr-dict : type($buffer) to type(results)"

    buffer = Operand(A_MEMREF)
    restrict = Flag()
    writable = Flag()

    def verify(self) -> None:
        _verify_crossing(self, self.result.type, self.buffer.type)

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class ToBuffer(Operation, name="bufferization.to_buffer"):
    """A buffer that holds a tensor's elements."""

    syntax = " $tensor{{ $read_only}} attr-dict : type($tensor) to type(results)"

    tensor = Operand(A_TENSOR)
    read_only = Flag()

    def verify(self) -> None:
        _verify_crossing(self, self.tensor.type, self.result.type)
