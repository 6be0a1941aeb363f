"""Versioning: a faster copy of some code, for when something turns out true while running."""

from __future__ import annotations

from toyc.dialects import scf
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Operation, Value, types_of
from toyc.ir.core import Op


def version(op: Op, condition: Value) -> Op:
    """Run a copy of `op` if the condition holds, and `op` itself if not. Gives the copy."""
    copy = op.clone({})
    _choose(op, condition, copy, op)
    return copy


def fallback(op: Op, condition: Value) -> Op:
    """Run `op` if the condition holds, and a copy of it if not. Gives the copy."""
    copy = op.clone({})
    _choose(op, condition, op, copy)
    return copy


def _choose(op: Operation, condition: Value, if_true: Operation, if_false: Operation) -> None:
    """Put a branch between two versions in the place of `op`, which is one of them."""
    branch = empty_branch(Builder.before(op), condition, types_of(op.results))
    for old, new in zip(op.results, branch.results, strict=True):
        old.replace_with(new)
    op.detach()
    for block, each in zip(branch.blocks, (if_true, if_false), strict=True):
        Builder(block, op.location).insert(scf.Yield(block.insert(each).results))
