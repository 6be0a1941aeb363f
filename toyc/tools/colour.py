"""Colours MLIR, LLVM IR, assembly and the syntax tree, all by one set of rules."""

from __future__ import annotations

import re

_RULES = {
    "90": r"//.*|^\s*;.*",  # Comments.
    "32": r'"(?:[^"\\\n]|\\.)*+"',  # Strings.
    "36": r"[%^][\w$.#-]++",  # Values and blocks.
    "33": r"@[\w$.]++",  # Symbols.
    "35": r"\b(?:tensor|memref|vector)<[^<>\n]*+>|![\w.]++|\b(?:[if]\d++|index|double|ptr)\b",
    "1;34": r"\b[a-z]++\.[a-z_.]++|^ ++[A-Za-z]\w*+(?!\.)",  # Operations.
}
_TOKEN = re.compile("|".join(f"({pattern})" for pattern in _RULES.values()), re.MULTILINE)
_CODES = list(_RULES)


def coloured(text: str) -> str:
    return _TOKEN.sub(lambda m: f"\x1b[{_CODES[(m.lastindex or 1) - 1]}m{m[0]}\x1b[0m", text)
