"""What a pass may know besides the module."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from toyc.dialects import toy
from toyc.ir import Module, Operation
from toyc.ir.registry import Registry, Rewrite
from toyc.support.diagnostics import Diagnostic, Location
from toyc.support.processor import Processor

if TYPE_CHECKING:
    from toyc.passes.transform.record import Record
    from toyc.passes.transform.script import Script

VECTOR_SIZE_OPTION = {"virtual-vector-size": "2|4|8|16|32"}
"""For the passes that plan for vectors: a register's lanes, instead of this machine's."""


class Remark(Diagnostic):
    """A remark remembers its operation's neighbours, since the pass may put others in its place."""

    __slots__ = ("block", "made", "next", "op", "previous")

    def __init__(self, op: Operation, message: str) -> None:
        super().__init__(message, op.location, "remark")
        self.op, self.block, self.previous, self.next = op, op.parent, op.previous, op.next
        self.made: list[Operation] | None = None
        """The operations that the pass has made of it, if the pass has kept track."""


class Context:
    """What a pass may know besides the module, and where its remarks go."""

    def __init__(
        self,
        registry: Registry,
        processor: Callable[[], Processor],
        read_file: Callable[[str, Location], toy.Constant],
        run_pass: Callable[[str, Module], None],
    ) -> None:
        self.registry = registry
        self.read_file = read_file
        self.remarks: list[Remark] | None = None
        """Where remarks go, if anybody wants them."""
        self.record: Record | None = None
        """Where the steps that the loop passes take go, if anybody wants the schedule."""
        self.script: Script | None = None
        """A schedule to apply instead."""
        self.warn: Callable[[Diagnostic], None] = lambda warning: None
        """Where that goes which the user is told in any case."""
        self.run_pass = run_pass
        """For a script, which names a pass by its flag."""
        self.processor = processor
        """Finding out loads LLVM, so it is put off until a pass asks."""

    def lanes(self) -> int:
        """How many `f64` a vector register holds."""
        return self.processor().lanes

    def has_fma(self) -> bool:
        return self.processor().has_fma

    def assume_lanes(self, lanes: int) -> None:
        """Plan for the registers of an x86 processor with that many lanes, on any machine."""
        actual = self.processor
        self.processor = lambda: Processor.x86(lanes, actual().has_fma)

    def remark(self, op: Operation, message: str) -> None:
        """Tell the reader of `toyc explain` what was done at a place in the source, or why not."""
        if self.remarks is not None:
            self.remarks.append(Remark(op, message))

    def tell(self, op: Operation, message: str) -> None:
        """Make a remark that a script has asked for, even if no others are wanted."""
        (self.warn if self.remarks is None else self.remarks.append)(Remark(op, message))

    def remark_on_rewrite(self, op: Operation, rule: Rewrite[Any] | None) -> None:
        if rule:
            self.remark(op, f"rewrote '{op.name}' by the rule {rule.summary}")
        elif isinstance(op, toy.ToyOp) and not isinstance(op, toy.Constant):
            self.remark(op, f"removed '{op.name}', because nothing uses its value")
