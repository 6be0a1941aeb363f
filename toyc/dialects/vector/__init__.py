"""Vectors: arrays that live in registers. Arithmetic on them is in `arith` and `math`.

The loop passes make only the operations of `lanes.py`, on vectors of one axis.
"""

from importlib import import_module
from typing import Any

from toyc.dialects.vector.lanes import *  # noqa: F403


def __getattr__(name: str) -> Any:
    """`vector.Contract` and its kin arrive only as MLIR, so they are loaded when they are named."""
    for file in ("shorthand", "products", "rearranging") if name[0].isupper() else ():
        if hasattr(module := import_module(f"{__name__}.{file}"), name):
            return getattr(module, name)
    raise AttributeError(f"the vector dialect has no '{name}'")
