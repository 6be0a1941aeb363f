"""Where a module starts: at `main` if it is a program, and at any public function if a library."""

from __future__ import annotations

from toyc.dialects import abi, func, llvm, toy
from toyc.ir import Function, Module
from toyc.ir.attributes import SymbolRef
from toyc.ir.builtin import Symbol
from toyc.support.diagnostics import Location, Source, ToyError, note, suggestion


def is_library(module: Module) -> bool:
    """It has no `main` that could run, and needs none to give its functions their types."""
    symbols = module.symbols()
    main = symbols.get("main")
    can_run = isinstance(main, Function) and main.blocks and not main.function_type.inputs
    if (can_run and func.FOR_C not in symbols["main"].attributes) or abi.ENTRY in symbols:
        return False
    public = [each for each in module.functions(toy.Func) if each.is_public]
    return all(type.ranked for each in public for type in each.function_type.inputs)


def is_lowered(module: Module) -> bool:
    entry = module.symbols().get(abi.ENTRY)
    has_entry = isinstance(entry, llvm.Func) and bool(entry.blocks) and entry.is_public
    return has_entry and all(op.name.startswith("llvm.") for op in module.body)


def make_main(module: Module, name: str, source: Source) -> None:
    """Let a function and `main` swap their names."""
    function = module.symbols().get(name)
    if not isinstance(function, Function) or not function.blocks:
        known = [each.sym_name for each in module.functions(Function)]
        message = f"there is no function named '{name}' to start from{suggestion(name, known)}"
        raise ToyError(message, Location(source))
    if function.function_type.inputs:
        raise ToyError(f"'{name}' must take no arguments", function.location)
    swapped = {name: "main", "main": name}
    for op in module.walk():
        if isinstance(op, Symbol):
            op.sym_name = swapped.get(op.sym_name, op.sym_name)
        for key, value in op.attributes.items():
            if isinstance(value, SymbolRef) and value.name in swapped:
                op.attributes[key] = SymbolRef(swapped[value.name])


def require_main(module: Module, source: Source, could_export: bool = False) -> None:
    """A program that is run, or lowered to be run, starts at a `main` that takes nothing."""
    symbols = module.symbols()
    main, entry = symbols.get("main"), symbols.get(abi.ENTRY)
    for op in (module, *module.body):
        if not op.attributes.keys().isdisjoint([func.EXPORTED, func.HAS_EXPORT]):
            raise ToyError("this is marked for Python to call, so it is no program", op.location)
    if isinstance(entry, llvm.Func) and entry.blocks and entry.is_public:
        return
    if not isinstance(main, Function) or not main.blocks:
        hints = (
            [note("for a library, give functions their types with --export")]
            if could_export
            else []
        )
        raise ToyError("there is no function named 'main' to start from", Location(source), *hints)
    if main.function_type.inputs:
        raise ToyError("'main' must take no arguments", main.location)
    main.set_public(True)
