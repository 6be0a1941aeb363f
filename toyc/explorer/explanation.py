"""An explanation as Python gets it, to print, to save as a page, or to show in a notebook."""

from __future__ import annotations

import os
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from toyc.explorer.trace import Trace
from toyc.support.diagnostics import Source

if TYPE_CHECKING:
    from toyc.profiler.report import Profile


class Explanation:
    """What each pass did. `print` shows it as text, and a notebook as the explorer's page."""

    def __init__(self, source: Source, trace: Trace) -> None:
        self._source, self._trace = source, trace

    @property
    def remarks(self) -> list[str]:
        """What the passes said that they did, or why not."""
        return [said.remark.message for step in self._trace.steps for said in step.remarks]

    def save(self, path: str | os.PathLike[str], profile: Profile | None = None) -> None:
        """Write the explorer's page. A `profile` adds each kernel's time beside its line."""
        Path(path).write_text(self.as_html(profile), encoding="utf-8")

    def __str__(self) -> str:
        from toyc.explorer import terminal

        steps, error = self._trace
        return "".join(terminal.render(steps, colour=False)) + str(error or "")

    def __repr__(self) -> str:
        return f"<explanation of {self._source.name}: print it, or save it as a page>"

    def _repr_html_(self) -> str:
        """A frame keeps the page's styles and keys apart from the notebook's."""
        style = "width: 100%; height: 640px; border: 1px solid #888; resize: vertical"
        page = escape(self.as_html())
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'

    def as_html(self, profile: Profile | None = None) -> str:
        """The text of the explorer's page."""
        from toyc.explorer import page

        return page.render(self._source, self._trace, profile)
