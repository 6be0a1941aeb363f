"""What the REPL remembers, and how one entry changes it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

from toyc.compilation import Compilation
from toyc.diagnostics import Location, Source, ToyError
from toyc.frontend import ast
from toyc.frontend.checker import Checker
from toyc.frontend.entry import generate_entry
from toyc.frontend.kinds import Kind
from toyc.frontend.library import Library
from toyc.frontend.parser import parse_entry


class Variable:
    """A value that has been computed: its kind, and an array for each tensor in it."""

    def __init__(self, kind: Kind, arrays: Sequence[Any]) -> None:
        self.kind = kind
        self.arrays = arrays


class Session:
    """Each entry is compiled as a function, which is passed the variables that it uses."""

    def __init__(self, compilation: Compilation) -> None:
        self.compilation = compilation
        self.library = Library(compilation.context.registry)
        self.variables: dict[str, Variable] = {}

    def enter(self, source: Source) -> None:
        """Run an entry. One that raises has changed nothing."""
        items = parse_entry(source)
        definitions = [item for item in items if not isinstance(item, ast.Statement)]
        statements = [item for item in items if isinstance(item, ast.Statement)]
        library = self.library.extended(definitions, open_ended=True)
        self.compilation.report_warnings(library)
        declared = self._run(library, statements, Location(source)) if statements else {}
        self.library, self.variables = library, self.variables | declared

    def _run(
        self, library: Library, statements: Sequence[ast.Statement], start: Location
    ) -> dict[str, Variable]:
        self._check(library, statements, start)
        nodes, assigned = ast.all_expressions(statements), ast.assigned_in(statements)
        names = [*(node.name for node in nodes if isinstance(node, ast.Variable)), *assigned]
        used = {name: self.variables[name] for name in names if name in self.variables}
        arrays = [array for variable in used.values() for array in variable.arrays]
        declarations = (each for each in statements if isinstance(each, ast.Declaration))
        new = [each.binding.name.text for each in declarations]
        declared = list(dict.fromkeys(new + [name for name in assigned if name in used]))

        kinds, shapes = {name: used[name].kind for name in used}, [array.shape for array in arrays]
        module, results = generate_entry(library, start, kinds, shapes, statements, declared)
        returned = self.compilation.load(module, shapes)(*arrays)
        assert returned is not False
        values = iter(returned)
        pairs = zip(declared, results, strict=True)
        return {name: Variable(kind, list(islice(values, kind.tensors))) for name, kind in pairs}

    def _check(
        self, library: Library, statements: Sequence[ast.Statement], start: Location
    ) -> None:
        checker, scope = Checker(library, may_redeclare=True), dict.fromkeys(self.variables, start)
        for statement in statements:
            if isinstance(statement, ast.Return):
                raise ToyError("'return' can only be used inside a function", statement.location)
            checker.statement(statement, scope)
        checker.finish()
