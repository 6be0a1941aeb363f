"""Text to tokens, with PLY's lexer."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any

from ply import lex

from toyc.ir import literals
from toyc.ir.attributes import Dense
from toyc.ir.types import F64, TensorType
from toyc.support.diagnostics import MAX_NESTING, Location, Source, ToyError

MAX_TOKENS = 2_000_000

_WORDS = (
    "def", "var", "return", "struct", "for", "while", "if", "else", "and", "or", "not", "break",
    "continue",
)  # fmt: skip
KEYWORDS = {word: word.upper() for word in _WORDS}
OPERATORS = "<>=+-*/@%&|~"
SEPARATORS = "()[]{},;:."
PUNCTUATION = OPERATORS + SEPARATORS
COMPARISONS = {"<=": "LE", ">=": "GE", "==": "EQ", "!=": "NE"}
AUGMENTED = {"+=": "ADD_TO", "-=": "SUBTRACT_FROM", "*=": "MULTIPLY_BY", "/=": "DIVIDE_BY"}
DIGRAPHS = COMPARISONS | AUGMENTED | {"**": "POWER", "//": "FLOOR_DIVIDE"}
"""The operators of two characters."""
TERMINALS = ("NAME", "NUMBER", "STRING", "TENSOR", "ENTRY", *KEYWORDS.values(), *DIGRAPHS.values())

COMMENT = r"\#.*"
NAME = r"(?:[A-Za-z_]|[^\x00-\x7f\s])(?:[A-Za-z0-9_]|[^\x00-\x7f\s])*"
STRING = r'"[^"\n]*"?'
NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
# Never finds more tokens than the lexer, and counts them far sooner.
_ROUGH_TOKEN = (
    r"(?:\s|#.*)*+"
    r"(?:\[(?:[][,\s0-9.eE+-]++|#.*)*+|(?:[eE][-+]|[^][(){}<>,;=+*/\s#\"-])++"
    r'|"[^"\n]*+"?|[-+*/<>=]=|\*\*|//|.|\Z)'
)
_ENDS_VALUE = ("NAME", "NUMBER", "STRING", "TENSOR", ")", "]", "}")
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Token:
    """A token of type `BAD` is a fault. Its value is the message, which the parser reports."""

    __slots__ = ("end", "lexer", "start", "type", "value")  # PLY sets `lexer` on an error.

    def __init__(self, type: str, value: Any, start: int, end: int) -> None:
        self.type = type
        self.value = value
        self.start = start
        self.end = end


_pattern: Callable[[str], Callable[[Any], Any]] = lex.TOKEN


class _Rules:
    """PLY tries these in order. Patterns are not docstrings, which `python -OO` would strip."""

    tokens = (*TERMINALS, "BAD")
    literals = PUNCTUATION
    t_ignore = " \t\n"
    t_ignore_comment = COMMENT
    t_ignore_space = r"\s+"

    @_pattern(NAME + "+")  # Possessive, so that a long name leaves nothing to backtrack to.
    def t_NAME(self, token: Any) -> Any:
        name = token.value
        if not name.isidentifier():
            bad = next(i for i, c in enumerate(name) if not (("_" if i else "") + c).isidentifier())
            token.lexpos += bad
            return _bad(token, _unexpected(name[bad]))
        token.type = KEYWORDS.get(name, "NAME")
        return token

    # Take whatever clings to the number too, so that `3.1.4` and `2x` are each one fault.
    @_pattern(r"\.?[0-9](?:[eE][-+]|[\w.])*+")
    def t_NUMBER(self, token: Any) -> Any:
        if not NUMBER.fullmatch(token.value):
            return _bad(token, f"'{token.value}' is not a number")
        token.value = float(token.value)
        return token

    @_pattern("|".join(map(re.escape, DIGRAPHS)))
    def t_digraph(self, token: Any) -> Any:
        token.type = DIGRAPHS[token.value]
        return token

    @_pattern(STRING)
    def t_STRING(self, token: Any) -> Any:
        if "\ufffd" in token.value or "\0" in token.value:
            return _bad(token, _NOT_UTF_8)
        if not token.value[1:].endswith('"'):
            return _bad(token, "this string is not closed on its line")
        token.value = token.value[1:-1]
        return token

    @_pattern(r"\[")
    def t_TENSOR(self, token: Any) -> Any:
        """A whole literal is one token. Anything irregular is left to the parser to explain."""
        text, is_subscript = token.lexer.lexdata, token.lexer.previous in _ENDS_VALUE
        nested = None if is_subscript else literals.scan(text, token.lexpos, r"-+.0-9eE", "#")
        value = nested and _elements(nested)
        if nested and value:
            token.value, token.lexer.lexpos = value, nested.end
        else:
            token.type = "["
        return token

    @_pattern(rf"[^\s\#{re.escape(PUNCTUATION)}]")
    def t_BAD(self, token: Any) -> Any:
        return _bad(token, _unexpected(token.value))


def _elements(nested: literals.NestedList) -> Dense | None:
    if "+" in nested.text and re.search(r"(?<![eE])\+", nested.text):
        return None
    numbers = array("d")
    try:
        for chunk in nested.chunks():
            numbers.extend(map(float, chunk))
    except ValueError:
        return None
    return Dense(TensorType(nested.shape, F64), numbers.tobytes())


def _bad(token: Any, message: str) -> Any:
    token.type, token.value = "BAD", message
    return token


_NOT_UTF_8 = "this file is not UTF-8 text; save it as UTF-8"


def _unexpected(character: str) -> str:
    if character in "\ufffd\0":
        return _NOT_UTF_8
    shown = f"'{character}'" if character.isprintable() else ""
    code = "" if character.isascii() and shown else f"(U+{ord(character):04X})"
    return " ".join(filter(None, ["unexpected character", shown, code]))


@cache
def _prototype() -> Any:
    return lex.lex(module=_Rules(), optimize=True, lextab="", errorlog=lex.NullLogger())


def _too_many() -> str:
    return f"this file has more than the limit of {MAX_TOKENS:,} tokens"


def refuse_if_too_many_tokens(source: Source) -> None:
    """Count tokens roughly, and stop at the limit, however much text follows."""
    if len(source.text) > MAX_TOKENS:
        # The end of the text can match twice.
        for excess in islice(re.finditer(_ROUGH_TOKEN, source.text), MAX_TOKENS + 2, None):
            raise ToyError(_too_many(), Location(source, excess.start()))


def tokenize(source: Source) -> list[Token]:
    """All the tokens, so that a limit is met before any time is spent on parsing."""
    refuse_if_too_many_tokens(source)
    lexer = _prototype().clone()  # A lexer holds state, so threads cannot share one.
    lexer.input(source.text)
    lexer.previous = None
    tokens: list[Token] = []
    depth = 0
    for found in iter(lexer.token, None):
        tokens.append(Token(found.type, found.value, found.lexpos, lexer.lexpos))
        lexer.previous = found.type
        depth = max(0, depth + _DEPTH.get(found.type, 0))
        if found.value is _NOT_UTF_8:
            message = _NOT_UTF_8
        elif depth > MAX_NESTING:
            message = f"brackets and blocks are nested deeper than the limit of {MAX_NESTING}"
        elif len(tokens) > MAX_TOKENS:
            message = _too_many()
        else:
            continue
        raise ToyError(message, Location(source, found.lexpos))
    return tokens
