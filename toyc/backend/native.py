"""Hands LLVM IR to LLVM, which optimises it and turns it into assembly or object code."""

from __future__ import annotations

import weakref
from typing import Any

from llvmlite import binding
from llvmlite.binding.newpassmanagers import NewPassManager

from toyc.backend import target
from toyc.support.diagnostics import ToyError

_open_contexts: set[Any] = set()
"""A module must be freed before its context. When both are in a cycle of garbage, as the traceback
of a Ctrl-C can make, Python frees them in any order. So no context is garbage until `_close`."""


def mark_unknown_locations() -> None:
    """Keep an instruction from no line, such as a constant's load, off the line before it.

    It holds for the whole process, but matters only to code that has debug locations.
    """
    binding.set_option("toyc", "-use-unknown-locations=Enable")


def _close(context: Any, module: Any = None) -> None:
    if module is not None:
        module.close()
    _open_contexts.discard(context)
    context.close()


class NativeModule:
    """LLVM's own form of a module. It has a context of its own, so that dropping it frees all."""

    def __init__(self, text: str, optimise: bool, for_jit: bool) -> None:
        self._machine = target.machine(optimise, for_jit)
        heading = f'target datalayout = "{self._machine.target_data}"\n'
        heading += f'target triple = "{self._machine.triple}"\n\n'
        self._text: str | None = heading + text
        _open_contexts.add(context := binding.create_context())
        module = None
        try:
            module = self._module = binding.parse_assembly(self._text, context)
            module.verify()  # LLVM would abort the process on what this reports.
        except RuntimeError as error:  # Only a hand-written llvm dialect gets this far.
            _close(context, module)
            raise ToyError(f"LLVM rejects this module: {' '.join(str(error).split())}") from None
        weakref.finalize(self, _close, context, module).atexit = False
        module.name = "toy"

    def optimise(self, level: int = 2) -> None:
        """LLVM's O1 or O2, or at level 0 passes that only tidy up. No loop is reshaped."""
        tuning = binding.create_pipeline_tuning_options(speed_level=level or 2)
        tuning.loop_vectorization = tuning.slp_vectorization = False
        tuning.loop_unrolling = tuning.loop_interleaving = False
        builder = binding.create_pass_builder(self._machine, tuning)
        if level:
            passes = builder.getModulePassManager()
        else:
            passes = binding.create_new_module_pass_manager()
            passes.add_sroa_pass()
            passes.add_simplify_cfg_pass()
            passes.add_loop_rotate_pass()
        self._text = None
        try:
            passes.run(self._module, builder)
        finally:
            # `close` finds an empty `_dispose` first among the bases, and frees nothing.
            NewPassManager._dispose(passes)
            passes.detach()

    def imports(self) -> list[str]:
        """The functions and globals that it declares, other than LLVM's own intrinsics."""
        symbols = [*self._module.functions, *self._module.global_variables]
        names = [symbol.name for symbol in symbols if symbol.is_declaration]
        return [name for name in names if not name.startswith("llvm.")]

    def text(self) -> str:
        return self._text or str(self._module)

    def as_parsed(self) -> str:
        """As LLVM prints it, which is not quite as it was written."""
        return str(self._module)

    def assembly(self) -> str:
        return str(self._machine.emit_assembly(self._module))

    def object_code(self) -> bytes:
        return bytes(self._machine.emit_object(self._module))
