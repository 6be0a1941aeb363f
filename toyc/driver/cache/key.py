"""The key of an entry: a digest of everything that shapes the machine code.

It starts from the module that is about to be lowered, and not from a file. So a signature, an
entry at the REPL and a graph of PyTorch's need no rules of their own.
"""

from __future__ import annotations

import os
import sys
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING

import llvmlite
from llvmlite import binding

from toyc import support
from toyc.backend import target
from toyc.ir import Module
from toyc.ir.attributes import Dense
from toyc.ir.text.printer import to_text
from toyc.support.diagnostics import Elsewhere, Source

if TYPE_CHECKING:
    from toyc.driver.compilation import Compilation


class Inputs:
    """A module as it is before any pass. An entry names its sources and constants by position."""

    def __init__(self, module: Module) -> None:
        operations = module.walk()
        sources = {frame.source: None for op in operations for frame in op.location.frames()}
        self.sources: list[Source] = [each for each in sources if not isinstance(each, Elsewhere)]
        values = (value for op in operations for value in op.attributes.values())
        constants = {id(each.data): each.data for each in values if isinstance(each, Dense)}
        self.constants = list(constants.values())
        self.module = module


def key_for(inputs: Inputs, compilation: Compilation, plugins: str | None) -> str:
    context = compilation.context
    processor, script = context.processor(), context.script
    facts = (
        (_digest_of_toyc(), sys.version, llvmlite.__version__, binding.llvm_version_info),
        (binding.get_process_triple(), target.name_and_features(), processor, processor.cores),
        (compilation.optimise, compilation.checked, plugins),
        [(row.flag, row.keywords) for row in compilation.passes_to("jit")],
        script and (script.source.name, script.source.text),
        [(each.name, each.first_line, each.text) for each in inputs.sources],
        to_text(inputs.module, generic=True, locations=True, resources=False),
        list(map(len, inputs.constants)),
    )
    digest = sha256(ascii(facts).encode())
    for data in inputs.constants:
        digest.update(data)
    return digest.hexdigest()


@cache
def _files_of_toyc() -> list[str]:
    found = []
    for folder, folders, names in os.walk(os.path.dirname(support.__path__[0])):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        found += [os.path.join(folder, n) for n in sorted(names) if n.endswith((".py", ".ll"))]
    return found


@cache
def _digest_of_toyc() -> str:
    digest = sha256()
    for path in _files_of_toyc():
        with open(path, "rb", buffering=0) as file:
            digest.update(sha256(file.read()).digest())
    return digest.hexdigest()


def is_toyc_unedited() -> bool:
    """After an edit, the files no longer say what this process runs."""
    try:
        changes = [os.stat(path).st_ctime for path in _files_of_toyc()]
    except OSError:
        return False
    return bool(changes) and max(changes) < support.IMPORTED_AT
