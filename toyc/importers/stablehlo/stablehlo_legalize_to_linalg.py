"""Turn StableHLO and `chlo` into linalg, tensor and scf.

    %c = stablehlo.maximum %a, %b : tensor<4xui8>

becomes

    %x = tensor.bitcast %a : tensor<4xui8> to tensor<4xi8>
    %y = tensor.bitcast %b : tensor<4xui8> to tensor<4xi8>
    %z = linalg.generic ... ins(%x, %y) outs(%empty) { ... arith.maxui ... } -> tensor<4xi8>
    %c = tensor.bitcast %z : tensor<4xi8> to tensor<4xui8>

From there on it is compiled as anybody's linalg is. That is also where sizes that do not fit each
other are refused, so the rules need not test them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from toyc import extend
from toyc.extend import Builder, Context, Module, Operation, Value
from toyc.importers.arrays import empty
from toyc.importers.stablehlo import control, indexing, moving, reducing, scalars
from toyc.importers.stablehlo import operations as hlo
from toyc.importers.stablehlo.values import as_type, shape_of, without_sign

Rule = Callable[..., Value | Sequence[Value]]
"""Is given a builder, the operation, and its operands without their signs."""

RULES: dict[type[Operation], Rule] = {
    hlo.Elementwise: scalars.lower,
    hlo.Constant: moving.constant,
    hlo.Iota: moving.iota,
    hlo.BitcastConvert: moving.bitcast,
    hlo.BroadcastInDim: moving.broadcast,
    hlo.Concatenate: moving.concatenate,
    hlo.Pad: moving.pad,
    hlo.Reshape: lambda builder, op, x: moving.reshaped(builder, x, shape_of(op.result)),
    hlo.Reverse: lambda builder, op, x: moving.reversed_along(builder, x, op.axes),
    hlo.Slice: moving.slice,
    hlo.Transpose: moving.transpose,
    hlo.Convolution: reducing.convolution,
    hlo.DotGeneral: reducing.dot,
    hlo.Reduce: reducing.reduce,
    hlo.ReduceWindow: reducing.reduce_window,
    hlo.DynamicSlice: indexing.dynamic_slice,
    hlo.DynamicUpdateSlice: indexing.dynamic_update,
    hlo.Gather: indexing.gather,
    hlo.Scatter: indexing.scatter,
    hlo.SelectAndScatter: indexing.select_and_scatter,
    hlo.Sort: indexing.sort,
    hlo.TopK: indexing.top_k,
    hlo.Case: control.branch,
    hlo.While: control.loop,
    hlo.OptimizationBarrier: lambda builder, op, *inputs: inputs,
    hlo.ShardingConstraint: lambda builder, op, x: x,
}


def run(module: Module, context: Context) -> None:
    if not any(module.find(kind) for kind in (hlo.Hlo, hlo.Mesh)):
        return
    control.inline_calls(module)
    rules = {kind: partial(_lower, rule) for kind, rule in RULES.items()}
    extend.lower_dialect(module, lambda type: type, {**rules, hlo.Mesh: lambda builder, op: None})
    extend.verify(module)


def _lower(rule: Rule, builder: Builder, op: Operation) -> list[Value]:
    if not any(each.type.count for each in op.results):
        return [empty(builder, shape_of(each), each.type.element) for each in op.results]
    try:
        given = rule(builder, op, *(without_sign(builder, each) for each in op.operands))
        pairs = zip([given] if isinstance(given, Value) else given, op.results, strict=True)
        return [as_type(builder, new, old.type) for new, old in pairs]
    except (ValueError, TypeError) as error:
        op.fail(f"is not valid: {error}")
    except (LookupError, StopIteration):
        op.fail("is not valid: its attributes do not fit its operands")
