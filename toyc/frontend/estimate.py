"""Refuses a program that has too many operations, from its text alone.

Finding that out by lexing, parsing, generating and inlining would take half a minute. So this
counts, with regular expressions, the symbols that must become operations, and adds up the counts
along the calls. It errs on the low side, and what it lets through is counted exactly later.
"""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from toyc.diagnostics import MAX_OPERATIONS, Location, Source, too_many_operations
from toyc.frontend.lexer import COMMENT, KEYWORDS, STRING, refuse_if_too_many_tokens

# Each of these is replaced in turn, so that a `0` is left for whatever is one constant.
# None can fail twice on the same run of characters, which keeps the time linear.
_SIMPLIFICATIONS = [
    (f"{STRING}|{COMMENT}", ""),
    (r"\[[][,\s0-9.eE+-]*+", " 0 "),  # A literal or a subscript of numbers alone.
    (r"(?<![\w.])\.?[0-9](?:[eE][-+]|[\w.])*+", "0"),
    (r"(?<=[,(\[{:=])\s*+-(?=\s*0)", ""),  # The sign of a literal.
    (r"(?<![0,\s])[0,\s]++(?=[{}])", ""),  # The fields of a constant record.
    (r"<[0,\s]++>", "<"),  # A declared shape, which is one operation.
    (r"<>", ""),
    (
        r"(?<=[(,])\s*+\w++\s*+=\s*+(?:0|\([0,\s]*+\))(?=\s*[,)])|(?<=[(:])\s*+0",
        "",
    ),  # An axis or a step.
]
_OPERATION = r"\*\*|//|[-+*/<>=!]=|[-+*/@%&|~<>.\[]|\b(?:0|if|for|while|and|or|not)\b"


def refuse_if_too_large(source: Source, entry: str) -> None:
    """Any function may be too large by itself, and the `entry` also with all that it calls."""
    if len(source.text) <= MAX_OPERATIONS:
        return
    refuse_if_too_many_tokens(source)  # What follows reads the whole text, several times.
    bodies = _bodies(source.text)
    sizes = {name: len(re.findall(_OPERATION, body)) for name, body in bodies.items()}
    calls = {name: Counter(re.findall(r"\b(\w++)\s*+\(", body)) for name, body in bodies.items()}
    for name, called in calls.items():
        sizes[name] += sum(
            n for each, n in called.items() if not (each in bodies or each in KEYWORDS)
        )
        if sizes[name] > MAX_OPERATIONS:
            raise too_many_operations(_place_of(name, source))
    with suppress(CycleError):  # The checker has a better error for that.
        for name in filter(bodies.__contains__, TopologicalSorter(calls).static_order()):
            inlined = sum(n * sizes.get(callee, 0) for callee, n in calls[name].items())
            sizes[name] = min(sizes[name] + inlined, MAX_OPERATIONS + 1)
        if sizes.get(entry, 0) > MAX_OPERATIONS:
            raise too_many_operations(_place_of(entry, source))


def _bodies(text: str) -> dict[str, str]:
    for pattern, replacement in _SIMPLIFICATIONS:
        text = re.sub(pattern, replacement, text)
    bodies, name, start, depth = {}, "", 0, 0
    for found in re.finditer(r"[{}]|\bdef\s++(\w++)", text):
        if found[1]:
            name = found[1]
        elif found[0] == "{":
            start, depth = start if depth else found.end(), depth + 1
        elif (depth := max(depth - 1, 0)) == 0 and name:
            bodies[name], name = text[start : found.start()], ""
    return bodies


def _place_of(name: str, source: Source) -> Location:
    found = re.search(rf"\bdef\s+{name}\b", source.text)
    return Location(source, found.start() if found else 0)
