"""Ask for memory a little before a long reduction reaches it.

    %x = vector.load %a[%i] : memref<?xf64>, vector<8xf64>
becomes
    %ahead = affine.apply affine_map<(d0) -> (d0 + 512)>(%i)
    memref.prefetch %a[%ahead], read, locality<3>, data : memref<?xf64>
    %x = vector.load %a[%i] : memref<?xf64>, vector<8xf64>

Each step of a reduction waits for the last, which keeps the processor from running far enough ahead
by itself. It fires on marked vector loops whose length is unknown or more than a cache holds.
"""

from __future__ import annotations

from toyc.dialects import affine, memref, vector
from toyc.ir.affine_map import AffineMap, Input, combine
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.types import F64
from toyc.passes.context import Context

# In elements of f64.
DISTANCE = 512
CACHE_LINE = 8
LONG = 1 << 16


def run(module: Module, context: Context) -> None:
    for loop in module.find(affine.For):
        is_long = loop.extent is None or loop.extent > LONG
        if is_long and affine.REDUCTION in loop.attributes and not loop.find(memref.Prefetch):
            for op in loop.body:
                if isinstance(op, vector.Load) and op.indices[-1] is loop.counter:
                    _prefetch(op, Builder.before(op))


def _prefetch(load: vector.Load, builder: Builder) -> None:
    if load.result.type.element != F64:
        return
    for line in range(0, vector.lanes(load.result), CACHE_LINE):
        shift = AffineMap(1, 0, [combine("+", Input(0), DISTANCE + line)])
        ahead = [*load.indices[:-1], builder.emit(affine.Apply(load.indices[-1:], map=shift))]
        builder.insert(memref.Prefetch(load.buffer, ahead, access="read", locality=3, cache="data"))
