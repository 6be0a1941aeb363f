"""Remove the private functions and globals that no public one leads to."""

from __future__ import annotations

from toyc.analysis.calls import symbols_needed_by
from toyc.ir import Module
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    symbols = module.symbols()
    needed = set(symbols_needed_by([name for name, op in symbols.items() if op.is_public], symbols))
    for name, op in symbols.items():
        if name not in needed:
            op.erase()
