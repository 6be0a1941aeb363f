"""Gives a value the more precise type that shape inference has found for it.

Toy's operations take any shape, so they simply see the new type. The operations of other dialects
insist on the one that they were written with, and get a `tensor.cast` back to that. A written type
may also *claim* a size that inference does not know. That is tested while running.
"""

from __future__ import annotations

from toyc.dialects import arith, fusion, runtime, tensor, toy
from toyc.ir import Builder, Operation, Value
from toyc.ir.types import TensorType, Type
from toyc.support.diagnostics import ToyError

_TAKE_ANY_SHAPE = (
    toy.ToyOp, toy.Cast, toy.Print, toy.Save, toy.Return, toy.Call, toy.Struct, toy.Dim,
    toy.ToIndex, toy.ToBool, toy.PrintLine, toy.Grad, toy.SetResult,
)  # fmt: skip


def settle_type(op: toy.ToyOp, inferred: Type) -> None:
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
        retype(result, inferred, after)


def _knows_more(inferred: Type, given: Type) -> bool:
    if not given.ranked:
        return True
    pairs = zip(inferred.shape, given.shape, strict=True)
    return isinstance(given, TensorType) and any(b is None and a is not None for a, b in pairs)


def require_fit(op: Operation, inferred: Type) -> None:
    """What was inferred must agree with the type that the result was written with."""
    if not inferred.could_be(op.result.type):
        raise ToyError(f"this is a {inferred}, which cannot be a {op.result.type}", op.location)


def replace(op: Operation, precise: Value) -> None:
    """Use a value of which more is known in place of the operation's result."""
    _refine(op.result, precise, Builder.before(op))
    op.replace_with(precise)


def retype(value: Value, type: Type, builder: Builder) -> None:
    _refine(value, value, builder)
    value.set_type(type)


def _refine(value: Value, precise: Value, builder: Builder) -> None:
    """Other dialects insist on their types, so show them the old one through a cast."""
    if strict := list(filter(_insists_on_its_types, value.users)):
        value.replace_with(builder.emit(tensor.Cast(precise, type=value.type)), strict)


def _insists_on_its_types(op: Operation) -> bool:
    """`tensor.insert_slice` fuses as Toy's operations do, but its sizes are written twice."""
    return isinstance(op, fusion.InsertSlice) or not isinstance(op, _TAKE_ANY_SHAPE)


def claimed_sizes(known: Type, claim: Type) -> dict[int, int]:
    """The sizes that `claim` has and `known` does not, by axis."""
    sizes = enumerate(claim.shape)
    return {axis: size for axis, size in sizes if size is not None and known.shape[axis] is None}


def with_claimed_sizes(value: Value, claim: Type, builder: Builder, complaint: str = "") -> Value:
    claimed = claimed_sizes(value.type, claim)
    start = f"this cannot be a {claim}"
    if complaint:
        start = f"{complaint} {toy.spell_shape(claim.shape)}, which this is not"
    for axis, size in claimed.items():
        actual = builder.emit(tensor.Dim(value, arith.index(builder, axis)))
        holds = builder.emit(arith.CmpI(actual, arith.index(builder, size), predicate="eq"))
        message = f"{start}: its size along axis {axis} is {{}}"
        builder.insert(runtime.Check(holds, [actual], message=message))
    shape = [claimed.get(axis, size) for axis, size in enumerate(value.type.shape)]
    return builder.emit(tensor.Cast(value, type=toy.tensor(*shape))) if claimed else value
