"""Runs a plug-in's file as a module that belongs to one compilation.

Ordinary Python expects two things of a module: that it is in `sys.modules`, where `dataclasses`
and `typing` look for it, and that it can import the files beside it. Both are true while its code
runs, and undone afterwards. So two plug-ins may each have a `helpers.py`, and an edited one is read
again by the next compilation.

A plug-in that imports another gets the module that this compilation has run. A second copy would
have classes of its own, which `isinstance` would tell from the first.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from toyc.support import forking


class PluginFiles:
    """The files that one compilation has run."""

    def __init__(self) -> None:
        self.folders: dict[str, Folder] = {}
        self.by_name: dict[str, ModuleType] = {}

    def run(self, path: str, code: bytes) -> ModuleType:
        real = os.path.realpath(path)
        folder = self.folders.setdefault(os.path.dirname(real), Folder(os.path.dirname(real)))
        module = next((each for each in folder.modules.values() if _file_of(each) == real), None)
        if module is None:
            with folder.importable(), self._lent():
                module = folder.run(path, code)
        self.by_name[Path(path).stem] = module
        return module

    @contextmanager
    def importable(self) -> Iterator[None]:
        with ExitStack() as stack:
            for folder in self.folders.values():
                stack.enter_context(folder.importable())
            stack.enter_context(self._lent())
            yield

    @contextmanager
    def _lent(self) -> Iterator[None]:
        """Let `import name` give a plug-in, unless that name means some other file."""
        lent = {
            name: module
            for name, module in self.by_name.items()
            if name.isidentifier() and _file_behind(name) in (None, _file_of(module))
        }
        hidden = {name: sys.modules[name] for name in lent if name in sys.modules}
        sys.modules.update(lent)
        try:
            yield
        finally:
            for name in lent:
                sys.modules.pop(name, None)
            sys.modules.update(hidden)


def _file_of(module: ModuleType) -> str:
    return os.path.realpath(getattr(module, "__file__", None) or os.devnull)


def _file_behind(name: str) -> str | None:
    """What `import name` would give, if anything."""
    if name in sys.modules:
        return _file_of(sys.modules[name])
    spec = find_spec(name)
    return os.path.realpath(spec.origin or os.devnull) if spec else None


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
