"""`toyc.compile`: Toy functions that Python can call."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toyc.function import Function


class Program:
    """A compiled source. Its attributes are its functions."""

    def __init__(self, functions: dict[str, Function]) -> None:
        vars(self).update(functions)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Function: ...

    def __repr__(self) -> str:
        return f"<Toy program: {', '.join(vars(self))}>"


def compile(source: str) -> Program:
    """Check Toy source, and give a program whose functions take and return NumPy arrays.

    A function becomes machine code when it is first called with some ranks. An error in the source,
    or later in the shapes of the arguments, raises `ToyError`.
    """
    # The command line imports this module too, and must not pay for NumPy.
    from toyc.function import functions_of

    if not isinstance(source, str):
        raise TypeError(f"the source must be a str, not {type(source).__name__}")
    return Program(functions_of(source))
