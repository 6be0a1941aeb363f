"""Give every tensor a buffer, turn large constants into globals, and free what is allocated.

    %0 = toy.constant dense<[...]> : tensor<20xf64>
    %1 = toy.fused ins(%0 : tensor<20xf64>) -> (tensor<20xf64>) { ... }
    toy.print %1 : tensor<20xf64>
becomes
    memref.global "private" constant @__constant_20xf64 : memref<20xf64> = dense<[...]>
    %0 = memref.get_global @__constant_20xf64 : memref<20xf64>
    %1 = memref.alloc() : memref<20xf64>
    toy.fused ins(%0 : memref<20xf64>) outs(%1 : memref<20xf64>) { ... }
    toy.print %1 : memref<20xf64>
    memref.dealloc %1 : memref<20xf64>

The rule for globals is `becomes_global`, in `ownership.py`, which also decides on copies and frees.
Buffers that were already in the IR are left alone, and so are unregistered operations, which get
`bufferization.to_tensor` and `to_buffer` around them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, cast

from toyc.dialects import affine, arith, bufferization, func, fusion, memref, scf, tensor, toy
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.attributes import Dense
from toyc.ir.builtin import Names, Unregistered
from toyc.ir.type_conversion import convert_types
from toyc.ir.types import I1, MemRefType, TensorType, Type
from toyc.passes import require_legal
from toyc.passes.buffers.ownership import Clone, Free, Ownership, becomes_global, tensors
from toyc.passes.context import Context
from toyc.passes.tensors import is_transfer_on_a_tensor, why_illegal
from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.dialects.vector.shorthand import Transfer

OPTIONS = {
    "bufferize-function-boundaries": "1|true|",
    "function-boundary-type-conversion": "identity-layout-map",
    "unknown-type-conversion": "identity-layout-map",
    "allow-unknown-ops": "1|true|",
}
"""MLIR's names for what this pass always does."""

_SAME_ON_BUFFERS: dict[type[Operation], type[Operation]] = {
    tensor.Dim: memref.Dim,
    tensor.Cast: memref.Cast,
    tensor.Reshape: memref.Reshape,
    tensor.CollapseShape: memref.CollapseShape,
    tensor.ExpandShape: memref.ExpandShape,
    tensor.Extract: memref.Load,
    Free: memref.Dealloc,
    toy.Print: toy.Print,
    toy.PrintLine: toy.PrintLine,
    toy.Save: toy.Save,
}


def run(module: Module, context: Context) -> None:
    for select in module.find(arith.Select):
        if tensors(select.results) and select.condition.type == I1:
            _select_to_branch(select)
    require_legal(module, why_illegal)
    taken = {}
    if module.find(func.Call):  # A Toy program has none.
        from toyc.passes.buffers.taken_arguments import decide_taken_arguments

        taken = decide_taken_arguments(module)
    called = {call.callee for call in module.find(func.Call)}
    for function in module.functions(func.Func):
        if len(function.blocks) == 1:
            may_lend = function.sym_name not in called and function.sym_name not in taken
            ownership = Ownership(function, taken, may_lend, context)
            ownership.settle(function.body, ownership.own_arguments)
        elif user := next((op for op in function.walk() if tensors(op.operands)), None):
            user.refuse("uses a tensor in a function of several blocks; use 'scf' instead of 'cf'")
    convert_types(module, _Bufferizer(module, context))


def _select_to_branch(select: arith.Select) -> None:
    """Ownership can follow a branch, where a select would share one of two buffers."""
    branch = empty_branch(Builder.before(select), select.condition, [select.result.type])
    for block, choice in zip(branch.blocks, (select.if_true, select.if_false), strict=True):
        Builder(block, select.location).insert(scf.Yield(choice))
    select.replace_with(branch.result)


class _Bufferizer:
    def __init__(self, module: Module, context: Context) -> None:
        self.context = context
        self.module = module
        self.first_op = module.body.first
        self.names = Names(module.symbols())
        self.globals: dict[Dense, str] = {}
        self.transfers = {op for op in module.walk() if is_transfer_on_a_tensor(op)}
        self.unknown_ops = {op: types_of(op.operands) for op in module.find(Unregistered)}

    def convert(self, type: Type) -> Type:
        if isinstance(type, TensorType):
            return MemRefType(type.shape if type.ranked else None, type.element)
        return type

    def rewrite(self, op: Operation) -> None:
        builder = Builder.before(op)
        if same := _SAME_ON_BUFFERS.get(type(op)):
            types = [self.convert(result.type) for result in op.results]
            op.replace_with(
                *builder.insert(same.assemble(op.operands, types, op.attributes)).results
            )
        elif isinstance(op, fusion.Fused):
            self._give_outputs(op, builder)
        elif isinstance(op, bufferization.ToBuffer):
            op.replace_with(op.tensor)
        elif op in self.transfers:
            from toyc.passes.tensors.from_mlir.vector_expand_ops import as_load_or_store

            loaded = as_load_or_store(cast("Transfer", op), builder)
            op.replace_with(*(loaded or op.operands[1:2]))
        elif isinstance(op, Unregistered):
            self._keep_on_tensors(op)
        elif tensors(op.results):
            op.replace_with(self._buffer_for(op, builder))

    def _buffer_for(self, op: Operation, builder: Builder) -> Value:
        type = op.results[0].type
        match op:
            case toy.Constant(value=Dense() as value) | arith.Constant(value=Dense() as value):
                if becomes_global(op):
                    symbol = self._global_for(value, op)
                    self.context.remark(op, f"made this constant the global @{symbol}")
                    return builder.emit(memref.GetGlobal(symbol=symbol, type=self.convert(type)))
                if type.rank:
                    self.context.remark(
                        op, f"not a global: up to {toy.SMALL} elements are stored one by one"
                    )
                numbers = (
                    builder.emit(arith.Constant(value=value[i])) for i in range(type.count or 0)
                )
                return self._filled(builder, type, numbers)
            case tensor.FromElements():
                return self._filled(builder, type, op.elements)
            case tensor.Empty():
                return self._allocate(builder, type, op.sizes)
            case tensor.Insert():
                builder.insert(memref.Store(op.value, op.destination, op.indices))
                return op.destination
            case toy.Reshape():
                return builder.emit(memref.ReinterpretCast.of(op.input, type.static_shape))
        assert isinstance(op, (Clone, bufferization.ToTensor))
        if not type.ranked:
            raise ToyError("this tensor has to be copied, but its rank is not known", op.location)
        return memref.plain_copy(builder, op.operands[0])

    def _allocate(self, builder: Builder, type: Type, sizes: Sequence[Value] = ()) -> Value:
        return builder.emit(memref.Alloc(sizes, (), type=self.convert(type)))

    def _filled(self, builder: Builder, type: Type, elements: Iterable[Value]) -> Value:
        buffer = self._allocate(builder, type)
        if type.count:
            for index, element in zip(
                product(*map(range, type.static_shape)), elements, strict=True
            ):
                builder.insert(affine.Store.at(element, buffer, affine.Applied.of(*index)))
        return buffer

    def _global_for(self, value: Dense, user: Operation) -> str:
        content = value.compacted()
        if content not in self.globals:
            type = value.type
            stem = f"{'x'.join(map(str, type.shape))}x{type.element}"
            symbol = memref.Global(
                sym_name=self.names.fresh(f"__constant_{stem}"),
                sym_visibility="private",
                constant=True,
                buffer_type=self.convert(type),
                initial_value=content,
                alignment=64,
            )
            Builder(self.module.body, user.location, self.first_op).insert(symbol)
            self.globals[content] = symbol.sym_name
        return self.globals[content]

    def _keep_on_tensors(self, op: Unregistered) -> None:
        """Nothing is known of it, so it keeps its types, and buffers cross over at its edges."""
        before, after = Builder.before(op), Builder.after(op)
        for position, type in enumerate(self.unknown_ops[op]):
            if isinstance(type, TensorType):
                crossing = bufferization.ToTensor(op.operands[position], type=type)
                op.set_operand(position, before.emit(crossing))
        for result in tensors(op.results):
            users, type = list(result.users), self.convert(result.type)
            result.replace_with(
                after.emit(bufferization.ToBuffer(result, type=type, read_only=True)), users
            )

    def _give_outputs(self, group: fusion.Fused, builder: Builder) -> None:
        sizes = iter(group.sizes)
        buffers = {
            result: group.destination
            or self._allocate(builder, result.type, [next(sizes) for _ in result.type.unknown_axes])
            for result in tensors(group.results)
        }
        if buffers:
            types = [result.type for result in group.results if result not in buffers]
            new = fusion.Fused(
                group.inputs, (), list(buffers.values()), types=types, regions=group.take_regions()
            )
            new.in_place = group.in_place
            scalars = iter(builder.insert(new).results)
            group.replace_with(*[buffers.get(result) or next(scalars) for result in group.results])
