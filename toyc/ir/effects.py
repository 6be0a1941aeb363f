"""What an operation does besides computing its results.

A pass may remove, repeat or reorder operations only as far as their effects allow. Each operation
states its own, so a pass can ask without knowing the operation. MLIR calls this the
`MemoryEffectOpInterface`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from toyc.ir.core import Value


class Effects(NamedTuple):
    """What an operation does besides giving results. The first four list buffers.

    It may stop the program with an error, do what the world outside can see, or do anything at all.
    A tensor is a value, so using one is not an effect.
    """

    reads: Sequence[Value] = ()
    writes: Sequence[Value] = ()
    allocates: Sequence[Value] = ()
    frees: Sequence[Value] = ()
    can_fail: bool = False
    """It may stop the program with an error."""
    is_observable: bool = False
    """It does something that the world outside can see, such as printing."""
    is_unknown: bool = False
    """It may do anything at all, to any buffer."""

    @property
    def only_accesses_memory(self) -> bool:
        """Whether it does nothing but read and write elements."""
        manages_memory = self.allocates or self.frees
        return not (manages_memory or self.can_fail or self.is_observable or self.is_unknown)

    @property
    def only_reads(self) -> bool:
        return self.only_accesses_memory and not self.writes

    @property
    def would_be_missed(self) -> bool:
        """Whether it matters when its results do not. A failure to allocate does not count."""
        has_error = self.can_fail and not self.allocates
        return bool(self.writes or self.frees or has_error or self.is_observable or self.is_unknown)


NO_EFFECTS = Effects()
CAN_FAIL = Effects(can_fail=True)
UNKNOWN_EFFECTS = Effects(is_unknown=True)
