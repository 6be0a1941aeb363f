"""What the REPL remembers, and how one entry changes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from time import perf_counter
from typing import Any

from toyc.dialects import func, toy
from toyc.driver.compilation import Compilation
from toyc.frontend import ast
from toyc.frontend.checker import Checker, extended
from toyc.frontend.dump import dump
from toyc.frontend.entry import generate_entry
from toyc.frontend.library import TENSOR, Kind, Library
from toyc.frontend.parser import parse_entry
from toyc.ir import Module
from toyc.support.diagnostics import Location, Source


class Variable:
    """A value that has been computed: its kind, and an array for each tensor in it."""

    def __init__(
        self, kind: Kind, arrays: Sequence[Any], masks: Sequence[bool], mask_sums: Sequence[bool]
    ) -> None:
        self.kind = kind
        self.arrays = arrays
        self.masks = masks
        """Whether each array is a mask."""
        self.mask_sums = mask_sums

    def labelled(self) -> Iterator[tuple[str, Any]]:
        """Each array, after the fields that lead to it."""
        return zip(_labels(self.kind), self.arrays, strict=True)


def _labels(kind: Kind) -> list[str]:
    if kind is TENSOR:
        return [""]
    pairs = zip(kind.field_names or range(len(kind.fields)), kind.fields, strict=True)
    return [f".{name}{rest}" for name, field in pairs for rest in _labels(field)]


def describe(array: Any) -> str:
    return f"shape {toy.spell_shape(array.shape)}"


class Session:
    """Each entry is compiled as a function, which is passed the variables that it uses."""

    def __init__(self, compilation: Compilation) -> None:
        self.compilation = compilation
        self.library = Library(compilation.context.registry)
        self.variables: dict[str, Variable] = {}
        self.show: Callable[[Variable], None] | None = None
        """Shows the value of a bare expression. Without it, the compiled code prints that."""

    def enter(self, source: Source) -> float:
        """Run an entry, and give the seconds that its code ran. One that raises changes nothing."""
        library, statements = self._read(source)
        if not statements:
            self.library = library
            return 0.0
        module, arrays, names, kinds = self._generate(library, statements, Location(source))
        linked = self.compilation.link(module)
        function = linked.function()
        start = perf_counter()
        returned = function(*arrays)
        seconds = perf_counter() - start
        assert returned is not False
        masks, sums = (
            [place in listed for place in range(len(returned))]
            for name in (toy.MASK_RESULTS, toy.MASK_SUM_RESULTS)
            for listed in [set(linked.positions.get(name, ()))]
        )
        spans = pairwise(accumulate((kind.tensors for kind in kinds), initial=0))
        values = [
            Variable(kind, returned[start:end], masks[start:end], sums[start:end])
            for kind, (start, end) in zip(kinds, spans, strict=True)
        ]
        self.library = library
        self.variables = self.variables | dict(zip(names, values, strict=False))
        for value in values[len(names) :]:
            assert self.show is not None
            self.show(value)
        return seconds

    def listing(self, source: Source, stage: str) -> str:
        """What an entry would become at a stage. It is not run."""
        library, statements = self._read(source)
        if stage == "ast":
            return dump(statements)
        module, *_ = self._generate(library, statements, Location(source))
        del module.symbols()["main"].attributes[func.EXPORTED]  # A listing is a program of its own.
        return self.compilation.listing(module, stage)

    def _read(self, source: Source) -> tuple[Library, list[ast.Statement]]:
        items = parse_entry(source)
        definitions = [item for item in items if not isinstance(item, ast.Statement)]
        statements = [item for item in items if isinstance(item, ast.Statement)]
        library = extended(self.library, definitions, open_ended=True)
        checker = Checker(library, is_interactive=True)
        scope = dict.fromkeys(self.variables, Location(source))
        for statement in statements:
            checker.statement(statement, scope)
        checker.finish()
        self.compilation.report_warnings(library)
        return library, statements

    def _generate(
        self, library: Library, statements: Sequence[ast.Statement], start: Location
    ) -> tuple[Module, list[Any], list[str], list[Kind]]:
        """The module, its arguments, the variables that it returns, and its results' kinds."""
        nodes, assigned = ast.all_expressions(statements), ast.assigned_in(statements)
        mentioned = [*(node.name for node in nodes if isinstance(node, ast.Variable)), *assigned]
        used = {name: self.variables[name] for name in mentioned if name in self.variables}
        arrays = [array for variable in used.values() for array in variable.arrays]
        new = [each.name.text for statement in statements for each in ast.declared_by(statement)]
        names = list(dict.fromkeys(new + [name for name in assigned if name in used]))
        inputs, shapes = {name: used[name].kind for name in used}, [array.shape for array in arrays]
        masks = [is_mask for variable in used.values() for is_mask in variable.masks]
        module, kinds = generate_entry(
            library, start, inputs, shapes, statements, names,
            return_bare=self.show is not None,
            masks=masks,
            mask_sums=[is_sum for variable in used.values() for is_sum in variable.mask_sums],
        )  # fmt: skip
        return module, arrays, names, kinds
