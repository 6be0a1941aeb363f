"""The flags that `toyc` and `toyc-opt` share, and what they switch on."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import toyc
from toyc.driver.compilation import Compilation, Observer
from toyc.ir import Function, Module
from toyc.passes.table_row import Pass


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
        doubled = ["-" + w if re.match(r"-[A-Za-z].", w) else w for w in words[:end]]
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


class _Instruments(Observer):
    """The dumps of the IR and the times, as far as the flags ask for them."""

    def __init__(self, flags: argparse.Namespace) -> None:
        self.flags = flags
        self.dumps = flags.mlir_print_ir_after_all or flags.mlir_print_ir_after_change
        self.latest = ""
        self.times: list[tuple[str, float]] = []
        self.operations = 0

    @property
    def needs_the_passes(self) -> bool:
        return bool(self.dumps)

    def after_reading(self, module: Module) -> None:
        if self.dumps:
            self.latest = ir_text(module, self.flags, resources=False)

    def after_pass(self, row: Pass, module: Module) -> None:
        before = self.latest
        self.after_reading(module)
        if self.dumps and (self.latest != before or not self.flags.mlir_print_ir_after_change):
            print(f"// -----// IR Dump After {row.flag} //----- //\n{self.latest}", file=sys.stderr)

    def after_failure(self, row: Pass, module: Module) -> None:
        if self.flags.mlir_print_ir_after_failure:
            from toyc.ir.text.broken import whole_text

            print(f"// -----// IR Dump After {row.flag} Failed //----- //", file=sys.stderr)
            print(whole_text(module), end="\n\n", file=sys.stderr)

    def after_step(self, name: str, seconds: float) -> None:
        if self.flags.mlir_timing:
            self.times.append((name, seconds))

    def before_llvm(self, module: Module) -> None:
        if self.flags.mlir_timing:
            self.operations += sum(len(each.walk()) - 1 for each in module.functions(Function))

    def report_times(self) -> None:
        total = sum(seconds for _, seconds in self.times)
        lines = ["Execution time report", "  ----Wall Time----  ----Name----"]
        for name, seconds in [*self.times, ("Total", total)]:
            lines.append(f"  {seconds:8.4f} ({seconds / total:6.1%})  {name}")
        if self.operations:
            lines.append(f"  {self.operations:,} operations reached LLVM")
        print(*lines, sep="\n", file=sys.stderr)


@contextmanager
def instrumented(compilation: Compilation, flags: argparse.Namespace) -> Iterator[None]:
    compilation.observer = instruments = _Instruments(flags)
    yield
    if instruments.times:
        instruments.report_times()
