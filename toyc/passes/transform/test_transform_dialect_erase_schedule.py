"""Remove the script that a module holds, once it has been applied. The odd name is MLIR's."""

from __future__ import annotations

from toyc.ir import Module
from toyc.passes.context import Context
from toyc.passes.transform.transform_interpreter import scripts_in


def run(module: Module, context: Context) -> None:
    for script in scripts_in(module):
        script.erase()
    module.attributes.pop("transform.with_named_sequence", None)
