"""Give every toy operation the shape that its operands imply, and report those that cannot agree.

    %1 = toy.cast %0 : tensor<2x3xf64> to tensor<*xf64>
    %2 = toy.transpose(%1 : tensor<*xf64>) to tensor<*xf64>
becomes
    %2 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>

Definitions come before their uses, and a block keeps the shapes that it starts with, so one walk
is enough. Sizes are folded on the way, since later shapes depend on them. What depends on a call or
on an argument of unknown rank stays as it is: inline first.
"""

from __future__ import annotations

from typing import NoReturn

from toyc.analysis.flows import destinations, passed, shaped_like, uncast
from toyc.analysis.masks import masks_in
from toyc.context import Context
from toyc.diagnostics import ToyError
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.sizes import no_such_axis
from toyc.dialects.toy.sizing import ROLES
from toyc.ir.attributes import IntegerArray
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import TensorType, Type

_TAKE_ANY_SHAPE = (
    toy.ToyOp, toy.Cast, toy.Print, toy.Save, toy.Return, toy.Call, toy.Struct, toy.Dim,
    toy.ToIndex, toy.ToBool,
)  # fmt: skip

# A larger constant is checked while running, where a bad size is an error only if it is reached.
_MAX_FOLDED = 1 << 31

_MASK_AS_SUBSCRIPT = "a mask cannot be a subscript; to choose elements by one, use 'where'"


def run(module: Module, context: Context) -> None:
    masked = _subscripted_by_masks(module)
    for op in module.walk():
        if op in masked and op.operands[-1].type.rank:
            raise ToyError(_MASK_AS_SUBSCRIPT, op.location)
        if isinstance(op, toy.Cast) and op.input.type.ranked:
            _check(op, op.input.type)
            precise = _as_claimed(op.input, op.result.type, Builder.before(op))
            _refine(op.result, precise, Builder.after(op))
            op.replace_with(precise)
        elif isinstance(op, toy.Gather) and op.operands_ranked and not op.rows.type.rank:
            _take_one_row(op, Builder.before(op))
        elif isinstance(op, toy.ToBool) and op.input.type.rank:
            _refuse_rank(op, "a condition")
        elif isinstance(op, toy.ToyOp) and op.operands_ranked:
            inferred = op.infer()
            _check(op, inferred)
            if not isinstance(op.parent_op, toy.Fused):
                _settle_type(op, inferred)
        elif isinstance(op, toy.Dim) and op.input.type.ranked:
            op.replace_with(_size_of_axis(op, Builder.before(op)))
        elif isinstance(op, toy.ToIndex) and op.input.type.ranked:
            _fold_index(op)
        elif isinstance(op, scf.For | scf.While | scf.If):
            _enter(op)
        elif isinstance(op, scf.Yield | scf.Condition):
            _leave(op)
        elif (
            isinstance(op, toy.Return)
            and isinstance(op.parent_op, toy.Func)
            and op.parent_op.is_public
        ):
            op.parent_op.set_result_types(types_of(op.values))


def _subscripted_by_masks(module: Module) -> set[Operation]:
    """The operations whose last operand is a subscript, and a mask. Also notes returned masks."""
    found: set[Operation] = set()
    for function in module.functions(toy.Func):
        users = [op for op in function.walk() if _takes_subscript(op)]
        is_asked = toy.MASK_RESULTS in module.attributes and function.sym_name == "main"
        if users or is_asked:
            masks = masks_in(function)
            found.update(op for op in users if op.operands[-1] in masks)
        if is_asked:
            returned = enumerate(function.body.terminator.operands)
            module.attributes[toy.MASK_RESULTS] = IntegerArray(k for k, v in returned if v in masks)
    return found


def _takes_subscript(op: Operation) -> bool:
    return isinstance(op, toy.Gather) or (isinstance(op, toy.ToIndex) and op.role == "subscript")


def _settle_type(op: toy.ToyOp, inferred: Type) -> None:
    """Give the result all that its rule and its written type know between them."""
    result, written, after = op.result, op.result.type, Builder.after(op)
    if _claimed_sizes(inferred, written) and not op.checked:
        users = list(result.users)
        result.set_type(inferred)
        claimed = _as_claimed(result, written, after)
        if claimed.type != written:
            claimed = after.emit(tensor.Cast(claimed, type=written))
        result.replace_with(claimed, users)
    elif _knows_more(inferred, written):
        _retype(result, inferred, after)


def _claimed_sizes(known: Type, claim: Type) -> dict[int, int]:
    """The sizes that `claim` has and `known` does not, by axis."""
    sizes = enumerate(claim.shape)
    return {axis: size for axis, size in sizes if size is not None and known.shape[axis] is None}


def _as_claimed(value: Value, claim: Type, builder: Builder) -> Value:
    """Hand-written IR may claim a size that is known only while running. Test it then."""
    claimed = _claimed_sizes(value.type, claim)
    for axis, size in claimed.items():
        actual = builder.emit(tensor.Dim(value, arith.index(builder, axis)))
        holds = builder.emit(arith.CmpI(actual, arith.index(builder, size), predicate="eq"))
        message = f"this cannot be a {claim}: its size along axis {axis} is {{}}"
        builder.insert(toy.Check(holds, [actual], message=message))
    shape = [claimed.get(axis, size) for axis, size in enumerate(value.type.shape)]
    return builder.emit(tensor.Cast(value, type=toy.tensor(*shape))) if claimed else value


def _size_of_axis(dim: toy.Dim, builder: Builder) -> Value:
    type = dim.input.type
    if fault := no_such_axis(dim.axis, type.rank):
        raise ToyError(fault, dim.location)
    if (size := type.shape[dim.axis]) is not None:
        return arith.index(builder, size)
    return builder.emit(tensor.Dim(dim.input, arith.index(builder, dim.axis % type.rank)))


def _take_one_row(gather: toy.Gather, builder: Builder) -> None:
    """Only now is it known that the lone subscript in `a[i]` is one number."""
    subscript = builder.insert(toy.ToIndex(gather.rows, role="subscript"))
    op = builder.insert(toy.Part(gather.input, subscript.result, form="{}", type=toy.UNRANKED))
    _fold_index(subscript)
    part = op.result
    part.set_type(op.infer())
    _check(gather, part.type)
    _refine(gather.result, part, builder)
    gather.replace_with(part)


def _refuse_rank(op: toy.ToIndex | toy.ToBool, what: str) -> NoReturn:
    shape = toy.spell_shape(op.input.type.shape)
    raise ToyError(f"{what} must have rank 0, but this has the shape {shape}", op.location)


def _fold_index(op: toy.ToIndex) -> None:
    """Use the index that a number came from, or that it is a constant for, if it needs no check."""
    if op.input.type.rank:
        _refuse_rank(op, ROLES[op.role])
    may_be_negative = op.role not in ("size", "seed")
    if source := op.input.defined_by(toy.FromIndex):
        known = arith.known_integer(source.input)
        if (
            may_be_negative
            or source.input.defined_by(tensor.Dim)
            or (known is not None and known >= 0)
        ):
            op.replace_with(source.input)
    elif constant := op.input.defined_by(toy.Constant):
        number = constant.value[0].value
        if number % 1 == 0 and -_MAX_FOLDED * may_be_negative <= number <= _MAX_FOLDED:
            op.replace_with(arith.index(Builder.before(op), int(number)))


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
