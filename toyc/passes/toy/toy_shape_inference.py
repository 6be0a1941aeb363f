"""Give every toy operation the shape that its operands imply, and report those that cannot agree.

    %1 = toy.cast %0 : tensor<2x3xf64> to tensor<*xf64>
    %2 = toy.transpose(%1 : tensor<*xf64>) to tensor<*xf64>
becomes
    %2 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>

Definitions come before their uses, and a loop keeps the shapes that it starts with, so one walk is
enough. Sizes are folded on the way, since later shapes depend on them. What depends on a call or on
an argument of unknown rank stays as it is: inline first.
"""

from __future__ import annotations

from toyc.diagnostics import ToyError
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.sizes import no_such_axis
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import TensorType, Type
from toyc.passes.context import Context

_TAKE_ANY_SHAPE = (
    toy.ToyOp, toy.Cast, toy.Print, toy.Save, toy.Return, toy.Call, toy.Struct, toy.Dim,
    toy.ToIndex,
)  # fmt: skip

# A larger constant is checked while running, where a bad size is an error only if it is reached.
_MAX_FOLDED = 1 << 31


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if isinstance(op, toy.Cast) and op.input.type.ranked:
            _check(op, op.input.type)
            _refine(op.result, op.input, Builder.after(op))
            op.replace_with(op.input)
        elif isinstance(op, toy.ToyOp) and op.operands_ranked:
            inferred = op.infer()
            _check(op, inferred)
            if _knows_more(inferred, op.result.type) and not isinstance(op.holder, toy.Fused):
                _retype(op.result, inferred, Builder.after(op))
        elif isinstance(op, toy.Dim) and op.input.type.ranked:
            op.replace_with(_size_of_axis(op, Builder.before(op)))
        elif isinstance(op, toy.ToIndex) and op.input.type.ranked:
            if known := _known_index(op):
                op.replace_with(known)
        elif isinstance(op, scf.For):
            _enter_loop(op)
        elif isinstance(op, scf.Yield) and isinstance(op.holder, scf.For):
            _leave_loop(op, op.holder)
        elif isinstance(op, toy.Return) and isinstance(op.holder, toy.Func) and op.holder.is_public:
            op.holder.set_result_types(types_of(op.values))


def _size_of_axis(dim: toy.Dim, builder: Builder) -> Value:
    type = dim.input.type
    if fault := no_such_axis(dim.axis, type.rank):
        raise ToyError(fault, dim.location)
    if (size := type.shape[dim.axis]) is not None:
        return arith.index(builder, size)
    return builder.emit(tensor.Dim(dim.input, arith.index(builder, dim.axis % type.rank)))


def _known_index(op: toy.ToIndex) -> Value | None:
    """The index that a number came from, or that it is a constant for, if it needs no check."""
    if op.input.type.rank:
        shape = toy.spell_shape(op.input.type.shape)
        what = "a size" if op.role == "size" else "a loop's bound"
        raise ToyError(f"{what} must have rank 0, but this has the shape {shape}", op.location)
    if source := op.input.defined_by(toy.FromIndex):
        known = arith.known_integer(source.input)
        is_size = source.input.defined_by(tensor.Dim) or (known is not None and known >= 0)
        return source.input if is_size or op.role == "bound" else None
    constant = op.input.defined_by(toy.Constant)
    if constant and (number := constant.value[0].value) % 1 == 0 and 0 <= number <= _MAX_FOLDED:
        return arith.index(Builder.before(op), int(number))
    return None


def _enter_loop(loop: scf.For) -> None:
    """Each value that was cast to an unknown rank for the loop's sake gets its own type back."""
    inside, after = Builder(loop.body, loop.location, loop.body.first), Builder.after(loop)
    for position, (initial, carried) in enumerate(zip(loop.initial, loop.carried, strict=True)):
        cast = initial.defined_by(tensor.Cast)
        if cast and not initial.type.ranked and keeps_its_shape(loop, position):
            loop.set_operand(len(loop.operands) - len(loop.initial) + position, cast.source)
            _retype(carried, cast.source.type, inside)
            _retype(loop.results[position], cast.source.type, after)
            if not cast.is_used:
                cast.erase()


def keeps_its_shape(loop: scf.For, position: int) -> bool:
    """Whether only `toy.assign` gives a carried value its next one, as in any loop from Toy."""
    value = loop.body.terminator.operands[position]
    while value is not loop.carried[position]:
        if isinstance(value.owner, toy.Assign | toy.Cast | tensor.Cast):
            value = value.owner.operands[0]
        elif isinstance(inner := value.owner, scf.For):
            place = inner.results.index(value)
            if not keeps_its_shape(inner, place):
                return False
            value = inner.initial[place]
        else:
            return False
    return True


def _leave_loop(end: scf.Yield, loop: scf.For) -> None:
    for position, (value, result) in enumerate(zip(end.values, loop.results, strict=True)):
        cast = value.defined_by(tensor.Cast)
        if cast and cast.source.type == result.type:
            end.set_operand(position, cast.source)
            if not cast.is_used:
                cast.erase()
        elif value.type != result.type:
            end.set_operand(
                position, Builder.before(end).emit(tensor.Cast(value, type=result.type))
            )


def _knows_more(inferred: Type, given: Type) -> bool:
    if not given.ranked:
        return True
    pairs = zip(inferred.shape, given.shape, strict=True)
    return isinstance(given, TensorType) and any(b is None and a is not None for a, b in pairs)


def _check(op: Operation, inferred: Type) -> None:
    if not inferred.could_be(op.result.type):
        raise ToyError(f"this is a {inferred}, which cannot be a {op.result.type}", op.location)


def _retype(value: Value, type: Type, builder: Builder) -> None:
    _refine(value, value, builder)
    value.type = type


def _refine(value: Value, precise: Value, builder: Builder) -> None:
    """Other dialects insist on their types, so show them the old one through a cast."""
    if strict := [user for user in value.users if not isinstance(user, _TAKE_ANY_SHAPE)]:
        value.replace_with(builder.emit(tensor.Cast(precise, type=value.type)), strict)
