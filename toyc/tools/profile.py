"""`toyc profile`: runs a program, or one of its functions, and prints what each kernel took."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.api import functions_of
from toyc.api.function import REPEAT, with_schedule
from toyc.driver.compilation import Compilation
from toyc.driver.entry_points import require_main
from toyc.explorer.explanation import Explanation
from toyc.explorer.trace import trace
from toyc.ir import Function
from toyc.profiler.report import Profile, Profiler
from toyc.runtime import hosted, npy
from toyc.support.diagnostics import UNKNOWN, Location, Source, ToyError, count, suggestion
from toyc.tools import process

Explain = Callable[[], Explanation]


def run(
    source: Source,
    compilation: Compilation,
    inputs: Sequence[str],
    repeat: int | None,
    html: str | None,
) -> int:
    hosted.report_crashes()
    if inputs or (compilation.entry != "main" and not source.is_mlir):
        profile, explain = _of_function(source, compilation, inputs, repeat or REPEAT)
    else:
        profile, explain = _of_program(source, compilation, repeat or 1)
    print(profile)
    if html:
        compilation.warn = lambda said: None  # It is compiled again, now without the clocks.
        process.write_result(explain().as_html(profile), html)
    return 0


def _of_program(source: Source, compilation: Compilation, repeat: int) -> tuple[Profile, Explain]:
    module = compilation.read(source)
    main = module.symbols().get("main")
    if isinstance(main, Function) and (wanted := len(main.function_type.inputs)):
        message = f"'main' takes {count(wanted, 'argument')}; give each with --input"
        raise ToyError(message, main.location)
    require_main(module, source)
    profiler = Profiler(compilation, module)
    profile = profiler.measure(profiler.linked.run, repeat)
    return profile, lambda: Explanation(source, trace(source, compilation, "asm"))


def _of_function(
    source: Source, compilation: Compilation, inputs: Sequence[str], repeat: int
) -> tuple[Profile, Explain]:
    """The function is called as Python would call it."""
    name, compilation.entry = compilation.entry, "main"
    script = compilation.context.script
    functions = with_schedule(functions_of(source, compilation), script)
    if name not in functions:
        message = f"there is no function named '{name}' to profile{suggestion(name, functions)}"
        raise ToyError(f"{message}; -e names another", Location(source))
    arguments = [npy.load(path, UNKNOWN, as_stored=True) for path in inputs]
    try:
        profile = functions[name].profile(*arguments, repeat=repeat)
    except (TypeError, ValueError) as misfit:
        raise ToyError(f"the files after --input do not fit: {misfit}") from None
    return profile, lambda: functions[name].explain(*arguments)
