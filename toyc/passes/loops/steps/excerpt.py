"""Builds a new nest from the part of an old one that some operation needs: its *backward slice*.

So a step that makes new loops needs to know nothing of what their bodies compute.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from toyc.analysis.affine import expressions_of, replaced
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import is_speculatable, may_trap
from toyc.dialects import affine
from toyc.ir import Builder, Operation, Value
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import set_bounds
from toyc.passes.loops.steps.step import require


def _used_by(op: Operation) -> list[Value]:
    """What the operation, and all within it, take from outside it."""
    inside = op.walk()
    definers = set(inside)
    return [v for each in inside for v in each.operands if v.definer not in definers]


def _is_in_range(op: Operation) -> bool:
    """Whether it is a load, and each subscript is proved to lie within a size that is known."""
    if not isinstance(op, affine.Load) or op.buffer.type.count is None or may_trap(op):
        return False
    ranges = Ranges()
    for loop in nests.loops_around(op):
        (lower, *others), uppers = nests.bounds(loop)
        for upper in uppers if loop.step > 1 and not others else ():
            if nests.is_multiple(upper - lower, loop.step):
                ranges.assume_at_most(loop.induction_variable, upper - loop.step)
    axes = zip(expressions_of(op.subscripts), op.buffer.type.static_shape, strict=True)
    return all(ranges.proves_nonnegative(e) and ranges.proves_at_most(e, n - 1) for e, n in axes)


class Copier:
    """Copies loops of the nest under `root`, and with them whatever computes their operands."""

    def __init__(self, root: affine.For) -> None:
        self.in_order = root.walk()
        self.inside = set(self.in_order)
        self.copies: dict[Value, Value] = {}

    def slice(self, wanted: Iterable[Value]) -> tuple[list[Operation], list[Value]]:
        """The operations that compute `wanted`, and the loops' arguments that those start from."""
        needed, arguments, pending = set[Operation](), {}, list(wanted)
        while pending:
            value = pending.pop()
            if value in self.copies or value.definer not in self.inside or value.owner in needed:
                continue
            if isinstance(value.owner, Operation):
                needed.add(value.owner)
                pending += _used_by(value.owner)
            else:
                arguments[value] = True
        return [op for op in self.in_order if op in needed], list(arguments)

    def compute(self, builder: Builder, wanted: Sequence[Value]) -> list[Value]:
        for op in self.slice(wanted)[0]:
            builder.insert(op.clone(self.copies))
        return [self.copies.get(value, value) for value in wanted]

    def open(self, builder: Builder, old: affine.For, marks: build.Marks) -> build.NewLoop:
        """An empty loop with the bounds of `old`."""
        self.compute(builder, nests.values_in_bounds(old))
        new = build.NewLoop(builder, 0, 0, step=old.step, marks=marks)
        new.op.location = old.location
        lowers, uppers = ([replaced(e, self.copies) for e in each] for each in nests.bounds(old))
        set_bounds(new.op, lowers, uppers)
        self.copies[old.induction_variable] = new.op.induction_variable
        return new

    def move(self, builder: Builder, op: Operation) -> None:
        self.compute(builder, _used_by(op))
        for each in builder.insert(op.detach()).walk():
            each.set_operands([self.copies.get(value, value) for value in each.operands])


class Excerpt:
    """What it takes to run `op` in a nest of its own, ahead of the loop `at` that it lies in.

    In `for i: for j: ... b[j] ...` the load needs only the loop over `j`. But if the loop over `i`
    is empty then `b[j]` is never loaded, and need not exist. So a loop that is left out, and may be
    empty, becomes a *guard*: a copy that stops after one iteration. A load that is proved to be in
    range needs none.
    """

    def __init__(self, op: Operation, at: affine.For) -> None:
        self.at, around = at, nests.loops_around(op)
        require(at in around, "it must lie within that loop, with nothing but loops around it")
        self.chain = around[around.index(at) :]
        copier = Copier(at)
        self.ops, wanted = copier.slice(_used_by(op))
        """What computes its operands."""
        is_carried = not all(map(affine.loop_of, wanted))
        require(not is_carried, "it needs a value that a loop around it carries")
        require(not any(map(may_trap, self.chain)), "a bound may divide by zero")

        self.depends_on = {
            each: copier.slice(nests.values_in_bounds(each))[1] for each in self.chain
        }
        self.loops: list[affine.For] = []
        self.guards: list[affine.For] = []
        is_safe = cache(lambda: _is_in_range(op) and all(map(is_speculatable, self.ops)))
        for loop in reversed(self.chain):
            if loop.induction_variable not in wanted and (nests.always_runs(loop) or is_safe()):
                continue
            can_guard = not self.depends_on[loop] and len(loop.lower_map.results) == 1
            is_needed = loop.induction_variable in wanted or not can_guard
            (self.loops if is_needed else self.guards).insert(0, loop)
            wanted += self.depends_on[loop]

    def require_order(self, loops: Sequence[affine.For]) -> None:
        require(set(loops) <= set(self.chain), "one of the axes is not a loop around it")
        require(len(set(loops)) == len(loops), "a loop is named twice")
        require(set(self.loops) <= set(loops), "a loop that it depends on is not among the axes")
        for count, loop in enumerate(loops):
            earlier = {each.induction_variable for each in loops[:count]}
            require(earlier >= {*self.depends_on[loop]}, "an axis has bounds from a later one")

    def open(self, builder: Builder, loops: Sequence[affine.For]) -> tuple[Copier, Builder]:
        """Build empty, independent copies of some loops, in their order. Gives the place inside."""
        copier = Copier(self.at)
        for old in self.guards:
            if old not in loops:
                guard = copier.open(builder, old, {})
                (lower,), uppers = nests.bounds(guard.op)
                set_bounds(guard.op, [lower], [lower + 1, *uppers])
                builder = guard.inside
        for old in loops:
            builder = copier.open(builder, old, build.INDEPENDENT).inside
        return copier, builder
