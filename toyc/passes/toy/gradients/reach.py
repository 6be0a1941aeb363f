"""Finds the values that are computed and may then go unused, depending on the path that is taken.

    var length = sqrt(sum(x * x));
    if length == 0 { return sum(x); }
    return sum(x / length);

On the first path nothing contributes to the adjoint of `length`. That is not the same as an adjoint
of 0: the slope of `sqrt` at 0 is infinite, and 0 times that is NaN. So for such a *doubtful* value
the backward sweep notes, while running, whether anything has reached it.

A value is certain to be reached if it is the output, or if an operation that is sure to run uses it
for a result that is certain. That is circular in a loop. So all are first taken to be certain, and
those without such a use are struck off until none is left.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.flows import destinations, passed
from toyc.dialects import arith, scf, toy
from toyc.ir import Operation, Value
from toyc.passes.toy.gradients.activity import Activity


def doubtful_values(ops: Sequence[Operation], output: Value, activity: Activity) -> set[Value]:
    doubtful: set[Value] = set()
    while True:
        before = len(doubtful)
        _reached_by(ops, {output}, doubtful, activity)
        if len(doubtful) == before:
            return {each for each in doubtful if each.type != toy.TAPE}


def _reached_by(
    ops: Sequence[Operation], reached: set[Value], doubtful: set[Value], activity: Activity
) -> set[Value]:
    """Add to `reached` what running `ops` is sure to reach, and to `doubtful` what they leave."""
    for op in reversed(ops):
        doubtful.update(each for each in op.results if each in activity and each not in reached)
        inner = [_reached_by(list(block), set(), doubtful, activity) for block in op.blocks]
        for block, found in zip(op.blocks, inner, strict=True):
            doubtful.update(
                each for each in block.arguments if each in activity and each not in found
            )
        targets = destinations(op)
        if isinstance(op, scf.If) and len(inner) == 2:
            reached |= inner[0] & inner[1]
        elif isinstance(op, scf.For) and _is_sure_to_run(op):
            reached |= inner[0]
            targets = [op.carried]
        if targets:
            flows = zip(passed(op), *targets, strict=True)
            reached.update(
                v for v, *to in flows if all(t in activity and t not in doubtful for t in to)
            )
        elif not isinstance(op, toy.Push) and doubtful.isdisjoint(op.results):
            reached.update(activity.operands_of(op))
    return reached


def _is_sure_to_run(loop: scf.For) -> bool:
    lower, upper = arith.known_integer(loop.lower), arith.known_integer(loop.upper)
    return lower is not None and upper is not None and lower < upper
