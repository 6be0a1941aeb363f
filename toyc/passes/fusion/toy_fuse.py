"""Group operations with whatever reads them, to share one loop nest.

    %0 = toy.sub %a, %b : tensor<4xf64>
    %1 = toy.mul %0, %0 : tensor<4xf64>
    %2 = toy.sum(%1 : tensor<4xf64>) to f64
becomes
    %2 = toy.fused ins(%a, %b : tensor<4xf64>, tensor<4xf64>) -> (f64) {
    ^bb0(%x: tensor<4xf64>, %y: tensor<4xf64>):
      ... the same three operations ...
    }

This is *producer-consumer fusion*. Unfused, each operation writes a whole tensor to memory for the
next to read back. Tensors never change, so fusing is always legal, and the only question is whether
it pays. Each block is walked backwards, so that an operation's users have their groups before it
chooses. It joins their group unless that would repeat work:

- All its users must be in that one group. A fill costs nothing, and is copied into each.
- A reduction or a costly function joins only if each of its elements would be computed once. So
  the maximum of a row fuses with the uses of that row, and the maximum of a column does not.
- A reduction that reads an element for many results, as a matrix product does, takes in only
  operations that move elements, such as transposes and slices.

An update can happen in place only if nothing reads the old tensor later. So no read of it is moved
into the update, or past it.
"""

from __future__ import annotations

from math import inf

from toyc.analysis.aliases import underlying
from toyc.analysis.demand import Demand
from toyc.analysis.liveness import consumed_positions, consumed_within
from toyc.context import Context
from toyc.dialects import toy
from toyc.dialects.structured import Index, StructuredOp
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.transforms.group import can_be_grouped, make_group

MAX_MEMBERS = 64
"""LLVM's time is not linear in the size of one loop."""

MAX_POSITIONS = 4
"""At how many positions one step of the loops may compute a cheap member."""

_SHARED = "its value is needed in several places, and is not computed twice"
_OVERWRITTEN = "it reads a tensor that is updated by then"


def run(module: Module, context: Context) -> None:
    for block in [block for op in module.walk() for block in op.blocks]:
        for members in _partition(block, context):
            producers = dict.fromkeys(value.owner for op in members for value in _read_by(op))
            fills = [op for op in producers if isinstance(op, StructuredOp) and _is_fill(op)]
            if len(members) > 1:
                names = ", ".join(op.name for op in members)
                context.remark(members[-1], f"fused into one loop nest: {names}")
            make_group(fills + members)


def _partition(block: Block, context: Context) -> list[list[StructuredOp]]:
    groups: list[_Group] = []
    group_of: dict[Operation, _Group] = {}
    next_update: dict[Value, int] = {}
    for place, op in reversed(list(enumerate(block))):
        if isinstance(op, StructuredOp) and can_be_grouped(op) and not _is_fill(op):
            readers = {group_of.get(user) for user in op.result.users}
            group = next(filter(None, readers), None)
            updates = [next_update.get(underlying(value), inf) for value in op.operands]
            reason = None
            if group:
                reason = _SHARED if len(readers) > 1 else group.refusal(op)
                if not reason and min(updates, default=inf) <= group.place:
                    reason = _OVERWRITTEN
            if reason:
                context.remark(op, f"'{op.name}' is not fused with what reads it: {reason}")
            if group is None or reason:
                groups.append(group := _Group(op, place))
            else:
                group.add(op)
            group_of[op] = group
        next_update.update(dict.fromkeys(consumed_within(op), place))
    return [group.members[::-1] for group in reversed(groups)]


class _Group:
    """It will run where its root, the last member, stands."""

    def __init__(self, root: StructuredOp, place: int) -> None:
        self.members = [root]
        self.place = place
        self.demand = Demand(root)
        self.uses_output_row = False

    def add(self, op: StructuredOp) -> None:
        self.members.append(op)
        self.demand.add(op)
        self.uses_output_row |= op.costly and len(self.demand.asked.get(op.result, ())) > 1

    def refusal(self, op: StructuredOp) -> str | None:
        """Why `op` may not join, if it may not."""
        demand, root = self.demand, self.members[0]
        asked = list(demand.asked.get(op.result, ()))
        if len(self.members) == MAX_MEMBERS:
            return "the group is full"
        if _updated_by(op) or any(op.result is _updated_by(user) for user in op.result.users):
            return "an update needs its tensor in memory"
        if root in op.result.users and (updated := _updated_by(root)) and _needs(op, updated):
            return _OVERWRITTEN
        if any(map(demand.is_indirect, asked)):
            return "it is read at positions that are computed"
        if op.has_inner_loop:
            return self._refusal_of_loop(op, asked)
        if op.costly:
            is_once = len(asked) == 1 or (not self.uses_output_row and demand.fits_in_output(op))
            is_once = is_once and not any(map(demand.is_repeated, asked))
            return None if is_once else "it is costly, and would be computed more than once"
        is_reread = any(demand.is_in_a_reduction(at) and demand.is_repeated(at) for at in asked)
        if is_reread and not op.only_moves:
            return "a reduction reads each of its elements for many results"
        return _SHARED if len(asked) > MAX_POSITIONS else None

    def _refusal_of_loop(self, op: StructuredOp, asked: list[Index]) -> str | None:
        if len(asked) != 1 or self.demand.is_repeated(asked[0]):
            return "each of its elements takes a loop, and would be computed more than once"
        if not self.demand.is_in_a_loop(asked[0]):
            return "it is needed before the reader's loops start, so it could share none"
        # A contraction is fast only when it computes many rows at once. Beside another reduction it
        # would have to go a row at a time.
        others = [member for member in self.members if member.has_inner_loop]
        if others and any(Demand(each).is_contraction for each in (op, *others)):
            return "a matrix product shares its loops with no other reduction"
        # A reduction down columns is fast only when it computes many columns at once. It can if
        # its results are the group's own, but not if they are needed one by one inside other loops.
        loops = [[each for each in at if each != 0] for at in (asked[0], self.demand.at)]
        if loops[0] != loops[1] and not Demand(op).reduces_rows:
            return "it reduces down columns, which would be slow inside the reader's loops"
        return None


def _updated_by(op: Operation) -> Value | None:
    return next((op.operands[position] for position in consumed_positions(op)), None)


def _read_by(op: Operation) -> list[Value]:
    """Its operands, without one that it updates."""
    return [value for value in op.operands if value is not _updated_by(op)]


def _needs(op: Operation, updated: Value) -> bool:
    """Whether `op` reads `updated`, itself or through what could be fused with it."""
    seen, pending, buffer = {op}, [op], underlying(updated)
    while pending and len(seen) < 4 * MAX_MEMBERS:
        for value in pending.pop().operands:
            if underlying(value) is buffer:
                return True
            producer = value.defined_by(StructuredOp)
            if producer and producer.parent is op.parent and producer not in seen:
                seen.add(producer)
                pending += [] if _updated_by(producer) else [producer]
    return False


def _is_fill(op: StructuredOp) -> bool:
    """Whether all its elements are one number."""
    if isinstance(op, toy.Constant):
        return op.value.is_splat
    if isinstance(op, toy.Reshape):
        return can_be_grouped(op) and not op.input.defined_by(toy.Constant)
    return isinstance(op, toy.Zeros) and can_be_grouped(op)
