"""`toyc bisect`: names the pass after which a program goes wrong, and shows what it changed."""

from __future__ import annotations

import sys

from toyc.bisection import Bisection
from toyc.cli import process
from toyc.compilation import Compilation, require_main
from toyc.diagnostics import Source, count
from toyc.explorer import terminal
from toyc.explorer.changes import changes
from toyc.explorer.listings import of_module
from toyc.ir.builtin import Module
from toyc.pass_info import Pass


def run(source: Source, compilation: Compilation, is_mlir: bool, time_limit: float | None) -> int:
    module = compilation.read_mlir(source) if is_mlir else compilation.read_toy(source)
    require_main(module, source)
    before = after = of_module(module, source)
    listed: Pass | None = None

    def after_pass(row: Pass, module: Module) -> None:
        nonlocal before, after, listed
        before, after, listed = after, of_module(module, source), row

    compilation.after_pass = after_pass
    bisection = Bisection(compilation, time_limit=time_limit)
    guilty, symptom = bisection.search(module)
    if guilty is None:
        print(f"No pass changes what the program does ({count(bisection.runs, 'run')}).")
        if symptom:
            print(f"With or without them, it ends with:\n{symptom}")
        return 0
    print(f"After the pass '{guilty.flag}', {symptom}")
    if listed is guilty:
        print("\nThe pass made these changes:")
        sys.stdout.writelines(terminal.diff(changes(before, after), process.wants_colour()))
    return process.FAILED
