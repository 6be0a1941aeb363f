"""The data structures of the IR, and the interfaces through which operations describe themselves.

What nearly every pass needs can be imported from here. `ir.text` reads and prints the IR. It
imports the core, so the core cannot import it: the printer behind `str(op)` is plugged in below.
"""

from toyc.ir.builder import Builder
from toyc.ir.builtin import Function, Module
from toyc.ir.core import Block, Operation, Printable, Region, Value, types_of

__all__ = ["Block", "Builder", "Function", "Module", "Operation", "Region", "Value", "types_of"]


def _text_of(item: Operation | Value) -> str:
    from toyc.ir.text.printer import text_of

    return text_of(item)


Printable.printer = staticmethod(_text_of)
