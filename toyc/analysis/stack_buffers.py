"""Decides where each `memref.alloca` gets its memory.

Most get one slot in their function's stack frame. That is wrong or unsafe in three cases, which
take memory from the heap instead, and give it back when the function returns.

- A large buffer could overflow the stack of a thread, which may have less than 100 KB.
- So could one whose size is known only while running.
- An `alloca` in a loop makes a new buffer each time. One slot can serve them all only if the last
  is dead by then. In SSA form it can live on only as an argument of a later block.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import cast

from toyc.dialects import memref
from toyc.ir.builtin import Function
from toyc.ir.core import Value
from toyc.ir.types import MemRefType, ScalarType

MAX_STACK_BYTES = 2048


class Home(Enum):
    STACK = auto()
    HEAP_ONCE = auto()
    """Reserved when the function starts."""
    HEAP_EACH_TIME = auto()


def homes_in(function: Function) -> dict[memref.Alloca, Home]:
    return {op: _home(op, function) for op in function.find(memref.Alloca)}


def _home(op: memref.Alloca, function: Function) -> Home:
    type = op.result.type
    may_repeat = op.block is not function.body  # Nothing can branch to the entry block.
    if type.count is None or (may_repeat and _reaches_a_branch(op.result)):
        return Home.HEAP_EACH_TIME
    size = type.count * cast(ScalarType, type.element).bytes + op.alignment
    return Home.STACK if size <= MAX_STACK_BYTES else Home.HEAP_ONCE


def _reaches_a_branch(buffer: Value) -> bool:
    """Any memref that an operation makes from it may be a view of it."""
    seen, pending = {buffer}, [buffer]
    while pending:
        for user in pending.pop().users:
            if user.successors:
                return True
            views = {each for each in user.results if isinstance(each.type, MemRefType)} - seen
            seen |= views
            pending += views
    return False
