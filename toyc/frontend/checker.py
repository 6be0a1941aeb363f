"""Every check of names that needs no knowledge of values."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from toyc.analysis.calls import callees_first
from toyc.frontend import ast
from toyc.frontend.builtins import STATEMENTS, Transform
from toyc.frontend.exits import can_reach_end
from toyc.frontend.library import CONSTANT, Library
from toyc.support.diagnostics import (
    MAX_ERRORS,
    MAX_NESTING,
    Diagnostic,
    Location,
    ToyError,
    note,
    suggestion,
    warning,
)

D = TypeVar("D", ast.Struct, ast.Function)

_CANNOT_BE_HIDDEN = ("print", "transpose")

_MISPLACED = {
    ast.String: "a string can only be printed, or be the path in 'load' or 'save'",
    ast.Tuple: (
        "a list in round brackets is only for axes and 'concatenate'; sizes are separate "
        "arguments, as in 'zeros(2, 3)', and a record is '{a, b}'"
    ),
}


def extended(
    library: Library, definitions: Sequence[ast.Definition], open_ended: bool = False
) -> Library:
    """A library with these definitions too, which replace older ones of the same names.

    If it is `open_ended`, a new function may call one that is still to come.
    """
    checker = Checker(library)
    structs = checker.by_name([d for d in definitions if isinstance(d, ast.Struct)], "struct")
    functions = checker.by_name([d for d in definitions if type(d) is ast.Function], "function")
    constants = checker.by_name([d for d in definitions if type(d) is ast.Constant], "constant")
    ignored = [functions.pop(name).name for name in _CANNOT_BE_HIDDEN if name in functions]
    new = checker.library = library.with_definitions(structs, functions)
    new.constants = {**library.constants, **constants}
    for each in ignored:
        message = f"'{each.text}' is built in, so this definition is ignored"
        new.warnings.append(warning(message, each.location))

    for struct in structs.values():
        checker.declare({}, struct.fields)
    for name, function in functions.items():
        checker.function(function, may_wait=open_ended and name not in library.functions)
    for constant in constants.values():
        checker.constants = new.constants
        checker.expression(constant.body[0].expressions[0], {})
    checker.finish()
    if structs:
        new.lay_out_structs()
    _check_uses(new)
    return new


def _check_uses(library: Library) -> None:
    """Nothing may lead back to itself, and a constant not to a later one, nor to any output."""
    symbols = [*library.functions, *(name + CONSTANT for name in library.constants)]
    uses = {symbol: library.uses_of(library.definition(symbol)) for symbol in symbols}
    visited: set[str] = set()
    for name, constant in library.constants.items():
        pending = [name + CONSTANT]
        while pending:
            symbol = pending.pop()
            where = note(f"'{name}' is defined here", constant.name.location)
            for call in library.builtin_calls_in(library.definition(symbol), *STATEMENTS):
                raise ToyError(f"a constant cannot {call.name}", call.location, where)
            for used, location in uses[symbol].items():
                if used not in visited and used.endswith(CONSTANT):
                    later = used.removesuffix(CONSTANT)
                    message = f"'{name}' can use only earlier constants, and '{later}' is not one"
                    raise ToyError(message, location, where)
                pending += [] if used in visited else [used]
                visited.add(used)
        visited.add(name + CONSTANT)
    callees_first(uses)


class Checker:
    """Collects the errors in the use of names."""

    def __init__(self, library: Library, is_interactive: bool = False) -> None:
        self.library = library
        self.is_interactive = is_interactive
        self.loop_variables: list[str | None] = []
        """For each block that is open, the name of its loop variable, if it has one."""
        self.open_loops = 0
        self.constants: Container[str] = ()
        """Those that the current function sees."""
        self.may_wait = False
        """Whether a call to a function that does not exist is only a warning."""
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
        self.constants, self.may_wait = self.library.constants_seen_by(function), may_wait
        self.declare(scope, function.parameters)
        for statement in function.reached:
            self.statement(statement, scope)
        self._warn_of_unreached(function.body)
        self._returns(function)

    def _warn_of_unreached(self, block: Sequence[ast.Statement]) -> None:
        for statement, following in pairwise(block):
            if isinstance(statement, ast.Exit):
                message = f"this comes after '{statement.keyword}', so it never runs"
                return self.library.warnings.append(warning(message, following.location))

    def _returns(self, function: ast.Function) -> None:
        returns = function.returns
        for each in returns[1:]:
            if bool(each.value) != bool(returns[0].value):
                this, that = ("a value", "none") if each.value else ("no value", "one")
                where = note("the first is here", returns[0].location)
                message = f"this returns {this}, but an earlier 'return' gives {that}"
                return self.error(message, each.location, where)
        if returns and returns[0].value and can_reach_end(function.reached):
            message = f"'{function.name.text}' returns a value, but can reach its end without one"
            self.error(message, function.end, note("it returns one here", returns[0].location))

    def statement(self, statement: ast.Statement, scope: dict[str, Location]) -> None:
        for root in statement.expressions:
            self.expression(root, scope)
        # What is typed at the prompt may redeclare a name, and shows a value that it does not use.
        is_entry = self.is_interactive and not self.loop_variables
        if isinstance(statement, ast.Evaluation) and statement.value and not is_entry:
            self._discarded(statement.value)
        elif bindings := ast.declared_by(statement):
            for binding in bindings if is_entry else ():
                scope.pop(binding.name.text, None)
            self.declare(scope, bindings)
        elif names := ast.assigned_by(statement):
            for name in names:
                self._assignment(name, scope)
        elif statement.blocks:
            self._blocks(statement, scope)
        elif isinstance(statement, ast.Return) and self.is_interactive:
            self.error("'return' can only be used inside a function", statement.location)
        elif isinstance(statement, (ast.Break, ast.Continue)) and not self.open_loops:
            self.error(f"'{statement.keyword}' can only be used inside a loop", statement.location)

    def _discarded(self, value: ast.Expression) -> None:
        if isinstance(value, ast.Call):
            function = self.library.functions.get(value.name)
            if not (function.gives_value if function else value.name not in STATEMENTS):
                return
        message = "nothing uses this value, so it will be removed; to see it, write 'print(...)'"
        self.library.discarded.append(warning(message, value.location))

    def _assignment(self, name: ast.Name, scope: Mapping[str, Location]) -> None:
        if name.text in self.loop_variables:
            self.error(f"'{name.text}' counts a loop, so it cannot be assigned", name.location)
        elif name.text not in scope and name.text in self.constants:
            self.error(f"'{name.text}' is a constant, so it cannot be assigned", name.location)
        elif name.text not in scope:
            hint = suggestion(name.text, scope) or "; to declare it, write 'var' first"
            self.error(f"there is no variable named '{name.text}'{hint}", name.location)

    def _blocks(self, outer: ast.Statement, scope: dict[str, Location]) -> None:
        if len(self.loop_variables) == MAX_NESTING:
            message = f"blocks are nested deeper than the limit of {MAX_NESTING}"
            raise ToyError(f"{message}, counting each 'else if' as one", outer.location)
        outside, loops_outside = len(scope), self.open_loops
        counting = outer.loop_variable if isinstance(outer, ast.For) else None
        self.loop_variables.append(counting.text if counting else None)
        if not isinstance(outer, ast.If):
            self.open_loops += 1
        self.declare(scope, [ast.Binding(counting.location, counting)] if counting else [])
        for block in outer.blocks:
            for statement in block:
                self.statement(statement, scope)
            self._warn_of_unreached(block)
            while len(scope) > outside:
                scope.popitem()
        self.open_loops = loops_outside
        self.loop_variables.pop()

    def expression(self, root: ast.Expression, scope: Mapping[str, Location]) -> None:
        nodes, library = list(root.postorder()), self.library
        allowed: set[ast.Expression] = set()
        for node in nodes:
            if isinstance(node, ast.Index):
                allowed.update(ast.spelled_none(node))
            elif isinstance(node, ast.Call) and node.name not in library.functions:
                builtin = library.builtins.get(node.name)
                allowed.update(builtin.special_arguments(node) if builtin else ())
                allowed.update(node.operands if isinstance(builtin, Transform) else ())
        for node in (node for node in nodes if node not in allowed):
            if isinstance(node, ast.Variable):
                if node.name not in scope and node.name not in self.constants:
                    self.error(self._no_variable(node.name, scope), node.location)
            elif isinstance(node, (ast.String, ast.Tuple)):
                self.error(_MISPLACED[type(node)], node.location)
            elif isinstance(node, ast.Call) and (fault := library.call_fault(node)):
                if self.may_wait and not self._is_function(node.name):
                    library.warnings.append(warning(fault, node.location))
                else:
                    self.error(fault, node.location)

    def _no_variable(self, name: str, scope: Mapping[str, Location]) -> str:
        if name in self.library.constants:
            return f"this function declares its own '{name}', so it does not see the constant"
        seen = (each for each in self.library.constants if each in self.constants)
        from toyc.frontend import hints

        hint = hints.for_variable(name) or suggestion(name, [*scope, *seen])
        if not hint and self._is_function(name):
            hint = f"; to call the function, write '{name}(...)'"
        return f"there is no variable named '{name}'{hint}"

    def _is_function(self, name: str) -> bool:
        return name in self.library.functions or name in self.library.builtins
