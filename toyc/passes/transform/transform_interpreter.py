"""Apply the script of the transform dialect that a module holds, starting at `@__transform_main`.

    transform.named_sequence @__transform_main(%module: !transform.any_op) {
      %product = transform.structured.match ops{["linalg.matmul"]} in %module
      %tile, %loop = transform.structured.tile_using_for %product tile_sizes [8]
      transform.yield
    }

The script may stand among the functions, or in a module of its own beside them. It does not see
itself, and as in MLIR it stays where it is.
"""

from __future__ import annotations

from typing import cast

from toyc.dialects import transform
from toyc.ir import Module, Operation
from toyc.passes.context import Context
from toyc.passes.transform.interpreter import Interpreter
from toyc.support.diagnostics import ToyError


def run(
    module: Module,
    context: Context,
    *,
    entry_point: str = transform.ENTRY,
    debug_bind_trailing_args: str = "",
) -> None:
    entries = [op for op in module.find(transform.NamedSequence) if op.sym_name == entry_point]
    if not entries:
        message = f"there is no 'transform.named_sequence @{entry_point}' to start from"
        raise ToyError(message, next(iter(scripts_in(module)), module).location)
    home = cast(Module, entries[0].parent_op)
    sequences = {op.sym_name: op for op in home.body if isinstance(op, transform.NamedSequence)}
    scripts = scripts_in(module)
    comes_first = module.body.first in scripts
    for script in scripts:
        script.detach()
    trailing = list(filter(None, debug_bind_trailing_args.split(",")))
    Interpreter(module, sequences, context).start(entry_point, trailing)
    first = module.body.first if comes_first else None
    for script in scripts:
        module.body.insert(script, before=first)


def scripts_in(module: Module) -> list[Operation]:
    return [op for op in module.body if isinstance(op, (Module, transform.NamedSequence))]
