"""The explanation as one HTML page that needs nothing else."""

from __future__ import annotations

import json
from collections.abc import Sequence
from importlib.resources import files

from toyc.cli.explain.trace import Step, abridged
from toyc.diagnostics import Source, ToyError


def render(source: Source, steps: Sequence[Step], error: ToyError | None) -> str:
    """Users' text travels only as JSON, and the page shows it only through `textContent`."""
    text = [(line, ()) for line in source.text.removesuffix("\n").split("\n")]
    data = {
        "name": source.name,
        "source": [line for line, _ in abridged(text)],
        "error": str(error or ""),
        "steps": [
            {
                "name": step.name,
                "purpose": step.purpose,
                "stage": step.stage,
                "seconds": step.seconds,
                "lines": [(" ", *line) for line in step.lines],
                "diff": None
                if step.changes is None
                else [(mark, *line) for mark, line in step.changes],
                "remarks": [(each.message, each.location.line) for each in step.remarks],
            }
            for step in steps
        ],
    }
    template = (files("toyc.cli.explain") / "page.html").read_text(encoding="utf-8")
    return template.replace("/*DATA*/", json.dumps(data).replace("<", "\\u003c"))
