"""The flags that `toyc` and `toyc-opt` share, and what they switch on."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import toyc
from toyc.compilation import Compilation
from toyc.ir.builtin import Module
from toyc.pass_info import Pass


class Flags(argparse.ArgumentParser):
    """As in LLVM's tools, a flag takes one dash or two."""

    def __init__(self, prog: str, usage: str, description: str) -> None:
        super().__init__(prog, usage, description, add_help=False, allow_abbrev=False)
        self.add_argument("-h", "--help", action="help", help="show this help")
        self.flag(
            "version",
            action="version",
            version=f"{prog} {toyc.__version__}",
            help="show the version",
        )
        self.add_argument(
            "-o", "--o", default="-", metavar="FILE", dest="output", help="write to FILE"
        )
        self.flag("plugin", action="append", default=[], metavar="FILE.py", help="load a plug-in")
        self.switch("mlir-print-op-generic", "print operations in the generic form")
        self.switch("mlir-print-debuginfo", "print the source location of each operation")
        self.switch("mlir-print-ir-after-all", "print the IR after each pass, on standard error")
        self.switch("mlir-print-ir-after-change", "the same, but only if the pass has changed it")
        self.switch("mlir-print-ir-after-failure", "the same, but only if the pass has failed")
        self.switch("mlir-timing", "print the time of each step, on standard error")

    def flag(self, name: str, **settings: Any) -> None:
        self.add_argument(f"--{name}", **settings)

    def switch(self, name: str, help: str) -> None:
        self.flag(name, action="store_true", help=help)

    def read(self, words: list[str], strict: bool = True) -> argparse.Namespace:
        end = words.index("--") if "--" in words else len(words)
        doubled = [
            "-" + w if w[:1] == "-" and w[1:2].isalpha() and w[2:] else w for w in words[:end]
        ]
        words = doubled + words[end:]
        if not strict:
            return self.parse_known_args(words)[0]
        # Only the intermixed reading lets flags stand between a command and its file.
        return self.parse_args(words) if "--" in words else self.parse_intermixed_args(words)


def ir_text(module: Module, flags: argparse.Namespace, resources: bool = True) -> str:
    from toyc.ir.text.printer import to_text

    return to_text(
        module,
        generic=flags.mlir_print_op_generic,
        locations=flags.mlir_print_debuginfo,
        resources=resources,
    )


@contextmanager
def instrumented(compilation: Compilation, flags: argparse.Namespace) -> Iterator[None]:
    """Dump the IR after each pass and report the times at the end, if the flags ask for it."""

    latest = ""

    def remember(module: Module) -> None:
        nonlocal latest
        latest = ir_text(module, flags, resources=False)

    def dump(done: Pass, module: Module) -> None:
        before = latest
        remember(module)
        if latest != before or not flags.mlir_print_ir_after_change:
            print(f"// -----// IR Dump After {done.flag} //----- //\n{latest}", file=sys.stderr)

    def dump_remains(failed: Pass, module: Module) -> None:
        from toyc.ir.text.broken import whole_text

        print(f"// -----// IR Dump After {failed.flag} Failed //----- //", file=sys.stderr)
        print(whole_text(module), end="\n\n", file=sys.stderr)

    times: list[tuple[str, float]] = []
    counts: list[int] = []
    if flags.mlir_print_ir_after_all or flags.mlir_print_ir_after_change:
        compilation.after_reading, compilation.after_pass = remember, dump
    if flags.mlir_print_ir_after_failure:
        compilation.after_failure = dump_remains
    if flags.mlir_timing:
        compilation.after_step = lambda name, seconds: times.append((name, seconds))
        compilation.after_count = counts.append
    yield
    if times:
        total = sum(seconds for _, seconds in times)
        rows = [f"  {s:8.4f} ({s / total:6.1%})  {name}" for name, s in [*times, ("Total", total)]]
        print(
            "Execution time report",
            "  ----Wall Time----  ----Name----",
            *rows,
            *[f"  {sum(counts):,} operations reached LLVM"] * bool(counts),
            sep="\n",
            file=sys.stderr,
        )
