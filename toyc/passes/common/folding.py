"""The rewrite that asks an operation for its `fold`, and makes constants of the answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import arith
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import Dense, Number
from toyc.ir.registry import Rewrite
from toyc.ir.types import Attribute


def constant_behind(value: Value) -> Attribute | None:
    op = value.owner
    return cast(Attribute, op.fold(())) if isinstance(op, Operation) and op.constant_like else None


def folded(op: Operation, constants: Sequence[Attribute | None]) -> Sequence[Value | Attribute]:
    """What `fold` gives, with one item for each result, or nothing."""
    found = op.fold(constants)
    if found is None:
        return ()
    items = found if isinstance(found, (list, tuple)) else [found]
    if len(items) != len(op.results) or not all(isinstance(x, (Value, Attribute)) for x in items):
        op.fail(f"needs a fold that gives an attribute or a value for each result, not {found!r}")
    return cast(Sequence[Value | Attribute], items)


def materialized(builder: Builder, attribute: Attribute, result: Value) -> Value:
    """A new constant that can stand for a result."""
    if isinstance(attribute, (Number, Dense)):
        return builder.emit(arith.Constant(value=attribute))
    materialize = getattr(attribute, "materialize", None)
    if materialize is None:
        raise TypeError(f"a fold has given {attribute}, which has no method 'materialize'")
    return builder.emit(materialize(result.type))


def _fold(op: Operation) -> list[Value] | None:
    """of its fold"""
    items = folded(op, [constant_behind(each) for each in op.operands])
    if not items or any(each in op.results for each in items):
        return None
    return [
        item if isinstance(item, Value) else materialized(Builder.before(op), item, result)
        for item, result in zip(items, op.results, strict=True)
    ]


class _Folds(Rewrite[Operation]):
    def matches(self, kind: type[Operation]) -> bool:
        return kind.fold is not Operation.fold and not kind.constant_like


FOLDS = _Folds(Operation, _fold, {})
