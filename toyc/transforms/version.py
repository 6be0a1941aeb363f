"""Loop versioning: a faster copy of a loop, for when something turns out true while running."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from toyc.dialects import affine, arith
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.transforms.build import greatest, least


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
    version = before.insert(loop.clone(dict.fromkeys(strides, arith.index(before, 1))))
    above_zero = list(map(AffineExpr.of, strides))
    below_two = [-stride + 2 for stride in above_zero]
    yield version, all_positive(before, *above_zero, *below_two)
    version.erase()
