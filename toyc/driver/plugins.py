"""Loads plug-ins into the registry and the table of one compilation."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any, TypeAlias

from toyc import pipeline
from toyc.dialects.everything import with_every_dialect
from toyc.driver.placement import Placement
from toyc.driver.plugin_files import Folder
from toyc.ir import Module, Operation
from toyc.ir.greedy_rewrite import rewrite_greedily
from toyc.ir.registry import Registry, Rewrite, TypeSyntax
from toyc.passes.context import Context
from toyc.passes.table_row import Pass
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, ToyError, suggestion

Plugin: TypeAlias = "str | os.PathLike[str] | ModuleType | Declaration"
Declaration: TypeAlias = "type[Operation] | PluginPass | Rewrite[Any] | TypeSyntax"
"""What a plug-in's file holds. One that is defined in a notebook is a plug-in by itself."""

_MAX_REWRITES_PER_OPERATION = 100


class PluginPass:
    """Has what the table reads from a pass's module, and says where it belongs."""

    def __init__(
        self, declared: Any, run: Callable[[Module, Context], None], place: Mapping[str, str]
    ) -> None:
        if len(place) > 1 or not place.keys() <= {"after", "before", "replaces"}:
            raise TypeError("give at most one of after=, before= and replaces=")
        self.__name__: str = declared.__name__
        self.__doc__ = declared.__doc__
        self.__module__ = declared.__module__
        self.run = run
        self.relation, self.anchor = next(iter(place.items()), ("", ""))
        """Without a place, it runs only when it is asked for by name."""
        code = declared.__code__
        self.location = Location(Elsewhere(code.co_filename, code.co_firstlineno, 1))

    def __reduce__(self) -> str:
        """It is pickled by name, as the function that it stands for would be."""
        return self.__name__


def _as_pass(rule: Rewrite[Any]) -> PluginPass:
    """A pass that applies one rule until it no longer matches."""

    def run(module: Module, context: Context) -> None:
        if isinstance(rule.target, str) and rule.target not in context.registry.operations:
            raise ValueError(f"there is no operation named '{rule.target}'")
        budget = _MAX_REWRITES_PER_OPERATION * len(module.walk())

        def report(op: Operation, applied: Rewrite[Any] | None) -> None:
            nonlocal budget
            budget -= 1
            if budget < 0:
                raise ValueError("the rule keeps applying to what it has made")
            context.remark_on_rewrite(op, applied)

        rewrite_greedily(module, [rule], report)

    return PluginPass(rule.apply, run, rule.place or {"after": "toy-shape-inference"})


def _file_of(declared: Declaration) -> str:
    """Where its code is, so that an exception can be blamed on a line of that."""
    is_operation = isinstance(declared, type) and issubclass(declared, Operation)
    if not (is_operation or isinstance(declared, (PluginPass, Rewrite, TypeSyntax))):
        raise TypeError(
            "a plug-in is a path, a module, an operation's class, a pass, a rewrite or a type's "
            f"syntax, not {declared!r}"
        )
    functions = vars(declared).values()
    return next((each.__code__.co_filename for each in functions if hasattr(each, "__code__")), "")


class Plugins:
    """A file is run afresh for each compilation."""

    def __init__(self, plugins: Iterable[Plugin], registry: Registry) -> None:
        self.paths: list[str] = []
        self.table = pipeline.TABLE
        self._folders: dict[str, Folder] = {}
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
        for item in vars(module).values():
            if isinstance(item, PluginPass):
                self._place(item)
            elif isinstance(item, Rewrite):
                with self.blaming(f"declaring the rewrite '{item.apply.__name__}'"):
                    self._place(added := _as_pass(item))
                self.rewrites.append((Pass(added).flag, item, added.location))

    def new_placements(self) -> list[Placement]:
        """A placement for each rewrite, to follow that through one run of passes."""
        return [Placement(*each) for each in self.rewrites]

    def _run_file(self, path: str) -> ModuleType:
        try:
            with open(path, "rb") as file:
                code = file.read()
        except OSError as error:
            raise ToyError(f"cannot read the plug-in '{path}': {error.strerror}") from None
        beside = os.path.dirname(os.path.realpath(path))
        with self.blaming("loading this plug-in"):
            return self._folders.setdefault(beside, Folder(beside)).run(path, code)

    @contextmanager
    def running(self, activity: str) -> Iterator[None]:
        """For anything that may call a plug-in's code."""
        with self.blaming(activity), ExitStack() as stack:
            for folder in self._folders.values():
                stack.enter_context(folder.importable())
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
