"""Gives a module's image from the cache, or compiles it and keeps it there."""

from __future__ import annotations

import os
from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING

from toyc.dialects import toy
from toyc.driver.cache import entry, key, plugin_sources
from toyc.driver.cache.folder import Folder
from toyc.ir import Module
from toyc.runtime.image import Image
from toyc.support.diagnostics import UNKNOWN, Diagnostic, Location, ToyError, warning

if TYPE_CHECKING:
    from toyc.driver.compilation import Compilation


class Cache:
    def __init__(self, path: str | os.PathLike[str], plugins: Sequence[object]) -> None:
        """It is made before the plug-ins are run, to see what their files hold by then."""
        self.folder, self._plugins = Folder(path), plugins
        self._plugin_sources = plugin_sources.digest(plugins)
        self._has_warned = False

    def image_of(self, module: Module, compilation: Compilation) -> Image:
        with compilation.step("look in the cache"):
            inputs = key.Inputs(module)
            name = self._key_for(inputs, compilation)
            files = _Files(compilation)
            stored = name and self.folder.read(name)
            if stored and files.are_unchanged(entry.files_in(stored)):
                return entry.decoded(stored, inputs.sources, inputs.constants + files.constants)
        if not name:
            return compilation.image_of(module)
        image, has_warned = files.compile(module)
        # A warning would not be given again, and an edit may have reached a pass as it was loaded.
        if not has_warned and self._is_sure():
            with compilation.step("add to the cache"):
                known = inputs.sources, inputs.constants + files.constants
                self._keep(name, entry.encoded(image, files.digests, *known), compilation)
        return image

    def _is_sure(self) -> bool:
        sources = self._plugin_sources
        are_known = sources is not None and sources == plugin_sources.digest(self._plugins, True)
        return are_known and key.is_toyc_unedited()

    def _key_for(self, inputs: key.Inputs, compilation: Compilation) -> str | None:
        if not self._is_sure():
            return None
        return key.key_for(inputs, compilation, self._plugin_sources)

    def _keep(self, name: str, parts: list[bytes], compilation: Compilation) -> None:
        try:
            self.folder.write(name, parts)
        except OSError as error:
            if not self._has_warned:
                message = f"cannot add to the cache '{self.folder.path}': {error.strerror}"
                compilation.warn(warning(message, UNKNOWN))
            self._has_warned = True


class _Files:
    """The files that a program loads while it is compiled. Only the passes find out which.

    So they are not in the key: an entry lists them. Each is read once, since it may be a pipe.
    """

    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        self._read_file = compilation.context.read_file
        self._read: dict[str, toy.Constant] = {}
        self.digests: dict[str, str] = {}
        self.constants: list[bytes] = []

    def read(self, path: str, where: Location) -> toy.Constant:
        if path not in self._read:
            self._read[path] = self._read_file(path, where)
        found = self._read[path]
        if path not in self.digests:
            digest = sha256(found.value.data).hexdigest()
            self.digests[path] = f"{found.value.type} {found.mask} {digest}"
            self.constants.append(found.value.data)
        return toy.Constant(value=found.value, mask=found.mask)

    def are_unchanged(self, digests: dict[str, str]) -> bool:
        try:
            for path in digests:
                self.read(path, UNKNOWN)
        except ToyError:  # The pass will report it, with its place.
            return False
        return self.digests == digests

    def compile(self, module: Module) -> tuple[Image, bool]:
        """Also says whether there was a warning."""
        compilation, said = self._compilation, []
        usual, self.digests, self.constants = compilation.warn, {}, []

        def warn(diagnostic: Diagnostic) -> None:
            said.append(diagnostic)
            usual(diagnostic)

        compilation.warn, compilation.context.read_file = warn, self.read
        try:
            return compilation.image_of(module), bool(said)
        finally:
            compilation.warn, compilation.context.read_file = usual, self._read_file
