"""Unrolling: one step of a loop does the work of several iterations.

    for i:  for k:  S(i, k)

    unrolled    for i step 2:  { for k:  S(i, k) };  { for k:  S(i + 1, k) }
    and jammed  for i step 2:  for k:  { S(i, k);  S(i + 1, k) }

Unrolling alone keeps the order. Jammed iterations take turns, so they must be independent, and must
take the same steps in the loops inside. In return they share what all of them load.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.editing import at_start_of, keep_first_part, peel
from toyc.passes.loops.steps.legality import require_any_order, require_only_memory
from toyc.passes.loops.steps.step import require, require_amount, step

MAX_COPIES = 1024
MAX_OPERATIONS = 50_000
"""Of the unrolled loop."""

Copy = dict[Value, Value]
"""What each value of the body is called in one of the further iterations."""


@step("unroll this loop")
def unroll(
    loop: affine.For, factor: int, jam: bool = False, spread: bool = False
) -> tuple[affine.For, affine.For | None]:
    """Take `factor` iterations in each step. With `jam`, they share the loops inside.

    They are neighbours, or with `spread` one from each of `factor` equal parts of the loop. Gives
    the loop, and a new one for the iterations that are left over, or `None`.
    """
    require_room_to_unroll(loop, factor)
    if spread:
        require(jam, "'spread' changes the order, and so needs 'jam'")
        is_plain = loop.step == len(loop.lower_map.results) == len(loop.upper_map.results) == 1
        require(is_plain, "'spread' needs a step of 1, and one bound at each end")
    if jam:
        require(not loop.carried, "it carries values, so its iterations cannot be jammed")
        require_only_memory(loop)
        require_any_order(loop)
        bounds = [
            v for each in loop.find(affine.For) for v in each.lower_operands + each.upper_operands
        ]
        require(varying_values(loop).isdisjoint(bounds), "it moves the bounds of a loop inside")

    left_over, body = peel(loop, factor), list(loop.body)
    if spread:
        gap = keep_first_part(loop, factor)
    else:
        gap, loop.step = AffineExpr(loop.step), loop.step * factor
    variable, start = loop.induction_variable, at_start_of(loop)
    positions = (AffineExpr.of(variable) + gap * n for n in range(1, factor))
    copies = [{variable: build.index(start, each)} for each in positions]
    if jam:
        _jam(body, copies)
    else:
        repeat(body, loop.carried, copies)
    return loop, left_over[0] if left_over else None


def require_room_to_unroll(loop: Operation, factor: int) -> None:
    require_amount(factor, MAX_COPIES)
    is_small = len(loop.walk()) * factor <= MAX_OPERATIONS
    require(is_small, f"it would have more than the limit of {MAX_OPERATIONS:,} operations")


def repeat(body: list[Operation], carried: list[Value], copies: list[Copy]) -> None:
    """Put a copy of a loop's body at its end, for each further iteration."""
    *ops, end = body
    yielded = latest = list(end.operands)
    for copy in copies:
        copy.update(zip(carried, latest, strict=True))
        for op in ops:
            Builder.before(end).insert(op.clone(copy))
        latest = [copy.get(value, value) for value in yielded]
    end.set_operands(latest)


def _jam(body: list[Operation], copies: list[Copy]) -> None:
    """The operations between two loops are repeated together, for one copy after another."""
    run: list[Operation] = []
    for op in body:
        if not (isinstance(op, affine.For) or op.terminator):
            run.append(op)
            continue
        for copy in copies:
            for each in run:
                if not _is_shared(each, copy):
                    Builder.before(op).insert(each.clone(copy))
        run = []
        if isinstance(op, affine.For):
            _jam_loop(op, copies)


def _is_shared(op: Operation, copy: Copy) -> bool:
    is_alike = not any(value in copy for value in op.operands)
    return is_alike and op.effects.only_reads and not op.regions


def _jam_loop(loop: affine.For, copies: list[Copy]) -> None:
    """The one loop carries the accumulators of all the copies."""
    end = loop.body.terminator
    own = list(zip(loop.initial, loop.carried, loop.results, strict=True))
    for copy in copies:
        for initial, carried, result in own:
            copy[carried], copy[result] = loop.carry(copy.get(initial, initial))
    _jam(list(loop.body), copies)
    end.set_operands([copy.get(each, each) for copy in [Copy(), *copies] for each in end.operands])
    if own:
        loop.take_marks()
