"""Pickles of Toy's functions name `toyc.function._unpickle`, so it stays here."""

from typing import Any

from toyc.api import restored


def _unpickle(
    text: str,
    name: str,
    plugins: tuple[Any, ...],
    checked: bool = False,
    schedule: str | None = None,
    optimise: bool = True,
    cache: str | None = None,
    shared_libs: tuple[str, ...] = (),
) -> Any:
    return restored(text, None, plugins, checked, schedule, optimise, cache, shared_libs)[name]
