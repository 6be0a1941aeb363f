"""Finds the masks: tensors of ones and zeros that are known to stand for true and false.

NumPy's `a[m]` selects where the boolean array `m` is true. Toy's comparisons give numbers, so the
same text could also mean to gather elements 0 and 1. Where `m` came from decides.

A mask comes from a comparison, from `and`, `or` or `not`, from `&`, `|` or `~`, or from a boolean
array that Python or a file supplies. It stays one as long as its elements are only moved, or
multiplied by another mask's.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from toyc.analysis.flows import uncast
from toyc.analysis.invariants import proved
from toyc.dialects import arith, tensor, toy
from toyc.dialects.toy.comparisons import Comparison, OnMasks
from toyc.dialects.toy.elementwise import Mul
from toyc.dialects.toy.joining import Joining
from toyc.ir.builtin import Function
from toyc.ir.core import Operation, Value
from toyc.ir.types import I1

_MOVE_ELEMENTS = (
    toy.Cast, tensor.Cast, toy.Transpose, toy.Reshape, toy.ReshapeTo, toy.Part, toy.Gather,
    toy.NewAxes, toy.Watch, toy.SetResult, toy.Convert,
)  # fmt: skip


def masks_in(function: Function) -> Container[Value]:
    """Calls must have been inlined, and structs taken apart."""
    positions = toy.listed_positions(function, toy.MASK_ARGUMENTS)
    given = [value for place, value in enumerate(function.body.arguments) if place in positions]
    return proved(function.walk(), _is_mask_if, given)


def _is_mask_if(op: Operation) -> Sequence[Value] | None:
    if isinstance(op, (Comparison, OnMasks)) or (isinstance(op, toy.Constant) and op.mask):
        return []
    if isinstance(op, arith.UIToFP) and op.input.type == I1:  # What `and`, `or` and `not` give.
        return []
    if isinstance(op, _MOVE_ELEMENTS):
        return op.operands[:1]
    if isinstance(op, (Mul, Joining, tensor.FromElements, toy.Unset)):
        return op.operands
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
