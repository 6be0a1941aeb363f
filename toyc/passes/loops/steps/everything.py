"""Every step by its name, for plug-ins and for scripts. A pass imports only those that it takes."""

from collections.abc import Callable
from typing import Any

from toyc.passes.loops.steps.coalesce import coalesce
from toyc.passes.loops.steps.fuse import distribute, fuse
from toyc.passes.loops.steps.interchange import interchange
from toyc.passes.loops.steps.legality import mark_unordered
from toyc.passes.loops.steps.mirror import mirror
from toyc.passes.loops.steps.packing import keep_results, pack
from toyc.passes.loops.steps.pad import pad
from toyc.passes.loops.steps.parallelize import parallelize
from toyc.passes.loops.steps.precompute import precompute
from toyc.passes.loops.steps.prefetch import prefetch
from toyc.passes.loops.steps.promote import promote
from toyc.passes.loops.steps.split_reduction import split_reduction
from toyc.passes.loops.steps.tile import divide, tile
from toyc.passes.loops.steps.transpose import transpose
from toyc.passes.loops.steps.unroll import unroll
from toyc.passes.loops.steps.vectorize import vectorize
from toyc.passes.loops.steps.version import version

__all__ = [
    "coalesce", "distribute", "divide", "fuse", "interchange", "keep_results", "mark_unordered",
    "mirror", "pack", "pad", "parallelize", "precompute", "prefetch", "promote", "split_reduction",
    "tile", "transpose", "unroll", "vectorize", "version",
]  # fmt: skip

STEPS: dict[str, Callable[..., Any]] = {name: globals()[name] for name in __all__}
