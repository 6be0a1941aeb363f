"""What one compilation knows by name: its operations and types. Also how a rewrite is declared."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from toyc.ir.core import Op, Operation, Value
from toyc.ir.types import Attribute, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser

Replacement = Value | Sequence[Value] | None


class Rewrite(Generic[Op]):
    """A rule that gives the values to use instead of an operation's results, or `None`."""

    def __init__(
        self, target: type[Op] | str, apply: Callable[[Op], Replacement], place: Mapping[str, str]
    ) -> None:
        self.target = target
        self.apply = apply
        self.place = place
        self.summary = (apply.__doc__ or apply.__name__).partition("\n")[0]
        self.__module__ = apply.__module__

    def __reduce__(self) -> str:
        """It is pickled by name, as the function that it stands for would be."""
        return self.apply.__name__

    def matches(self, kind: type[Operation]) -> bool:
        target = self.target
        return kind.name == target if isinstance(target, str) else issubclass(kind, target)


def rewrite(
    target: type[Op] | str, **place: str
) -> Callable[[Callable[[Any], Replacement]], Rewrite[Op]]:
    """Declare a rule for an operation, which is given by its class or its name.

    MLIR calls it a *pattern*. The function inserts any new operations just before the old one, and
    gives the value to use instead, a list for several results or none, or else `None`.
    `canonicalize` applies the built-in rules. A plug-in's rule is a pass of its own, which
    `after=`, `before=` or `replaces=` places; by default it follows shape inference.
    """
    return lambda function: Rewrite(target, function, place)


A = TypeVar("A", bound=Attribute, covariant=True)


class Syntax(Protocol[A]):
    """What reads the text after the name of a type or an attribute."""

    def parse(self, parser: Parser, /) -> A: ...


class TypeSyntax:
    """How to read what follows `!dialect.name`."""

    def __init__(self, name: str, parse: Callable[[Parser], Type]) -> None:
        self.name = name
        self.parse = parse


class Registry:
    """Nothing registers itself on import, so two compilations never see each other's additions."""

    def __init__(self, *modules: ModuleType) -> None:
        self.operations: dict[str, type[Operation]] = {}
        self.unsupported: Container[str] = ()
        """The names of operations that MLIR has, and toyc does not."""
        self.advice: Mapping[str, str] = {}
        """For some dialects that toyc lacks, how the error goes on."""
        self.types: dict[str, Syntax[Type]] = {}
        self.attributes: dict[str, Syntax[Attribute]] = {}
        self.built_in_dialects: Container[str] = ()
        self.importers: dict[str, str] = {}
        """For other projects' dialects, the module to load when one is first met."""
        self.load(*modules)

    def load_importer_of(self, operation: str) -> None:
        if module := self.importers.pop(operation.partition(".")[0], None):
            self.load(import_module(module))

    def is_declared(self, type: Type) -> bool:
        """Whether a type is a plug-in's."""
        name = type.text[1:].partition("<")[0]
        return name in self.types and name.partition(".")[0] not in self.built_in_dialects

    def load(self, *modules: ModuleType) -> None:
        """Take up every operation, type and attribute that some Python modules hold.

        Operations that a module makes from a table, and so have no variable, are in its
        `OPERATIONS`.
        """
        for module in modules:
            for item in [*vars(module).values(), *getattr(module, "OPERATIONS", ())]:
                if isinstance(item, TypeSyntax):
                    self.types[item.name] = item
                elif isinstance(item, type) and issubclass(item, Attribute):
                    if name := vars(item).get("mnemonic"):
                        table: Any = self.types if issubclass(item, Type) else self.attributes
                        table[name] = item
                elif isinstance(item, type) and issubclass(item, Operation):
                    name = vars(item).get("name")
                    if name and isinstance(name, str):
                        self.operations[name] = item
