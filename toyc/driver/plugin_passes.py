"""A plug-in's function, rewrite or set of rewrites, dressed as a pass for the table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from toyc.ir import Module, Operation
from toyc.ir.greedy_rewrite import rewrite_greedily
from toyc.ir.registry import Rewrite
from toyc.passes.common.canonicalize import FOLDS
from toyc.passes.context import Context
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, count

_MAX_REWRITES_PER_OPERATION = 100


class PluginPass:
    """Has what the table reads from a pass's module, and says where it belongs."""

    def __init__(
        self, name: str, run: Callable[[Module, Context], None], place: Mapping[str, str]
    ) -> None:
        if len(place) > 1 or not place.keys() <= {"after", "before", "replaces"}:
            raise TypeError("give at most one of after=, before= and replaces=")
        self.__name__ = name
        self.run = run
        self.relation, self.anchor = next(iter(place.items()), ("", ""))
        """Without a place, it runs only when it is asked for by name."""
        self.location = UNKNOWN

    @staticmethod
    def of(function: Callable[..., None], place: Mapping[str, str]) -> PluginPass:
        made = PluginPass(function.__name__, function, place)
        made.describe_as(function)
        return made

    def describe_as(self, function: Callable[..., Any]) -> None:
        self.__doc__, self.__module__, code = (
            function.__doc__,
            function.__module__,
            function.__code__,
        )
        self.location = Location(Elsewhere(code.co_filename, code.co_firstlineno, 1))

    def __reduce__(self) -> str | tuple[Any, ...]:
        """It is pickled by name, as the function that it stands for would be."""
        return self.__name__


class RewriteSet(PluginPass):
    def __init__(self, flag: str, rules: Sequence[Rewrite[Any]], place: Mapping[str, str]) -> None:
        super().__init__(flag, partial(_to_a_fixed_point, [FOLDS, *rules]), place)
        self.rules, self.place = list(rules), place
        if rules:
            self.describe_as(rules[0].apply)
        self.__doc__ = f"Apply {count(len(rules), 'rewrite')} and the folds, until none applies."

    def __reduce__(self) -> tuple[Any, ...]:
        return RewriteSet, (self.__name__, self.rules, self.place)


def as_pass(rule: Rewrite[Any], place: Mapping[str, str]) -> PluginPass:
    """A pass that applies one rule until it no longer matches."""
    made = PluginPass(rule.apply.__name__, partial(_to_a_fixed_point, [rule]), place)
    made.describe_as(rule.apply)
    return made


def _to_a_fixed_point(rules: Sequence[Rewrite[Any]], module: Module, context: Context) -> None:
    """A rule may look further than an operation's own operands, so a change can let one match that
    the worklist does not know of. Hence the rounds."""
    for rule in rules:
        if isinstance(rule.target, str) and rule.target not in context.registry.operations:
            raise ValueError(f"there is no operation named '{rule.target}'")
    changes, most = 0, _MAX_REWRITES_PER_OPERATION * len(module.walk())

    def report(op: Operation, applied: Rewrite[Any] | None) -> None:
        nonlocal changes
        changes += 1
        if changes > most and applied:
            name = f"the fold of '{op.name}'" if applied is FOLDS else f"'{applied.apply.__name__}'"
            raise ValueError(f"{name} keeps applying to what the rules have made")
        context.remark_on_rewrite(op, applied)

    before = -1
    while changes > before:
        before = changes
        rewrite_greedily(module, rules, report)
