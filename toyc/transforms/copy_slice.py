"""Copies the part of a loop nest that some values depend on, which is their *backward slice*.

A transform that builds new loops uses this to fill them from the old ones. So it needs to know
nothing of what the body computes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from toyc.analysis.affine import Integer
from toyc.dialects import affine
from toyc.ir.builder import Builder
from toyc.ir.core import Operation, Value
from toyc.transforms.build import index


def copy_slice(
    builder: Builder,
    root: affine.For,
    wanted: Sequence[Value],
    given: Mapping[Value, Integer],
    stores: Sequence[Operation] = (),
) -> list[Value]:
    """Compute `wanted` at `builder` as `root` does, but with other values for those in `given`.

    Only what is needed is copied, from any depth of the nest, and with it the `stores`.
    """
    ops = root.walk()
    inside, needed = set(ops), set(stores)
    pending = [*wanted, *(value for op in stores for value in op.operands)]
    used: set[Value] = set()
    while pending:
        used.add(value := pending.pop())
        if value not in given and value.owner in inside and value.owner not in needed:
            assert isinstance(value.owner, Operation)
            needed.add(value.owner)
            pending += [operand for op in value.owner.walk() for operand in op.operands]
    mapping = {
        old: new if isinstance(new, Value) else index(builder, new)
        for old, new in given.items()
        if old in used
    }
    for op in ops:
        if op in needed and op.parent_op not in needed:
            builder.insert(op.clone(mapping))
    return [mapping.get(value, value) for value in wanted]
