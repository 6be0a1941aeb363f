"""What a pass may know besides the module."""

from __future__ import annotations

from collections.abc import Callable

from toyc.diagnostics import Location
from toyc.ir.attributes import Dense
from toyc.ir.registry import Registry


class Context:
    def __init__(
        self,
        registry: Registry,
        lanes: Callable[[], int],
        read_file: Callable[[str, Location], Dense],
    ) -> None:
        self.registry = registry
        self.read_file = read_file
        self.lanes = lanes
        """How many f64 fit in a vector register. Finding out loads LLVM, so it is put off."""
