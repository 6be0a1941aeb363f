"""What a provisional operation becomes, once its requirements have been checked.

%1 = toy.index %a, "{}:"(%i)        becomes  tensor.extract_slice, with %i clipped
%1 = toy.reshape_to %a(%m, %n)      becomes  tensor.reshape
%1 = toy.assign "x" %old = %new     becomes  %new
"""

from __future__ import annotations

from toyc.dialects import arith, tensor, toy
from toyc.dialects.formula import Formula
from toyc.ir import Builder, Value
from toyc.ir.types import INDEX, TensorType
from toyc.passes.tensors.checks import gathers, subscripts
from toyc.passes.tensors.checks.broadcasts import sum_where_one
from toyc.passes.tensors.checks.size_checks import Facts
from toyc.passes.toy import why_illegal


def lowered(op: toy.ToyOp, facts: Facts) -> Value | None:
    """Gives `None` for an operation that stays, to become loops by its `element` rule."""
    match op:
        case toy.Part():
            return subscripts.lower_part(op, facts)
        case toy.Update():
            return subscripts.lower_update(op, facts)
        case toy.Stack():
            return subscripts.lower_stack(op, facts)
        case toy.Concatenate():
            return subscripts.lower_concatenation(op, facts)
        case toy.Gather() if not op.checked:
            return _lower_gather(op, facts)
        case toy.ArgSort():
            return _lower_argsort(op, facts)
        case toy.Unstretch():
            return sum_where_one(op, facts)
        case toy.SameShape():
            return _lower_same_shape(op, facts)
        case toy.ReshapeTo():
            return _lower_reshape(op, facts)
        case Formula():
            from toyc.passes.tensors.checks.formulas import lower_formula  # Only plug-ins have any.

            return lower_formula(op, facts)
        case toy.Provisional():
            op.refuse(why_illegal(op) or "has no lowering")
    return None


def _lower_gather(op: toy.Gather, facts: Facts) -> Value | None:
    if strided := gathers.gather_as_slice(op, facts):
        return strided
    gathers.check_subscripts(op, facts)
    op.checked = True
    return None


def _lower_argsort(op: toy.ArgSort, facts: Facts) -> Value:
    from toyc.passes.common.sorting import add_sort

    def comes_before(builder: Builder, first: list[Value], second: list[Value]) -> Value:
        """`a < b`, or else `b` is NaN. But a NaN comes before nothing."""
        a, b = (builder.emit(tensor.Extract(op.input, each)) for each in (first, second))
        tests = arith.CmpF(a, b, predicate="ult"), arith.CmpF(a, a, predicate="ord")
        return builder.emit(arith.AndI(*map(builder.emit, tests)))

    order = add_sort(facts.builder, op.input, op.axis % op.input.type.rank, comes_before)
    numbers = facts.builder.emit(toy.Convert(order, type=op.result.type))
    facts.traced[order] = facts.traced[numbers] = facts.sizes(op.input)
    return numbers


def _lower_same_shape(op: toy.SameShape, facts: Facts) -> Value:
    if op.value.type == op.result.type:
        return op.value
    view = facts.builder.emit(tensor.Cast(op.value, type=op.result.type))
    facts.traced[view] = facts.sizes(op.old)
    return view


def _lower_reshape(op: toy.ReshapeTo, facts: Facts) -> Value:
    emit, type = facts.builder.emit, op.result.type
    if type.count is not None:
        return emit(toy.Reshape(op.input, type=type, checked=True))
    sizes = [size for value in op.shape for size in facts.sizes(value)]
    if op.rest >= 0:
        count, others = facts.product(facts.sizes(op.input)), facts.product(tuple(sizes))
        sizes.insert(op.rest, type.shape[op.rest] or emit(arith.DivSI(count, others)))
    listed = tensor.FromElements(
        list(map(facts.value, sizes)), type=TensorType([len(sizes)], INDEX)
    )
    view = emit(tensor.Reshape(op.input, emit(listed), type=type))
    facts.traced[view] = tuple(sizes)
    return view
