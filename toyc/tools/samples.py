"""`toyc samples`: runs the programs that ship with toyc, and checks what they print."""

from __future__ import annotations

import argparse
import io
import sys
from contextlib import chdir, redirect_stdout
from difflib import unified_diff
from importlib.resources import files
from pathlib import Path
from time import perf_counter

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from toyc.dialects.abi import DEFAULT_PRECISION
from toyc.driver.compilation import Compilation
from toyc.driver.entry_points import require_main
from toyc.support.diagnostics import Source, ToyError, printable, suggestion
from toyc.tools import process


class Sample:
    """`NAME.toy`, whose first line is a comment that says what it shows, and `NAME.out`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.source = self._read(f"{name}.toy")
        self.summary = self.source.text.partition("\n")[0].lstrip("# ")

    def _read(self, name: str) -> Source:
        return process.read_source(str(files("toyc.samples") / name))

    def run(self, compilation: Compilation) -> None:
        module = compilation.read_toy(self.source)
        require_main(module, self.source)
        with chdir(Path(self.source.name).parent):  # Where its data is.
            compilation.run(module)

    def fault(self, compilation: Compilation) -> str:
        """How the sample's output differs from what is expected, or nothing."""
        try:
            expected = self._read(f"{self.name}.out").text
            with redirect_stdout(io.StringIO()) as printed:
                self.run(compilation)
        except ToyError as error:
            return str(error)
        # Editors strip the space that ends each printed line.
        lines = (
            [line.rstrip() for line in text.splitlines()] for text in (expected, printed.getvalue())
        )
        return "\n".join(
            unified_diff(next(lines), next(lines), f"{self.name}.out", "printed", lineterm="")
        )


def run(compilation: Compilation, name: str | None, parser: argparse.ArgumentParser) -> int:
    found = (file.name for file in files("toyc.samples").iterdir())
    names = sorted(each.removesuffix(".toy") for each in found if each.endswith(".toy"))
    if name is None:
        if compilation.precision != DEFAULT_PRECISION:
            parser.error("the samples are checked at the default precision")
        return _check_all(compilation, list(map(Sample, names)))
    if (name := name.removesuffix(".toy")) not in names:
        hint = suggestion(name, names) or f"; there are {', '.join(names)}"
        parser.error(printable(f"there is no sample named '{name}'{hint}"))
    sample = Sample(name)
    _show(Panel(Text(sample.source.text.rstrip()), title=Text(f"{name}.toy"), expand=False))
    sample.run(compilation)
    return 0


def _check_all(compilation: Compilation, samples: list[Sample]) -> int:
    table, faults = Table("sample", "shows", "time", "result"), []
    for sample in samples:
        start = perf_counter()
        fault = sample.fault(compilation)
        took = f"{1000 * (perf_counter() - start):.0f} ms"
        result = Text("FAILED", "bold red") if fault else Text("ok", "green")
        table.add_row(Text(sample.name), Text(sample.summary), took, result)
        faults += [fault] if fault else []
    table.columns[0].no_wrap = True
    _show(table)
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"{len(samples) - len(faults)} of {len(samples)} samples print what is expected")
    return process.FAILED if faults else 0


def _show(renderable: Panel | Table) -> None:
    """Rich would end the process by itself on a closed pipe, so it only renders."""
    console = Console()
    with console.capture() as captured:
        console.print(renderable)
    sys.stdout.write(captured.get())
