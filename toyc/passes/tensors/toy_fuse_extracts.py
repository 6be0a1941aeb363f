"""Compute only the element that a subscript takes, instead of the whole tensor that it is one of.

    %0 = toy.neg %a : tensor<100xf64>
    %1 = tensor.extract %0[%i] : tensor<100xf64>
becomes
    %0 = tensor.extract %a[%i] : tensor<100xf64>
    %1 = arith.negf %0 : f64

It applies the operation's `element` rule where the subscript stands, and then does the same for the
new subscripts. One element of a reduction still takes a loop, so it becomes a slice of one element,
for `toy-fuse` to join with the reduction.

It must not fire if the tensor is stored anyway, if costly work would move into a loop, or if an
operand is updated on the way: reading it later would force a copy.
"""

from __future__ import annotations

from toyc.analysis.aliases import underlying
from toyc.analysis.liveness import consumed_positions, consumed_within
from toyc.dialects import fusion, tensor
from toyc.dialects.structured import StructuredOp
from toyc.ir import Builder, Module, Operation
from toyc.ir.types import TensorType
from toyc.passes.common.group import can_be_grouped
from toyc.passes.context import Context
from toyc.passes.tensors.elements import ElementBuilder

MAX_DISTANCE = 256
"""How many operations may lie between the two. Each has to be looked at."""
MAX_COPIED = 32
"""How many operations one subscript may copy."""


def run(module: Module, context: Context) -> None:
    for first in module.find(tensor.Extract):
        pending, budget = [first], MAX_COPIED
        while pending and budget:
            extract = pending.pop()
            op = extract.source.defined_by(StructuredOp)
            if op and extract.indices and _pays(op, extract) and _can_move(op, extract):
                context.remark(
                    op, f"computed only the elements of '{op.name}' that are subscripted"
                )
                pending += _fuse(op, extract)
                budget -= 1


def _pays(op: StructuredOp, extract: tensor.Extract) -> bool:
    if not can_be_grouped(op) or consumed_positions(op):
        return False
    users = list(op.result.users)
    if op.costly or op.has_inner_loop:
        return users == [extract] and extract.parent is op.parent
    return all(isinstance(each, tensor.Extract) or _may_fuse(each) for each in users)


def _may_fuse(user: Operation) -> bool:
    return can_be_grouped(user) and not consumed_positions(user)


def _can_move(op: StructuredOp, extract: tensor.Extract) -> bool:
    last: Operation | None = extract
    while last and last.parent is not op.parent:
        last = last.parent_op
    read, between = set(map(underlying, op.operands)), op.next
    for _ in range(MAX_DISTANCE):
        if between is None or not read.isdisjoint(consumed_within(between)):
            return False
        if between is last:
            return True
        between = between.next
    return False


def _fuse(op: StructuredOp, extract: tensor.Extract) -> list[tensor.Extract]:
    """Gives the subscripts that it has made."""
    builder, at = Builder.before(extract), tuple(extract.indices)
    if op.has_inner_loop:
        one = fusion.ExtractSlice.of(
            [op.result], at, (1,) * len(at), TensorType([], extract.result.type)
        )
        extract.set_operands([builder.emit(one)])
        return []
    read = ElementBuilder(Builder(builder.block, op.location, extract), op)
    extract.replace_with(op.element(at, read))
    if not op.is_used:
        op.erase()
    return read.extracts
