"""Loops and memory accesses whose bounds and subscripts are affine expressions.

That restriction is what lets an analysis tell which elements each iteration touches.
"""

from importlib import import_module
from typing import Any

from toyc.dialects.affine.loops import *  # noqa: F403


def __getattr__(name: str) -> Any:
    """`affine.If` and its kin arrive only as MLIR, so they are loaded when they are named."""
    if name not in ("If", "Parallel", "VectorLoad", "VectorStore"):
        raise AttributeError(f"the affine dialect has no '{name}'")
    return getattr(import_module(f"{__name__}.shorthand"), name)
