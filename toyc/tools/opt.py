"""The command `toyc-opt`: reads IR, runs the passes that its flags name, and prints the result."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from typing import cast

from toyc.driver.compilation import Compilation
from toyc.ir.text.resources import MlirSource
from toyc.passes.context import Remark
from toyc.passes.table_row import Pass
from toyc.support.diagnostics import Diagnostic, Source, ToyError
from toyc.tools import process
from toyc.tools.expectations import unexpected
from toyc.tools.flags import Flags, instrumented, ir_text

_HELP = ("h", "help")
_SEPARATOR = "// -----"
_PIPELINE = "pass-pipeline"


def run(words: list[str]) -> int:
    # The passes of plug-ins are flags too, so the plug-ins are found first.
    early = _flags({}).read([word for word in words if word.lstrip("-") not in _HELP], strict=False)
    compilation = Compilation(plugins=early.plugin)
    compilation.verify_each = True
    compilation.warn = lambda said: print(said, file=sys.stderr)
    known = compilation.known_passes()
    # A summary is its pass's docstring, and importing them all would take a while.
    parser = _flags(known, with_summaries=any(word.lstrip("-") in _HELP for word in words))
    passes, others = list[Pass](), []
    remaining = iter(words)
    for word in remaining:  # argparse would take the word after a pass for its options.
        flag, _, value = word.lstrip("-").partition("=")
        try:
            if word.startswith("-") and flag == _PIPELINE:
                passes += map(compilation.pass_named, _passes_in(value or next(remaining, "")))
            elif word.startswith("-") and flag in known:
                passes.append(compilation.pass_named(word))
            else:
                others.append(word)
        except ValueError as fault:
            parser.error(str(fault))
    flags = parser.read(others)
    whole = process.read_source(flags.file, MlirSource)

    texts, status = [], 0
    with instrumented(compilation, flags):
        for source in _pieces(whole) if flags.split_input_file else [whole]:
            text, said = _transform(source, compilation, passes, flags)
            texts.append(text)
            for each in unexpected(source, said) if flags.verify_diagnostics else said:
                print(each, file=sys.stderr)
                status = process.FAILED if each.severity == "error" else status
    if status == 0 or flags.output == "-":
        process.write_result(f"{_SEPARATOR}\n".join(texts), flags.output)
    return status


def _flags(known: dict[str, Pass], with_summaries: bool = False) -> Flags:
    usage = "toyc-opt [FILE] [passes] [flags]"
    parser = Flags("toyc-opt", usage, "Run passes on MLIR's text, in the order given.")
    parser.add_argument("file", nargs="?", default="-", help="standard input by default")
    parser.switch("split-input-file", f"treat each part between lines of '{_SEPARATOR}' by itself")
    parser.switch("allow-unregistered-dialect", "carry along operations and types that are unknown")
    parser.switch("verify-diagnostics", "succeed only if the errors are those that comments expect")
    parser.switch("remarks", "print what the passes did and why, on standard error")
    parser.flag(_PIPELINE, metavar="TEXT", help="passes as in 'builtin.module(cse, sccp)'")
    passes = parser.add_argument_group("passes")
    for each in known.values():
        summary = each.summary.replace("%", "%%") if with_summaries else ""
        passes.add_argument(f"--{each.flag}", action="store_true", help=summary)
    return parser


def _passes_in(pipeline: str) -> list[str]:
    """`builtin.module(func.func(a{n=2}), b)` has `a=n=2` and `b`. Each runs on all functions."""
    words = re.findall(r"[\w.-]+\s*\(|[\w.-]+\s*(?:\{[^{}]*\})?|\S", pipeline)
    passes, depth, is_valid = [], 0, bool(words)
    for word in words:
        name, _, options = word.rstrip("} ").partition("{")
        if word.endswith("("):
            depth += 1
            is_valid = is_valid and word.rstrip("( ") in ("builtin.module", "func.func", "any")
        elif word == ")":
            depth -= 1
        elif word != ",":
            passes.append(f"{name.strip()}={options}")
        is_valid = is_valid and depth >= 0
    if depth or not is_valid:
        raise ValueError(
            f"--{_PIPELINE} needs a text such as 'builtin.module(func.func(cse), sccp)'"
        )
    return passes


def _pieces(source: Source) -> Iterator[Source]:
    line = 1
    for text in re.split(rf"(?m)^[ \t]*{_SEPARATOR}[ \t]*$", source.text):
        yield MlirSource(source.name, text, line, cast(MlirSource, source).blobs)
        line += text.count("\n")


def _transform(
    source: Source, compilation: Compilation, passes: list[Pass], flags: argparse.Namespace
) -> tuple[str, list[Diagnostic]]:
    """The result, and all that was said. A test that expects no remark is not bothered by any."""
    remarks: list[Remark] = []
    expects_remarks = flags.verify_diagnostics and "expected-remark" in source.text
    compilation.context.remarks = remarks if flags.remarks or expects_remarks else None
    try:
        module = compilation.read_mlir(source, flags.allow_unregistered_dialect)
        compilation.observer.after_reading(module)
        compilation.run_passes(module, passes)
    except ToyError as error:
        return "", [*remarks, *error.diagnostics]
    return ir_text(module, flags), [*remarks]
