"""A program's definitions: what each name stands for, and how structs are laid out."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cache

from toyc.diagnostics import (
    MAX_NESTING,
    Diagnostic,
    Location,
    ToyError,
    suggestion,
    warning,
)
from toyc.frontend import ast
from toyc.frontend.builtins import builtins_of, keyword_fault, path_of, wrong_count
from toyc.frontend.checker import Checker
from toyc.frontend.kinds import TENSOR, Kind
from toyc.ir.call_graph import MAX_OPERATIONS, callees_first
from toyc.ir.registry import Registry

_CANNOT_BE_HIDDEN = ("print", "transpose")


class Library:
    """The structs, functions and built-ins that a program can name."""

    def __init__(self, registry: Registry) -> None:
        self.builtins = builtins_of(registry)
        self.structs: dict[str, ast.Struct] = {}
        self.functions: dict[str, ast.Function] = {}
        self.kinds: dict[str, Kind] = {}
        self._record_kind = cache(Kind)
        self.warnings: list[Diagnostic] = []
        self.discarded: list[Diagnostic] = []
        """A warning for each statement whose value is thrown away."""

    def extended(self, definitions: Sequence[ast.Definition], open_ended: bool = False) -> Library:
        """A library with these definitions too, which replace older ones of the same names.

        If it is `open_ended`, a new function may call one that is still to come.
        """
        new = copy(self)
        new.warnings, new.discarded, checker = [], [], Checker(new)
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

    def record_kind(self, fields: Sequence[Kind], location: Location) -> Kind:
        _refuse_if_too_large(fields, "this record", location)
        return self._record_kind(tuple(fields))

    def call_fault(self, call: ast.Call) -> str | None:
        """Why a call does not fit what it names, if it does not."""
        if function := self.functions.get(call.name):
            wanted = len(function.parameters)
            fits = wanted == len(call.operands)
            return keyword_fault(call, ()) or (None if fits else wrong_count(call, wanted))
        if call.name in self.builtins:
            return self.builtins[call.name].fault(call)
        hint = suggestion(call.name, [*self.builtins, *self.functions])
        return f"there is no function named '{call.name}'{hint}"

    def files_loaded_by(self, function: ast.Function) -> dict[str, Location]:
        """The paths that it loads, itself or through its calls, and where."""
        files: dict[str, Location] = {}
        reached = {function.name.text: function}
        pending = [function]
        while pending:
            for call in _calls_in(pending.pop()):
                if call.name == "load" and call.name not in self.functions:
                    files.setdefault(path_of(call), call.location)
                elif call.name in self.functions and call.name not in reached:
                    pending.append(reached.setdefault(call.name, self.functions[call.name]))
        return files

    def _calls(self, function: ast.Function) -> dict[str, Location]:
        return {c.name: c.location for c in _calls_in(function) if c.name in self.functions}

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
            _refuse_if_too_large(fields, f"'{name}'", struct.name.location)
            kinds[name] = Kind(fields, name, [field.name.text for field in struct.fields])
        return kinds


def _refuse_if_too_large(fields: Sequence[Kind], what: str, location: Location) -> None:
    if any(field.depth >= MAX_NESTING for field in fields):
        raise ToyError(f"structs are nested deeper than the limit of {MAX_NESTING}", location)
    if sum(field.size for field in fields) > MAX_OPERATIONS:
        raise ToyError(f"{what} holds more than the limit of {MAX_OPERATIONS:,} values", location)


def _calls_in(function: ast.Function) -> list[ast.Call]:
    return [node for node in ast.all_expressions(function.reached) if isinstance(node, ast.Call)]
