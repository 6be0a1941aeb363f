"""Pickles of MLIR's functions name `toyc.mlir_function._unpickle`, so it stays here."""

from typing import Any

from toyc.api import Blobs, restored


def _unpickle(
    text: str,
    blobs: Blobs,
    name: str,
    plugins: tuple[Any, ...],
    checked: bool = False,
    schedule: str | None = None,
    optimise: bool = True,
    cache: str | None = None,
    shared_libs: tuple[str, ...] = (),
) -> Any:
    return restored(text, blobs, plugins, checked, schedule, optimise, cache, shared_libs)[name]
