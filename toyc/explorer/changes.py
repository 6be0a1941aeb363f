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
from itertools import pairwise
from typing import NamedTuple

from toyc.dialects import abi
from toyc.explorer.listings import Line

_CONTEXT = 2
_WINDOW = 2000
"""Matching by text takes quadratic time, so a longer stretch is matched so many lines at a time."""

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
            pairs.update(_same_texts(was, now, range(i + 1, i_end), range(j + 1, j_end)))
    old_names, new_names = _definitions(old), _definitions(new)

    def is_same(i: int, j: int) -> bool:
        followed = [(pairs.get(line, -1), place) for line, place in old_names[i]]
        return old[i].text == new[j].text or (was[i] == now[j] and followed == new_names[j])

    return [Match(i, j, is_same(i, j)) for i, j in sorted(pairs.items())]


def _same_texts(
    was: list[str], now: list[str], old: range, new: range
) -> Iterator[tuple[int, int]]:
    while old and new:
        a, b = old[:_WINDOW], new[:_WINDOW]
        texts = was[a.start : a.stop], now[b.start : b.stop]
        if texts[0] == texts[1]:
            found = list(zip(a, b, strict=True))
        else:
            blocks = SequenceMatcher(None, *texts).get_matching_blocks()
            found = [(a[i + k], b[j + k]) for i, j, size in blocks for k in range(size)]
        yield from found
        # The next windows start where these last agreed, unless that is no real step forward.
        i, j = found[-1] if found and found[-1][0] - a.start > _WINDOW // 2 else (a[-1], b[-1])
        old, new = range(i + 1, old.stop), range(j + 1, new.stop)


def _unnamed(line: Line) -> str:
    return _NAME.sub("%", line.text)


def _same_operations(old: Sequence[Line], new: Sequence[Line]) -> list[tuple[int, int]]:
    """The operations that keep their order: a longest increasing subsequence."""
    was, now = ([_identity(line) for line in each] for each in (old, new))
    places = {each: j for j, each in enumerate(now) if each}
    piles: list[tuple[int, int]] = []
    beneath: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in [(i, places[each]) for i, each in enumerate(was) if each in places]:
        pile = bisect_left(piles, pair[1], key=lambda top: top[1])
        beneath[pair] = piles[pile - 1] if pile else None
        piles[pile : pile + 1] = [pair]
    chain, link = [], piles[-1] if piles else None
    while link:
        chain.append(link)
        link = beneath[link]
    return chain[::-1]


def _identity(line: Line) -> object:
    """A conversion replaces a function by another of the same name, but for a prefix."""
    return line.starts.replace(f"@{abi.PREFIX}", "@") or line.op


def _definitions(lines: Sequence[Line]) -> list[list[tuple[int, int]]]:
    """For each name on each line, the line and place at which its function first mentions it."""
    first: dict[str, tuple[int, int]] = {}
    found = []
    for number, line in enumerate(lines):
        if line.starts:
            first = {}
        names = enumerate(_NAME.findall(line.text))
        found.append([first.setdefault(name.lstrip("%"), (number, place)) for place, name in names])
    return found


def changes(old: Sequence[Line], new: Sequence[Line], matched: Sequence[Match]) -> Iterator[Change]:
    kept = [(i, j) for i, j, is_same in matched if is_same]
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
