"""Finds how to merge the partial results of a reduction.

Lanes, threads and slabs of rows each reduce a part of the elements, and their results must then be
merged. That is not the same as taking in one more element: a sum of squares takes in `x` as
`s + x * x`, but merges two sums as `s + t`. So a loop may be split only if its merge is known:

- The loop names a function for it, in `toy.merge`.
- Or the accumulator meets one value in one associative and commutative operation, which then also
  merges. In `s + x * x` that is the `+`. LLVM calls this finding the loop's *recurrence kind*.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, isnan, nan
from typing import NamedTuple, cast

from toyc.dialects import affine, arith, func
from toyc.ir import Operation, Value, types_of
from toyc.ir.attributes import Number, SymbolRef
from toyc.ir.types import FunctionType, ScalarType, Type

# Each part starts from the loop's identity, which these must therefore leave no trace of.
_IDENTITIES: dict[type[Operation], int] = {
    arith.AddF: 0, arith.MulF: 1, arith.AddI: 0, arith.MulI: 1, arith.XOrI: 0,
}  # fmt: skip
# For these, starting several times from the same value is the same as starting from it once.
_IDEMPOTENT = (
    arith.MaximumF, arith.MinimumF, arith.MaxNumF, arith.MinNumF,
    arith.MaxSI, arith.MaxUI, arith.MinSI, arith.MinUI, arith.AndI, arith.OrI,
)  # fmt: skip


class Merge(NamedTuple):
    """Some element-wise operations that compute `result` from `first`, `second` and constants."""

    first: Value
    second: Value
    ops: Sequence[Operation]
    result: Value


def merges_of(loop: affine.For) -> list[Merge] | None:
    """A merge for each accumulator, or `None` unless the loop is a reduction that may be split."""
    if not loop.carried or tuple(each.type for each in loop.identities) != types_of(loop.carried):
        return None
    found = [_merge_of(loop, position) for position in range(len(loop.carried))]
    return [each for each in found if each] if all(found) else None


def merges_by_position(loop: affine.For) -> dict[int, tuple[Merge, Number]]:
    """The merge and the identity of each accumulator that has them, even in an unmarked loop."""
    if merges := merges_of(loop):
        return dict(enumerate(zip(merges, loop.identities, strict=True)))
    found = {}
    for position, so_far in enumerate(loop.carried):
        if add := first_addition(loop, position):
            zero = Number(-0.0, cast(ScalarType, so_far.type.element))
            found[position] = Merge(add.lhs, add.rhs, [add], add.result), zero
    return found


def first_addition(loop: affine.For, position: int) -> arith.AddF | None:
    """Of an accumulator that goes through additions that may be reordered, and nowhere else."""
    value, end, additions = loop.carried[position], loop.body.terminator, list[arith.AddF]()
    while len(value.users) == 1:
        (user,) = value.users
        if user is end:
            places = [place for place, each in enumerate(end.operands) if each is value]
            return additions[0] if additions and places == [position] else None
        if not (isinstance(user, arith.AddF) and user.may_reassociate and user.lhs is not user.rhs):
            break
        additions.append(user)
        value = user.result
    return None


def exact_identity(loop: affine.For, position: int) -> Number | None:
    """For an accumulator of an unmarked loop, if its last step is one whose order cannot matter.

    `merges_of` then decides whether the rest of the loop allows it to be split.
    """
    result = loop.body.terminator.operands[position]
    if inner := _passed_to(loop, position):
        return inner.identities[inner.results.index(result)]
    return identity_of(result)


def identity_of(step: Value) -> Number | None:
    """The start that leaves no trace, for the operation that gives an accumulator's next value."""
    op, type = step.owner, step.type
    if not (isinstance(op, Operation) and isinstance(type, ScalarType)):
        return None
    if isinstance(op, arith.Select):
        return _identity_of_extreme(op, type)
    return identity_for(op.__class__, type)


def identity_for(kind: type[Operation], element: Type) -> Number | None:
    assert isinstance(element, ScalarType)
    sign = 1 << (element.width - 1)
    identities: dict[type[Operation], float] = {
        **_IDENTITIES,
        arith.AddF: -0.0,  # Only -0 leaves every float as it is, since -0 + 0 is 0.
        arith.MaximumF: -inf, arith.MinimumF: inf, arith.MaxNumF: nan, arith.MinNumF: nan,
        arith.MaxSI: -sign, arith.MinSI: sign - 1, arith.MaxUI: 0, arith.MinUI: -1,
        arith.OrI: 0, arith.AndI: -1,
    }  # fmt: skip
    return Number(identities[kind], element) if kind in identities else None


def _identity_of_extreme(select: arith.Select, type: ScalarType) -> Number | None:
    """Of `toy.maximum` and `toy.minimum` as they are lowered, which may give either of two zeros.

    A bare `select(a > b, a, b)` promises more: which zero it gives depends on their order.
    """
    inner = select.if_false.defined_by(arith.Select)
    if not (inner and select.if_true.defined_by(arith.Constant)):
        return None
    test, is_nan = inner.condition.defined_by(arith.CmpF), select.condition.defined_by(arith.CmpF)
    if not (test and is_nan and list(test.operands) == [inner.if_true, inner.if_false]):
        return None
    if inner.if_true not in is_nan.operands or test.predicate not in ("ogt", "olt"):
        return None
    return Number(-inf if test.predicate == "ogt" else inf, type)


def why_not_split(loop: affine.For) -> str:
    """For a remark on a loop that is not independent, and has no merges."""
    if not loop.identities:
        return "its iterations must keep their order"
    if not loop.carried:
        return "its accumulator is in memory, where only the pass 'mem2reg' would find it"
    return (
        "no way to merge two partial results is known. A sum or product needs fastmath<reassoc>,"
        " and any other reduction than those and extremes must declare its merge"
    )


def _merge_of(loop: affine.For, position: int) -> Merge | None:
    identity, declared = loop.identities[position], loop.merges[position]
    while inner := _passed_to(loop, position):
        loop, position = inner, inner.initial.index(loop.carried[position])
    accumulator, result = loop.carried[position], loop.body.terminator.operands[position]
    ops = _computed_from(accumulator, loop)
    derived = {accumulator, *(each for op in ops for each in op.results)}
    inputs = list(dict.fromkeys(v for op in ops for v in op.operands if v not in derived))
    # A part sees only its own accumulator, so nothing but the next step may depend on that.
    is_private = [v for v in loop.body.terminator.operands if v in derived] == [result]
    if not (is_private and all(op.elementwise for op in ops)):
        return None
    if isinstance(declared, SymbolRef):
        return _from_function(declared, loop, accumulator)
    for element in inputs:
        if _is_own_merge(accumulator, element, result, identity):
            return Merge(accumulator, element, _between([accumulator, element], result), result)
    return None


def _computed_from(accumulator: Value, loop: affine.For) -> list[Operation]:
    ops, derived = [], {accumulator}
    for op in loop.body:
        if not op.terminator and not all(derived.isdisjoint(each.operands) for each in op.walk()):
            ops.append(op)
            derived.update(op.results)
    return ops


def _between(sources: list[Value], result: Value) -> list[Operation]:
    """The operations that compute `result` from these and constants, in an order that works."""
    op = result.owner
    if result in sources or not isinstance(op, Operation) or isinstance(op, arith.Constant):
        return []
    earlier = (each for operand in op.operands for each in _between(sources, operand))
    return list(dict.fromkeys([*earlier, op]))


def _from_function(symbol: SymbolRef, loop: affine.For, accumulator: Value) -> Merge | None:
    module: Operation = loop
    while module.parent_op:
        module = module.parent_op
    named = (op for op in module.blocks[0] if isinstance(op, func.Func))
    function = next((op for op in named if op.sym_name == symbol.name), None)
    signature = FunctionType([accumulator.type] * 2, [accumulator.type])
    if function is None or function.function_type != signature or len(function.blocks) != 1:
        return None
    *ops, end = [op for op in function.body if not isinstance(op, arith.Constant)]
    if not all(op.elementwise and not op.result.type.rank for op in ops):
        return None
    first, second = function.body.arguments
    return Merge(first, second, ops, end.operands[0])


def _is_own_merge(accumulator: Value, element: Value, result: Value, identity: Number) -> bool:
    op = result.owner
    if isinstance(op, arith.Select):
        return _is_extreme(_without_nan_test(op, {accumulator, element}), {accumulator, element})
    if not isinstance(op, Operation) or set(op.operands) != {accumulator, element}:
        return False
    # Rounding makes the order of a sum or product of floats matter, unless it says otherwise.
    keeps_order = isinstance(op, (arith.AddF, arith.MulF)) and not op.may_reassociate
    is_neutral = _IDENTITIES.get(type(op)) == identity.value
    return isinstance(op, _IDEMPOTENT) or (is_neutral and not keeps_order)


def _is_extreme(select: arith.Select, pair: set[Value]) -> bool:
    """`select(a > b, a, b)`, with any ordering and with the two in any order."""
    test = select.condition.owner
    if not isinstance(test, (arith.CmpF, arith.CmpI)):
        return False
    is_ordering = test.predicate[1:] in ("gt", "ge", "lt", "le")
    return is_ordering and set(test.operands) == {select.if_true, select.if_false} == pair


def _without_nan_test(select: arith.Select, pair: set[Value]) -> arith.Select:
    """The `other` of `select(isnan(a), NaN, other)`, by which an extreme passes on a NaN."""
    test, other = select.condition.defined_by(arith.CmpF), select.if_false.defined_by(arith.Select)
    if not (test and other and test.predicate == "uno" and set(test.operands) <= pair):
        return select
    constant = select.if_true.defined_by(arith.Constant)
    is_nan = constant and isinstance(constant.value, Number) and isnan(constant.value.value)
    return other if is_nan or set(test.operands) == {select.if_true} else select


def _passed_to(loop: affine.For, position: int) -> affine.For | None:
    """The inner reduction that an accumulator goes straight into, and comes straight out of."""
    accumulator, yielded = loop.carried[position], loop.body.terminator.operands[position]
    inner = yielded.defined_by(affine.For)
    goes_straight_through = list(accumulator.users) == [inner] and len(yielded.users) == 1
    if inner and inner.identities and goes_straight_through:
        return inner if inner.initial[inner.results.index(yielded)] is accumulator else None
    return None
