"""The data structures of the IR, and the interfaces through which operations describe themselves.

`ir.text` reads and prints them. It imports the core, so the core cannot import it: the printer
behind `str(op)` is plugged in from here.
"""

from toyc.ir import core


def _text_of(item: core.Operation | core.Value) -> str:
    from toyc.ir.text.printer import text_of

    return text_of(item)


core.Printable.printer = staticmethod(_text_of)
