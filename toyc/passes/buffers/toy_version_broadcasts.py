"""Give a group that might have to broadcast while running a version that does not.

    toy.fused ins(%a, %n) { %0 = toy.stretch %x along [0] to (%length) ... }
becomes
    scf.if %size_of_a_is_n {
      toy.fused ins(%a, %n) { ... without the toy.stretch ... }
    } else {
      toy.fused ins(%a, %n) { ... as before ... } {toy.fallback}
    }

In `a[1:] + b[1:]` either length may turn out to be 1, so each operand is read at `i * s` with an
unknown `s`. No loop pass can work with such a stride. But the lengths are nearly always equal, so
that is tested once, before the loops. This is *versioning*. The general version gets plain loops.
"""

from __future__ import annotations

from functools import reduce

from toyc.dialects import arith, func, fusion, memref, toy
from toyc.dialects.structured import Size, trace_sizes
from toyc.ir import Builder, Module, Value
from toyc.ir.attributes import UNIT
from toyc.passes.common.version import version
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for group in module.find(fusion.Fused):
        stretches = [op for op in group.find(toy.Stretch) if op.axes]
        if stretches and group.is_bufferized and func.FALLBACK not in group.attributes:
            context.remark(group, "made a version for when no computed size has to broadcast")
            fast = version(group, _none_broadcasts(group, stretches))
            group.attributes[func.FALLBACK] = UNIT
            for op in fast.find(toy.Stretch):
                op.axes = []
                if op.input.type == op.result.type and not op.ones:
                    op.replace_with(op.input)


def _none_broadcasts(group: fusion.Fused, stretches: list[toy.Stretch]) -> Value:
    builder, traced = Builder.before(group), trace_sizes(group.members)
    outside = dict(zip(group.body.arguments, group.inputs, strict=True))

    def measured(size: Size) -> Value:
        if isinstance(size, tuple):
            return builder.emit(memref.Dim(outside[size[0]], arith.index(builder, size[1])))
        return arith.index(builder, size) if isinstance(size, int) else outside[size]

    pairs = dict.fromkeys(
        pair
        for op in stretches
        for axis, pair in enumerate(toy.aligned(traced[op.input], traced[op.result]))
        if axis in op.axes
    )
    tests = [builder.emit(arith.CmpI(*map(measured, pair), predicate="eq")) for pair in pairs]
    return reduce(lambda a, b: builder.emit(arith.AndI(a, b)), tests)
