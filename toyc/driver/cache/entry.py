"""An image as bytes: a line of JSON, and then the object code and the globals, end to end.

A constant that the module had from the start, as a network has its weights, is only named.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from toyc.runtime.image import Callee, Global, Image
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, Source


def encoded(
    image: Image, files: dict[str, str], sources: Sequence[Source], constants: Sequence[bytes]
) -> list[bytes]:
    known = {id(data): place for place, data in enumerate(constants)}
    numbers, parts = {source: place for place, source in enumerate(sources)}, [image.code]

    def named(data: bytes) -> int:
        if id(data) in known:
            return known[id(data)]
        parts.append(data)
        return len(constants) + len(parts) - 1

    def spelled(location: Location) -> list[Any]:
        """Each frame's source, offset and function."""
        frames = [] if location is UNKNOWN else location.frames()
        return [
            [numbers.get(at.source, [at.source.name, *at.source.position(at.offset)]),
             at.offset, at.function]
            for at in frames
        ]  # fmt: skip

    heading = {
        "files": files,
        "globals": [[g.name, named(g.data), *g[2:-1], spelled(g.location)] for g in image.globals],
        "callees": [[*each[:-1], spelled(each.location)] for each in image.callees],
        "is_called_from_python": image.is_called_from_python,
        "positions": image.positions,
        "lengths": list(map(len, parts)),
    }
    return [json.dumps(heading).encode() + b"\n", *parts]


def files_in(stored: bytes) -> dict[str, str]:
    files: dict[str, str] = json.loads(stored[: stored.index(b"\n")])["files"]
    return files


def decoded(stored: bytes, sources: Sequence[Source], constants: Sequence[bytes]) -> Image:
    start = stored.index(b"\n") + 1
    heading, blobs = json.loads(stored[:start]), list(constants)
    for length in heading["lengths"]:
        blobs.append(stored[start : start + length])
        start += length

    def location(frames: list[Any]) -> Location:
        caller = None
        for source, offset, function in reversed(frames):
            found = sources[source] if isinstance(source, int) else Elsewhere(*source)
            caller = Location(found, offset, caller, function)
        return caller or UNKNOWN

    return Image(
        blobs[len(constants)],
        [
            Global(name, blobs[data], repeats, is_constant, alignment, location(at))
            for name, data, repeats, is_constant, alignment, at in heading["globals"]
        ],
        [Callee(name, is_foreign, location(at)) for name, is_foreign, at in heading["callees"]],
        heading["is_called_from_python"],
        heading["positions"],
    )
