"""A program's definitions, with every check of names that needs no knowledge of values."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from copy import copy
from typing import TypeVar

from toyc.diagnostics import (
    MAX_ERRORS,
    MAX_NESTING,
    Diagnostic,
    Location,
    ToyError,
    count,
    note,
    suggestion,
    warning,
)
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.kinds import TENSOR, Kind
from toyc.ir.call_graph import MAX_OPERATIONS, callees_first
from toyc.ir.fields import Operand
from toyc.ir.registry import Registry

D = TypeVar("D", ast.Struct, ast.Function)

_CANNOT_BE_HIDDEN = ("print", "transpose")


class Library:
    """The structs, functions and built-ins that a program can name."""

    def __init__(self, registry: Registry) -> None:
        kinds = [kind for kind in registry.operations.values() if issubclass(kind, toy.ToyOp)]
        self.builtins = {kind.builtin: kind for kind in kinds if kind.builtin}
        self.structs: dict[str, ast.Struct] = {}
        self.functions: dict[str, ast.Function] = {}
        self.kinds: dict[str, Kind] = {}
        self.warnings: list[Diagnostic] = []

    def extended(self, definitions: Sequence[ast.Definition], open_ended: bool = False) -> Library:
        """A library with these definitions too, which replace older ones of the same names.

        If it is `open_ended`, a new function may call one that is still to come.
        """
        new, checker = copy(self), Checker(self)
        new.warnings, checker.library = [], new
        structs = checker.by_name([d for d in definitions if isinstance(d, ast.Struct)], "struct")
        functions = checker.by_name(
            [d for d in definitions if isinstance(d, ast.Function)], "function"
        )
        for name in _CANNOT_BE_HIDDEN:
            if ignored := functions.pop(name, None):
                message = f"'{name}' is built in, so this definition is ignored"
                new.warnings.append(warning(message, ignored.name.location))
        new.structs, new.functions = self.structs | structs, self.functions | functions

        for struct in structs.values():
            checker.declare({}, struct.fields)
        for name, function in functions.items():
            checker.function(function, may_wait=open_ended and name not in self.functions)
        checker.finish()
        if structs:
            new.kinds = new._lay_out()
        callees_first({name: new._calls(each) for name, each in new.functions.items()})
        return new

    def kind_of(self, binding: ast.Binding) -> Kind | None:
        return self.kinds[binding.struct.text] if binding.struct else None

    def call_fault(self, call: ast.Call) -> str | None:
        """Why a call does not fit what it names, if it does not."""
        name, given = call.name, len(call.operands)
        if name in self.functions:
            wanted = len(self.functions[name].parameters)
        elif name in self.builtins:
            wanted = sum(
                isinstance(field, Operand) for field in self.builtins[name].fields.values()
            )
        elif name == "print":
            wanted = 1
        else:
            hint = suggestion(name, ["print", *self.builtins, *self.functions])
            return f"there is no function named '{name}'{hint}"
        if given == wanted:
            return None
        fault = f"'{name}' takes {count(wanted, 'argument')}, but is given {given}"
        if name in ("max", "min") and name not in self.functions and given == 2:
            return f"{fault}; to compare element by element, use '{name}imum'"
        return fault

    def _calls(self, function: ast.Function) -> dict[str, Location]:
        nodes = (n for each in function.reached if each.value for n in each.value.postorder())
        return {
            n.name: n.location
            for n in nodes
            if isinstance(n, ast.Call) and n.name in self.functions
        }

    def _lay_out(self) -> dict[str, Kind]:
        kinds: dict[str, Kind] = {}
        holds = {
            name: {field.struct.text: field.location for field in struct.fields if field.struct}
            for name, struct in self.structs.items()
        }
        for name in callees_first(holds, "a struct cannot hold itself"):
            struct = self.structs[name]
            fields = [
                kinds[field.struct.text] if field.struct else TENSOR for field in struct.fields
            ]
            if any(field.depth >= MAX_NESTING for field in fields):
                message = f"structs are nested deeper than the limit of {MAX_NESTING}"
                raise ToyError(message, struct.name.location)
            if sum(field.size for field in fields) > MAX_OPERATIONS:
                message = f"'{name}' holds more than the limit of {MAX_OPERATIONS:,} values"
                raise ToyError(message, struct.name.location)
            kinds[name] = Kind(fields, name, [field.name.text for field in struct.fields])
        return kinds


class Checker:
    """Collects the errors in the use of names."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.errors: list[ToyError] = []

    def error(self, message: str, location: Location, *notes: Diagnostic) -> None:
        self.errors.append(ToyError(message, location, *notes))
        if len(self.errors) > MAX_ERRORS:
            self.finish()

    def finish(self) -> None:
        if self.errors:
            raise ToyError.combining(self.errors)

    def by_name(self, definitions: Iterable[D], noun: str) -> dict[str, D]:
        found: dict[str, D] = {}
        for each in definitions:
            name = each.name
            if (first := found.setdefault(name.text, each)) is not each:
                where = note("it was first defined here", first.name.location)
                self.error(f"the {noun} '{name.text}' is defined twice", name.location, where)
        return found

    def declare(self, scope: dict[str, Location], bindings: Iterable[ast.Binding]) -> None:
        for binding in bindings:
            name, struct = binding.name, binding.struct
            if struct and struct.text not in self.library.structs:
                hint = suggestion(struct.text, ["var", "return", *self.library.structs])
                self.error(f"there is no struct named '{struct.text}'{hint}", struct.location)
            if name.text in scope:
                where = note("it was first declared here", scope[name.text])
                self.error(f"'{name.text}' is already declared", name.location, where)
            scope[name.text] = name.location

    def function(self, function: ast.Function, may_wait: bool) -> None:
        scope: dict[str, Location] = {}
        self.declare(scope, function.parameters)
        reached = function.reached
        for statement in reached:
            self.uses(statement, scope, may_wait)
            if isinstance(statement, ast.Declaration):
                self.declare(scope, [statement.binding])
        if len(reached) < len(function.body):
            message = "this comes after 'return', so it never runs"
            self.library.warnings.append(warning(message, function.body[len(reached)].location))

    def uses(self, statement: ast.Statement, scope: dict[str, Location], may_wait: bool) -> None:
        for node in statement.value.postorder() if statement.value else ():
            if isinstance(node, ast.Variable) and node.name not in scope:
                self.error(self._no_variable(node.name, scope), node.location)
            elif isinstance(node, ast.Call) and (fault := self.library.call_fault(node)):
                if may_wait and not _is_known(
                    node.name, self.library.functions, self.library.builtins
                ):
                    self.library.warnings.append(warning(fault, node.location))
                else:
                    self.error(fault, node.location)

    def _no_variable(self, name: str, scope: Mapping[str, Location]) -> str:
        if _is_known(name, self.library.functions, self.library.builtins):
            return f"there is no variable named '{name}'; to call the function, write '{name}(...)'"
        return f"there is no variable named '{name}'{suggestion(name, scope)}"


def _is_known(name: str, *tables: Container[str]) -> bool:
    return name == "print" or any(name in table for table in tables)
