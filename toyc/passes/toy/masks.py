"""Finds the masks: tensors of ones and zeros that are known to stand for true and false.

NumPy's `a[m]` selects where the boolean array `m` is true. Toy's comparisons give numbers, so the
same text could also mean to gather elements 0 and 1. Where `m` came from decides.

A mask comes from a comparison, from `and`, `or` or `not`, from `&`, `|` or `~`, or from a boolean
array that Python or a file supplies. It stays one as long as its elements are only moved, chosen
among, or multiplied by another mask's.

The *sum* of two masks is where the two languages part. NumPy gives a boolean array, and Toy counts.
So neither selecting nor gathering by it would be what every reader expects, and it is refused.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from toyc.analysis.flows import uncast
from toyc.analysis.invariants import proved
from toyc.dialects import arith, tensor, toy
from toyc.ir import Function, Operation, Value
from toyc.ir.types import I1

_KEEP_THE_FIRST = (
    toy.Cast, tensor.Cast, toy.Transpose, toy.Reshape, toy.ReshapeTo, toy.Part, toy.Gather,
    toy.NewAxes, toy.Watch, toy.SetResult, toy.Convert, toy.Max, toy.Min, toy.Abs,
    toy.Sort, toy.StopGradient,
)  # fmt: skip
"""Each element of their result is one of their first operand's."""

_KEEP_ALL = (
    toy.Mul, toy.Maximum, toy.Minimum, toy.Clip, toy.Joining,
    tensor.FromElements, toy.Unset,
)  # fmt: skip
"""They give ones and zeros if all their operands hold only those."""

_COUNT = toy.Add, toy.Sub, toy.MatMul


class Masks:
    """For a function whose calls have been inlined, and whose structs have been taken apart."""

    def __init__(self, function: Function) -> None:
        ops, arguments = function.walk(), function.body.arguments
        given, given_sums = (
            [arguments[k] for k in toy.listed_positions(function, name) if 0 <= k < len(arguments)]
            for name in (toy.MASK_ARGUMENTS, toy.MASK_SUM_ARGUMENTS)
        )
        self._given_sums = given_sums
        self._masks: Container[Value] = proved(ops, _is_mask_if, given)
        self._booleans = proved(ops, _is_boolean_in_numpy_if, given + given_sums)

    def __contains__(self, value: Value) -> bool:
        return value in self._masks

    def sums_behind(self, value: Value) -> list[Value]:
        """The sums of masks that `value` is made from, if NumPy would take it for a mask."""
        if value not in self._booleans:
            return []
        seen, pending = {value: None}, [value]
        while pending:
            sources = [each for each in self._booleans[pending.pop()] if each not in self._masks]
            pending += [each for each in sources if each not in seen]
            seen.update(dict.fromkeys(sources))
        return [each for each in seen if each in self._given_sums or _is_count(each.owner)]


def _is_count(op: object) -> bool:
    is_in_place = isinstance(op, toy.Augment) and op.operator in ("add", "sub")
    return is_in_place or isinstance(op, _COUNT)


def _is_boolean_in_numpy_if(op: Operation) -> Sequence[Value] | None:
    return op.operands[:2] if _is_count(op) else _is_mask_if(op)


def _is_mask_if(op: Operation) -> Sequence[Value] | None:
    """The operands that must be masks for the result to be one, or `None` if it never is."""
    if isinstance(op, (toy.Comparison, toy.OnMasks)):
        return []
    if isinstance(op, toy.Constant) and op.mask:
        return []
    if isinstance(op, arith.UIToFP) and op.input.type == I1:  # What `and`, `or` and `not` give.
        return []
    if isinstance(op, _KEEP_THE_FIRST):
        return op.operands[:1]
    if isinstance(op, _KEEP_ALL):
        return op.operands
    if isinstance(op, toy.Where):
        return [op.if_true, op.if_false]
    if isinstance(op, toy.SameShape):
        return [op.value]
    if isinstance(op, toy.Update):
        return [op.old] if _is_zero_or_one(op.value) else [op.old, op.value]
    if isinstance(op, toy.Augment) and op.operator == "mul":
        return [op.old, op.value]
    return None


def _is_zero_or_one(value: Value) -> bool:
    constant = uncast(value).defined_by(toy.Constant)
    return bool(constant and not constant.result.type.rank and constant.value[0].value in (0, 1))
