"""What a plug-in imports. A plug-in is a Python file that declares operations, rewrites and passes.

Operations are declared exactly as the built-in ones are, by subclassing `Unary`, `Binary`,
`Elementwise` or `Reduction`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from toyc.context import Context
from toyc.diagnostics import ToyError
from toyc.dialects import arith, math
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.reductions import Reduction
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.fields import Operand
from toyc.ir.registry import rewrite
from toyc.plugins import PluginPass
from toyc.transforms.tensors import Tensor

__all__ = [
    "Binary", "Builder", "Context", "Elementwise", "Module", "Operand", "Operation", "Reader",
    "Reduction", "Tensor", "ToyError", "Unary", "Value", "arith", "compiler_pass", "made_by",
    "math", "rewrite",
]  # fmt: skip


def compiler_pass(
    *, after: str | None = None, before: str | None = None, replaces: str | None = None
) -> Callable[[Callable[[Module, Context], None]], PluginPass]:
    """Declare a pass, and the flag of the pass that it stands beside or replaces."""
    places = {"after": after, "before": before, "replaces": replaces}
    given = {relation: anchor for relation, anchor in places.items() if anchor}
    return lambda function: PluginPass(function, function, given)


def made_by(value: Value, name: str) -> Any:
    """The operation that defines `value`, if it has that name."""
    return value.owner if isinstance(value.owner, Operation) and value.owner.name == name else None
