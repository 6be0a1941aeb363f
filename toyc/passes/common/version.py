"""Versioning: a faster copy of some code, for when something turns out true while running."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from toyc.dialects import affine, arith, scf
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Operation, Value, types_of
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.core import Op
from toyc.passes.common.build import greatest, least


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


def all_positive(builder: Builder, *exprs: AffineExpr) -> AffineExpr:
    """1 if each is above 0, and otherwise 0. A bound can be multiplied by it, and stay affine."""
    return greatest(builder, 0, least(builder, 1, *exprs))


@contextmanager
def with_unit_strides(
    loop: affine.For, strides: Sequence[Value]
) -> Iterator[tuple[affine.For, AffineExpr]]:
    """For as long as it is needed: the loop with 1 for each stride, and whether they all are 1."""
    if not strides:
        yield loop, AffineExpr(1)
        return
    before = Builder.before(loop)
    copy = before.insert(loop.clone(dict.fromkeys(strides, arith.index(before, 1))))
    above_zero = list(map(AffineExpr.of, strides))
    below_two = [-stride + 2 for stride in above_zero]
    yield copy, all_positive(before, *above_zero, *below_two)
    copy.erase()
