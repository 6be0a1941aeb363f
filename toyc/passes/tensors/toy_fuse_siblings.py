"""Join groups that reduce the same tensor in the same way, so that they can share one pass over it.

    %lo = toy.fused ins(%a : tensor<?xf64>) -> (f64) { ... toy.min ... }
    %hi = toy.fused ins(%a : tensor<?xf64>) -> (f64) { ... toy.max ... }

becomes

    %lo, %hi = toy.fused ins(%a : tensor<?xf64>) -> (f64, f64) { ... toy.min ... toy.max ... }

Neither reads the other's result, so this is *sibling* or *horizontal* fusion.

The later group moves up, if its inputs are ready and no check lies between. Otherwise the earlier
moves down, if nothing between needs it or updates its inputs. `affine-loop-fusion` then joins
their loops.
"""

from __future__ import annotations

from collections.abc import Hashable

from toyc.analysis.aliases import underlying
from toyc.analysis.liveness import consumed_within
from toyc.dialects import cf, fusion, runtime, toy
from toyc.ir import Block, Builder, Module, Operation, Region, Value, types_of
from toyc.passes.context import Context

MAX_RESULTS = 4
MAX_DISTANCE = 32


def run(module: Module, context: Context) -> None:
    latest: dict[Hashable, fusion.Fused] = {}
    for group in module.find(fusion.Fused):
        root = group.members[-1] if group.members else None
        if not isinstance(root, toy.Reduction) or group.outputs:
            continue
        whole = [value for value in group.inputs if value.type == root.input.type]
        way = tuple(root.reduced_axes), root.keepdims
        keys = [(group.block, value, way) for value in whole if value.type.rank]
        siblings = (latest[key] for key in keys if key in latest and latest[key].parent)
        for sibling in siblings:
            if place := _meeting_place(sibling, group):
                context.remark(root, f"'{root.name}' shares a pass with an earlier reduction")
                group = _join(sibling, group, place)
                break
        latest.update(dict.fromkeys(keys, group))


def _meeting_place(first: fusion.Fused, second: fusion.Fused) -> Operation | None:
    between: list[Operation] = []
    op = first.next
    while op and op is not second and len(between) < MAX_DISTANCE:
        between.append(op)
        op = op.next
    too_many = len(first.results + second.results) > MAX_RESULTS
    if op is not second or too_many or any(value.owner is first for value in second.operands):
        return None
    ops = {inner for op in between for inner in op.walk()}
    needs_check = any(isinstance(op, (runtime.Check, cf.Assert)) for op in ops)
    if not needs_check and ops.isdisjoint(value.owner for value in second.operands):
        return first
    changed = {buffer for op in between for buffer in consumed_within(op)}
    is_needed = any(not ops.isdisjoint(result.users) for result in first.results)
    return second if not is_needed and changed.isdisjoint(map(underlying, first.inputs)) else None


def _join(first: fusion.Fused, second: fusion.Fused, place: Operation) -> fusion.Fused:
    inputs = list(dict.fromkeys(first.inputs + second.inputs))
    block = Block(types_of(inputs))
    seen_as = dict(zip(inputs, block.arguments, strict=True))
    yielded: list[Value] = []
    for group in (first, second):
        mapping = {
            inner: seen_as[v] for inner, v in zip(group.body.arguments, group.inputs, strict=True)
        }
        for op in group.members:
            block.insert(op.clone(mapping))
        yielded += [mapping[value] for value in group.body.terminator.operands]
    Builder(block, second.location).insert(fusion.Yield(yielded))
    types = types_of(first.results + second.results)
    both = fusion.Fused(
        inputs, first.sizes + second.sizes, (), types=types, regions=[Region(block)]
    )
    Builder.before(place).insert(both)
    first.replace_with(*both.results[: len(first.results)])
    second.replace_with(*both.results[len(first.results) :])
    return both
