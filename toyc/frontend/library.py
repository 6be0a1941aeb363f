"""A program's definitions: what each name stands for, and how structs are laid out."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cache

from toyc.analysis.calls import callees_first
from toyc.diagnostics import (
    MAX_NESTING,
    MAX_OPERATIONS,
    Diagnostic,
    Location,
    ToyError,
    suggestion,
)
from toyc.frontend import ast
from toyc.frontend.builtins import builtins_of, keyword_fault, path_of, wrong_count
from toyc.frontend.kinds import TENSOR, Kind
from toyc.ir.registry import Registry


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

    def with_definitions(
        self, structs: dict[str, ast.Struct], functions: dict[str, ast.Function]
    ) -> Library:
        """A copy in which these replace older definitions of the same names. Nothing is checked."""
        new = copy(self)
        new.structs, new.functions = self.structs | structs, self.functions | functions
        new.warnings, new.discarded = [], []
        return new

    def refuse_recursion(self) -> None:
        callees_first({name: self._calls(each) for name, each in self.functions.items()})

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

    def lay_out_structs(self) -> None:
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
        self.kinds = kinds


def _refuse_if_too_large(fields: Sequence[Kind], what: str, location: Location) -> None:
    if any(field.depth >= MAX_NESTING for field in fields):
        raise ToyError(f"structs are nested deeper than the limit of {MAX_NESTING}", location)
    if sum(field.size for field in fields) > MAX_OPERATIONS:
        raise ToyError(f"{what} holds more than the limit of {MAX_OPERATIONS:,} values", location)


def _calls_in(function: ast.Function) -> list[ast.Call]:
    return [node for node in ast.all_expressions(function.reached) if isinstance(node, ast.Call)]
