"""`toyc bisect`: names the pass after which a program goes wrong, and shows what it changed."""

from __future__ import annotations

import sys

from toyc.driver.compilation import Compilation, Observer
from toyc.driver.entry_points import require_main
from toyc.explorer import terminal
from toyc.explorer.changes import changes, matches
from toyc.explorer.listings import Origins, of_module
from toyc.ir import Module
from toyc.passes.table_row import Pass
from toyc.support.diagnostics import Source, count
from toyc.tools import process
from toyc.tools.bisection import Bisection


class _Differ(Observer):
    """Keeps the listings from before and after the latest pass."""

    def __init__(self, module: Module, source: Source) -> None:
        self.origins = Origins(source)
        self.before = self.after = of_module(module, self.origins)
        self.latest: Pass | None = None

    def after_pass(self, row: Pass, module: Module) -> None:
        self.before, self.after, self.latest = self.after, of_module(module, self.origins), row


def run(source: Source, compilation: Compilation, time_limit: float | None) -> int:
    module = compilation.read(source)
    require_main(module, source)
    compilation.observer = differ = _Differ(module, source)
    bisection = Bisection(compilation, time_limit=time_limit)
    guilty, symptom = bisection.search(module)
    if guilty is None:
        print(f"No pass changes what the program does ({count(bisection.runs, 'run')}).")
        if symptom:
            print(f"With or without them, it ends with:\n{symptom}")
        return 0
    print(f"After the pass '{guilty.flag}', {symptom}")
    if differ.latest is guilty:
        print("\nThe pass made these changes:")
        found = changes(differ.before, differ.after, matches(differ.before, differ.after))
        sys.stdout.writelines(terminal.diff(found, process.wants_colour()))
    return process.FAILED
