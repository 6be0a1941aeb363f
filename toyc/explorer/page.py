"""The explanation as one HTML page that needs nothing else."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from toyc.explorer.listings import Line, Origins, shortened
from toyc.explorer.pictures import Node, Picture
from toyc.explorer.remarks import Said
from toyc.explorer.trace import STAGES, Step, Trace
from toyc.frontend.lexer import KEYWORDS
from toyc.ir import Operation
from toyc.support.diagnostics import Source

if TYPE_CHECKING:
    from toyc.profiler.report import Profile


def render(source: Source, trace: Trace, profile: Profile | None = None) -> str:
    """Users' text travels only as JSON, and the page shows it only as text."""
    said, origins = trace.error.diagnostics if trace.error else [], Origins(source)
    places = [each.location for error in said for each in (error, *error.notes)]
    encoder = _Encoder(origins)
    data = {
        "name": source.name,
        "source": list(map(shortened, source.text.removesuffix("\n").split("\n"))),
        "first_line": source.first_line,
        "keywords": None if source.is_mlir else list(KEYWORDS),
        "error": str(trace.error or ""),
        "culprit": _culprit(trace.steps),
        "wrong_lines": [line for place in places for line in origins.of(place)],
        "times": _times(profile, source) if profile else {},
        "stages": STAGES,
        "steps": list(encoder.steps(trace.steps)),
        "shared": list(encoder.shared),
    }

    def part(found: re.Match[str]) -> str:
        if found[1] == "data":
            # In a script, only these two beginnings can end it, or hide its end.
            return re.sub("<(?=[/!])", r"\\u003c", json.dumps(data, separators=(",", ":")))
        return _file(found[1])

    return re.sub(r"\{\{([\w.]+)\}\}", part, _file("page.html"))


def _file(name: str) -> str:
    return (files("toyc.explorer") / name).read_text(encoding="utf-8")


def _culprit(steps: Sequence[Step]) -> str:
    if steps and steps[-1].has_failed:
        return f"The pass {steps[-1].name} failed"
    return f"Compiling failed after the step {steps[-1].name}" if steps else "Reading the IR failed"


def _times(profile: Profile, source: Source) -> dict[int, list[tuple[str, float, str]]]:
    """For each line of the source, the time, share and operations of each of its kernels."""
    from toyc.profiler.report import spell

    found: dict[int, list[tuple[str, float, str]]] = {}
    for each in profile.kernels:
        if each.file == source.name:
            cells = spell(each.seconds), each.seconds / profile.seconds, ", ".join(each.operations)
            found.setdefault(each.line, []).append(cells)
    return found


class _Encoder:
    """A network has a million lines in all, so nothing is written twice.

    Texts and origins are positions in `shared`. Among a step's lines, `[start, count]` stands for
    a run of the step before.
    """

    def __init__(self, origins: Origins) -> None:
        self.origins = origins
        self.shared: dict[Hashable, int] = {}

    def steps(self, steps: Sequence[Step]) -> Iterator[dict[str, object]]:
        runs, ids = Counter[str](), []
        before: Sequence[Line] = ()
        for step in steps:
            runs[step.name] += 1
            ids.append(f"{step.name}.{runs[step.name]}" if runs[step.name] > 1 else step.name)
            yield {
                "id": ids[-1],
                "purpose": step.purpose,
                "stage": step.stage,
                "seconds": step.seconds,
                "follows": step.matches is not None,
                "failed": step.has_failed,
                "aside": step.is_aside,
                "lines": None if step.is_idle else self._lines(step, before),
                "functions": [(k, line.starts) for k, line in enumerate(step.lines) if line.starts],
                "graphs": None if step.is_idle else list(map(self._picture, step.pictures)),
                "remarks": self._remarks(step, before),
                "links": self._links(step, steps, ids),
            }
            if not step.is_aside:
                before = step.lines

    def _number(self, item: Hashable) -> int:
        return self.shared.setdefault(item, len(self.shared))

    def _lines(self, step: Step, before: Sequence[Line]) -> list[list[int]]:
        """A line is its text, its origins, and the number of the old line that it comes from.

        That number counts from 1. It is 0 for a new line, and negative if the line has changed.
        """
        matched, found = {each.new: each for each in step.matches or ()}, list[list[int]]()
        for place, line in enumerate(step.lines):
            old, _, is_same = matched.get(place, (-1, place, False))
            if not (is_same and before[old][:2] == line[:2]):
                text, origins = self._number(shortened(line.text)), self._number(line.origins)
                found.append([text, origins, old + 1 if is_same else -(old + 1)])
            elif found and len(found[-1]) == 2 and sum(found[-1]) == old:
                found[-1][1] += 1
            else:
                found.append([old, 1])
        return found

    def _picture(self, picture: Picture) -> object:
        def node(each: Node) -> object:
            label, origins = self._number(each.label), self._number(each.origins)
            return [each.number, label, origins, each.kind, *map(node, each.members)]

        return [picture.function, picture.title, list(map(node, picture.nodes)), picture.edges]

    def _remarks(self, step: Step, before: Sequence[Line]) -> list[dict[str, object]]:
        after, earlier = (_extents(each if step.remarks else ()) for each in (step.lines, before))
        return [self._remark(said, after, earlier) for said in step.remarks]

    def _remark(self, said: Said, after: _Extents, before: _Extents) -> dict[str, object]:
        is_gone = not any(op in after for op in said.ops)
        extents, location = before if is_gone else after, said.remark.location
        place = self.origins.place_of(location)
        line, column = place.source.position(place.offset)
        return {
            "text": said.remark.message,
            "line": line if place.source is self.origins.source else 0,
            "column": column,
            "is_gone": is_gone,
            "extents": [extents[op] for op in dict.fromkeys(said.ops) if op in extents],
        }

    def _links(self, step: Step, steps: Sequence[Step], ids: list[str]) -> dict[int, Any]:
        """For a line of the schedule, the step that has its loops, and their lines there."""
        extents = {k: _extents(steps[k].lines) for k in {k for k, _ in step.links.values()}}
        return {
            line: (ids[k], [extents[k][op] for op in ops if op in extents[k]])
            for line, (k, ops) in step.links.items()
        }


_Extents = dict[Operation, tuple[int, int]]
"""For each operation, its first line and how many it has."""


def _extents(lines: Sequence[Line]) -> _Extents:
    return {line.op: (place, line.length) for place, line in enumerate(lines) if line.op}
