"""Let Ctrl-C into whatever may run for long: Python sees no signal while machine code runs.

    scf.for %i = %c0 to %m step %c1 {
      scf.for %j = %c0 to %n step %c1 { ... %a[%i, %j] ... }
    }
becomes
    scf.for %i = %c0 to %m step %c1 {
      toy.poll 3
      toy.count_work %five_times_n
      scf.for %j = %c0 to %n step %c1 { ... %a[%i, %j] ... }
    }

A poll adds the work of one iteration to a counter, and calls the runtime only when that has grown
large. Work is counted in operations. This pass runs after all the loop passes, so a poll is in the
way of none. Two kinds of loop get no poll, and their work counts towards the loop around them:

- one that is known to do little in all;
- a *sweep*: an innermost loop that does little to each element of a buffer, and so ends soon.

A recursive call gets a poll too, and a test that the stack has room for it.
"""

from __future__ import annotations

from toyc.analysis.calls import in_cycles_together
from toyc.analysis.ranges import Ranges
from toyc.dialects import abi, arith, common, func, memref, runtime, scf, vector
from toyc.ir import Block, Builder, Function, Module, Operation
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.dominance import reverse_postorder
from toyc.ir.strides import layout_of
from toyc.ir.types import INDEX
from toyc.passes.context import Context

LONG = 1 << 24
"""This much work takes some milliseconds. It also stands for work that is not known."""

LIGHT = 32
"""The most that a sweep does for each element."""

LIBRARY_CALL = 32

FEW_STEPS = 64
"""A loop over the elements that vectors have left over takes no more steps than these."""


def run(module: Module, context: Context) -> None:
    work_of_call: dict[str, int] = {}
    called = {call.callee for call in module.find(func.Call)}
    for functions in in_cycles_together(module):
        cycle = {each.sym_name for each in functions}
        for function in functions:
            work = _Polls(work_of_call).work_of_function(function)
            calls = function.find(func.Call)
            for call in (each for each in calls if each.callee in cycle):
                Builder.before(call).insert(runtime.CheckStack())
                Builder.before(call).insert(
                    runtime.Poll(cost=min(work, abi.POLL_BUDGET), across_calls=True)
                )
            # With no loop and no recursion, a function that calls others twice can still be long.
            if work >= LONG and len(calls) > 1 and function.sym_name in called - cycle:
                _poll_at_start(function.body, work)
            work_of_call[function.sym_name] = work


class _Polls:
    def __init__(self, work_of_call: dict[str, int]) -> None:
        self.work_of_call = work_of_call
        self.ranges = Ranges()
        self.counts_work = False
        """Whether the function has work that only its own counter knows of."""

    def work_of_function(self, function: Function) -> int:
        """Insert its polls. Gives at most how much work one call does without polling."""
        order = {block: place for place, block in enumerate(reverse_postorder(function.regions[0]))}
        has_loop = any(order[to] <= order[at] for at in order for to in at.terminator.successors)
        work = sum(self._work_of_block(block, has_loop) for block in order)
        for block in order:
            if any(order[to] <= order[block] for to in block.terminator.successors):
                _poll_at_start(block, work)
        return LONG if has_loop or self.counts_work else min(work, LONG)

    def _work_of_block(self, block: Block, is_in_a_loop: bool) -> int:
        return sum(self._work_of(op, is_in_a_loop) for op in block)

    def _work_of(self, op: Operation, is_in_a_loop: bool) -> int:
        if isinstance(op, common.Loop):
            return self._work_of_loop(op, is_in_a_loop)
        if isinstance(op, func.Call):
            return self.work_of_call.get(op.callee, 1)
        if isinstance(op, memref.Copy):
            return op.source.type.count or LONG
        if isinstance(op, runtime.Launch):
            return LONG
        own = LIBRARY_CALL if op.costly else 1
        return own + sum(self._work_of_block(block, is_in_a_loop) for block in op.blocks)

    def _work_of_loop(self, loop: common.Loop, is_in_a_loop: bool) -> int:
        outside, self.counts_work = self.counts_work, False
        each_step = sum(self._work_of_block(block, True) for block in loop.blocks)
        steps = self._most_steps(loop) if isinstance(loop, scf.For) else None
        if steps is not None and steps * each_step < LONG and not self.counts_work:
            self.counts_work = outside
            return steps * each_step
        if isinstance(loop, scf.For) and not self.counts_work and self._is_sweep(loop, each_step):
            if is_in_a_loop:
                _count_work_of(loop, each_step)
        elif not isinstance(loop.body.first, runtime.Poll):
            _poll_at_start(loop.body, each_step)
        self.counts_work = True
        return 1

    def _most_steps(self, loop: scf.For) -> int | None:
        step = arith.known_integer(loop.step)
        if not step or step < 0 or loop.unsigned:
            return None
        lower, upper = map(self.ranges.expression, (loop.lower, loop.upper))
        ends = [upper, *(self.ranges.bounds(upper.atom, lower=False) if upper.atom else ())]
        if known := [length for end in ends if (length := (end - lower).known) is not None]:
            return max(0, -(-min(known) // step))
        return FEW_STEPS if self.ranges.proves_at_most(upper - lower, FEW_STEPS * step) else None

    def _is_sweep(self, loop: scf.For, each_step: int) -> bool:
        """If each step takes another element, there cannot be more steps than elements."""
        accesses = memref.Load, memref.Store, vector.Load, vector.Store
        subscripts = (
            self.ranges.expression(index)
            for op in loop.body
            if isinstance(op, accesses) and not layout_of(op.buffer.type)
            for index in op.indices
        )
        is_light = each_step <= LIGHT * min(arith.known_integer(loop.step) or 1, FEW_STEPS)
        return is_light and any(_moves_with(loop, each) for each in subscripts)


def _moves_with(loop: scf.For, subscript: AffineExpr) -> bool:
    rest = subscript.without(loop.induction_variable)
    is_steady = all(value.block is not loop.body for value in rest.values())
    return loop.lower.type == INDEX and rest != subscript and is_steady


def _poll_at_start(block: Block, work: int) -> None:
    builder = Builder(block, block.terminator.location, block.first)
    builder.insert(runtime.Poll(cost=min(work, abi.POLL_BUDGET)))


def _count_work_of(loop: scf.For, each_step: int) -> None:
    builder = Builder.before(loop)
    each_element = -(-each_step // (arith.known_integer(loop.step) or 1))
    length = builder.emit(arith.SubI(builder.emit(arith.MaxSI(loop.upper, loop.lower)), loop.lower))
    work = builder.emit(arith.MulI(length, arith.index(builder, each_element)))
    builder.insert(runtime.CountWork(work))
