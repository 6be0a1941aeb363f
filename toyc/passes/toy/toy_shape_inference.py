"""Give every toy operation the shape that its operands imply, and report those that cannot agree.

    %1 = toy.cast %0 : tensor<2x3xf64> to tensor<*xf64>
    %2 = toy.transpose(%1 : tensor<*xf64>) to tensor<*xf64>
becomes
    %2 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>

Definitions come before their uses, so one walk is enough. What depends on a call or on an argument
of unknown rank stays as it is: inline first.
"""

from __future__ import annotations

from toyc.diagnostics import ToyError
from toyc.dialects import tensor, toy
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import TensorType, Type
from toyc.passes.context import Context

_TAKE_ANY_SHAPE = (toy.ToyOp, toy.Cast, toy.Print, toy.Return, toy.Call, toy.Struct)


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, toy.Cast) and op.input.type.ranked:
            _check(op, op.input.type)
            _refine(op, op.input)
            op.replace_with(op.input)
        elif isinstance(op, toy.ToyOp) and op.operands_ranked:
            inferred = op.infer()
            _check(op, inferred)
            if _knows_more(inferred, op.result.type) and not isinstance(op.holder, toy.Fused):
                _refine(op, op.result)
                op.result.type = inferred
        elif isinstance(op, toy.Return) and isinstance(op.holder, toy.Func) and op.holder.is_public:
            op.holder.set_result_types(types_of(op.values))


def _knows_more(inferred: Type, given: Type) -> bool:
    if not given.ranked:
        return True
    pairs = zip(inferred.shape, given.shape, strict=True)
    return isinstance(given, TensorType) and any(b is None and a is not None for a, b in pairs)


def _check(op: Operation, inferred: Type) -> None:
    if not inferred.could_be(op.result.type):
        raise ToyError(f"this is a {inferred}, which cannot be a {op.result.type}", op.location)


def _refine(op: Operation, precise: Value) -> None:
    """Other dialects insist on their types, so show them the old one through a cast."""
    strict = [user for user in op.result.users if not isinstance(user, _TAKE_ANY_SHAPE)]
    if strict:
        cast = Builder.after(op).emit(tensor.Cast(precise, type=op.result.type))
        op.result.replace_with(cast, strict)
