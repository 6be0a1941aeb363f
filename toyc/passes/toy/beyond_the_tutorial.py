"""What shape inference does for the forms that the tutorial's Toy lacks.

- A size that is a constant, or comes from `dim`, is folded, since later shapes depend on it.
- A subscript means one thing or another by its rank, and a *composite* such as `toy.cumsum` can be
  spelled out only once ranks are known. Both are replaced by simpler operations.
- A variable keeps its shape through a loop or a branch, so one walk is still enough.
- The values of several `return` statements get one type, and so do a value and its gradient.
"""

from __future__ import annotations

from typing import NoReturn

from toyc.analysis.flows import destinations, passed, shaped_like, uncast
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.tensors import TensorBuilder
from toyc.ir import Builder, Operation, Value
from toyc.passes.toy.join_results import join_results
from toyc.passes.toy.mask_uses import MaskUses
from toyc.passes.toy.retyping import replace, require_fit, retype
from toyc.passes.toy.tensor_subscripts import select, with_tensor_subscripts, written_subscripts
from toyc.support.diagnostics import ToyError

# A larger constant is checked while running, where a bad size is an error only if it is reached.
_MAX_FOLDED = 1 << 31


def settle(op: Operation, masks: MaskUses) -> None:
    """Apply the rule for an operation. Unless that replaces it, the tutorial's rule follows."""
    masks.settle(op)
    match op:
        case toy.ToyOp() if op.operands_ranked:
            _spell_out(op, op in masks.subscripted_by_masks)
        case toy.Dim() if op.input.type.ranked:
            op.replace_with(_size_of_axis(op, Builder.before(op)))
        case toy.ToIndex() if op.input.type.ranked:
            _fold_index(op)
        case toy.ToBool() if op.input.type.rank:
            _refuse_rank(op, "a condition")
        case scf.For() | scf.While() | scf.If():
            _enter(op)
        case scf.Yield() | scf.Condition():
            _leave(op)
        case toy.JoinResults() if result := join_results(op):
            replace(op, result)
        case toy.Grad():
            _infer_gradients(op)


def _spell_out(op: toy.ToyOp, has_mask: bool) -> None:
    if spelled_out := _spelled_out(op, TensorBuilder(Builder.before(op)), has_mask):
        require_fit(op, spelled_out.type)
        conversions = dict.fromkeys(value.owner for value in op.operands)
        replace(op, spelled_out)
        for each in conversions:  # A tensor as a subscript never was one index.
            if isinstance(each, toy.ToIndex) and each.input.type.rank and not each.is_used:
                each.erase()


def _spelled_out(op: toy.ToyOp, build: TensorBuilder, has_mask: bool) -> Value | None:
    if isinstance(op, toy.Gather) and len(op.subscripts) == 1 and not op.checked:
        whole, subscript = map(build, op.operands)
        if not subscript.rank:  # Only now is it known that the `i` in `a[i]` is one number.
            conversion = build.builder.insert(toy.ToIndex(subscript.value, role="subscript"))
            return whole[_fold_index(conversion)].value
        return select(whole, subscript).value if has_mask else None
    if isinstance(op, toy.Subscripted) and any(each.type.rank for each in written_subscripts(op)):
        return with_tensor_subscripts(op, build, has_mask).value
    return build.expand(op).value if isinstance(op, toy.Composite) else None


def _size_of_axis(dim: toy.Dim, builder: Builder) -> Value:
    type = dim.input.type
    if fault := toy.no_such_axis(dim.axis, type.rank):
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
        if is_subscript and all(isinstance(user, toy.Subscripted) for user in op.result.users):
            return op.result  # Its user will say what a tensor means there.
        _refuse_rank(op, toy.ROLES[op.role])
    may_be_negative, index = op.role not in ("size", "seed"), None
    if source := op.input.defined_by(toy.FromIndex):
        known = arith.known_integer(source.input)
        is_natural = source.input.defined_by(tensor.Dim) or (known is not None and known >= 0)
        index = source.input if may_be_negative or is_natural else None
    elif constant := op.input.defined_by(toy.Constant):
        number = constant.value[0].value
        least = -_MAX_FOLDED if may_be_negative else 0
        if number % 1 == 0 and least <= number <= _MAX_FOLDED:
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
            retype(value, type, places[value])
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


def _infer_gradients(op: toy.Grad) -> None:
    if op.output.type.rank:
        shape = toy.spell_shape(op.output.type.shape)
        message = (
            f"a function with a gradient must return rank 0, but this returns the shape {shape}"
        )
        raise ToyError(message, op.location)
    for value, gradient in zip(op.inputs, op.results, strict=True):
        if value.type.ranked and value.type != gradient.type:
            retype(gradient, value.type, Builder.after(op))
