"""Completes a program for export, so that `lli` or `cc` needs nothing else of ours."""

from __future__ import annotations

from toyc.backend.translate import translate
from toyc.dialects import abi, llvm
from toyc.ir import Module
from toyc.runtime import host, sources
from toyc.support.diagnostics import ToyError


def with_runtime(module: Module, precision: int) -> str:
    """LLVM IR with an `i32 @main()`. A module with nothing to start from stays as it is."""
    if not _can_start(module):
        return translate(module)
    for call in module.find(llvm.Call):
        if call.callee == "toyrt.save":
            raise ToyError(
                "a program that calls 'save' can be run, but not exported", call.location
            )
    element = host.element_format(precision)
    format = f'@toyrt.element = private constant [{len(element) + 1} x i8] c"{element}\\00"'
    program = translate(module, provided=abi.HOOKS)
    extras = {
        "toyrt.clock": sources.STANDALONE_CLOCK,
        abi.RUN_TASKS: sources.tasks(),
        abi.MEASURE_STACK: sources.stack(),
    }
    needed = [text for hook, text in extras.items() if hook in module.symbols()]
    return "\n".join([program, sources.standalone(), *needed, format, ""])


def _can_start(module: Module) -> bool:
    """Whether `main` takes no more than the context and the place for its results."""
    symbols = module.symbols()
    main = symbols.get(f"{abi.PREFIX}main")
    return abi.ENTRY in symbols and not (isinstance(main, llvm.Func) and main.body.arguments[2:])
