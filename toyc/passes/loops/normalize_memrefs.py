"""Turn buffers with a layout map into plain buffers that have an axis for each result of the map.

    #strips = affine_map<(i, j) -> (i, j floordiv 32, j mod 32)>
    %0 = memref.alloc(%n) : memref<4x?xf32, #strips>
    affine.store %x, %0[%i, %j] : memref<4x?xf32, #strips>
becomes
    %strips = affine.apply affine_map<()[s0] -> (s0 ceildiv 32)>()[%n]
    %0 = memref.alloc(%strips) : memref<4x?x32xf32>
    affine.store %x, %0[%i, %j floordiv 32, %j mod 32] : memref<4x?x32xf32>

Values that flow into each other, through calls, returns and yields, are a family whose types must
change together. A family stays as it is if any member meets an operation that this pass does not
understand, or if its layout has symbols or reaches below zero.

`memref.dim` still gives the size that was asked for. Where a function needs one that the new type
has rounded away, that size is passed along as an extra argument or result.
"""

from __future__ import annotations

from toyc.dialects import affine, arith, func, memref
from toyc.dialects.affine import Applied
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.affine_expr import AffineMap, Input
from toyc.ir.types import INDEX, FunctionType, Type
from toyc.passes.common.affine_expansion import Expander
from toyc.passes.context import Context
from toyc.passes.loops.analysis.layouts import Layout, Slot, families, slots_of


def run(module: Module, context: Context) -> None:
    found = [family for family in families(module) if family.can_be_normalized]
    layouts = {member: family.layout for family in found for member in family.members}
    if not layouts:
        return
    carried = {member for family in found if family.must_carry_sizes for member in family.members}
    sizes = _Sizes(layouts)
    sizes.carry(module, carried)
    for dim in module.find(memref.Dim):
        if dim.source in layouts:
            dim.replace_with(_size_asked_for(dim, sizes))
    for op in module.walk():
        _rewrite(op, layouts)
    for member, layout in layouts.items():
        if isinstance(member, Value):
            member.set_type(layout.new_type)
    for function in module.find(func.Func):
        _retype(function, layouts)


class _Sizes:
    """The sizes that each buffer was asked to have."""

    def __init__(self, layouts: dict[Value | Slot, Layout]) -> None:
        self.layouts = layouts
        self.carried: dict[Value, dict[int, Value]] = {}

    def of(self, buffer: Value, axis: int, builder: Builder) -> Value:
        if (size := buffer.type.shape[axis]) is not None:
            return arith.index(builder, size)
        if allocation := buffer.defined_by(memref.Allocation):
            return allocation.sizes[buffer.type.unknown_axes.index(axis)]
        if axis in self.carried.get(buffer, ()):
            return self.carried[buffer][axis]
        moved = arith.index(builder, self.layouts[buffer].kept_axes[axis])
        return builder.emit(memref.Dim(buffer, moved))

    def carry(self, module: Module, carried: set[Value | Slot]) -> None:
        """Put the lost sizes of these buffers after the other arguments and results."""
        ops = module.walk()
        for op in ops:
            if isinstance(op, func.Func) and op.blocks:
                for buffer in [each for each in op.body.arguments if each in carried]:
                    lost = self.layouts[buffer].lost_axes
                    self.carried[buffer] = {axis: op.body.add_argument(INDEX) for axis in lost}
            elif isinstance(op, func.Call):
                for buffer in [each for each in op.results if each in carried]:
                    lost = self.layouts[buffer].lost_axes
                    self.carried[buffer] = {axis: op.add_result(INDEX) for axis in lost}
        for op in ops:
            if isinstance(op, (func.Call, func.Return)):
                passed = [each for each in op.operands if each in carried]
                lost_sizes = [
                    (each, axis) for each in passed for axis in self.layouts[each].lost_axes
                ]
                op.set_operands(op.operands + [self.of(*s, Builder.before(op)) for s in lost_sizes])
            elif isinstance(op, func.Func):
                self._lengthen(op, carried)

    def _lengthen(self, function: func.Func, carried: set[Value | Slot]) -> None:
        sides = []
        for side, types in enumerate(
            (function.function_type.inputs, function.function_type.results)
        ):
            slots = slots_of(function.sym_name, side, types)
            extra = sum(len(self.layouts[slot].lost_axes) for slot in slots if slot in carried)
            sides.append([*types, *[INDEX] * extra])
        function.set_type(FunctionType(*sides))


def _rewrite(op: Operation, layouts: dict[Value | Slot, Layout]) -> None:
    if isinstance(op, memref.Allocation) and op.result in layouts:
        builder = Builder.before(op)
        needed = [_evaluate(builder, size, op.sizes) for size in layouts[op.result].unknown_sizes]
        op.regroup(needed, ())
    elif isinstance(op, affine.Access) and op.buffer in layouts:
        op.map = AffineMap(
            op.map.dimensions, op.map.symbols, layouts[op.buffer].map(op.map.results)
        )
    elif isinstance(op, (memref.Load, memref.Store)) and op.buffer in layouts:
        indices = Expander(Builder.before(op)).results(Applied(layouts[op.buffer].map, op.indices))
        op.set_operands(op.operands[: len(op.operands) - len(op.indices)] + indices)


def _evaluate(builder: Builder, size: AffineMap, asked: list[Value]) -> Value:
    if isinstance(only := size.results[0].atom, Input):
        return asked[only.position]
    return builder.emit((affine.Max if size.results[1:] else affine.Apply)(asked, map=size))


def _size_asked_for(dim: memref.Dim, sizes: _Sizes) -> Value:
    builder, axes = Builder.before(dim), range(dim.source.type.rank)
    if (axis := arith.known_integer(dim.axis)) is not None and axis in axes:
        return sizes.of(dim.source, axis, builder)
    chosen = sizes.of(dim.source, 0, builder)
    for each in axes[1:]:
        is_this = builder.emit(arith.CmpI(dim.axis, arith.index(builder, each), predicate="eq"))
        chosen = builder.emit(arith.Select(is_this, sizes.of(dim.source, each, builder), chosen))
    return chosen


def _retype(function: func.Func, layouts: dict[Value | Slot, Layout]) -> None:
    def converted(side: int, types: tuple[Type, ...]) -> list[Type]:
        found = map(layouts.get, slots_of(function.sym_name, side, types))
        return [new.new_type if new else old for new, old in zip(found, types, strict=True)]

    type = function.function_type
    function.set_type(FunctionType(converted(0, type.inputs), converted(1, type.results)))
