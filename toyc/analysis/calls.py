"""Orders functions by who calls whom. Toy has no recursion, so a cycle is an error."""

from __future__ import annotations

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from toyc.diagnostics import MAX_CALLS, Location, ToyError


def callees_first(
    calls: Mapping[str, Mapping[str, Location]], complaint: str = "recursion is not allowed"
) -> list[str]:
    """`calls` gives, for each name, the names that it calls and where."""
    try:
        return list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
    names = [f"'{name}'" for name in cycle]
    if len(names) > MAX_CALLS:
        names[MAX_CALLS // 2 : -MAX_CALLS // 2] = ["..."]
    raise ToyError(f"{complaint}: {' -> '.join(names)}", calls[cycle[-2]][cycle[-1]])
