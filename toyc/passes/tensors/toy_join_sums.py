"""Make one sum over several axes out of a sum of sums, where that is a contraction.

    %1 = toy.sum(%0 : tensor<8x5x3x16xf64>) {axis = 1} to tensor<8x3x16xf64>
    %2 = toy.sum(%1 : tensor<8x3x16xf64>) {axis = 1} to tensor<8x16xf64>
becomes
    %2 = toy.sum(%0 : tensor<8x5x3x16xf64>) {axis = 1, span = 2} to tensor<8x16xf64>

A convolution is written so, with `%0` the product of a patch and the weights. As one operation it
stores no partial sums, and `affine-tile-products` finds a reduction that is long enough to tile.
Other sums stay apart, since each is best computed by streaming along the rows of its input.
"""

from __future__ import annotations

from toyc.analysis.demand import Demand
from toyc.dialects import toy
from toyc.ir import Builder, Module, Value
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for outer in module.find(toy.Sum):
        if not (_axes_of(outer.result) and _axes_of(outer.input) and len(outer.input.users) == 1):
            continue
        inner = outer.input.owner
        assert isinstance(inner, toy.Sum)
        first, second = _axes_of(inner.result), _axes_of(outer.result)
        if second.start <= first.start <= second.stop:  # Nothing lies between them.
            span = len(first) + len(second)
            joined = toy.Sum(
                inner.input, type=outer.result.type, axis=second.start, span=span, checked=True
            )
            if _is_contraction(Builder.before(outer).insert(joined)):
                context.remark(outer, f"joined this sum with the one inside it, over {span} axes")
                outer.replace_with(joined.result)
                inner.erase()
            else:
                joined.erase()


def _axes_of(value: Value) -> range:
    """The axes that a value has lost, if it comes from a plain sum."""
    op = value.defined_by(toy.Sum)
    if type(op) is not toy.Sum or not value.type.rank:
        return range(0)
    if op.keepdims or op.axes or op.effects.can_fail:
        return range(0)
    rank = op.input.type.rank
    return range(op.axis % rank, rank)[: op.span]


def _is_contraction(op: toy.Sum) -> bool:
    demand, value = Demand(op), op.input
    # In `square(a - b)` it takes two steps to reach the operands that are reused.
    while (producer := value.defined_by(toy.Elementwise)) and not demand.is_contraction:
        demand.add(producer)
        value = producer.operands[0]
    return demand.is_contraction
