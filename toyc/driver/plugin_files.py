"""Runs a plug-in's file as a module that belongs to one compilation.

Ordinary Python expects two things of a module: that it is in `sys.modules`, where `dataclasses`
and `typing` look for it, and that it can import the files beside it. Both are true while its code
runs, and undone afterwards. So two plug-ins may each have a `helpers.py`, and an edited one is read
again by the next compilation.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from toyc.support import forking


class Folder:
    """A folder of plug-ins, and the modules that one compilation has run from it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.modules: dict[str, ModuleType] = {}

    def run(self, path: str, code: bytes) -> ModuleType:
        module = ModuleType(f"toyc_plugin_{Path(path).stem}")
        module.__file__ = path
        self.modules[module.__name__] = module
        with self.importable():
            exec(compile(code, path, "exec", dont_inherit=True), vars(module))
        return module

    @contextmanager
    def importable(self) -> Iterator[None]:
        """The folder is searched last, so that its files cannot hide a module that toyc needs."""
        with forking.COMPILING:
            is_added = self.path not in map(os.path.abspath, sys.path)
            if is_added:
                sys.path.append(self.path)
            before = set(sys.modules)
            lent = {name: module for name, module in self.modules.items() if name not in before}
            sys.modules.update(lent)
            try:
                yield
            finally:
                new = sys.modules.keys() - before
                own = [name for name in new if name in lent or (is_added and self._holds(name))]
                self.modules.update({name: sys.modules.pop(name) for name in own})
                if is_added:
                    sys.path.remove(self.path)
                    sys.path_importer_cache.pop(self.path, None)

    def _holds(self, name: str) -> bool:
        """Whether a module, or the package that it is part of, was found right in this folder."""
        spec = getattr(sys.modules.get(name.partition(".")[0]), "__spec__", None)
        places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
        return any(os.path.dirname(place) == self.path for place in places)
