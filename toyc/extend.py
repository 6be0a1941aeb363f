"""What a plug-in imports. A plug-in is a Python file that declares operations, rewrites and passes.

Operations are declared exactly as the built-in ones are, by subclassing `Unary`, `Binary`,
`Elementwise` or `Reduction`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from toyc.context import Context
from toyc.diagnostics import ToyError
from toyc.dialects import arith, math
from toyc.dialects.toy import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.reductions import Reduction
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.fields import Operand
from toyc.ir.registry import Registry, Replacement, Rewrite
from toyc.plugins import PluginPass
from toyc.transforms.greedy_rewrite import rewrite_greedily

__all__ = [
    "Binary", "Builder", "Context", "Elementwise", "Module", "Operand", "Operation", "Reader",
    "Reduction", "ToyError", "Unary", "Value", "arith", "compiler_pass", "made_by", "math",
    "rewrite",
]  # fmt: skip

_MAX_REWRITES_PER_OPERATION = 100


def compiler_pass(
    *, after: str | None = None, before: str | None = None, replaces: str | None = None
) -> Callable[[Callable[[Module, Context], None]], PluginPass]:
    """Declare a pass, and the flag of the pass that it stands beside or replaces."""
    places = {"after": after, "before": before, "replaces": replaces}
    given = [(relation, anchor) for relation, anchor in places.items() if anchor]
    if len(given) != 1:
        raise TypeError("give exactly one of after=, before= and replaces=")
    return lambda function: PluginPass(function, function, *given[0])


def rewrite(name: str, **place: str) -> Callable[[Callable[[Any], Replacement]], PluginPass]:
    """Declare a rule for the operation `name`, which gives the value to use instead, or `None`.

    It runs as a pass of its own, by default after shape inference, until it no longer applies.
    """

    def declare(rule: Callable[[Any], Replacement]) -> PluginPass:
        def run(module: Module, context: Context) -> None:
            kind = context.registry.operations.get(name)
            if kind is None:
                raise ValueError(f"there is no operation named '{name}'")
            only_this, budget = Registry(), _MAX_REWRITES_PER_OPERATION * len(module.walk())
            only_this.rewrites.append(Rewrite(kind, rule))

            def report(op: Operation, applied: Rewrite[Any] | None) -> None:
                nonlocal budget
                budget -= 1
                if budget < 0:
                    raise ValueError("the rule keeps applying to what it has made")
                context.remark_on_rewrite(op, applied)

            rewrite_greedily(module, only_this, report)

        placed = compiler_pass(**place or {"after": "toy-shape-inference"})(run)
        return PluginPass(rule, run, placed.relation, placed.anchor)

    return declare


def made_by(value: Value, name: str) -> Any:
    """The operation that defines `value`, if it has that name."""
    return value.owner if isinstance(value.owner, Operation) and value.owner.name == name else None
