"""What a pass may know besides the module."""

from __future__ import annotations

from collections.abc import Callable

from toyc.ir.registry import Registry


class Context:
    def __init__(self, registry: Registry, lanes: Callable[[], int]) -> None:
        self.registry = registry
        self.lanes = lanes
        """How many f64 fit in a vector register. Finding out loads LLVM, so it is put off."""
