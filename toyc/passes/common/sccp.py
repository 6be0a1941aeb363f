"""Replace each value that is always the same number by a constant.

    %x = scf.if %true -> i32 { scf.yield %c2 : i32 } else { scf.yield %unknown : i32 }
    %y = arith.muli %x, %c3 : i32

Here `%y` becomes `arith.constant 6`. This is *sparse conditional constant propagation*: a branch
that is never taken does not count, and a value that a loop carries is taken to be constant until
that is disproved. The fact about a value is its `Number`, or `None` if it varies.

Toy's pipeline does not have it, since there every result must come from compiled code.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, cast

from toyc.analysis.dataflow import Lattice, solve
from toyc.dialects import arith
from toyc.ir import Builder, Module, Operation
from toyc.ir.attributes import Number
from toyc.ir.types import I1, ScalarType
from toyc.passes.context import Context

CONSTANTS = Lattice[Number | None](top=None, join=lambda a, b: a if a == b else None)


def _quotient(a: int, b: int) -> int:
    """Python rounds down, and `arith.divsi` towards zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


# `Number` wraps an integer, and rounds a float, to the result's type.
_ON_SIGNED: dict[type[Operation], Callable[..., float]] = {
    arith.AddI: operator.add, arith.SubI: operator.sub, arith.MulI: operator.mul,
    arith.DivSI: _quotient, arith.RemSI: lambda a, b: a - b * _quotient(a, b),
    arith.AndI: operator.and_, arith.OrI: operator.or_, arith.XOrI: operator.xor,
    arith.MinSI: min, arith.MaxSI: max, arith.ExtSI: int, arith.TruncI: int, arith.IndexCast: int,
    arith.AddF: operator.add, arith.SubF: operator.sub, arith.MulF: operator.mul,
    arith.DivF: operator.truediv, arith.NegF: operator.neg,
}  # fmt: skip
_ON_UNSIGNED: dict[type[Operation], Callable[..., float]] = {
    arith.DivUI: operator.floordiv, arith.RemUI: operator.mod, arith.ExtUI: int,
}  # fmt: skip


def run(module: Module, context: Context) -> None:
    for value, number in solve(module, CONSTANTS, _fold, _decide).items():
        if number is not None and value.users and not value.defined_by(arith.Constant):
            owner = value.owner if isinstance(value.owner, Operation) else value.owner.first
            before = Builder.before(cast(Operation, owner))
            value.replace_with(before.emit(arith.Constant(value=number)))
    for op in reversed(module.walk()):
        if op.removable and not op.is_used:
            op.erase()


def _decide(condition: Number | None) -> bool | None:
    return None if condition is None else bool(condition.value)


def _fold(op: Operation, facts: Sequence[Number | None]) -> Number | None:
    type = op.result.type
    if not isinstance(type, ScalarType):
        return None
    if isinstance(op, arith.Constant):
        return cast(Number, op.value)
    if isinstance(op, arith.Select):
        condition, if_true, if_false = facts
        if condition is None:
            return CONSTANTS.join(if_true, if_false)
        return if_true if condition.value else if_false
    numbers = [each for each in facts if each is not None]
    if len(numbers) < len(facts):
        return None
    if isinstance(op, arith.CmpI):
        sides = map(_unsigned if op.predicate[0] == "u" else _signed, numbers)
        return Number(getattr(operator, op.predicate[-2:])(*sides), I1)
    try:
        for rules, read in ((_ON_SIGNED, _signed), (_ON_UNSIGNED, _unsigned)):
            if rule := rules.get(op.__class__):
                return Number(rule(*map(read, numbers)), type)
    except ZeroDivisionError:  # It is left for the program to do.
        pass
    return None


def _signed(number: Number) -> Any:
    return -bool(number.value) if number.type == I1 else number.value


def _unsigned(number: Number) -> int:
    return int(number.value) % (1 << number.type.width)
