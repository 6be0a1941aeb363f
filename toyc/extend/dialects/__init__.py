"""The dialects as plug-ins see them: a module for each, with a class for each of its operations.

The compiler keeps a dialect in several files, and loads the rare ones late. Here they are joined.
Type checkers read the stubs beside this file instead, which spell out each constructor.
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from toyc.dialects.everything import with_every_dialect
from toyc.extend.signatures import Signatures
from toyc.ir import Operation

__all__ = [
    "affine", "arith", "cf", "func", "linalg", "math", "memref", "scf", "tensor", "toy", "vector",
]  # fmt: skip

_OPERATIONS = with_every_dialect().operations


def operations_of(dialect: str) -> dict[str, type[Operation]]:
    """Each by the name of its class. Of toy, only those are public that a program can say."""
    return {
        kind.__name__: kind
        for name, kind in _OPERATIONS.items()
        if name.startswith(f"{dialect}.")
        and (dialect != "toy" or kind.__module__.startswith("toyc.dialects.toy."))
    }


def _joined(dialect: str) -> ModuleType:
    source = import_module(f"toyc.dialects.{dialect}")
    module = ModuleType(dialect, source.__doc__)
    public = {name: item for name, item in vars(source).items() if not name.startswith("_")}
    vars(module).update(public | operations_of(dialect))
    return module


if TYPE_CHECKING:
    from toyc.extend.dialects import (
        affine,
        arith,
        cf,
        func,
        linalg,
        math,
        memref,
        scf,
        tensor,
        toy,
        vector,
    )  # fmt: skip
else:
    globals().update({name: _joined(name) for name in __all__})
    Operation.__signature__ = Signatures()
