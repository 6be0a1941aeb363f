"""`toyc.compile`: Toy functions that Python can call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from toyc import forking

if TYPE_CHECKING:
    from collections.abc import Iterable

    from toyc.function import Function
    from toyc.plugins import Plugin


class Program:
    """A compiled source. Its attributes are its functions."""

    def __init__(self, functions: dict[str, Function]) -> None:
        vars(self).update(functions)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Function: ...

    def __repr__(self) -> str:
        return f"<Toy program: {', '.join(dict.fromkeys(f.__name__ for f in vars(self).values()))}>"


def compile(source: str, *, plugins: Iterable[Plugin] = ()) -> Program:
    """Check Toy source, and give a program whose functions take and return NumPy arrays.

    A function becomes machine code when it is first called with some ranks. An error in the source,
    or later in the shapes of the arguments, raises `ToyError`. `plugins` are Python files or
    modules that use `toyc.extend`.
    """
    if not isinstance(source, str):
        raise TypeError(f"the source must be a str, not {type(source).__name__}")
    if isinstance(plugins, str):
        raise TypeError("plugins must be a list of paths or modules, not one path")
    with forking.COMPILING:
        # The command line imports this module too, and must not pay for NumPy.
        from toyc.function import functions_of, with_python_names

        return Program(with_python_names(functions_of(source, plugins)))
