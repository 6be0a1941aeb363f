"""A cursor that inserts operations."""

from __future__ import annotations

from toyc.ir.core import Block, Op, Operation, Value
from toyc.support.diagnostics import UNKNOWN, Location


class Builder:
    """Inserts in front of `anchor`, or at the end of `block`, and stamps a source location."""

    __slots__ = ("anchor", "block", "location")

    def __init__(self, block: Block, location: Location, anchor: Operation | None = None) -> None:
        self.block = block
        self.location = location
        self.anchor = anchor

    @staticmethod
    def before(op: Operation) -> Builder:
        return Builder(op.block, op.location, op)

    @staticmethod
    def after(op: Operation) -> Builder:
        return Builder(op.block, op.location, op.next)

    @staticmethod
    def outside_loops(op: Operation) -> Builder:
        """Before `op`, but directly in its function. There a stack buffer is made only once."""
        outermost = op
        while outermost.parent_op and not outermost.parent_op.isolated:
            outermost = outermost.parent_op
        return Builder(outermost.block, op.location, outermost)

    def insert(self, op: Op) -> Op:
        """Insert an operation, and give it back."""
        if not isinstance(op, Operation):
            from toyc.ir.misuse import not_an_operation

            not_an_operation(op)
        if op.location is UNKNOWN:
            for each in op.walk() if op.regions else (op,):
                if each.location is UNKNOWN:
                    each.location = self.location
        return self.block.insert(op, self.anchor)

    def emit(self, op: Operation) -> Value:
        """Insert an operation that has one result, and give that."""
        if not self.insert(op).results:
            raise TypeError(f"'{op.detach().name}' has no result for `emit` to give; use `insert`")
        return op.results[0]
