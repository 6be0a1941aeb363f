"""The structural conversion: changes types throughout functions, calls, loops and branches.

Those operations only pass values along, so one rule serves them all and any change of types. A
converter says what each type becomes, and rewrites the operations that do look at their values.
"""

from __future__ import annotations

from typing import Protocol

from toyc.ir.builtin import Function
from toyc.ir.core import Operation
from toyc.ir.dominance import reverse_postorder
from toyc.ir.types import FunctionType, Type


class TypeConverter(Protocol):
    def convert(self, type: Type) -> Type:
        """What a type becomes, which may be itself."""

    def rewrite(self, op: Operation) -> None:
        """Replace or adjust an operation whose operands have their new types, and results not."""


def convert_types(root: Operation, converter: TypeConverter) -> None:
    """Convert everything in the regions of `root`, definitions before their uses."""
    for region in root.regions:
        for block in dict.fromkeys(reverse_postorder(region) + region.blocks):
            for argument in block.arguments:
                argument.set_type(converter.convert(argument.type))
            for op in block:
                if op.structural:
                    _convert_structure(op, converter)
                else:
                    converter.rewrite(op)


def _convert_structure(op: Operation, converter: TypeConverter) -> None:
    for result in op.results:
        result.set_type(converter.convert(result.type))
    if isinstance(op, Function):
        inputs, results = op.function_type.inputs, op.function_type.results
        op.function_type = FunctionType(
            map(converter.convert, inputs), map(converter.convert, results)
        )
    convert_types(op, converter)
