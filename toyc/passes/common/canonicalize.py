"""Apply the folds and rewrites, remove dead code, and gather constants at each function's entry.

    %1 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>
    %2 = toy.transpose(%1 : tensor<3x2xf64>) to tensor<2x3xf64>
    toy.print %2 : tensor<2x3xf64>
becomes
    toy.print %0 : tensor<2x3xf64>

A *canonical form* is the one way to write something, so that later passes need to know only that.
An unused operation stays while it could still turn out to be an error. Integers fold, as `2 * 2`
and `x + 0` do, but floats never: every number that a program prints comes from its compiled code.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from toyc.dialects import arith, common, tensor
from toyc.dialects.fusion import Fused
from toyc.dialects.toy.functions import Struct, StructAccess, StructConstant
from toyc.dialects.toy.shaping import Constant, Reshape, Transpose, cast_to
from toyc.dialects.toy.size_values import Zeros
from toyc.ir import Builder, Function, Module, Operation, Value
from toyc.ir.attributes import Array, Dense, Number
from toyc.ir.greedy_rewrite import rewrite_greedily
from toyc.ir.registry import Rewrite, rewrite
from toyc.ir.types import Attribute
from toyc.passes.context import Context


def run(module: Operation, context: Context) -> None:
    rewrite_greedily(module, _rules_for(module), context.remark_on_rewrite)
    for op in module.body if isinstance(module, Module) else [module]:
        if isinstance(op, Function) and op.blocks:
            _gather_constants(op)


def _rules_for(module: Operation) -> list[Rewrite[Any]]:
    """The folds, Toy's rewrites, which are below, and those for sizes if any is asked for."""
    declared = list(globals().values())
    if any(isinstance(op, (common.Dim, common.Cast, tensor.Extract)) for op in module.walk()):
        from toyc.passes.common import size_rewrites

        declared += vars(size_rewrites).values()
    return [FOLDS, *(each for each in declared if type(each) is Rewrite)]


def _gather_constants(function: Function) -> None:
    firsts: dict[Attribute, Operation] = {}
    enclosed = {inner for op in function.walk()[1:] if op.isolated for inner in op.walk()}
    for op in (each for each in function.find(arith.Constant) if each not in enclosed):
        first = firsts.setdefault(op.value, op)
        if first is not op:
            op.replace_with(first.result)
    for each in reversed(firsts.values()):
        function.body.insert(each.detach(), before=function.body.first)


@rewrite(Transpose)
def cancel_transposes(outer: Transpose) -> Value | None:
    """transpose(transpose(x)) -> x"""
    inner = outer.input.defined_by(Transpose)
    if inner is None or inner.axes or outer.axes:
        return None
    return inner.input if inner.input.type == outer.result.type else None


@rewrite(Reshape)
def drop_idle_reshape(reshape: Reshape) -> Value | None:
    """reshape(x : T) to T -> x"""
    return reshape.input if reshape.input.type == reshape.result.type else None


@rewrite(Reshape)
def reshape_constant(reshape: Reshape) -> Value | None:
    """reshape(constant) -> constant, if the counts agree. A fill becomes a splat."""
    constant = reshape.input.defined_by(Constant)
    if constant is None or reshape.effects.can_fail or not reshape.result.type.rank:
        return None
    value = Dense(reshape.result.type, constant.value.data)
    return Builder.before(reshape).emit(Constant(value=value, mask=constant.mask))


@rewrite(Reshape)
def merge_reshapes(outer: Reshape) -> Value | None:
    """reshape(reshape(x)) -> reshape(x), if neither can be an error and the outer is no fill."""
    inner = outer.input.defined_by(Reshape)
    if inner is None or inner.effects.can_fail or outer.effects.can_fail or outer.needs_loops:
        return None
    merged = Reshape(inner.input, type=outer.result.type, checked=inner.checked)
    return Builder.before(outer).emit(merged)


@rewrite(Zeros)
def zeros_of_known_shape(zeros: Zeros) -> Value | None:
    """zeros(2, 3) -> a splat"""
    type = zeros.result.type
    if type.count is None or not type.rank or isinstance(zeros.parent_op, Fused):
        return None
    return Builder.before(zeros).emit(Constant(value=Dense(type, bytes(8))))


@rewrite(StructAccess)
def access_known_struct(access: StructAccess) -> Value | None:
    """{a, b}[1] -> b"""
    builder, type = Builder.before(access), access.result.type
    if struct := access.input.defined_by(Struct):
        return cast_to(builder, struct.values[access.index], type)
    if constant := access.input.defined_by(StructConstant):
        field = constant.value.items[access.index]
        if isinstance(field, Array):
            return builder.emit(StructConstant(value=field, type=type))
        return cast_to(builder, builder.emit(Constant(value=field)), type)
    return None


# Folds, which `sccp` and a plug-in's set of rewrites use too.


def constant_behind(value: Value) -> Attribute | None:
    op = value.owner
    return cast(Attribute, op.fold(())) if isinstance(op, Operation) and op.constant_like else None


def folded(op: Operation, constants: Sequence[Attribute | None]) -> Sequence[Value | Attribute]:
    """What `fold` gives, with one item for each result, or nothing."""
    found = op.fold(constants)
    if found is None:
        return ()
    items = found if isinstance(found, (list, tuple)) else [found]
    if len(items) != len(op.results) or not all(isinstance(x, (Value, Attribute)) for x in items):
        op.fail(f"needs a fold that gives an attribute or a value for each result, not {found!r}")
    return cast(Sequence[Value | Attribute], items)


def materialized(builder: Builder, attribute: Attribute, result: Value) -> Value:
    """A new constant that can stand for a result."""
    if isinstance(attribute, (Number, Dense)):
        return builder.emit(arith.Constant(value=attribute))
    materialize = getattr(attribute, "materialize", None)
    if materialize is None:
        raise TypeError(f"a fold has given {attribute}, which has no method 'materialize'")
    return builder.emit(materialize(result.type))


def _fold(op: Operation) -> list[Value] | None:
    """of its fold"""
    items = folded(op, [constant_behind(each) for each in op.operands])
    if not items or any(each in op.results for each in items):
        return None
    return [
        item if isinstance(item, Value) else materialized(Builder.before(op), item, result)
        for item, result in zip(items, op.results, strict=True)
    ]


class _Folds(Rewrite[Operation]):
    def matches(self, kind: type[Operation]) -> bool:
        return kind.fold is not Operation.fold and not kind.constant_like


FOLDS = _Folds(Operation, _fold, {})
