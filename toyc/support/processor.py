"""What the passes need to know of the processor that they compile for."""

from __future__ import annotations

from typing import NamedTuple

CACHE_LINE = 64
"""In bytes. Memory comes into a cache in pieces of this size."""


class Processor(NamedTuple):
    lanes: int
    """How many `f64` one vector register holds."""
    registers: int
    """How many vector registers there are."""
    has_fma: bool
    """Whether one instruction multiplies and adds."""

    masks_loads: bool = False
    """Whether a load of only some lanes is as fast as a whole one."""
    masks_stores: bool = False
    cache: int = 512 << 10
    """How many bytes a core can count on in the cache that it has to itself."""
    foresees_bands: bool = False
    """Whether it fetches ahead along several rows at once, so that prefetching those only costs."""

    @property
    def cores(self) -> int:
        """Those that this process may use. They may shape tiles, but never the order of a sum."""
        from toyc.support.cores import usable_cores

        return usable_cores()

    def lanes_for(self, bytes_each: int) -> int:
        return self.lanes * 8 // bytes_each

    @staticmethod
    def x86(lanes: int, has_fma: bool) -> Processor:
        """AVX-512, with its 8 lanes, also doubled the number of registers."""
        return Processor(
            lanes,
            32 if lanes == 8 else 16,
            has_fma,
            masks_loads=lanes >= 4,
            masks_stores=lanes == 8,
        )
