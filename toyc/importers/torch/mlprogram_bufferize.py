"""Turn the global tensors of `ml_program` into global buffers.

    %seed = ml_program.global_load @seed : tensor<i64>
    ml_program.global_store @seed = %next : tensor<i64>

become a `memref.get_global` each, and a copy from or to that. A tensor never changes, so one that
is loaded must not share the buffer with a later store.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from toyc import extend
from toyc.extend import Builder, Context, Dense, MemRefType, Module, Value, arith, memref, tensor
from toyc.importers.arrays import empty, nest, sizes_of
from toyc.importers.torch.operations import Global, Load, Store


def run(module: Module, context: Context) -> None:
    variables = {each.sym_name: each for each in module.find(Global)}

    def found(op: Load | Store, value: Value) -> Global:
        fits = op.variable in variables and variables[op.variable].held == value.type
        op.require(fits, f"needs an 'ml_program.global' @{op.variable} that holds a {value.type}")
        return variables[op.variable]

    def buffer_of(builder: Builder, variable: Global) -> Value:
        return builder.emit(memref.GetGlobal(symbol=variable.sym_name, type=_buffer_type(variable)))

    def load(builder: Builder, op: Load) -> Sequence[Value] | Value:
        if not (variable := found(op, op.result)).mutable:
            return builder.emit(arith.Constant(value=_start_of(variable)))
        buffer = buffer_of(builder, variable)

        def copy(inside: Builder, at: list[Value], copied: Sequence[Value]) -> list[Value]:
            return [inside.emit(tensor.Insert(inside.emit(memref.Load(buffer, at)), copied[0], at))]

        sizes = sizes_of(builder, buffer)
        return nest(builder, sizes, [empty(builder, sizes, buffer.type.element)], copy)

    def store(builder: Builder, op: Store) -> None:
        op.require((variable := found(op, op.value)).mutable, "needs a global that is mutable")
        buffer = buffer_of(builder, variable)

        def copy(inside: Builder, at: list[Value], _: Sequence[Value]) -> list[Value]:
            inside.insert(memref.Store(inside.emit(tensor.Extract(op.value, at)), buffer, at))
            return []

        nest(builder, sizes_of(builder, buffer), [], copy)

    extend.lower_dialect(module, lambda type: type, {Global: _declare, Load: load, Store: store})


def _declare(builder: Builder, op: Global) -> None:
    if op.mutable:
        type, start = _buffer_type(op), _start_of(op)
        builder.insert(
            memref.Global(
                sym_name=op.sym_name,
                sym_visibility="private",
                buffer_type=type,
                initial_value=start,
            )
        )


def _buffer_type(op: Global) -> MemRefType:
    return MemRefType(op.held.shape, op.held.element)


def _start_of(op: Global) -> Dense:
    """Without a value it starts as zeros."""
    if isinstance(op.value, Dense):
        return op.value
    element: Any = op.held.element
    return Dense(op.held, extend.Number(0, element).data)
