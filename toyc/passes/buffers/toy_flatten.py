"""Let a group whose tensors all have one shape see them as flat, so that it needs only one loop.

    toy.fused ins(%a : memref<1000x3xf64>) -> (f64) { ... }
becomes
    %0 = memref.reinterpret_cast %a to offset: [0], sizes: [3000], strides: [1]
    toy.fused ins(%0 : memref<3000xf64>) -> (f64) { ... }

Vectors then run across the ends of rows, however short those are. It must not fire on a group that
transposes or broadcasts, where the shape matters. Small groups keep their readable loops.
"""

from __future__ import annotations

from functools import reduce

from toyc.dialects import arith, fusion, memref, toy
from toyc.ir import Builder, Module, Value
from toyc.ir.attributes import Dense
from toyc.ir.types import TensorType, Type
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for group in module.find(fusion.Fused):
        values = [*group.body.arguments, *(op.result for op in group.members)]
        arrays = [value for value in values if value.type.rank]
        types = {toy.tensor(*value.type.shape) for value in arrays}
        if len(types) == 1 and _can_flatten(group, *types):
            _flatten(group, arrays)


def _can_flatten(group: fusion.Fused, type: Type) -> bool:
    return (
        type.rank > 1
        and (type.count is None or type.count > toy.SMALL)
        and group.is_bufferized
        and not any(getattr(value.type, "layout", None) for value in group.operands)
        and all(op.ignores_shape for op in group.members)
    )


def _flatten(group: fusion.Fused, arrays: list[Value]) -> None:
    builder, count = Builder.before(group), arrays[0].type.count

    def flat(buffer: Value) -> Value:
        sizes = memref.sizes_of(builder, buffer) if count is None else []
        factors = [arith.index(builder, size) for size in sizes]
        length = count or reduce(lambda a, b: builder.emit(arith.MulI(a, b)), factors)
        return builder.emit(memref.ReinterpretCast.of(buffer, [length]))

    group.set_operands([flat(value) if value.type.rank else value for value in group.operands])
    for value in arrays:
        value.set_type(TensorType([count], value.type.element))
        if constant := value.defined_by(toy.Constant):
            constant.value = Dense(value.type, constant.value.data)
