"""The explanation as one HTML page that needs nothing else."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import count

from toyc.explorer.changes import matches
from toyc.explorer.listings import Line, abridged, origins
from toyc.explorer.trace import STAGES, Said, Step, Trace
from toyc.frontend.lexer import KEYWORDS
from toyc.support.diagnostics import Source

_Heritage = list[tuple[int, int]]
"""Two numbers for each line. Its *lineage* lasts from step to step, and its *version* until it is
changed. With these the page can compare any two steps."""


def render(source: Source, trace: Trace) -> str:
    """Users' text travels only as JSON, and the page shows it only as text."""
    text = [Line(line) for line in source.text.removesuffix("\n").split("\n")]
    said = trace.error.diagnostics if trace.error else []
    places = [each.location for error in said for each in (error, *error.notes)]
    data = {
        "name": source.name,
        "source": [line.text for line in abridged(text)],
        "first_line": source.first_line,
        "keywords": None if source.is_mlir else list(KEYWORDS),
        "error": str(trace.error or ""),
        "culprit": _culprit(trace.steps),
        "wrong_lines": [line for place in places for line in origins(place, source)],
        "stages": STAGES,
        "steps": list(_steps(trace.steps)),
    }

    def part(found: re.Match[str]) -> str:
        if found[1] == "data":
            return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
        return _file(found[1])

    return re.sub(r"\{\{([\w.]+)\}\}", part, _file("page.html"))


def _file(name: str) -> str:
    return (files("toyc.explorer") / name).read_text(encoding="utf-8")


def _culprit(steps: Sequence[Step]) -> str:
    if steps and steps[-1].has_failed:
        return f"The pass {steps[-1].name} failed"
    return f"Compiling failed after the step {steps[-1].name}" if steps else "Reading the IR failed"


def _steps(steps: Sequence[Step]) -> Iterator[dict[str, object]]:
    fresh, runs = count(1), Counter[str]()
    heritage: _Heritage = []
    before: Step | None = None
    for step in steps:
        runs[step.name] += 1
        earlier = heritage
        if not step.is_idle:
            heritage = [(number, number) for _, number in zip(step.lines, fresh, strict=False)]
            matched = matches(before.lines, step.lines) if before and step.changes else ()
            for old, new, is_same in matched:
                heritage[new] = earlier[old] if is_same else (earlier[old][0], heritage[new][1])
        lines = [
            (line.text, line.origins, *numbers)
            for line, numbers in zip(step.lines, heritage, strict=False)
        ]
        excerpt = [(mark, line.text, line.origins) for mark, line in step.changes or ()]
        extents = _extents(step.lines, heritage), _extents(before.lines if before else (), earlier)
        yield {
            "id": f"{step.name}.{runs[step.name]}" if runs[step.name] > 1 else step.name,
            "purpose": step.purpose,
            "stage": step.stage,
            "seconds": step.seconds,
            "follows": step.changes is not None,
            "failed": step.has_failed,
            "aside": step.is_aside,
            "lines": None if step.is_idle else lines,
            "excerpt": None if step.is_whole else excerpt,
            "graphs": None if step.is_idle else step.pictures,
            "remarks": [_remark(said, *extents) for said in step.remarks],
        }
        before, heritage = (before, earlier) if step.is_aside else (step, heritage)


_Extents = dict[object, tuple[int, int]]
"""For each operation, the lineage of its first line, and how many lines it has."""


def _extents(lines: Sequence[Line], heritage: _Heritage) -> _Extents:
    return {
        line.op: (lineage, line.length)
        for line, (lineage, _) in zip(lines, heritage, strict=False)
        if line.op
    }


def _remark(said: Said, after: _Extents, before: _Extents) -> dict[str, object]:
    is_gone = not any(op in after for op in said.ops)
    extents, location = before if is_gone else after, said.remark.location
    line, column = location.source.position(location.offset)
    return {
        "text": said.remark.message,
        "line": line,
        "column": column,
        "is_gone": is_gone,
        "extents": [extents[op] for op in said.ops if op in extents],
    }
