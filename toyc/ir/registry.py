"""What one compilation knows: its operations, types and rewrites."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic

from toyc.ir.core import Op, Operation, Value
from toyc.ir.types import Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser

Replacement = Value | Sequence[Value] | None


class Rewrite(Generic[Op]):
    """A rule that gives the values to use instead of an operation's results, or `None`."""

    def __init__(self, kind: type[Op], apply: Callable[[Op], Replacement]) -> None:
        self.kind = kind
        self.apply = apply
        self.summary = (apply.__doc__ or apply.__name__).partition("\n")[0]


def rewrite(kind: type[Op]) -> Callable[[Callable[[Op], Replacement]], Rewrite[Op]]:
    """Declare a rewrite. Its function inserts any new operations just before the old one."""
    return lambda function: Rewrite(kind, function)


class TypeSyntax:
    """How to read what follows `!dialect.name`."""

    def __init__(self, name: str, parse: Callable[[Parser], Type]) -> None:
        self.name = name
        self.parse = parse


class Registry:
    """Nothing registers itself on import, so two compilations never see each other's additions."""

    def __init__(self, *modules: ModuleType) -> None:
        self.operations: dict[str, type[Operation]] = {}
        self.types: dict[str, TypeSyntax] = {}
        self.rewrites: list[Rewrite[Any]] = []
        for module in modules:
            self.load(module)

    def load(self, module: ModuleType) -> None:
        """Take up every operation, type and rewrite that a Python module holds."""
        for item in vars(module).values():
            if isinstance(item, Rewrite):
                self.rewrites.append(item)
            elif isinstance(item, TypeSyntax):
                self.types[item.name] = item
            elif isinstance(item, type) and issubclass(item, Operation):
                name = vars(item).get("name")
                if name and isinstance(name, str):
                    self.operations[name] = item

    def rewrites_for(self, kind: type[Operation]) -> list[Rewrite[Any]]:
        return [rule for rule in self.rewrites if issubclass(kind, rule.kind)]
