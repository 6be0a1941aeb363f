"""Copies the part of a loop nest that some values depend on, which is their *backward slice*.

A transform that builds new loops uses this to fill them from the old ones. So it needs to know
nothing of what the body computes.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence

from toyc.analysis.affine import AffineLike
from toyc.dialects import affine
from toyc.ir import Builder, Operation, Value
from toyc.passes.common.build import index


def backward_slice(
    root: affine.For, wanted: Sequence[Value], given: Container[Value]
) -> set[Operation]:
    """The operations of the nest that compute `wanted`, from `given` and what lies outside it."""
    inside, needed, pending = set(root.walk()), set[Operation](), list(wanted)
    while pending:
        value = pending.pop()
        if value not in given and value.owner in inside and value.owner not in needed:
            assert isinstance(value.owner, Operation)
            needed.add(value.owner)
            pending += [operand for op in value.owner.walk() for operand in op.operands]
    return needed


def copy_slice(
    builder: Builder,
    root: affine.For,
    wanted: Sequence[Value],
    given: Mapping[Value, AffineLike],
    stores: Sequence[Operation] = (),
) -> list[Value]:
    """Compute `wanted` at `builder` as `root` does, but with other values for those in `given`.

    Only what is needed is copied, from any depth of the nest, and with it the `stores`.
    """
    roots = [*wanted, *(value for op in stores for value in op.operands)]
    needed = backward_slice(root, roots, given) | set(stores)
    used = {*roots, *(value for op in needed for inner in op.walk() for value in inner.operands)}
    mapping = {
        old: new if isinstance(new, Value) else index(builder, new)
        for old, new in given.items()
        if old in used
    }
    for op in root.walk():
        if op in needed and op.parent_op not in needed:
            builder.insert(op.clone(mapping))
    return [mapping.get(value, value) for value in wanted]
