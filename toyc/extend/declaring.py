"""What a plug-in's passes, rewrites and dialects are written with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from toyc.driver.plugin_passes import PluginPass, RewriteSet
from toyc.ir import Operation, Value
from toyc.ir.registry import Rewrite, TypeSyntax
from toyc.ir.types import Type


def compiler_pass(
    *, after: str | None = None, before: str | None = None, replaces: str | None = None
) -> Callable[[Callable[..., None]], PluginPass]:
    """Declare a function of `(module, context)` as a pass. Its keyword-only parameters are options.

    It stands beside the pass with the given flag, or replaces that. Without a place, it runs only
    when `toyc-opt` or `run_passes` asks for it.
    """
    return lambda function: PluginPass.of(function, _place(after, before, replaces))


def rewrite_set(
    flag: str,
    rules: Sequence[Rewrite[Any]],
    *,
    after: str | None = None,
    before: str | None = None,
    replaces: str | None = None,
) -> PluginPass:
    """Declare a pass that applies several rewrites, and every `fold`, until none applies.

    So one rule sees what another has made, whatever their order. A rule that is in a set does not
    also run by itself, unless it has a place of its own. The set is placed as any pass is.
    """
    for each in rules:
        if not isinstance(each, Rewrite):
            raise TypeError(f"a set holds functions that are under @rewrite, not {each!r}")
    return RewriteSet(flag, rules, _place(after, before, replaces))


def _place(after: str | None, before: str | None, replaces: str | None) -> dict[str, str]:
    places = {"after": after, "before": before, "replaces": replaces}
    return {relation: anchor for relation, anchor in places.items() if anchor}


def dialect_type(name: str, parse: Callable[[Any], Type] | None = None) -> TypeSyntax:
    """Let MLIR's text hold the type `!name`, which is `Type("!name")`.

    For a type with parameters, `parse(parser)` reads what follows the name, and gives the `Type`
    with the whole text. A `ParametricType` does that for you.
    """
    return TypeSyntax(name, parse or (lambda parser: Type(f"!{name}")))


def made_by(value: Value, name: str) -> Any:
    """The operation that defines `value`, if it has that name."""
    return value.owner if isinstance(value.owner, Operation) and value.owner.name == name else None
