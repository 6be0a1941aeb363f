"""What each handle of a running script stands for, and which handles are stale.

    %tile, %loop = transform.structured.tile_using_forall %product tile_sizes [8, 32]
    transform.debug.emit_remark_at %product, "here"

Tiling has replaced the product, so the second line would look at an operation that is gone. As in
MLIR, a transformation that may rebuild its operand *consumes* it. That makes every handle stale
that has one of those operations, or one within them, whether or not it was in fact rebuilt.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from toyc.dialects.transform import HandleType
from toyc.ir import Module, Operation, Value
from toyc.passes.loops.steps.step import require
from toyc.support.diagnostics import Diagnostic, note

Payload = list[Operation]


class Handles:
    def __init__(self) -> None:
        self._payloads: dict[Value, Payload] = {}
        self._stale: dict[Value, list[Diagnostic]] = {}
        """Each with the notes that say how it came to be."""

    def bind(self, handles: Iterable[Value], payloads: Iterable[Payload]) -> None:
        for handle, payload in zip(handles, payloads, strict=True):
            wanted = cast(HandleType, handle.type).operation
            for op in payload:
                require(wanted in ("", op.name), f"'{op.name}' does not fit a {handle.type}")
            self._payloads[handle] = payload
            self._stale.pop(handle, None)

    def operands_of(self, user: Operation) -> list[Payload]:
        for place, handle in enumerate(user.operands):
            if handle in self._stale:
                user.fail(f"uses a stale handle as operand #{place}", *self._stale[handle])
        return [self._payloads[handle] for handle in user.operands]

    def consume(self, handle: Value, user: Operation) -> None:
        payload = self._payloads[handle]
        ops = [inner for op in payload for inner in op.walk()]
        user.require(len(set(ops)) == len(ops), "would consume one operation twice")
        self.end(handle, user)
        self.make_stale(set(ops), user)

    def end(self, handle: Value, user: Operation) -> None:
        self._stale.setdefault(handle, [note("this step has consumed it", user.location)])

    def make_stale(self, gone: set[Operation], culprit: Operation) -> None:
        for handle, payload in self._payloads.items():
            if handle not in self._stale and (
                lost := next((op for op in payload if op in gone), None)
            ):
                self._stale[handle] = [
                    note("this step has consumed it", culprit.location),
                    note(f"it stood for this '{lost.name}'", lost.location),
                ]

    def forget_erased(self) -> None:
        """After tidying up, a handle just lacks what has turned out to be dead."""
        for handle, payload in self._payloads.items():
            self._payloads[handle] = [op for op in payload if op.parent or isinstance(op, Module)]
