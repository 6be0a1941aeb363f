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


def run(words: list[str]) -> int:
    # The passes of plug-ins are flags too, so the plug-ins are found first.
    early = _flags({}).read([word for word in words if word.lstrip("-") not in _HELP], strict=False)
    compilation = Compilation(plugins=early.plugin)
    compilation.verify_each = True
    compilation.warn = lambda said: print(said, file=sys.stderr)
    known = compilation.known_passes()
    # A summary is its pass's docstring, and importing them all would take a while.
    parser = _flags(known, with_summaries=any(word.lstrip("-") in _HELP for word in words))
    passes, others = [], []
    for word in words:  # argparse would take the word after a pass for its options.
        if word.startswith("-") and word.lstrip("-").partition("=")[0] in known:
            try:
                passes.append(compilation.pass_named(word))
            except ValueError as fault:
                parser.error(str(fault))
        else:
            others.append(word)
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
    passes = parser.add_argument_group("passes")
    for each in known.values():
        summary = each.summary.replace("%", "%%") if with_summaries else ""
        passes.add_argument(f"--{each.flag}", action="store_true", help=summary)
    return parser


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
