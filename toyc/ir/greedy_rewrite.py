"""Applies rewrites and removes dead operations until nothing changes.

It is *greedy*: the first rule that matches is applied, with no search for a better one. A worklist
holds the operations that may still match, so the time is linear in the number of changes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from toyc.ir.core import Operation, Value, values_in
from toyc.ir.registry import Rewrite


def rewrite_greedily(
    root: Operation,
    rules: Sequence[Rewrite[Any]],
    report: Callable[[Operation, Rewrite[Any] | None], None],
) -> None:
    """Visit each operation in order, and again only when a neighbour has changed.

    `report` hears of each operation that goes, and of the rule that replaced it, if any.
    """
    rewrites_for: Callable[[Any], list[Rewrite[Any]]] = cache(
        lambda kind: [rule for rule in rules if rule.matches(kind)]
    )
    pending = dict.fromkeys(reversed(root.walk()[1:]))  # A stack that holds nothing twice.

    def remove(op: Operation, replacements: list[Value] | None) -> None:
        used = [value for inner in op.walk() for value in inner.operands]
        if replacements is None:
            op.erase()
        else:
            pending.update((user, None) for result in op.results for user in result.users)
            op.replace_with(*replacements)
        for value in used:
            if not value.users and isinstance(value.owner, Operation):
                pending[value.owner] = None

    while pending:
        op, _ = pending.popitem()
        if op.parent is None:
            continue
        if not op.is_used and op.removable:
            report(op, None)
            remove(op, None)
            continue
        for rule in rewrites_for(type(op)):
            previous = op.previous
            found = rule.apply(op)
            if found is not None:
                report(op, rule)
                added = op.previous
                while added is not None and added is not previous:
                    pending.update(dict.fromkeys(added.walk()))
                    added = added.previous
                values = values_in(found, f"what the rewrite '{rule.apply.__name__}' gives")
                if len(values) != len(op.results):
                    op.fail(f"has {len(op.results)} results, but a rewrite gives {len(values)}")
                remove(op, values)
                break
