"""What a plug-in's passes, rewrites and dialects are written with."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from toyc.driver.plugins import PluginPass
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.registry import TypeSyntax
from toyc.ir.type_conversion import convert_types
from toyc.ir.types import Type


def compiler_pass(
    *, after: str | None = None, before: str | None = None, replaces: str | None = None
) -> Callable[[Callable[..., None]], PluginPass]:
    """Declare a function of `(module, context)` as a pass. Its keyword-only parameters are options.

    It stands beside the pass with the given flag, or replaces that. Without a place, it runs only
    when `toyc-opt` or `run_passes` asks for it.
    """
    places = {"after": after, "before": before, "replaces": replaces}
    given = {relation: anchor for relation, anchor in places.items() if anchor}
    return lambda function: PluginPass(function, function, given)


def dialect_type(name: str, parse: Callable[[Any], Type] | None = None) -> TypeSyntax:
    """Let MLIR's text hold the type `!name`, which is `Type("!name")`.

    For a type with parameters, `parse(parser)` reads what follows the name, and gives the `Type`
    with the whole text. The parser has `expect(text)`, `integer()` and `type()`.
    """
    return TypeSyntax(name, parse or (lambda parser: Type(f"!{name}")))


def lower_dialect(
    module: Module,
    convert: Callable[[Type], Type],
    rules: Mapping[type[Operation], Callable[[Builder, Any], Value | None]],
) -> None:
    """Replace a dialect's types and operations, also in functions, calls, loops and branches.

    `convert(type)` gives what any type becomes, which may be itself. `rules` has a function of
    `(builder, op)` for each operation's class, which gives the value to use in place of its result.
    The operands already have their new types.
    """
    convert_types(module, _Converter(convert, rules))


class _Converter:
    def __init__(
        self,
        convert: Callable[[Type], Type],
        rules: Mapping[type[Operation], Callable[[Builder, Any], Value | None]],
    ) -> None:
        self.new_type, self.rules = convert, rules

    def convert(self, type: Type) -> Type:
        return self.new_type(type)

    def rewrite(self, op: Operation) -> None:
        if rule := self.rules.get(type(op)):
            if new := rule(Builder.before(op), op):
                op.replace_with(new)
            else:
                op.replace_with()
        else:
            for result in op.results:
                result.set_type(self.convert(result.type))
            convert_types(op, self)


def made_by(value: Value, name: str) -> Any:
    """The operation that defines `value`, if it has that name."""
    return value.owner if isinstance(value.owner, Operation) and value.owner.name == name else None
