"""Decides, while values are still tensors, where a buffer is copied and where it is freed.

Every buffer has one owner, which is a block. Arguments and globals are borrowed, and a reshape or
a cast shares the buffer of its source. An update, a loop's initial value and a yield *take* their
operand's buffer if the block owns it and nothing reads it later; otherwise they get a copy.
A buffer that nobody takes is freed after its last use.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toyc.dialects import arith, bufferization, common, func, scf, shape, tensor, toy
from toyc.ir import builtin
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import TensorType

_TAKE_OPERANDS = (builtin.Yield, common.Loop, tensor.Insert, bufferization.ToBuffer)


class Clone(Operation, name="bufferization.clone"):
    """The same tensor in a buffer of its own. It lasts only until the types are converted."""


class Free(Operation, name="bufferization.dealloc_tensor", result_count=0):
    """Ends the life of a tensor's buffer. It lasts only until the types are converted."""


def tensors(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if isinstance(value.type, TensorType)]


def becomes_global(op: Operation) -> bool:
    if isinstance(op, toy.Constant):
        return (op.value.type.count or 0) > toy.SMALL
    return isinstance(op, arith.Constant)


def _lends_results(op: Operation) -> bool:
    return _is_view(op) or becomes_global(op) or isinstance(op, builtin.Unregistered)


def _is_view(op: Operation) -> bool:
    return isinstance(op, common.View | toy.Reshape) and bool(tensors(op.results))


class Ownership:
    """`may_lend` lets a function return a borrowed buffer, which its entry point then copies."""

    def __init__(self, may_lend: bool) -> None:
        self.may_lend = may_lend
        self.shares: dict[Value, Value] = {}

    def settle(self, block: Block, given: Sequence[Value] = ()) -> None:
        """Place the copies and frees of a block that starts out owning `given`."""
        ops, last_use = list(block), {}
        for op in ops:
            last_use.update(dict.fromkeys(self._buffers_read(op), op))
            if _is_view(op):
                self.shares[op.result] = self._buffer(op.operands[0])

        owned = set(given)
        _free(Builder.before(ops[0]), [buffer for buffer in given if buffer not in last_use])
        for op in ops:
            dying = [b for b in self._buffers_read(op) if b in owned and last_use[b] is op]
            self._take_or_copy(op, dying)
            if isinstance(op, scf.If | shape.Assuming):
                self._hand_to_branches(op, dying)
                dying = []
            elif isinstance(op, common.Loop):
                self.settle(op.body, tensors(op.carried))
            made = [] if _lends_results(op) else tensors(op.results)
            owned.update(made)
            _free(Builder.after(op), dying + [buffer for buffer in made if buffer not in last_use])

    def _buffer(self, value: Value) -> Value:
        return self.shares.get(value, value)

    def _is_borrowed(self, buffer: Value) -> bool:
        if isinstance(buffer.owner, Block):
            return isinstance(buffer.owner.holder, func.Func)
        return _lends_results(buffer.owner)

    def _buffers_read(self, op: Operation, within_only: bool = False) -> dict[Value, None]:
        """An operation uses whatever its regions use, for as long as it runs."""
        users = op.walk() if op.regions and not op.isolated else [op]
        operands = (value for user in users[within_only:] for value in user.operands)
        return dict.fromkeys(map(self._buffer, tensors(operands)))

    def _take_or_copy(self, op: Operation, dying: list[Value]) -> None:
        only_reads = isinstance(op, builtin.Unregistered)  # But its results may share the buffer.
        may_lend = only_reads or (self.may_lend and isinstance(op, func.Return))
        if not (only_reads or isinstance(op, _TAKE_OPERANDS)):
            return
        still_read = self._buffers_read(op, within_only=True)
        for position, value in enumerate(op.operands):
            buffer = self._buffer(value)
            if not isinstance(value.type, TensorType):
                continue
            if buffer in dying and buffer not in still_read:
                dying.remove(buffer)
            elif not (may_lend and self._is_borrowed(buffer)):
                op.set_operand(position, Builder.before(op).emit(Clone(value, type=value.type)))

    def _hand_to_branches(self, op: scf.If | shape.Assuming, dying: list[Value]) -> None:
        """Exactly one of the regions runs, once, so each may own what dies in them."""
        if dying and not op.regions[-1].blocks:
            Builder(op.regions[-1].append(Block()), op.location).insert(scf.Yield())
        for block in op.blocks:
            self.settle(block, dying)


def _free(builder: Builder, buffers: Iterable[Value]) -> None:
    for buffer in buffers:
        builder.insert(Free(buffer))
