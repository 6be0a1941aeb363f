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

- If its users are in several groups, it is copied into each, but only where computing it again
  takes fewer loads than storing it would. A fill is always copied.
- A reduction or a costly function joins only if each of its elements would be computed once. So
  the maximum of a row fuses with the uses of that row, and the maximum of a column does not.
- A reduction that reads an element for many results, as a matrix product does, takes in only
  operations that move elements, such as transposes and slices.

An update can happen in place only if nothing reads the old tensor later. So no read of it is moved
past the update, nor into it unless `overlap.py` finds that safe.
"""

from __future__ import annotations

from math import inf

from toyc.analysis.aliases import underlying
from toyc.analysis.demand import Demand
from toyc.analysis.liveness import consumed_positions, consumed_within
from toyc.dialects import fusion, toy
from toyc.dialects.structured import Index, StructuredOp
from toyc.ir import Block, Module, Operation, Value
from toyc.passes.common.group import can_be_grouped, make_group
from toyc.passes.context import Context

MAX_MEMBERS = 64
"""LLVM's time is not linear in the size of one loop."""

MAX_COPIED = 8
"""How many operations may be computed again in each of several groups."""

MAX_POSITIONS = 4
"""At how many positions one step of the loops may compute a cheap member."""

_SHARED = "its value is needed in several places, and is not computed twice"
_BEFORE_THE_LOOPS = "it is needed before the reader's loops start, so it could share none"
_OVERWRITTEN = "it reads a tensor that is updated by then"


def run(module: Module, context: Context) -> None:
    for block in [block for op in module.walk() for block in op.blocks]:
        for group in _partition(block, context):
            members = group.members[::-1]
            producers = dict.fromkeys(value.owner for op in members for value in _read_by(op))
            fills = [op for op in producers if isinstance(op, StructuredOp) and _is_fill(op)]
            if len(members) > 1:
                names = ", ".join(op.name for op in members)
                context.remark(members[-1], f"fused into one loop nest: {names}")
            make_group(
                fills + members, in_place=not (group.safe_reads or set()).isdisjoint(members)
            )


def _partition(block: Block, context: Context) -> list[_Group]:
    groups: list[_Group] = []
    groups_of: dict[Operation, list[_Group]] = {}
    next_update: dict[Value, int] = {}
    for place, op in reversed(list(enumerate(block))):
        if isinstance(op, StructuredOp) and can_be_grouped(op) and not _is_fill(op):
            users = op.result.users
            readers = list(dict.fromkeys(g for user in users for g in groups_of.get(user, ())))
            reason: str | None = _SHARED
            if all(user in groups_of for user in users) and _is_worth_copying(op, len(readers)):
                first_update = min(
                    (next_update.get(underlying(v), inf) for v in op.operands), default=inf
                )
                reason = next(
                    filter(None, (each.refusal(op, first_update) for each in readers)), None
                )
            if readers and reason:
                context.remark(op, f"'{op.name}' is not fused with what reads it: {reason}")
            if reason or not readers:
                groups.append(_Group(op, place))
                groups_of[op] = groups[-1:]
            else:
                groups_of[op] = readers
                for group in readers:
                    group.add(op)
        next_update.update(dict.fromkeys(consumed_within(op), place))
    return groups[::-1]


def _is_worth_copying(op: StructuredOp, copies: int) -> bool:
    """Each copy loads all that the operation and its cheap producers read.

    Storing it instead takes those loads once, a store, which costs as much as two, and a load in
    each reader. A tensor that is broadcast is small, and stays in the cache.
    """
    if copies < 2:
        return True
    chain, loaded = [op], set()
    for each in chain:
        if each.costly or each.has_inner_loop or len(chain) > MAX_COPIED:
            return False
        for value in each.operands:
            producer = value.defined_by(StructuredOp)
            is_small = value.type.rank < op.result.type.rank or 1 in value.type.shape
            if producer and producer.has_inner_loop and len(value.users) == 1 and not is_small:
                return False  # That would be stored in its place, with nothing gained.
            if producer and producer.parent is op.parent and _is_cheap(producer):
                chain += [] if producer in chain else [producer]
            elif value.type.rank and not is_small:
                loaded.add(each.result if each.only_moves else value)
    return copies * len(loaded) <= len(loaded) + 2 + copies


def _is_cheap(op: StructuredOp) -> bool:
    return can_be_grouped(op) and not (op.costly or op.has_inner_loop or _updated_by(op))


class _Group:
    """A group that is being formed. It will run where its root, the last member, stands."""

    def __init__(self, root: StructuredOp, place: int) -> None:
        self.members = [root]
        self.place = place
        self.demand = Demand(root)
        self.uses_output_row = False
        self.safe_reads: set[Operation] | None = set()
        if isinstance(root, fusion.InsertSlice):
            from toyc.passes.tensors.overlap import safe_reads

            self.safe_reads = safe_reads(root)

    def add(self, op: StructuredOp) -> None:
        self.members.append(op)
        self.demand.add(op)
        self.uses_output_row |= op.costly and len(self.demand.asked.get(op.result, ())) > 1

    def refusal(self, op: StructuredOp, first_update: float) -> str | None:
        """Why `op` may not join, if it may not. An operand of it is updated at `first_update`."""
        demand = self.demand
        asked = list(demand.asked.get(op.result, ()))
        if len(self.members) == MAX_MEMBERS:
            return "the group is full"
        if _updated_by(op) or any(op.result is _updated_by(user) for user in op.result.users):
            return "an update needs its tensor in memory"
        if self.safe_reads is None or first_update < self.place:
            return _OVERWRITTEN
        if first_update == self.place and op not in self.safe_reads:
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
            is_one_of_many = op.result.type.count != 1
            return None if is_one_of_many else _BEFORE_THE_LOOPS
        # A contraction is fast only when it computes many rows at once. Beside another reduction it
        # would have to go a row at a time.
        others = [member for member in self.members if member.has_inner_loop]
        if others and any(Demand(each).is_contraction for each in (op, *others)):
            return "a matrix product shares its loops with no other reduction"
        # A reduction down columns is fast only when it computes many columns at once. It can if
        # its results are the group's own, but not if they are needed one by one inside other loops.
        # A product is tiled whichever way round its results lie.
        needed, own = self.demand.order_of(asked[0]), self.demand.order_of(self.demand.at)
        are_own = needed == own or ({*needed} == {*own} and Demand(op).is_contraction)
        if not (are_own or Demand(op).reduces_rows):
            return "it reduces down columns, which would be slow inside the reader's loops"
        return None


def _updated_by(op: Operation) -> Value | None:
    return next((op.operands[position] for position in consumed_positions(op)), None)


def _read_by(op: Operation) -> list[Value]:
    """An operation's operands, without one that it updates."""
    return [value for value in op.operands if value is not _updated_by(op)]


def _is_fill(op: StructuredOp) -> bool:
    """Whether all its elements are one number."""
    if isinstance(op, toy.Constant):
        return op.value.is_splat
    if isinstance(op, toy.Reshape):
        return can_be_grouped(op) and not op.input.defined_by(toy.Constant)
    return op.is_fill and can_be_grouped(op)
