"""Give every toy operation the shape that its operands imply, and report those that cannot agree.

    %1 = toy.cast %0 : tensor<2x3xf64> to tensor<*xf64>
    %2 = toy.transpose(%1 : tensor<*xf64>) to tensor<*xf64>
becomes
    %2 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>

Definitions come before their uses, and a block keeps the shapes that it starts with, so one walk
is enough. Sizes are folded on the way, since later shapes depend on them. What depends on a call or
on an argument of unknown rank stays as it is: inline first.

Some operations are spelled out here, because what they stand for depends on ranks: a subscript that
is a tensor, and *composites* such as `toy.cumsum`.
"""

from __future__ import annotations

from typing import NoReturn

from toyc.analysis.flows import destinations, passed, shaped_like, uncast
from toyc.context import Context
from toyc.diagnostics import ToyError
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.indexing import Subscripted
from toyc.dialects.toy.sizes import no_such_axis
from toyc.dialects.toy.sizing import ROLES
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import TensorType, Type
from toyc.transforms.claimed_sizes import claimed_sizes, with_claimed_sizes
from toyc.transforms.join_results import join_results
from toyc.transforms.mask_uses import MaskUses
from toyc.transforms.tensor_subscripts import select, with_tensor_subscripts, written_subscripts
from toyc.transforms.tensors import TensorBuilder

_TAKE_ANY_SHAPE = (
    toy.ToyOp, toy.Cast, toy.Print, toy.Save, toy.Return, toy.Call, toy.Struct, toy.Dim,
    toy.ToIndex, toy.ToBool, toy.PrintLine, toy.Grad, toy.SetResult,
)  # fmt: skip

# A larger constant is checked while running, where a bad size is an error only if it is reached.
_MAX_FOLDED = 1 << 31


def run(module: Module, context: Context) -> None:
    uses = MaskUses(module)
    for op in module.walk():
        uses.settle(op)
        if isinstance(op, toy.Cast) and op.input.type.ranked:
            _check(op, op.input.type)
            _replace(op, with_claimed_sizes(op.input, op.result.type, Builder.before(op)))
        elif isinstance(op, toy.ToyOp) and op.operands_ranked:
            _infer(op, op in uses.subscripted_by_masks)
        elif isinstance(op, toy.JoinResults):
            if result := join_results(op):
                _replace(op, result)
        elif isinstance(op, toy.Grad):
            _infer_gradients(op)
        elif isinstance(op, toy.ToBool) and op.input.type.rank:
            _refuse_rank(op, "a condition")

        elif isinstance(op, toy.Dim) and op.input.type.ranked:
            op.replace_with(_size_of_axis(op, Builder.before(op)))
        elif isinstance(op, toy.ToIndex) and op.input.type.ranked:
            _fold_index(op)
        elif isinstance(op, (scf.For, scf.While, scf.If)):
            _enter(op)
        elif isinstance(op, (scf.Yield, scf.Condition)):
            _leave(op)
        elif (
            isinstance(op, toy.Return)
            and isinstance(op.parent_op, toy.Func)
            and op.parent_op.is_public
        ):
            op.parent_op.set_result_types(types_of(op.values))


def _infer(op: toy.ToyOp, has_mask: bool) -> None:
    build = TensorBuilder(Builder.before(op))
    if spelled_out := _spelled_out(op, build, has_mask):
        _check(op, spelled_out.type)
        conversions = dict.fromkeys(value.owner for value in op.operands)
        _replace(op, spelled_out)
        for each in conversions:
            if isinstance(each, toy.ToIndex) and each.input.type.rank and not each.is_used:
                each.erase()
        return
    inferred = op.infer()
    _check(op, inferred)
    if not isinstance(op.parent_op, toy.Fused):
        _settle_type(op, inferred)


def _spelled_out(op: toy.ToyOp, build: TensorBuilder, has_mask: bool) -> Value | None:
    if isinstance(op, toy.Gather) and len(op.subscripts) == 1 and not op.checked:
        whole, subscript = map(build, op.operands)
        if not subscript.rank:  # Only now is it known that the `i` in `a[i]` is one number.
            conversion = build.builder.insert(toy.ToIndex(subscript.value, role="subscript"))
            return whole[_fold_index(conversion)].value
        return select(whole, subscript).value if has_mask else None
    if isinstance(op, Subscripted) and any(each.type.rank for each in written_subscripts(op)):
        return with_tensor_subscripts(op, build, has_mask).value
    return build.expand(op).value if isinstance(op, toy.Composite) else None


def _infer_gradients(op: toy.Grad) -> None:
    if op.output.type.rank:
        shape = toy.spell_shape(op.output.type.shape)
        message = (
            f"a function with a gradient must return rank 0, but this returns the shape {shape}"
        )
        raise ToyError(message, op.location)
    for value, gradient in zip(op.inputs, op.results, strict=True):
        if value.type.ranked and value.type != gradient.type:
            _retype(gradient, value.type, Builder.after(op))


def _replace(op: Operation, precise: Value) -> None:
    _refine(op.result, precise, Builder.before(op))
    op.replace_with(precise)


def _settle_type(op: toy.ToyOp, inferred: Type) -> None:
    """Give the result all that its rule and its written type know between them."""
    result, written, after = op.result, op.result.type, Builder.after(op)
    if claimed_sizes(inferred, written) and not op.checked:
        users = list(result.users)
        result.set_type(inferred)
        claimed = with_claimed_sizes(result, written, after)
        if claimed.type != written:
            claimed = after.emit(tensor.Cast(claimed, type=written))
        result.replace_with(claimed, users)
    elif _knows_more(inferred, written):
        _retype(result, inferred, after)


def _size_of_axis(dim: toy.Dim, builder: Builder) -> Value:
    type = dim.input.type
    if fault := no_such_axis(dim.axis, type.rank):
        raise ToyError(fault, dim.location)
    if (size := type.shape[dim.axis]) is not None:
        return arith.index(builder, size)
    return builder.emit(tensor.Dim(dim.input, arith.index(builder, dim.axis % type.rank)))


def _refuse_rank(op: toy.ToIndex | toy.ToBool, what: str) -> NoReturn:
    shape = toy.spell_shape(op.input.type.shape)
    raise ToyError(f"{what} must have rank 0, but this has the shape {shape}", op.location)


def _fold_index(op: toy.ToIndex) -> Value:
    """Use the index that a number came from, or that it is a constant for, if it needs no check."""
    if op.input.type.rank:
        is_subscript = op.role == "subscript" and op.is_used
        if is_subscript and all(isinstance(user, Subscripted) for user in op.result.users):
            return op.result  # Its user will say what a tensor means there.
        _refuse_rank(op, ROLES[op.role])
    may_be_negative, index = op.role not in ("size", "seed"), None
    if source := op.input.defined_by(toy.FromIndex):
        known = arith.known_integer(source.input)
        is_natural = source.input.defined_by(tensor.Dim) or (known is not None and known >= 0)
        index = source.input if may_be_negative or is_natural else None
    elif constant := op.input.defined_by(toy.Constant):
        number = constant.value[0].value
        if number % 1 == 0 and -_MAX_FOLDED * may_be_negative <= number <= _MAX_FOLDED:
            index = arith.index(Builder.before(op), int(number))
    if index:
        op.replace_with(index)
    return index or op.result


def _enter(op: scf.For | scf.While | scf.If) -> None:
    """Each value that was cast to an unknown rank for a block's sake gets its own type back."""
    places = {result: Builder.after(op) for result in op.results}
    for block in op.blocks:
        places |= dict.fromkeys(block.arguments, Builder(block, op.location, block.first))
    sources = {value: shaped_like(value) for value in places if not value.type.ranked}
    for value, source in sources.items():
        if source and (type := uncast(source).type).ranked:
            _retype(value, type, places[value])
    _leave(op)


def _leave(op: Operation) -> None:
    """Pass each value on in the type that its destination now has."""
    builder, given = Builder.before(op), passed(op)
    if not given:
        return
    fitted = []
    for value, target in zip(given, destinations(op)[0], strict=True):
        fitting = next((v for v in (uncast(value), value) if v.type == target.type), None)
        fitted.append(fitting or builder.emit(tensor.Cast(value, type=target.type)))
    op.set_last_operands(fitted)
    for value in dict.fromkeys(given):
        if isinstance(value.owner, tensor.Cast) and not value.users:
            value.owner.erase()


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
    value.set_type(type)


def _refine(value: Value, precise: Value, builder: Builder) -> None:
    """Other dialects insist on their types, so show them the old one through a cast."""
    if strict := [user for user in value.users if not isinstance(user, _TAKE_ANY_SHAPE)]:
        value.replace_with(builder.emit(tensor.Cast(precise, type=value.type)), strict)
