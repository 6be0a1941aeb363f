"""Group element-wise operations and transposes with whatever reads them, to share one loop nest.

    %0 = toy.sub %a, %b : tensor<4xf64>
    %1 = toy.mul %0, %0 : tensor<4xf64>
    %2 = toy.sum(%1 : tensor<4xf64>) to f64
becomes
    %2 = toy.fused ins(%a, %b : tensor<4xf64>, tensor<4xf64>) -> (f64) {
    ^bb0(%x: tensor<4xf64>, %y: tensor<4xf64>):
      ... the same three operations ...
    }

Tensors never change, so no analysis of dependences is needed. An operation joins a group only if
all its users are in it, so nothing is computed twice; only fills, which cost nothing, are copied
into every group that reads them. A reduction always ends its group. So does a matrix product, which
reads each element many times, and so takes in nothing but transposes.
"""

from __future__ import annotations

from toyc.dialects import toy
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation
from toyc.passes.common.grouping import can_be_grouped, make_group
from toyc.passes.context import Context

# LLVM's time is not linear in the size of one loop.
MAX_MEMBERS = 64


def run(module: Module, context: Context) -> None:
    for block in [block for op in module.walk() for block in op.blocks]:
        for members in _partition(block, context):
            operands = (value.owner for op in members for value in op.operands)
            fills = [
                op for op in dict.fromkeys(operands) if isinstance(op, toy.ToyOp) and _is_fill(op)
            ]
            if len(members) > 1:
                names = ", ".join(op.name for op in members)
                context.remark(members[-1], f"fused into one loop nest: {names}")
            make_group(fills + members)


def _partition(block: Block, context: Context) -> list[list[toy.ToyOp]]:
    """Walk backwards, so that an operation's users have their groups before it chooses."""
    groups: list[list[toy.ToyOp]] = []
    group_of: dict[Operation, int] = {}
    for op in reversed(list(block)):
        if not (isinstance(op, toy.ToyOp) and can_be_grouped(op)) or _is_fill(op):
            continue
        readers = {group_of.get(user) for user in op.result.users}
        group = next(iter(readers), None)
        reason = _reason_not_to_join(
            op, [groups[each] for each in readers if each is not None], len(readers)
        )
        if reason:
            context.remark(op, f"'{op.name}' is not fused with what reads it: {reason}")
        if group is None or reason:
            group = len(groups)
            groups.append([])
        group_of[op] = group
        groups[group].append(op)
    return [members[::-1] for members in reversed(groups)]


def _reason_not_to_join(op: toy.ToyOp, groups: list[list[toy.ToyOp]], readers: int) -> str | None:
    if not groups:
        return None
    if readers > 1:
        return "its value is needed in several places, and is not computed twice"
    if op.has_inner_loop:
        return "each of its elements takes a loop, and is not computed twice"
    if isinstance(groups[0][0], toy.MatMul) and not isinstance(op, toy.Transpose):
        return "a matrix product reads each element many times"
    return "the group is full" if len(groups[0]) == MAX_MEMBERS else None


def _is_fill(op: toy.ToyOp) -> bool:
    if isinstance(op, toy.Constant):
        return op.value.is_splat
    if isinstance(op, toy.Zeros):
        return can_be_grouped(op)
    return (
        isinstance(op, toy.Reshape) and can_be_grouped(op) and not op.input.defined_by(toy.Constant)
    )
