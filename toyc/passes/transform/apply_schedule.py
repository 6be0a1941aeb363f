"""Take the steps of the script that `--schedule` gives, in place of the loop passes' choices."""

from __future__ import annotations

from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.transform.interpreter import Interpreter
from toyc.support.diagnostics import ToyError


def run(module: Module, context: Context) -> None:
    if context.script is None:
        raise ToyError("there is no script to apply; give one to 'toyc' with --schedule")
    if context.script.sequences:
        Interpreter(module, context.script.sequences, context).start()
