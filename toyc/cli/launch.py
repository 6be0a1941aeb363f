"""The entry points. Importing the compiler is much of a short run, so it too is guarded."""

import sys
from importlib import import_module

from toyc.cli import process


def toyc() -> int:
    return _launch("toyc.cli.main")


def toyc_opt() -> int:
    return _launch("toyc.cli.opt")


def _launch(command: str) -> int:
    return process.guarded(lambda: import_module(command).run(sys.argv[1:]))
