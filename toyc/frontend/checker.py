"""Every check of names that needs no knowledge of values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from toyc.diagnostics import (
    MAX_ERRORS,
    MAX_NESTING,
    Diagnostic,
    Location,
    ToyError,
    note,
    suggestion,
    warning,
)
from toyc.frontend import ast
from toyc.frontend.builtins import STATEMENTS
from toyc.frontend.library import Library

D = TypeVar("D", ast.Struct, ast.Function)

_CANNOT_BE_HIDDEN = ("print", "transpose")


def extended(
    library: Library, definitions: Sequence[ast.Definition], open_ended: bool = False
) -> Library:
    """A library with these definitions too, which replace older ones of the same names.

    If it is `open_ended`, a new function may call one that is still to come.
    """
    checker = Checker(library)
    structs = checker.by_name([d for d in definitions if isinstance(d, ast.Struct)], "struct")
    functions = checker.by_name([d for d in definitions if isinstance(d, ast.Function)], "function")
    ignored = [functions.pop(name).name for name in _CANNOT_BE_HIDDEN if name in functions]
    new = checker.library = library.with_definitions(structs, functions)
    for each in ignored:
        message = f"'{each.text}' is built in, so this definition is ignored"
        new.warnings.append(warning(message, each.location))

    for struct in structs.values():
        checker.declare({}, struct.fields)
    for name, function in functions.items():
        checker.function(function, may_wait=open_ended and name not in library.functions)
    checker.finish()
    if structs:
        new.lay_out_structs()
    new.refuse_recursion()
    return new


class Checker:
    """Collects the errors in the use of names."""

    def __init__(self, library: Library, is_interactive: bool = False) -> None:
        self.library = library
        self.is_interactive = is_interactive
        self.loop_variables: list[str | None] = []
        """For each block that is open, the name of its loop variable, if it has one."""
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
        """With `may_wait`, a call to a function that does not exist is only a warning."""
        scope: dict[str, Location] = {}
        self.declare(scope, function.parameters)
        reached = function.reached
        for statement in reached:
            self.statement(statement, scope, may_wait)
        if len(reached) < len(function.body):
            message = "this comes after 'return', so it never runs"
            self.library.warnings.append(warning(message, function.body[len(reached)].location))

    def statement(
        self, statement: ast.Statement, scope: dict[str, Location], may_wait: bool = False
    ) -> None:
        for root in statement.expressions:
            self._expression(root, scope, may_wait)
        is_entry = (
            self.is_interactive and not self.loop_variables
        )  # It may redeclare, and shows values.
        if isinstance(statement, ast.Evaluation) and statement.value and not is_entry:
            self._discarded(statement.value)
        elif isinstance(statement, ast.Declaration):
            if is_entry:
                scope.pop(statement.binding.name.text, None)
            self.declare(scope, [statement.binding])
        elif isinstance(statement, ast.Assignment):
            self._assignment(statement.name, scope)
        elif statement.blocks:
            self._blocks(statement, scope, may_wait)
        elif isinstance(statement, ast.Return) and self.loop_variables:
            self.error("'return' cannot be used inside a loop or a branch", statement.location)

    def _discarded(self, value: ast.Expression) -> None:
        if isinstance(value, ast.Call):
            function = self.library.functions.get(value.name)
            last = function.reached[-1] if function and function.body else None
            gives_value = isinstance(last, ast.Return) and last.value is not None
            if not (gives_value if function else value.name not in STATEMENTS):
                return
        message = "nothing uses this value, so it will be removed; to see it, write 'print(...)'"
        self.library.discarded.append(warning(message, value.location))

    def _assignment(self, name: ast.Name, scope: Mapping[str, Location]) -> None:
        if name.text in self.loop_variables:
            self.error(f"'{name.text}' counts a loop, so it cannot be assigned", name.location)
        elif name.text not in scope:
            hint = suggestion(name.text, scope) or "; to declare it, write 'var' first"
            self.error(f"there is no variable named '{name.text}'{hint}", name.location)

    def _blocks(self, outer: ast.Statement, scope: dict[str, Location], may_wait: bool) -> None:
        if len(self.loop_variables) == MAX_NESTING:
            message = f"blocks are nested deeper than the limit of {MAX_NESTING}"
            raise ToyError(f"{message}, counting each 'else if' as one", outer.location)
        outside, loop_variable = (
            len(scope),
            outer.loop_variable if isinstance(outer, ast.For) else None,
        )
        self.loop_variables.append(loop_variable.text if loop_variable else None)
        self.declare(
            scope, [ast.Binding(loop_variable.location, loop_variable)] if loop_variable else []
        )
        for block in outer.blocks:
            for statement in block:
                self.statement(statement, scope, may_wait)
            while len(scope) > outside:
                scope.popitem()
        self.loop_variables.pop()

    def _expression(
        self, root: ast.Expression, scope: Mapping[str, Location], may_wait: bool
    ) -> None:
        nodes, library = list(root.postorder()), self.library
        calls = (n for n in nodes if isinstance(n, ast.Call) and n.name not in library.functions)
        known = (call for call in calls if call.name in library.builtins and call.operands)
        paths = {call.operands[0] for call in known if library.builtins[call.name].takes_path}
        for node in nodes:
            if isinstance(node, ast.Variable) and node.name not in scope:
                self.error(self._no_variable(node.name, scope), node.location)
            elif isinstance(node, ast.Path) and node not in paths:
                self.error("a string can only be the path in 'load' or 'save'", node.location)
            elif isinstance(node, ast.Call) and (fault := library.call_fault(node)):
                if may_wait and not self._is_function(node.name):
                    library.warnings.append(warning(fault, node.location))
                else:
                    self.error(fault, node.location)

    def _no_variable(self, name: str, scope: Mapping[str, Location]) -> str:
        hint = suggestion(name, scope)
        if not hint and self._is_function(name):
            hint = f"; to call the function, write '{name}(...)'"
        return f"there is no variable named '{name}'{hint}"

    def _is_function(self, name: str) -> bool:
        return name in self.library.functions or name in self.library.builtins
