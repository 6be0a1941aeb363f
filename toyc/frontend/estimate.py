"""Refuses a program that has too many operations, from its tokens alone.

Finding that out by parsing, generating and inlining would take half a minute. So this counts, in
each function, the tokens that must become operations, and adds up the counts along the calls. It
errs on the low side, and what it lets through is counted exactly later.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from toyc.frontend.lexer import AUGMENTED, COMPARISONS, Token
from toyc.support.diagnostics import MAX_OPERATIONS, Location, Source, too_many_operations

# Not `>`, which may close a declared shape whose `<` has been counted.
_ALWAYS_AN_OPERATION = {
    *"+*/@%&|~<.[", "POWER", "FLOOR_DIVIDE", *COMPARISONS.values(), *AUGMENTED.values(),
    "IF", "FOR", "WHILE", "AND", "OR", "NOT",
}  # fmt: skip
_CONSTANTS = ("NUMBER", "TENSOR")


class _Body:
    def __init__(self, start: int) -> None:
        self.start = start
        self.operations = 0
        self.calls: Counter[str] = Counter()


def refuse_if_too_large(tokens: Sequence[Token], source: Source, entry: str) -> None:
    """Any function may be too large by itself, and the `entry` also with all that it calls."""
    bodies = _bodies(tokens)
    for body in bodies.values():
        body.operations += sum(n for name, n in body.calls.items() if name not in bodies)
        if body.operations > MAX_OPERATIONS:
            raise too_many_operations(Location(source, body.start))
    callees_first = TopologicalSorter({name: body.calls for name, body in bodies.items()})
    with suppress(CycleError):  # The checker has a better error for that.
        for body in filter(None, map(bodies.get, callees_first.static_order())):
            inlined = (n * bodies[f].operations for f, n in body.calls.items() if f in bodies)
            body.operations = min(body.operations + sum(inlined), MAX_OPERATIONS + 1)
        if entry in bodies and bodies[entry].operations > MAX_OPERATIONS:
            raise too_many_operations(Location(source, bodies[entry].start))


def _bodies(tokens: Sequence[Token]) -> dict[str, _Body]:
    bodies: dict[str, _Body] = {}
    body, depth = _Body(0), 0  # What lies outside the functions counts towards none.
    for token, following in pairwise(tokens):
        depth += (token.type == "{") - (token.type == "}")
        if token.type == "DEF":
            body = bodies[str(following.value)] = _Body(token.start)
        elif token.type == "}" and not depth:
            body = _Body(0)
        elif depth and token.type == "NAME" and following.type == "(":
            body.calls[token.value] += 1
        elif depth:
            body.operations += _is_an_operation(token, following)
    return bodies


def _is_an_operation(token: Token, following: Token) -> bool:
    if token.type == "-":
        return following.type not in _CONSTANTS  # Otherwise it may be only a sign.
    if token.type in _CONSTANTS:
        return following.type == ";"  # Elsewhere it may be an axis, a size or a record's field.
    return token.type in _ALWAYS_AN_OPERATION
