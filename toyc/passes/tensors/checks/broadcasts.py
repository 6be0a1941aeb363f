"""Broadcasting between sizes that are known only while running.

A size that is computed, such as the length of `a[1:n]`, may turn out to be 1, and must then
broadcast as a 1 in a type does. So where it meets a different size, the result takes whichever is
not 1, a check tests that each operand fits that, and a `toy.stretch` reads the operand accordingly.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.scf import empty_branch
from toyc.dialects.structured import Size, Sizes
from toyc.ir import Builder, Value
from toyc.ir.types import Type
from toyc.passes.tensors.checks.size_checks import Facts


def broadcast_operands(op: toy.Broadcasting, facts: Facts) -> bool:
    """Does nothing, and gives false, unless a size that may be 1 meets a different one."""
    operands = [facts.sizes(value) for value in op.operands]
    ranks = list(map(len, op.leading(operands)))
    by_axis: list[dict[Size, None]] = [{} for _ in range(max(ranks))]
    for value, sizes, rank in zip(op.operands, operands, ranks, strict=True):
        for axis in range(rank):
            if value.type.shape[axis] != 1:
                by_axis[axis - rank][sizes[axis]] = None
    if not any(len(sizes) > 1 and any(map(toy.may_be_one, sizes)) for sizes in by_axis):
        return False

    targets = [_common_size(list(sizes), facts) for sizes in by_axis]
    pairs = [(size, to) for sizes, to in zip(by_axis, targets, strict=True) for size in sizes]
    _check(pairs, toy.Requirement.never(op.complaint(operands), toy.one_by_one(*operands)), facts)
    own = (targets[len(targets) - rank :] for rank in ranks)
    op.set_operands([_operand(*pair, facts) for pair in zip(op.operands, own, strict=True)])
    return True


def broadcast_into(value: Value, sizes: Sizes, type: Type, facts: Facts) -> Value:
    """The right side of an update, in the shape of the part that it is assigned to."""
    given = facts.sizes(value)
    pairs = dict(enumerate(toy.aligned(given, sizes)))
    unsure = {k: (a, b) for k, (a, b) in pairs.items() if value.type.shape[k] != 1 and a != b}
    complaint = toy.Requirement.never(
        toy.Update.complaint(given, sizes), toy.one_by_one(given, sizes)
    )
    _check(list(unsure.values()), complaint, facts)
    axes = [axis for axis, (size, _) in unsure.items() if toy.may_be_one(size)]
    return value if value.type == type and not axes else _stretch(value, sizes, axes, type, facts)


def sum_where_one(op: toy.Unstretch, facts: Facts) -> Value:
    """Each axis that may have been broadcast gets a branch, which sums along it if it was."""
    total, builder = op.input, facts.builder
    targets = tuple([facts.sizes(size)[0] for size in op.shape])
    for axis, (size, target) in enumerate(zip(facts.sizes(total), targets, strict=True)):
        if size == target or not toy.may_be_one(target):
            continue
        shape = total.type.shape
        type = toy.tensor(*shape[:axis], None, *shape[axis + 1 :])
        branch = empty_branch(builder, facts.compare("eq", size, target), [type])
        same, summing = (Builder(block, op.location) for block in branch.blocks)
        summed = summing.emit(toy.Sum(total, axis=axis, keepdims=True, checked=True))
        for inside, value in ((same, total), (summing, summed)):
            inside.insert(scf.Yield(tensor.cast_to(inside, value, type)))
        total = branch.result
    total = tensor.cast_to(builder, total, op.result.type)
    if total is not op.input:
        facts.traced[total] = targets
    return total


def _common_size(sizes: list[Size], facts: Facts) -> Size:
    """In `a + b + a`, the size of `a + b` already accounts for `a`. So each remembers its parts."""
    if firm := [size for size in sizes if not toy.may_be_one(size)]:
        return firm[0]
    chosen, *others = sizes or [1]
    for other in others:
        parts = _parts_of(chosen, facts) | _parts_of(other, facts)
        covering = [size for size in (chosen, other) if _parts_of(size, facts) == parts]
        if not covering and parts not in facts.computed:
            is_one = facts.compare("eq", chosen, 1)
            size = facts.builder.emit(arith.Select(is_one, facts.value(other), facts.value(chosen)))
            facts.computed[parts], facts.made_of[size] = size, parts
        chosen = covering[0] if covering else facts.computed[parts]
    return chosen


def _parts_of(size: Size, facts: Facts) -> frozenset[Size]:
    return facts.made_of.get(size, frozenset([size]))


def _check(pairs: Sequence[tuple[Size, Size]], complaint: toy.Requirement, facts: Facts) -> None:
    untested = [(a, b) for a, b in pairs if a != b and facts.is_new("broadcasts to", a, b)]
    if untested:
        facts.check([facts.can_become(*pair) for pair in untested], complaint)


def _operand(value: Value, targets: list[Size], facts: Facts) -> Value:
    """`targets` are for its leading axes."""
    sizes, unknown = list(facts.sizes(value)), value.type.unknown_axes
    axes = [
        k
        for k, to in enumerate(targets)
        if k in unknown and sizes[k] != to and toy.may_be_one(sizes[k])
    ]
    for axis in axes:
        sizes[axis] = targets[axis]
    return _stretch(value, tuple(sizes), axes, value.type, facts) if axes else value


def _stretch(value: Value, sizes: Sizes, axes: list[int], type: Type, facts: Facts) -> Value:
    """An axis that has at most one element, as `a[k:k + 1]` has, is always read at 0."""
    ones = [axis for axis in axes if facts.is_at_most(facts.sizes(value)[axis], 1)]
    others = [axis for axis in axes if axis not in ones]
    lengths = list(map(facts.value, sizes))
    result = facts.builder.emit(
        toy.Stretch(value, lengths, axes=others, ones=tuple(ones), type=type)
    )
    facts.traced[result] = sizes
    return result
