"""Group operations with whatever reads them, to share one loop nest.

    %0 = toy.sub %a, %b : tensor<4xf64>
    %1 = toy.mul %0, %0 : tensor<4xf64>
    %2 = toy.sum(%1 : tensor<4xf64>) to f64
becomes
    %2 = toy.fused ins(%a, %b : tensor<4xf64>, tensor<4xf64>) -> (f64) {
    ^bb0(%x: tensor<4xf64>, %y: tensor<4xf64>):
      ... the same three operations ...
    }

Tensors never change, so no analysis of dependences is needed. An operation joins a group only if
all its users are in it; fills, which cost nothing, are copied into every group that reads them.

A reduction or a costly function joins only if the group's loops would compute each of its elements
once. So the maximum of a row fuses with the uses of that row, and that of a column does not. A
costly row that is needed twice may wait in the result's own row. A matrix product reads each
element many times, and so takes in nothing but transposes and slices.

An update can happen in place only if nothing reads the old tensor later. So no read of it is moved
into the update, or past it.
"""

from __future__ import annotations

from math import inf

from toyc.analysis.demand import Demand
from toyc.analysis.flows import changed_by, viewed
from toyc.context import Context
from toyc.dialects import toy
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.transforms.group import can_be_grouped, make_group

# LLVM's time is not linear in the size of one loop.
MAX_MEMBERS = 64


_INDEX_MAPS = (toy.Transpose, toy.ExtractSlice)

MAX_POSITIONS = 4
"""At how many positions one step of the loops may compute a cheap member."""

_SHARED = "its value is needed in several places, and is not computed twice"
_OVERWRITTEN = "it reads a tensor that is updated by then"
_TAKES_A_LOOP = "each of its elements takes a loop, which has no place among the reader's"


def run(module: Module, context: Context) -> None:
    for block in [block for op in module.walk() for block in op.blocks]:
        for members in _partition(block, context):
            operands = (value.owner for op in members for value in _read_by(op))
            fills = [
                op for op in dict.fromkeys(operands) if isinstance(op, toy.ToyOp) and _is_fill(op)
            ]
            if len(members) > 1:
                names = ", ".join(op.name for op in members)
                context.remark(members[-1], f"fused into one loop nest: {names}")
            make_group(fills + members)


def _partition(block: Block, context: Context) -> list[list[toy.ToyOp]]:
    """Walk backwards, so that an operation's users have their groups before it chooses."""
    groups: list[_Group] = []
    group_of: dict[Operation, _Group] = {}
    next_change: dict[Value, int] = {}
    for place, op in reversed(list(enumerate(block))):
        if isinstance(op, toy.ToyOp) and can_be_grouped(op) and not _is_fill(op):
            readers = {group_of.get(user) for user in op.result.users}
            group = next(filter(None, readers), None)
            changes = [next_change.get(viewed(value), inf) for value in op.operands]
            reason = group and (
                (_SHARED if len(readers) > 1 else group.refusal(op))
                or (_OVERWRITTEN if min(changes, default=inf) <= group.place else None)
            )
            if reason:
                context.remark(op, f"'{op.name}' is not fused with what reads it: {reason}")
            if group is None or reason:
                groups.append(group := _Group(op, place))
            else:
                group.add(op)
            group_of[op] = group
        next_change.update(dict.fromkeys(map(viewed, changed_by(op)), place))
    return [group.members[::-1] for group in reversed(groups)]


class _Group:
    def __init__(self, root: toy.ToyOp, place: int) -> None:
        self.members = [root]
        self.place = place
        self.demand = Demand(root)
        self.keeps_a_row = False
        self.read_often: set[Operation] = set()

    def add(self, op: toy.ToyOp) -> None:
        self.members.append(op)
        self.demand.add(op)
        if self._feeds_product(op):
            self.read_often.add(op)
        self.keeps_a_row |= op.costly and len(self.demand.asked.get(op.result, ())) > 1

    def refusal(self, op: toy.ToyOp) -> str | None:
        """Why `op` may not join, if it may not."""
        asked = list(self.demand.asked.get(op.result, ()))
        if len(self.members) == MAX_MEMBERS:
            return "the group is full"
        root, users = self.members[0], op.result.users
        if isinstance(op, toy.InsertSlice) or any(
            op.result not in _read_by(user) for user in users
        ):
            return "an update needs its tensor in memory"
        if isinstance(root, toy.InsertSlice) and root in users and _needs(op, root.destination):
            return _OVERWRITTEN
        if any(isinstance(user, toy.Gather) and user.input is op.result for user in users):
            return "it is read at positions that are computed"
        if self._feeds_product(op) and not isinstance(op, _INDEX_MAPS):
            return "a matrix product reads each element many times"
        if op.has_inner_loop:
            return None if self._has_place_for_loop(op, asked) else _TAKES_A_LOOP
        if op.costly:
            is_once = len(asked) == 1 or (not self.keeps_a_row and self.demand.fits_in_output(op))
            is_once = is_once and not any(map(self.demand.is_repeated, asked))
            return None if is_once else "it is costly, and would be computed more than once"
        return _SHARED if len(asked) > MAX_POSITIONS else None

    def _feeds_product(self, op: Operation) -> bool:
        return any(
            isinstance(user, toy.MatMul) or user in self.read_often for user in op.result.users
        )

    def _has_place_for_loop(self, op: toy.ToyOp, asked: list[toy.Index]) -> bool:
        if (
            len(asked) != 1
            or self.demand.is_repeated(*asked)
            or not self.demand.is_in_a_loop(*asked)
        ):
            return False
        looping = [member for member in self.members if member.has_inner_loop]
        if looping and any(map(_is_product_of_matrices, [op, *looping])):
            return False  # The nest would no longer have the form that can be tiled.
        if isinstance(op, toy.Reduction) and op.reads_rows:
            return True
        # Any other has its loops reordered, which is possible only right inside the result's.
        counters = [[each for each in at if each != 0] for at in (asked[0], self.demand.at)]
        return counters[0] == counters[1]


def _read_by(op: Operation) -> list[Value]:
    """Its operands, without one that it updates."""
    changed = op.destination if isinstance(op, toy.InsertSlice) else None
    return [value for value in op.operands if value is not changed]


def _needs(op: Operation, changed: Value) -> bool:
    """Whether `op` reads `changed`, itself or through what could be fused with it."""
    found = {op: None}
    pending, buffer = [op], viewed(changed)
    while pending and len(found) < 4 * MAX_MEMBERS:
        for value in pending.pop().operands:
            if viewed(value) is buffer:
                return True
            maker = value.owner
            if isinstance(maker, toy.ToyOp) and maker.parent is op.parent and maker not in found:
                pending += [] if isinstance(maker, toy.InsertSlice) else [maker]
                found[maker] = None
    return False


def _is_product_of_matrices(op: toy.ToyOp) -> bool:
    return isinstance(op, toy.MatMul) and op.result.type.rank == 2


def _is_fill(op: toy.ToyOp) -> bool:
    if isinstance(op, toy.Constant):
        return op.value.is_splat
    if isinstance(op, toy.Zeros):
        return can_be_grouped(op)
    return (
        isinstance(op, toy.Reshape) and can_be_grouped(op) and not op.input.defined_by(toy.Constant)
    )
