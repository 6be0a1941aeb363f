"""Notices a plug-in's rewrite that runs too early or too late to meet its operation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from toyc.ir import Module
from toyc.ir.registry import Rewrite
from toyc.support.diagnostics import Diagnostic, Location, warning

_CLEAN_UPS = ("canonicalize", "cse", "inline")
"""What vanishes in these was dead or folded, and might reach the rewrite in another program."""


class Placement:
    """Follows one rewrite through one module. A program without the operation proves nothing."""

    def __init__(self, flag: str, rule: Rewrite[Any], location: Location) -> None:
        self.flag = flag
        self.rule = rule
        self.location = location
        self.has_run = self.has_met = False
        self.name = ""
        self.seen_before: list[str] = []
        """The passes that start with the operation in the module."""
        self._is_structural = False

    def before(self, flag: str, module: Module) -> None:
        found = next((op for op in module.walk() if self.rule.matches(type(op))), None)
        if flag == self.flag:
            self.has_run, self.has_met = True, self.has_met or found is not None
        elif found:
            self.name, self._is_structural = found.name, found.structural
            self.seen_before.append(flag)
        if not (found or self._is_structural) and set(self.seen_before[-1:]) <= {*_CLEAN_UPS}:
            self.seen_before.clear()

    def warnings(self) -> Iterator[Diagnostic]:
        if self.has_run and self.seen_before and not self.has_met:
            yield warning(
                f"the rewrite '{self.flag}' never meets a '{self.name}' where it is placed; there "
                f'is one with before="{self.seen_before[-1]}"',
                self.location,
            )
