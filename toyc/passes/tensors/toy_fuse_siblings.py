"""Join groups that go through the same tensor in the same way, so that they share one pass over it.

    %lo = toy.fused ins(%a : tensor<?xf64>) -> (f64) { ... toy.min ... }
    %hi = toy.fused ins(%a : tensor<?xf64>) -> (f64) { ... toy.max ... }

becomes

    %lo, %hi = toy.fused ins(%a : tensor<?xf64>) -> (f64, f64) { ... toy.min ... toy.max ... }

Neither reads the other's result, so this is *sibling* or *horizontal* fusion. It takes reductions
along the same axes, and cheap arithmetic on the elements of a large tensor.

The later group moves up, if its inputs are ready and no check lies between. Otherwise the earlier
moves down, if nothing between needs it or updates its inputs. `affine-loop-fusion` then joins
their loops.
"""

from __future__ import annotations

from collections.abc import Hashable

from toyc.analysis.aliases import underlying
from toyc.analysis.liveness import consumed_within
from toyc.dialects import cf, fusion, runtime, toy
from toyc.dialects.structured import StructuredOp
from toyc.ir import Block, Builder, Module, Operation, Region, Value, types_of
from toyc.passes.context import Context

MAX_RESULTS = 4
MAX_DISTANCE = 32
LARGE = 4096
"""Fewer elements than these are read again from the first cache."""


def run(module: Module, context: Context) -> None:
    latest: dict[Hashable, fusion.Fused] = {}
    for group in module.find(fusion.Fused):
        root = group.members[-1] if group.members else None
        if root is None or group.outputs:
            continue
        keys = [(group.block, *each) for each in _passes_of(group, root)]
        siblings = (latest[key] for key in keys if key in latest and latest[key].parent)
        for sibling in siblings:
            if place := _meeting_place(sibling, group):
                what = "reduction" if isinstance(root, toy.Reduction) else "group"
                context.remark(root, f"'{root.name}' shares a pass with an earlier {what}")
                group = _join(sibling, group, place)
                break
        latest.update(dict.fromkeys(keys, group))


def _passes_of(group: fusion.Fused, root: StructuredOp) -> list[tuple[Value, Hashable]]:
    """The tensors that the group goes through whole, each with the way in which it does."""
    way: Hashable
    if isinstance(root, toy.Reduction):
        type, way = root.input.type, (tuple(root.reduced_axes), root.keepdims)
    elif all(map(_is_light, group.members)) and (root.result.type.count or 0) >= LARGE:
        type, way = root.result.type, "element by element"
    else:
        return []
    return [(value, way) for value in group.inputs if value.type == type and type.rank]


def _is_light(op: StructuredOp) -> bool:
    """Its time goes to memory. A costly one would gain nothing, and run short of registers."""
    return isinstance(op, (toy.Elementwise, toy.Constant)) and not op.costly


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
