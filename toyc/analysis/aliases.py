"""Alias analysis: which values may share memory.

Two different values need not be two different buffers. A reshape is a *view* of its source, a loop
may hand either of two buffers to its next iteration, and a caller may pass one buffer twice. So
each value is traced back to its *origins*: the allocations, globals and arguments that it can
stand for. Two values may alias unless every pair of their origins is known to be distinct.
"""

from __future__ import annotations

from collections.abc import Callable

from toyc.analysis.flows import incoming
from toyc.dialects import common, func, memref
from toyc.ir import Block, Function, Operation, Value
from toyc.ir.interfaces import ViewLike

Aliasing = Callable[[Value, Value], bool]
"""`may_alias`, or a stand-in that knows more."""


def viewed_by(op: Operation | Block) -> Value | None:
    """The operand whose memory the result shares, if the operation is a view."""
    return op.viewed if isinstance(op, ViewLike) else None


def underlying(value: Value) -> Value:
    """The tensor or buffer that it certainly shares its memory with, behind any views."""
    while source := viewed_by(value.owner):
        value = source
    return value


def origins(value: Value) -> list[Value]:
    found, seen, pending = [], set(), [value]
    while pending:
        value = underlying(pending.pop())
        if value not in seen:
            seen.add(value)
            select = value.defined_by(common.Selection)
            sources = [select.if_true, select.if_false] if select else incoming(value)
            pending += sources or []
            found += [] if sources else [value]
    return found


def may_alias(a: Value, b: Value) -> bool:
    """Whether two buffers may share memory. Arguments may, unless one is `llvm.noalias`."""
    a, b = underlying(a), underlying(b)
    if a is b:
        return True
    if _is_newer(a, b) or _is_newer(b, a):
        return False
    return not all(_are_distinct(one, other) for one in origins(a) for other in origins(b))


def _is_newer(buffer: Value, other: Value) -> bool:
    """Whether `buffer` is allocated when `other` already has its value.

    This tells the buffer that an iteration allocates from the one that the last iteration did,
    though both have the same origin.
    """
    if not _is_allocated(buffer):
        return False
    op: Operation | Block | None = buffer.owner
    while isinstance(op, Operation) and op.parent is not other.block:
        op = op.parent_op
    if isinstance(other.owner, Block):
        return op is not None
    while isinstance(op, Operation) and op is not other.owner:
        op = op.previous
    return op is not None


def _is_allocated(value: Value) -> bool:
    return isinstance(value.owner, Operation) and value in value.owner.effects.allocates


def _is_argument(value: Value) -> bool:
    function = value.block.parent_op
    return isinstance(function, Function) and value.owner is function.body


def _are_distinct(a: Value, b: Value) -> bool:
    if a is b:
        return False
    if isinstance(a.owner, memref.GetGlobal) and isinstance(b.owner, memref.GetGlobal):
        return a.owner.symbol != b.owner.symbol
    # Any other origin, such as the result of a call, could be anything.
    are_known = all(
        _is_allocated(each) or _is_argument(each) or each.defined_by(memref.GetGlobal)
        for each in (a, b)
    )
    return are_known and any(_is_allocated(each) or func.is_noalias(each) for each in (a, b))
