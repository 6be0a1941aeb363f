"""Interfaces: what an operation can promise, so that a pass can handle it without knowing it.

An operation has an interface by subclassing it, and a pass asks with `isinstance`. Every operation
also has `effects`. The names in brackets are MLIR's.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.ir.core import Operation, Value


class ViewLike(Operation):
    """Its result shares the memory of an operand, as a reshape's does. (`ViewLikeOpInterface`)"""

    @property
    def viewed(self) -> Value | None:
        """The operand whose memory it shares, or `None` if this particular one has its own."""
        return self.operands[0]


class DestinationStyle(Operation):
    """Its result is an operand with some elements changed. (`DestinationStyleOpInterface`)

    If nothing needs the old tensor afterwards, the change can be made in its buffer.
    """

    @property
    def destination_position(self) -> int | None:
        """Which operand that is, or `None` if this particular operation updates none."""
        raise NotImplementedError


class KeepsShape(Operation):
    """Its result has the sizes of its first operand, even where the types do not say so."""


class RegionBranch(Operation, structural=True):
    """A loop or a branch, which passes values into, round and out of its regions.

    (`RegionBranchOpInterface`)
    """

    def targets_of(self, source: Operation) -> list[Sequence[Value]]:
        """Where the last operands of `source` may arrive, as lists of arguments or results.

        `source` is this operation, or the terminator of one of its regions. By default a region
        takes nothing, and what it yields becomes the results.
        """
        return [] if source is self else [self.results]
