"""Matches the lines of two listings, to tell what a pass removed, added and changed.

Text alone cannot tell which of two equal operations was removed, so lines are first matched by the
operation that they print. And one new value renumbers all that follow, so a name is compared by
where it is defined.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice, pairwise
from typing import NamedTuple

from toyc.explorer.listings import MAX_LINES, STARTS_FUNCTION, Line, abridged

_CONTEXT = 2
_MAX_CHANGES = 300
"""Of a step in a program too long to show whole. In a network, the rest are more of the same."""

_NAME = re.compile(r"[%^][\w$.]+|^[\w$.]+(?=:)")
"""Of a value or a block, in MLIR or LLVM IR."""

Change = tuple[str, Line]
"""A line marked "-" or "+", or " " if it is context. "@" is a gap."""


class Match(NamedTuple):
    old: int
    new: int
    is_same: bool


def matches(old: Sequence[Line], new: Sequence[Line]) -> list[Match]:
    """In the order of both listings."""
    was, now = ([_unnamed(line) for line in each] for each in (old, new))
    anchors = _same_operations(old, new)
    pairs = dict(anchors)
    for (i, j), (i_end, j_end) in pairwise([(-1, -1), *anchors, (len(old), len(new))]):
        if i + 1 < i_end and j + 1 < j_end:
            matcher = SequenceMatcher(None, was[i + 1 : i_end], now[j + 1 : j_end])
            for a, b, size in matcher.get_matching_blocks():
                pairs.update((i + 1 + a + k, j + 1 + b + k) for k in range(size))
    old_names, new_names = _definitions(old), _definitions(new)

    def is_same(i: int, j: int) -> bool:
        followed = [(pairs.get(line, -1), place) for line, place in old_names[i]]
        return old[i].text == new[j].text or (was[i] == now[j] and followed == new_names[j])

    return [Match(i, j, is_same(i, j)) for i, j in sorted(pairs.items())]


def _unnamed(line: Line) -> str:
    return _NAME.sub("%", line.text)


def _same_operations(old: Sequence[Line], new: Sequence[Line]) -> list[tuple[int, int]]:
    """The operations that keep their order: a longest increasing subsequence."""
    places = {line.op: j for j, line in enumerate(new) if line.op}
    piles: list[tuple[int, int]] = []
    beneath: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in [(i, places[line.op]) for i, line in enumerate(old) if line.op in places]:
        pile = bisect_left(piles, pair[1], key=lambda top: top[1])
        beneath[pair] = piles[pile - 1] if pile else None
        piles[pile : pile + 1] = [pair]
    chain, link = [], piles[-1] if piles else None
    while link:
        chain.append(link)
        link = beneath[link]
    return chain[::-1]


def _definitions(lines: Sequence[Line]) -> list[list[tuple[int, int]]]:
    """For each name on each line, the line and place at which its function first mentions it."""
    first: dict[str, tuple[int, int]] = {}
    found = []
    for number, line in enumerate(lines):
        if STARTS_FUNCTION.match(line.text):
            first = {}
        names = enumerate(_NAME.findall(line.text))
        found.append([first.setdefault(name.lstrip("%"), (number, place)) for place, name in names])
    return found


def changes(old: Sequence[Line], new: Sequence[Line]) -> list[Change]:
    if max(len(old), len(new)) <= MAX_LINES:
        return list(_diff(abridged(old), abridged(new)))
    pairs = enumerate(zip(old, new, strict=False))
    differing = (k for k, (a, b) in pairs if _unnamed(a) != _unnamed(b))
    start = max(0, next(differing, min(len(old), len(new))) - _CONTEXT)
    found = _diff(*(abridged(each[start : start + MAX_LINES]) for each in (old, new)))
    shown = list(islice(found, _MAX_CHANGES))
    more = "@", Line("... and more. --mlir-print-ir-after-all shows everything")
    return [*shown, more] if next(found, None) else shown


def _diff(old: Sequence[Line], new: Sequence[Line]) -> Iterator[Change]:
    kept = [(i, j) for i, j, is_same in matches(old, new) if is_same]
    rows: list[Change] = []
    for (i, j), (i_end, j_end) in pairwise([(-1, -1), *kept, (len(old), len(new))]):
        rows += [("-", line) for line in old[i + 1 : i_end]]
        rows += [("+", line) for line in new[j + 1 : j_end]]
        rows += [(" ", line) for line in new[j_end : j_end + 1]]
    latest = None
    for k, row in enumerate(rows):
        if any(mark != " " for mark, _ in rows[max(0, k - _CONTEXT) : k + _CONTEXT + 1]):
            if latest is not None and latest < k - 1:
                yield "@", Line("...")
            yield row
            latest = k
