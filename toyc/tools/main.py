"""The command `toyc`."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import suppress

from toyc import pipeline
from toyc.dialects import abi
from toyc.driver.compilation import Compilation
from toyc.frontend.lexer import tokenize
from toyc.ir import Function, Module
from toyc.support.diagnostics import Location, Source, ToyError, warning
from toyc.tools import process
from toyc.tools.flags import Flags, instrumented, ir_text

_USAGE = """toyc FILE [flags]     run Toy or MLIR; '-' is standard input
       toyc                  start the REPL
       toyc explain FILE     show what each pass does; --html OUT writes a page
       toyc bisect FILE      find the first pass after which the program goes wrong
       toyc profile FILE     run it, and list its kernels by their time
       toyc samples [NAME]   check all the samples, or show and run one"""
_EXPORTS = ("llvm", "asm", "obj")
_MAX_PRECISION = 1074  # No f64 has more decimals.


def run(words: list[str]) -> int:
    parser = _flags()
    flags = parser.read(words)
    flags.explains = flags.file == "explain"
    # By itself, the word still names a file, if there is one.
    is_command = bool(flags.name) or not os.path.isfile(flags.file or "")
    flags.bisects = is_command and flags.file == "bisect"
    flags.profiles = is_command and flags.file == "profile"
    if flags.explains or flags.bisects or flags.profiles:
        flags.file, flags.name = flags.name or parser.error(f"{flags.file} needs a file"), None
    flags.emits_schedule = flags.emit == "schedule"
    flags.emit = "mlir-vector" if flags.emits_schedule else flags.emit
    flags.is_mlir = flags.x == "mlir" or (not flags.x and str(flags.file).lower().endswith(".mlir"))
    _check_usage(parser, flags)
    compilation = Compilation(
        flags.opt or flags.emit is None,
        flags.precision,
        flags.plugin,
        flags.checked,
        shared_libs=[name for names in flags.shared_libs for name in names.split(",")],
    )
    compilation.exports = flags.export
    compilation.chapter, compilation.entry = flags.chapter, flags.entry
    try:
        compilation.disable(flags.disable_pass)
    except ValueError as refusal:
        parser.error(str(refusal))
    compilation.warn = lambda said: print(said, file=sys.stderr)
    if flags.schedule is not None:
        from toyc.passes.transform.script import Script

        compilation.use_script(Script(process.read_source(flags.schedule)))
    if flags.file is not None or not sys.stdin.isatty():  # A REPL on a terminal outlives Ctrl-C.
        process.stop_on_ctrl_c()
    with instrumented(compilation, flags):
        if flags.explains:
            from toyc.tools import explain

            source = _read(flags)
            return explain.run(source, compilation, flags.emit or "asm", flags.html)
        if flags.bisects:
            from toyc.tools import bisect_command

            return bisect_command.run(_read(flags), compilation, flags.timeout)
        if flags.profiles:
            from toyc.tools import profile

            return profile.run(_read(flags), compilation, flags.input, flags.repeat, flags.html)
        if flags.file is None:
            return _repl(compilation)
        if flags.file == "samples":
            from toyc.tools import samples

            return samples.run(compilation, flags.name, parser)
        _compile(_read(flags), compilation, flags)
        return 0


def _read(flags: argparse.Namespace) -> Source:
    if not flags.is_mlir:
        return process.read_source(flags.file)
    from toyc.ir.text.resources import MlirSource

    return process.read_source(flags.file, MlirSource)


def _repl(compilation: Compilation) -> int:
    from toyc.tools.repl.loop import Repl, run_from_pipe
    from toyc.tools.repl.session import Session

    repl = Repl(Session(compilation))
    if not sys.stdin.isatty():
        return run_from_pipe(repl)
    from toyc.tools.repl.terminal import converse

    converse(repl)
    return 0


def _flags() -> Flags:
    parser = Flags("toyc", _USAGE, "Compile and run Toy. Flags take one dash or two.")
    parser.add_argument("file", nargs="?", help=argparse.SUPPRESS)
    parser.add_argument("name", nargs="?", help=argparse.SUPPRESS)
    parser.flag(
        "emit",
        choices=[*pipeline.STAGES, "schedule"],
        metavar="STAGE",
        help=f"stop, unoptimised, at: {', '.join(pipeline.STAGES)}; or print the schedule",
    )
    parser.flag("schedule", metavar="FILE", help="apply this script of the transform dialect")
    parser.add_argument(
        "-e",
        "--e",
        default="main",
        metavar="NAME",
        dest="entry",
        help="start MLIR at this function, or profile it",
    )
    parser.switch("opt", "optimise, also with --emit")
    parser.add_argument(
        "-x",
        "--x",
        choices=("toy", "mlir"),
        help="the input's language; by default its suffix says",
    )
    parser.flag(
        "chapter",
        type=int,
        choices=range(1, pipeline.LAST_CHAPTER + 1),
        metavar="N",
        help="run only the passes that chapter N of the MLIR tutorial has",
    )
    parser.flag(
        "precision",
        type=_precision,
        default=abi.DEFAULT_PRECISION,
        metavar="N",
        help="print N decimals (6 by default), or 'full' for Python's repr",
    )
    parser.flag(
        "disable-pass", action="append", default=[], metavar="NAME", help="skip an optional pass"
    )
    parser.flag(
        "export",
        action="append",
        default=[],
        metavar="'F(TYPE, ...)'",
        help="give a Toy function its types, and make it part of a library",
    )
    parser.flag("header", metavar="FILE.h", help="write what a library exports, for C")
    parser.flag(
        "shared-libs",
        action="append",
        default=[],
        metavar="A.so,B.so",
        help="look up functions without a body in these",
    )
    parser.switch("checked", "also test for freed buffers, and for the mistakes of passes")
    parser.flag(
        "timeout", type=_seconds, metavar="SECONDS", help="with 'bisect', when a run counts as hung"
    )
    parser.flag("html", metavar="OUT", help="with 'explain' or 'profile', write a page to OUT")
    parser.flag(
        "input", action="append", default=[], metavar="X.npy", help="with 'profile', an argument"
    )
    parser.flag("repeat", type=_runs, metavar="N", help="with 'profile', how many runs to average")
    return parser


def _runs(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError("expected a whole number above 0, and below a billion")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 1e6:
            return float(text)
    raise argparse.ArgumentTypeError("expected a number of seconds, above 0 and up to a million")


def _precision(text: str) -> int | None:
    if text == "full":
        return None
    if text.isascii() and text.isdigit() and int(text) <= _MAX_PRECISION:
        return int(text)
    raise argparse.ArgumentTypeError(f"expected 'full' or a number from 0 to {_MAX_PRECISION}")


def _check_usage(parser: Flags, flags: argparse.Namespace) -> None:
    runs = flags.emit in (None, "jit")
    if flags.name is not None and flags.file != "samples":
        parser.error("expected one file")
    if flags.file in (None, "samples") and not runs:
        parser.error("--emit needs a file; '-' is standard input")
    if flags.is_mlir and (flags.emit == "ast" or flags.file in (None, "samples")):
        parser.error("MLIR is read from a file or '-', and has no syntax tree to emit")
    if ((flags.input or flags.repeat) and not flags.profiles) or (flags.profiles and not runs):
        parser.error("--input and --repeat go with 'toyc profile', and --emit does not")
    if flags.entry != "main" and not (flags.is_mlir or flags.profiles):
        parser.error("-e is for MLIR; a Toy program starts at 'main'")
    if (flags.html and not (flags.explains or flags.profiles)) or (
        flags.explains and flags.output != "-"
    ):
        parser.error("--html goes with 'toyc explain' or 'toyc profile', and -o does not")
    if (flags.timeout and not flags.bisects) or (flags.bisects and not runs):
        parser.error("--timeout goes with 'toyc bisect', and --emit does not")
    if flags.chapter and (needed := pipeline.first_chapter(flags.emit or "jit")) > flags.chapter:
        what = "running a program" if runs else f"--emit={flags.emit}"
        parser.error(f"{what} needs --chapter={needed} or later")
    if runs and flags.output != "-":
        parser.error("-o needs a stage to write, such as --emit=llvm")
    if flags.emit in _EXPORTS and flags.precision is None:
        parser.error("an exported program prints with C's printf, which has no --precision=full")
    if flags.emit == "obj" and flags.output == "-" and sys.stdout.isatty():
        parser.error("object code is not for a terminal; name a file with -o")
    if flags.schedule is not None and (
        flags.file in (None, "samples") or flags.file == flags.schedule
    ):
        parser.error("--schedule needs a file of its own, and a program in another")
    if flags.export and (flags.is_mlir or (runs and not flags.explains)):
        parser.error("--export is for Toy, and needs a stage to write, such as --emit=obj")
    if flags.header is not None and (flags.emit not in _EXPORTS or flags.explains):
        parser.error("--header goes with --emit=llvm, asm or obj")
    if flags.header is not None and os.path.realpath(flags.header) == os.path.realpath(
        flags.output
    ):
        parser.error("--header and -o need a file each")
    for what, read in (("source file", flags.file), ("schedule", flags.schedule)):
        for paths in (read or "", flags.html or flags.output), (read or "", flags.header or ""):
            if "-" not in paths and all(map(os.path.isfile, paths)) and os.path.samefile(*paths):
                parser.error(f"the output names the {what}, which would be lost")


def _compile(source: Source, compilation: Compilation, flags: argparse.Namespace) -> None:
    stage = flags.emit or "jit"
    if flags.chapter in range(pipeline.LAST_CHAPTER) and not flags.is_mlir and not tokenize(source):
        # Until its last chapter, the tutorial says this of an empty file, and still succeeds.
        return compilation.warn(warning("Parse error: expected 'def'", Location(source)))
    if flags.emits_schedule:
        script = compilation.schedule_of(compilation.read_for(source, stage))
        return process.write_result(script, flags.output)
    if stage == "jit":
        return _run(compilation.read_for(source, stage), compilation)
    module = compilation.advance(source, stage)
    if not isinstance(module, Module):
        return process.write_result(compilation.text_of(module, stage), flags.output)
    if stage in pipeline.TABLE:
        compilation.verify(module)
        return process.write_result(ir_text(module, flags), flags.output)
    _export(module, source, compilation, flags)


def _run(module: Module, compilation: Compilation) -> None:
    with compilation.step("load LLVM"):
        from toyc.runtime import hosted
    hosted.report_crashes()
    compilation.run(module)


def _export(
    module: Module, source: Source, compilation: Compilation, flags: argparse.Namespace
) -> None:
    from toyc.backend.c_header import header
    from toyc.runtime.standalone import functions_for_c

    functions = functions_for_c(module)
    public = [each.sym_name for each in module.functions(Function) if each.is_public]
    if flags.emit == "obj" and not functions and all(n.startswith(abi.PREFIX) for n in public):
        message = "there is no function named 'main' to start from, and none that C could call"
        raise ToyError(message, Location(source))
    if flags.header is not None and not functions:
        message = "a header is for a library, but this is a program or has no public function"
        raise ToyError(message, Location(source))
    described = None if flags.header is None else header(functions)
    process.write_result(compilation.exported(module, flags.emit), flags.output)
    if described:
        process.write_result(described, flags.header)
