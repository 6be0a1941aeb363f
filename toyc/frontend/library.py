"""A program's definitions: what each name stands for, and how structs are laid out."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from copy import copy
from functools import cache

from toyc.analysis.calls import callees_first
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.builtins import (
    TRANSFORMS,
    Builtin,
    Transform,
    builtins_of,
    keyword_fault,
    path_of,
    wrong_count,
)
from toyc.ir.registry import Registry
from toyc.ir.types import Type
from toyc.support.diagnostics import (
    MAX_NESTING,
    MAX_OPERATIONS,
    Diagnostic,
    Location,
    ToyError,
    count,
)


class Kind:
    """Each declared struct has one `Kind`, and so has each layout of a record without names."""

    __slots__ = ("depth", "field_names", "fields", "name", "size", "tensors", "type")

    def __init__(
        self, fields: Sequence[Kind] | None, name: str = "", field_names: Sequence[str] = ()
    ) -> None:
        self.fields = tuple(fields or ())
        self.name = name
        self.field_names = {each: position for position, each in enumerate(field_names)}
        self.depth: int = 0 if fields is None else 1 + max((f.depth for f in fields), default=0)
        self.size: int = 1 + sum(field.size for field in self.fields)
        self.tensors: int = 1 if fields is None else sum(field.tensors for field in fields)
        self.type: Type = toy.UNRANKED if fields is None else toy.StructType(f.type for f in fields)

    def __str__(self) -> str:
        if self is TENSOR:
            return "a tensor"
        return (
            f"a '{self.name}'" if self.name else f"a record of {count(len(self.fields), 'value')}"
        )

    def misfit(self, given: Kind) -> str | None:
        """Why `given` does not have this layout, if it does not."""
        if given.type == self.type:
            return None
        if TENSOR in (self, given):
            return f"{given} cannot be used as {self}"
        if len(given.fields) != len(self.fields):
            return f"{given} cannot be used as {self}, which has {count(len(self.fields), 'field')}"
        pairs = zip(
            self.field_names or range(len(self.fields)), self.fields, given.fields, strict=True
        )
        name, why = next((name, why) for name, ours, its in pairs if (why := ours.misfit(its)))
        return f"{why}, in the field '{name}' of '{self.name}'" if self.name else why


TENSOR = Kind(None)


CONSTANT = ".constant"
"""After a name, it makes the *symbol* of a constant, which no function's can be."""


class Library:
    """The structs, functions, constants and built-ins that a program can name."""

    def __init__(self, registry: Registry) -> None:
        self.builtins = builtins_of(registry)
        self.structs: dict[str, ast.Struct] = {}
        self.functions: dict[str, ast.Function] = {}
        self.constants: dict[str, ast.Function] = {}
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

    def definition(self, symbol: str) -> ast.Function:
        name, is_constant, _ = symbol.partition(CONSTANT)
        return (self.constants if is_constant else self.functions)[name]

    def constants_seen_by(self, function: ast.Function) -> Container[str]:
        """All but those whose names it declares itself."""
        if not self.constants or isinstance(function, ast.Constant):
            return self.constants
        own = {each.name.text for each in function.parameters}
        for statement in ast.all_statements(function.reached):
            own.update(each.name.text for each in ast.declared_by(statement))
            own.update([statement.loop_variable.text] if isinstance(statement, ast.For) else [])
        return _Without(self.constants, own)

    def uses_of(self, function: ast.Function) -> dict[str, Location]:
        """The functions that it calls and the constants that it reads, by symbol, and where."""
        constants, found = self.constants_seen_by(function), {}
        for node in _expressions_of(function):
            if isinstance(node, ast.Call) and node.name in self.functions:
                found[node.name] = node.location
            elif isinstance(node, ast.Variable) and node.name in constants:
                found[node.name + CONSTANT] = node.location
        return found

    def builtin_calls_in(self, function: ast.Function, *names: str) -> list[ast.Call]:
        calls = (node for node in _expressions_of(function) if isinstance(node, ast.Call))
        return [each for each in calls if each.name in names and each.name not in self.functions]

    def kind_of(self, binding: ast.Binding) -> Kind | None:
        return self.kinds[binding.struct.text] if binding.struct else None

    def record_kind(self, fields: Sequence[Kind], location: Location) -> Kind:
        _refuse_if_too_large(fields, "this record", location)
        return self._record_kind(tuple(fields))

    def call_fault(self, call: ast.Call) -> str | None:
        """Why a call does not fit what it names, if it does not."""
        if isinstance(call, ast.Gradient) and (fault := self._gradient_fault(call)):
            return fault
        if function := self.functions.get(call.name):
            wanted = len(function.parameters)
            fits = wanted == len(call.operands)
            return keyword_fault(call, ()) or (None if fits else wrong_count(call, wanted))
        if call.name in self.builtins:
            return self.builtins[call.name].fault(call)
        from toyc.frontend import hints

        hint = hints.for_function(call.name, self.builtins, self.functions)
        return f"there is no function named '{call.name}'{hint}"

    def _gradient_fault(self, call: ast.Gradient) -> str | None:
        word = call.transform
        if word in self.functions or not isinstance(self.builtins.get(word), Transform):
            hidden = ", and this one is not the built-in" if word in TRANSFORMS else ""
            return f"only 'grad' and 'value_and_grad' give a function that can be called{hidden}"
        builtin = None if call.name in self.functions else self.builtins.get(call.name)
        if builtin and type(builtin) is not Builtin:
            return f"'{call.name}' has no gradient of its own; use it in a function, and name that"
        return None

    def files_loaded_by(self, function: ast.Function) -> dict[str, Location]:
        """The paths that it loads, itself or through its calls, and where."""
        files: dict[str, Location] = {}
        reached = {function.name.text}
        pending = [function]
        while pending:
            for call in self.builtin_calls_in(current := pending.pop(), "load"):
                files.setdefault(path_of(call), call.location)
            new = [symbol for symbol in self.uses_of(current) if symbol not in reached]
            reached.update(new)
            pending += map(self.definition, new)
        return files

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


def _expressions_of(function: ast.Function) -> Iterator[ast.Expression]:
    is_constant = isinstance(function, ast.Constant)
    return ast.all_expressions(function.body[:1] if is_constant else function.reached)


class _Without(Container[str]):
    """A difference of sets that copies neither."""

    def __init__(self, names: Container[str], left_out: Container[str]) -> None:
        self.names = names
        self.left_out = left_out

    def __contains__(self, name: object) -> bool:
        return name in self.names and name not in self.left_out
