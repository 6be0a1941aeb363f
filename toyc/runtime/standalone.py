"""Completes a program or a library for export, so that `lli` or `cc` needs nothing else of ours."""

from __future__ import annotations

import re
from collections.abc import Mapping

from toyc.backend.translate import llvm_type, symbol, translate
from toyc.dialects import abi, func, llvm
from toyc.ir import Module
from toyc.ir.types import I1, FloatType, FunctionType, ScalarType, Type, integer
from toyc.runtime import host, sources
from toyc.support.diagnostics import ToyError


def with_runtime(module: Module, precision: int, tags: Mapping[str, str] = {}) -> str:
    """LLVM IR with an `i32 @main()`, or with functions for C. Any other module stays as it is."""
    symbols, functions = module.symbols(), functions_for_c(module)
    if functions:
        has_threads = abi.RUN_TASKS in symbols or abi.PARALLEL in symbols
        parts = [sources.library(has_threads), *map(_for_c, functions, functions.values())]
    elif _can_start(module):
        extras = {"toyrt.clock": sources.STANDALONE_CLOCK, abi.RUN_TASKS: sources.tasks()}
        parts = [sources.standalone(), *(text for hook, text in extras.items() if hook in symbols)]
    else:
        return translate(module, tags=tags)
    for call in module.find(llvm.Call):
        if call.callee == "toyrt.save":
            raise ToyError(
                "a program that calls 'save' can be run, but not exported", call.location
            )
    if abi.MEASURE_STACK in symbols:
        parts.append(sources.stack())
    element = host.element_format(precision)
    parts.append(f'@toyrt.element = private constant [{len(element) + 1} x i8] c"{element}\\00"')
    runtime = "\n".join(parts)
    if functions:  # Several libraries may share a program, so each keeps its runtime to itself.
        runtime = re.sub(r"^define (?=\w+ @toyrt)", "define internal ", runtime, flags=re.M)
        runtime = re.sub(r"^(@toyrt\S+ =) global", r"\1 internal global", runtime, flags=re.M)
    declared = re.findall(r"^declare .*? @([\w.]+)\(", runtime, flags=re.M)
    return f"{translate(module, provided={*abi.HOOKS, *declared}, tags=tags)}\n{runtime}\n"


def functions_for_c(module: Module) -> dict[str, FunctionType]:
    """The types of the functions that a module of the llvm dialect exports, by their names."""
    found = ((op, op.attributes.get(func.C_SIGNATURE)) for op in module.functions(llvm.Func))
    return {
        op.sym_name.removeprefix(f"{abi.ENTRY}."): signature
        for op, signature in found
        if isinstance(signature, FunctionType)
    }


def _for_c(name: str, signature: FunctionType) -> str:
    """`_mlir_ciface_NAME`, which puts its arguments in words for the function's entry point."""
    types = ["ptr", *map(_passed_as, signature.inputs)]
    parameters = [f"{type} %given{k}" for k, type in enumerate(types)]
    body, returned, ending = [f"%words = alloca i64, i64 {len(types)}"], "void", ["ret void"]
    if abi.is_returned_directly(signature.results):
        del parameters[0]
        body.append("%given0 = alloca i64")
        for result in signature.results:
            type = _passed_as(result)
            returned = f"{_extension(result)}{type}"
            ending = [f"%result = load {type}, ptr %given0", f"ret {type} %result"]
    for k, type in enumerate(types):
        body.append(f"%word{k} = getelementptr i64, ptr %words, i64 {k}")
        body.append(f"store {type} %given{k}, ptr %word{k}")
    body.append(f"call void @toyrt.run_for_c(ptr {symbol(f'{abi.ENTRY}.{name}')}, ptr %words)")
    heading = f"define {returned} {symbol(abi.C_PREFIX + name)}({', '.join(parameters)}) {{"
    return "\n  ".join([f"\n{heading}", *body, *ending]) + "\n}"


def _passed_as(type: Type) -> str:
    """A float of 16 bits goes as its bits."""
    if not isinstance(type, ScalarType):
        return "ptr"
    is_wide_float = isinstance(type, FloatType) and type.width > 16
    return llvm_type(type if is_wide_float else integer(type.width))


def _extension(result: Type) -> str:
    """C may rely on the callee to widen a small integer."""
    if not isinstance(result, ScalarType) or result.width >= 32:
        return ""
    return "signext " if result != I1 and result.text[0] in "is" else "zeroext "


def _can_start(module: Module) -> bool:
    """Whether `main` takes no more than the context and the place for its results."""
    symbols = module.symbols()
    main = symbols.get(f"{abi.PREFIX}main")
    return abi.ENTRY in symbols and not (isinstance(main, llvm.Func) and main.body.arguments[2:])
