"""Loads plug-ins into the registry and the table of one compilation."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TypeAlias

from toyc import pipeline
from toyc.dialects.everything import with_every_dialect
from toyc.driver.placement import Placement
from toyc.driver.plugin_files import PluginFiles
from toyc.driver.plugin_passes import PluginPass, RewriteSet, as_pass
from toyc.ir import Operation
from toyc.ir.registry import Registry, Rewrite, TypeSyntax
from toyc.ir.types import Attribute
from toyc.passes.table_row import Pass
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, ToyError, suggestion

Plugin: TypeAlias = "str | os.PathLike[str] | ModuleType | Declaration"
Declaration: TypeAlias = "type[Operation | Attribute] | PluginPass | Rewrite[Any] | TypeSyntax"
"""What a plug-in's file holds. One that is defined in a notebook is a plug-in by itself."""

_FOR_REWRITES = {"after": "toy-shape-inference"}
"""Where a rewrite runs that names no place."""


def _file_of(declared: Declaration) -> str:
    """Where its code is, so that an exception can be blamed on a line of that."""
    is_class = isinstance(declared, type) and issubclass(declared, (Operation, Attribute))
    if not (is_class or isinstance(declared, (PluginPass, Rewrite, TypeSyntax))):
        raise TypeError(
            "a plug-in is a path, a module, a pass, a rewrite, or the class of an operation, type "
            f"or attribute, not {declared!r}"
        )
    if isinstance(declared, PluginPass):
        return declared.location.source.name
    functions = vars(declared).values()
    return next((each.__code__.co_filename for each in functions if hasattr(each, "__code__")), "")


class Plugins:
    """A file is run afresh for each compilation."""

    def __init__(self, plugins: Iterable[Plugin], registry: Registry) -> None:
        self.paths: list[str] = []
        self.table = pipeline.TABLE
        self._files = PluginFiles()
        self._declared: set[PluginPass | Rewrite[Any]] = set()
        """One plug-in may import these from another, and they still run once."""
        self.rewrites: list[tuple[str, Rewrite[Any], Location]] = []
        """Each with the flag of its pass, and where it is declared."""
        self.portable: list[Plugin] = []
        """The plug-ins as another compilation, or another process, can take them."""
        self.passes: dict[str, Pass] = {}
        for plugin in plugins:
            self.add(plugin, registry)

    def add(self, plugin: Plugin, registry: Registry) -> None:
        if isinstance(plugin, (str, os.PathLike, ModuleType)):
            path = getattr(plugin, "__file__", "") if isinstance(plugin, ModuleType) else plugin
            self.paths.append(os.path.abspath(str(path)))
            self.portable.append(self.paths[-1])
            module = plugin if isinstance(plugin, ModuleType) else self._run_file(self.paths[-1])
        else:
            self.paths.append(_file_of(plugin))
            self.portable.append(plugin)
            module = ModuleType("plugin")
            vars(module)["declared"] = plugin
        with_every_dialect(registry).load(module)
        items = vars(module).values()
        in_sets = [rule for each in items if isinstance(each, RewriteSet) for rule in each.rules]
        for item in items:
            if isinstance(item, (PluginPass, Rewrite)) and item not in self._declared:
                self._declared.add(item)
                if isinstance(item, PluginPass):
                    self._place(item)
                else:
                    self._place_rewrite(
                        item, item.place or ({} if item in in_sets else _FOR_REWRITES)
                    )

    def _place_rewrite(self, rule: Rewrite[Any], place: Mapping[str, str]) -> None:
        with self.blaming(f"declaring the rewrite '{rule.apply.__name__}'"):
            self._place(added := as_pass(rule, place))
        if place:
            self.rewrites.append((Pass(added).flag, rule, added.location))

    def new_placements(self) -> list[Placement]:
        """A placement for each rewrite, to follow that through one run of passes."""
        return [Placement(*each) for each in self.rewrites]

    def _run_file(self, path: str) -> ModuleType:
        try:
            with open(path, "rb") as file:
                code = file.read()
        except OSError as error:
            raise ToyError(f"cannot read the plug-in '{path}': {error.strerror}") from None
        with self.blaming("loading this plug-in"):
            return self._files.run(path, code)

    @contextmanager
    def running(self, activity: str) -> Iterator[None]:
        """For anything that may call a plug-in's code."""
        with self.blaming(activity), self._files.importable():
            yield

    def _place(self, new: PluginPass) -> None:
        """Add a pass to the table, wherever and at whichever level its anchor runs."""
        flags = pipeline.by_flag(self.table)
        if new.anchor and new.anchor not in flags:
            hint = suggestion(new.anchor, flags)
            raise ToyError(f"there is no pass named '{new.anchor}'{hint}", new.location)
        flag, replaces = Pass(new).flag, new.relation == "replaces"
        if flag in self.passes and not (replaces and flag == new.anchor):
            raise ToyError(f"there is already a pass named '{flag}'", new.location)
        self.passes[flag] = Pass(new)

        def rows_for(row: Pass) -> list[Pass]:
            if row.flag != new.anchor:
                return [row]
            added = Pass(new, row.optimised, row.chapter, row.optional or not replaces)
            orders = {"before": [added, row], "after": [row, added], "replaces": [added]}
            return orders[new.relation]

        stages = self.table.items()
        self.table = {
            stage: [each for row in rows for each in rows_for(row)] for stage, rows in stages
        }

    @contextmanager
    def blaming(self, activity: str) -> Iterator[None]:
        """Turn an exception into an error at the last line of a plug-in that it passed through."""
        try:
            yield
        except (ToyError, MemoryError):
            raise
        except Exception as error:
            from traceback import walk_tb

            lines = [(f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__)]
            if isinstance(error, SyntaxError):
                lines.append((error.filename or "", error.lineno or 1))
            places = [Location(Elsewhere(path, n, 1)) for path, n in lines if path in self.paths]
            message = f"{activity} failed: {type(error).__name__}: {error}"
            raise ToyError(message, places[-1] if places else UNKNOWN) from error
