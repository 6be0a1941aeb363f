"""`toyc explain`: what each step of the pipeline did to a program, in a terminal or as a page."""

from __future__ import annotations

import sys

from toyc.driver.compilation import Compilation
from toyc.explorer import page, terminal
from toyc.explorer.trace import trace
from toyc.support.diagnostics import Source
from toyc.tools import process


def run(source: Source, compilation: Compilation, last_stage: str, html: str | None) -> int:
    """The program is compiled and never run. After an error, the steps up to it are still shown."""
    steps, error = traced = trace(source, compilation, last_stage)
    if html:
        process.write_result(page.render(source, traced), html)
    else:
        sys.stdout.writelines(terminal.render(steps, process.wants_colour()))
    return process.report(error) if error else 0
