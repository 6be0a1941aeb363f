"""Gives the mirror of a loop or a branch the values that it needs from the original's blocks.

Going back through `x = x * x` takes the `x` of that very iteration. So the forward block pushes it
on a *tape* at its end, and the backward block pops it at its start. Iterations are gone through in
reverse, so the last to be pushed is the first to be needed.

Only what the backward sweep uses is kept. What follows from the induction variables and from
values outside the loop, such as `a[i] * 2`, is not kept either, but computed again. So is what
follows from the tensors that a loop carries, if it takes less room to keep those instead.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from math import inf

from toyc.dialects import scf, toy
from toyc.dialects.scf import thread
from toyc.ir import Block, Builder, Operation, Value
from toyc.passes.toy.gradients.sweep import Sweep, popped


class Saving:
    """What the mirror of one outermost loop or branch needs from the original."""

    def __init__(self, root: Operation, sweep: Sweep) -> None:
        self.root = root
        self.build = sweep.build
        self.mirrors = sweep.mirrors
        self.unordered = sweep.unordered
        self.blocks = {block for op in root.walk() for block in op.blocks}
        self.copies: dict[Value, Value] = {}
        """What stands for each forward value on the way back."""
        self.saved: dict[Block, list[Value]] = {}
        self.starts: dict[Block, Builder] = {}
        """For each forward block, the place in its mirror before any value is needed."""

    def connect(self) -> list[Value]:
        """Gives the values that go on the tape."""
        mirror = self.mirrors[self.root]
        used = {v for op in mirror.walk() for v in op.operands if v.block in self.blocks}
        sizes = {value: self._sizes(value) for value in self._values() if value in used}
        carried = [v for each in self.blocks for v in each.arguments if 1 < _room_for([v]) < inf]
        plans = [self._plan(sizes, at_hand) for at_hand in (set(), set(carried))]
        saved, repeated = min(plans, key=lambda plan: _room_for(plan[0]))
        for value in saved:
            self.saved.setdefault(value.block, []).append(value)
        for op in filter(self.mirrors.__contains__, self.root.walk()):
            self._begin_mirror(op, repeated)
        if self._saves(self.root):
            tape = Builder.before(self.root).emit(toy.NewTape())
            self._replay(self.root, self._record(self.root, tape))
        for op in mirror.walk():
            op.set_operands([self.copies.get(value, value) for value in op.operands])
        return [value for values in self.saved.values() for value in values]

    def _plan(
        self, wanted: Mapping[Value, list[Value]], at_hand: Container[Value]
    ) -> tuple[list[Value], set[Operation]]:
        """What to save and what to repeat, for some values, each of which comes with its sizes."""
        used, repeatable, saved = set(wanted), self._repeatable(at_hand), []
        for value in wanted:  # First, because a size may be measured after its tensor is defined.
            if value.owner not in repeatable:
                used.update(wanted[value])
        for value in reversed(self._values()):
            if value not in used or _is_induction_variable(value):
                continue
            if isinstance(value.owner, Operation) and value.owner in repeatable:
                used.update(value.owner.operands)
            else:
                saved.append(value)
        return saved, {op for op in repeatable if not used.isdisjoint(op.results)}

    def _begin_mirror(self, op: Operation, repeated: Container[Operation]) -> None:
        """Each of its blocks starts by computing again what is not saved."""
        mirror = self.mirrors[op]
        for block, back in zip(_bodies(op), _bodies(mirror), strict=True):
            start = self.starts[block] = Builder(back, mirror.location, back.first)
            if isinstance(op, scf.For):
                with self.build.at(start):
                    self.copies[op.induction_variable] = self._position(op, back.arguments[0])
            for each in filter(repeated.__contains__, block):
                start.insert(each.clone(self.copies))
            # A pop may need a size that is computed again. Otherwise that may need the pop.
            if _room_for(self.saved.get(block, ())) < inf:
                self.starts[block] = Builder(back, mirror.location, back.first)

    def _position(self, loop: scf.For, iteration: Value) -> Value:
        """Counting up suits vectors better, so it counts down only if the order matters."""
        build = self.build
        if loop in self.unordered and not self._saves(loop):
            return build.index(build.add(loop.lower, iteration))
        return build.index(build.subtract(build.add(loop.upper, -1), iteration))

    def _values(self) -> list[Value]:
        """All that the blocks define, each after those that it is computed from."""
        found = []
        for op in self.root.walk():
            found += [*(v for each in op.blocks for v in each.arguments), *op.results]
        return [value for value in found if value.block in self.blocks]

    def _sizes(self, value: Value) -> list[Value]:
        sizes = self.build.sizes(value) if value.type.rank else []
        return [size for size in sizes if isinstance(size, Value)]

    def _repeatable(self, at_hand: Container[Value]) -> set[Operation]:
        """The operations that the backward sweep may run again, instead of saving their results."""
        found: set[Operation] = set()

        def is_at_hand(value: Value, user: Operation) -> bool:
            is_outer_number = value.block is not user.parent and not value.type.rank
            is_free = value.block not in self.blocks or _is_induction_variable(value)
            return is_free or is_outer_number or value.owner in found or value in at_hand

        for op in self.root.walk():
            is_cheap = op.pure and not op.regions and not getattr(op, "has_inner_loop", False)
            if is_cheap and all(is_at_hand(value, op) for value in op.operands):
                found.add(op)
        return found

    def _entries(self, block: Block) -> list[Value]:
        """Numbers are pushed last and so popped first, because a tensor's pop needs its sizes."""
        saved = self.saved.get(block, ())
        return sorted(saved, key=lambda value: (not value.type.rank, value.owner is not block))

    def _saves(self, op: Operation) -> bool:
        return any(self.saved.get(block) for inner in op.walk() for block in inner.blocks)

    def _taped_within(self, block: Block) -> list[Operation]:
        return [op for op in block if op.regions and self._saves(op)]

    def _record(self, op: Operation, tape: Value) -> Value:
        def push_all(block: Block, tape: Value) -> Value:
            entries, taped = self._entries(block), self._taped_within(block)
            # Pushed at the end, an argument would have to be copied before the block updates it.
            start = Builder(block, block.terminator.location, block.first)
            while entries and entries[0].owner is block and entries[0].type.rank and not taped:
                tape = start.emit(toy.Push(entries.pop(0), tape))
            for inner in taped:
                tape = self._record(inner, tape)
            for value in entries:
                tape = Builder.before(block.terminator).emit(toy.Push(value, tape))
            return tape

        return thread(op, tape, push_all)

    def _replay(self, op: Operation, tape: Value) -> Value:
        originals = dict(zip(_bodies(self.mirrors[op]), _bodies(op), strict=True))

        def pop_all(back: Block, tape: Value) -> Value:
            block = originals[back]
            with self.build.at(self.starts[block]):
                for value in reversed(self._entries(block)):
                    self.copies[value], tape = popped(self.build, tape, value)
            for inner in reversed(self._taped_within(block)):
                tape = self._replay(inner, tape)
            return tape

        return thread(self.mirrors[op], tape, pop_all)


def _room_for(values: Iterable[Value]) -> float:
    return sum(inf if each.type.count is None else each.type.count for each in values)


def _is_induction_variable(value: Value) -> bool:
    loop = value.block.parent_op
    return isinstance(loop, scf.For) and value is loop.induction_variable


def _bodies(op: Operation) -> list[Block]:
    return [op.body] if isinstance(op, (scf.For, scf.While)) else op.blocks
