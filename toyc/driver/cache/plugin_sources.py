"""A digest of plug-ins and of all that they import, if that is sure to settle what they do.

A plug-in is any Python, so this errs on the side of doubt. It follows the `import` statements of
each file into the files beside it. Anything else must be toyc, or a module that only computes: one
that could read a file, the environment, a clock or a random number leaves the code uncached.
"""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.machinery import PathFinder
from pathlib import Path

_ONLY_COMPUTE = frozenset({
    "__future__", "abc", "bisect", "cmath", "collections", "contextlib", "copy", "dataclasses",
    "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "math",
    "numbers", "operator", "re", "string", "struct", "textwrap", "toyc", "types", "typing",
})  # fmt: skip
_REACH_OUTSIDE = frozenset({"__import__", "eval", "exec", "input", "open"})


class _Unsure(Exception):
    pass


def digest(plugins: Sequence[object], have_run: bool = False) -> str | None:
    """An object, or a helper that was imported before the plug-ins ran, may have been changed."""
    if not all(isinstance(each, (str, os.PathLike)) for each in plugins):
        return None
    files = [Path(str(each)).resolve() for each in plugins]
    folders, found = [str(each.parent) for each in files], sha256()
    try:
        for file in files:  # It grows.
            code = file.read_bytes()
            found.update(sha256(os.fsencode(file) + b"\0" + code).digest())
            for name in sorted({*_imports_of(code)} - _ONLY_COMPUTE):
                if name in sys.modules and not have_run:
                    return None
                files += [each for each in _files_behind(name, folders) if each not in files]
    except (OSError, SyntaxError, ValueError, _Unsure):
        return None
    return found.hexdigest()


def _imports_of(code: bytes) -> Iterator[str]:
    """A relative import stays within a package, all of which counts anyway."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
        elif isinstance(node, ast.Name) and node.id in _REACH_OUTSIDE:
            raise _Unsure


def _files_behind(name: str, folders: list[str]) -> list[Path]:
    """The module must lie beside a plug-in, in just one place, and be all Python."""
    specs = [PathFinder.find_spec(name, [each]) for each in dict.fromkeys(folders)]
    chosen = PathFinder.find_spec(name, [*sys.path, *folders])
    origins = {os.path.realpath(each.origin or "") for each in (*specs, chosen) if each}
    if name in sys.stdlib_module_names or not (chosen and any(specs) and len(origins) == 1):
        raise _Unsure
    places = chosen.submodule_search_locations
    files = [each for place in places or () for each in sorted(Path(place).rglob("*.*"))]
    files = files if places else [Path(*origins)]
    if any(each.suffix in (".so", ".pyd") for each in files):
        raise _Unsure
    return [each for each in files if each.suffix == ".py"]
