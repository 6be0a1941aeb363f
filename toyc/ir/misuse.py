"""The errors for Python code that builds IR wrongly. Only such a mistake loads this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from toyc.support.diagnostics import count, suggestion

if TYPE_CHECKING:
    from toyc.ir.core import Operation


def not_a_value(given: object, wanted_by: str) -> NoReturn:
    """`wanted_by` starts the message, as in "an operand of 'arith.addf'"."""
    if hasattr(given, "results") and (name := getattr(given, "name", "")):
        found = f"the operation '{name}'; `emit` inserts an operation, and gives its result"
    elif isinstance(given, (int, float)):
        found = f"the number {given}; `constant` makes a value of a number"
    else:
        found = repr(given)
    raise TypeError(f"{wanted_by} must be a value, not {found}") from None


def not_an_operation(given: object) -> NoReturn:
    why = "; a value has been emitted already" if hasattr(given, "users") else ""
    raise TypeError(f"only an operation can be inserted, not {given!r}{why}") from None


def wrong_operands(op: Operation, given: Sequence[object]) -> NoReturn:
    names = f" ({', '.join(op.operand_groups)})" if op.operand_groups else ""
    wanted = count(len(op.operand_groups), "operand")
    raise TypeError(f"'{op.name}' takes {wanted}{names}, but is given {len(given)}")


def unknown_keyword(op: Operation, name: str) -> NoReturn:
    if name in op.operand_groups:
        raise TypeError(f"'{op.name}' takes its operand '{name}' by position, not as a keyword")
    known = [each for each, field in op.fields.items() if field.is_keyword]
    hint = suggestion(name, [*known, "type", "types", "regions"])
    listed = f"; it takes {', '.join(known)}" if known else ""
    raise TypeError(f"'{op.name}' has no keyword '{name}'{hint or listed}")


def not_a_type(op: Operation, given: object) -> NoReturn:
    hint = "; `parse_type` reads one from text" if isinstance(given, str) else ""
    raise TypeError(f"the result of '{op.name}' needs a type, not {given!r}{hint}")
