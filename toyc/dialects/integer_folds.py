"""What integer arithmetic gives, for the `fold` of its operations.

A `Number` wraps its value to its type's width, so a rule here computes as Python does. It gives
`None` where the result is undefined, which is left for the program to meet.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import cast

from toyc.ir import Operation, Value
from toyc.ir.attributes import Number
from toyc.ir.types import I1, Attribute, IntegerType


def _quotient(a: int, b: int) -> int:
    """Python rounds down, and `arith.divsi` towards zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_ON_SIGNED: dict[str, Callable[..., int]] = {
    "addi": operator.add, "subi": operator.sub, "muli": operator.mul, "divsi": _quotient,
    "remsi": lambda a, b: a - b * _quotient(a, b), "floordivsi": operator.floordiv,
    "andi": operator.and_, "ori": operator.or_, "xori": operator.xor, "minsi": min, "maxsi": max,
    "shli": operator.lshift, "shrsi": operator.rshift,
    "extsi": int, "trunci": int, "index_cast": int,
}  # fmt: skip
_ON_UNSIGNED: dict[str, Callable[..., int]] = {
    "divui": operator.floordiv, "remui": operator.mod, "minui": min, "maxui": max,
    "shrui": operator.rshift, "extui": int, "index_castui": int,
}  # fmt: skip

_NEUTRAL = {
    "addi": 0, "subi": 0, "muli": 1, "divsi": 1, "divui": 1, "andi": -1, "ori": 0, "xori": 0,
    "shli": 0, "shrsi": 0, "shrui": 0,
}  # fmt: skip
"""On the right, it leaves the other operand as it is: `x + 0`."""
_ABSORBING = {"muli": 0, "andi": 0, "ori": -1}
"""It is the result, whatever the other operand is: `x * 0`."""
_COMMUTATIVE = ("addi", "muli", "andi", "ori", "xori")


def fold(op: Operation, constants: Sequence[Attribute | None]) -> Value | Number | None:
    type, name = op.result.type, op.name.removeprefix("arith.")
    if not (isinstance(type, IntegerType) and any(constants)):
        return None
    numbers = cast(Sequence[Number], constants)
    if not all(constants):
        return _with_one_constant(op, name, numbers)
    if name == "cmpi":
        predicate = getattr(op, "predicate", "")
        sides = map(_unsigned if predicate[0] == "u" else _signed, numbers)
        return Number(getattr(operator, predicate[-2:])(*sides), I1)
    rule = _ON_SIGNED.get(name) or _ON_UNSIGNED.get(name)
    if rule is None or _is_undefined(op, name, numbers[-1]):
        return None
    return Number(rule(*map(_signed if name in _ON_SIGNED else _unsigned, numbers)), type)


def _with_one_constant(
    op: Operation, name: str, numbers: Sequence[Number | None]
) -> Value | Number | None:
    side = 0 if numbers[0] else 1
    number = numbers[side]
    if number is None or (side == 0 and name not in _COMMUTATIVE):
        return None
    if _signed(number) == _NEUTRAL.get(name):
        return op.operands[1 - side]
    return number if _signed(number) == _ABSORBING.get(name) else None


def _is_undefined(op: Operation, name: str, rhs: Number) -> bool:
    """A divisor of -1 can overflow, and a shift must stay within the width."""
    if name.startswith("sh"):
        return _unsigned(rhs) >= rhs.type.width
    return op.can_trap and _signed(rhs) in (0, -1)


def _signed(number: Number) -> int:
    return -int(number.value) if number.type == I1 else int(number.value)


def _unsigned(number: Number) -> int:
    return int(number.value) % (1 << number.type.width)
