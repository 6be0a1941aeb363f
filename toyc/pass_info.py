"""What is known of a pass before it runs: its flag, its options and when it applies."""

from __future__ import annotations

from copy import copy
from functools import cached_property
from importlib import import_module
from typing import Protocol

from toyc.analysis.census import Need
from toyc.context import VECTOR_SIZE_OPTION, Context
from toyc.ir.builtin import Module


class PassSource(Protocol):
    """A pass's module, or a plug-in's function dressed as one."""

    __name__: str

    def run(self, module: Module, context: Context) -> None: ...


class Pass:
    """One row of the table in `pipeline.py`.

    A built-in pass is named by its file under `passes/`, which is imported when it first runs. It
    does not run on a module that lacks what it `needs`. `optimised` says at which level it runs,
    where `None` is both. `chapter` is the first chapter of the tutorial that has it. Without an
    `optional` pass, programs still run. A pass `for_mlir_with` some operations runs only if the
    input was MLIR that held an operation whose name starts so.
    """

    def __init__(
        self,
        source: str | PassSource,
        optimised: bool | None = None,
        chapter: int = 5,
        optional: bool = False,
        needs: Need | None = None,
        for_mlir_with: tuple[str, ...] = (),
    ) -> None:
        self._source = source
        self.optimised = optimised
        self.chapter = chapter
        self.optional = optional
        self.needs = needs
        self.for_mlir_with = for_mlir_with
        self.keywords: dict[str, object] = {}
        self.lanes: int | None = None
        """What its options say that the whole compilation should assume of a register."""
        self.is_built_in = isinstance(source, str)
        name = source if isinstance(source, str) else source.__name__
        self.flag = name.rpartition(".")[2].replace("_", "-")

    @cached_property
    def source(self) -> PassSource:
        given = self._source
        return import_module(f"toyc.passes.{given}") if isinstance(given, str) else given

    @property
    def summary(self) -> str:
        return (self.source.__doc__ or "").strip().partition("\n")[0]

    @property
    def options(self) -> dict[str, str]:
        """Those that only say how the compilation plans, each with the values that it takes."""
        return getattr(self.source, "OPTIONS", {})

    def with_options(self, text: str) -> Pass:
        """`name=value name=value`, as in MLIR's flags. A fault is a `ValueError`.

        An option is a keyword-only parameter of the pass's function, whose default gives its type.
        """
        defaults = getattr(self.source.run, "__kwdefaults__", None) or {}
        listed, configured = self.options, copy(self)
        configured.keywords = {}
        for name, _, value in (each.partition("=") for each in text.split()):
            if (keyword := name.replace("-", "_")) in defaults:
                configured.keywords[keyword] = _like(
                    defaults[keyword], value, f"--{self.flag}: {name}"
                )
            elif name not in listed:
                raise ValueError(f"--{self.flag} has no option '{name}'")
            elif value not in listed[name].split("|"):
                raise ValueError(f"--{self.flag} supports only {name}={listed[name].strip('|')}")
            elif name in VECTOR_SIZE_OPTION:
                configured.lanes = int(value)
        return configured

    def run(self, module: Module, context: Context) -> None:
        self.source.run(module, context, **self.keywords)


def _like(default: object, text: str, option: str) -> object:
    """The value that a text stands for, of the same type as a default."""
    switch = {"": True, "true": True, "1": True, "false": False, "0": False}
    try:
        if isinstance(default, bool):
            return switch[text]
        return type(default)(text) if isinstance(default, (int, float)) else text
    except (KeyError, ValueError):
        raise ValueError(f"{option} needs a value such as {str(default).lower()}") from None
