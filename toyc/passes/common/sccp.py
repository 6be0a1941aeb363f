"""Replace each value that is always the same by a constant.

    %x = scf.if %true -> i32 { scf.yield %c2 : i32 } else { scf.yield %unknown : i32 }
    %y = arith.muli %x, %c3 : i32

Here `%y` becomes `arith.constant 6`. This is *sparse conditional constant propagation*: a branch
that is never taken does not count, and a value that a loop carries is taken to be constant until
that is disproved. The fact about a value is its attribute, or `None` if it varies. Each operation's
`fold` gives the facts of its results.

This pass also computes with floats. So Toy's pipeline does not have it, since there every result
must come from compiled code.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import cast

from toyc.analysis.dataflow import Lattice, solve
from toyc.dialects import arith
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.attributes import Number
from toyc.ir.greedy_rewrite import rewrite_greedily
from toyc.ir.types import Attribute, FloatType
from toyc.passes.common.canonicalize import FOLDS, constant_behind, folded, materialized
from toyc.passes.context import Context

Fact = Attribute | None

CONSTANTS = Lattice[Fact](top=None, join=lambda a, b: a if a == b else None)

_ON_FLOATS: dict[type[Operation], Callable[..., float]] = {
    arith.AddF: operator.add, arith.SubF: operator.sub, arith.MulF: operator.mul,
    arith.DivF: operator.truediv, arith.NegF: operator.neg,
}  # fmt: skip


def run(module: Module, context: Context) -> None:
    facts = solve(module, CONSTANTS, _of_result, _decide, several=_of_results)
    for value, fact in facts.items():
        if fact and value.users and not constant_behind(value) and _has_a_constant(fact):
            owner = value.owner if isinstance(value.owner, Operation) else value.owner.first
            value.replace_with(materialized(Builder.before(cast(Operation, owner)), fact, value))
    rewrite_greedily(module, [FOLDS], context.remark_on_rewrite)


def _has_a_constant(fact: Attribute) -> bool:
    """A whole array is not worth a second copy."""
    return isinstance(fact, Number) or hasattr(fact, "materialize")


def _decide(condition: Fact) -> bool | None:
    return bool(condition.value) if isinstance(condition, Number) else None


def _of_result(op: Operation, facts: Sequence[Fact]) -> Fact:
    type = op.result.type
    if isinstance(op, arith.Select) and facts[0] is None:
        return CONSTANTS.join(*facts[1:])
    if (rule := _ON_FLOATS.get(op.__class__)) and isinstance(type, FloatType) and all(facts):
        numbers = [cast(Number, each).value for each in facts]
        divides_by_zero = isinstance(op, arith.DivF) and numbers[1] == 0
        return None if divides_by_zero else Number(rule(*numbers), type)
    return _of_results(op, facts)[0]


def _of_results(op: Operation, facts: Sequence[Fact]) -> list[Fact]:
    of_operand = dict(zip(op.operands, facts, strict=True))
    if not (items := folded(op, facts)):
        return [None] * len(op.results)
    return [of_operand.get(each) if isinstance(each, Value) else each for each in items]
