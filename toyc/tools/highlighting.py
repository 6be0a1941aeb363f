"""A Pygments lexer for Toy. It is registered by entry point, so Pygments knows the name `toy`."""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from pygments import token
from pygments.lexer import RegexLexer, bygroups, words

from toyc.dialects import toy
from toyc.frontend import lexer
from toyc.frontend.builtins import builtins_of
from toyc.frontend.lexer import NAME
from toyc.ir.registry import Registry

KEYWORDS = tuple(lexer.KEYWORDS)
BUILTINS = tuple(sorted(builtins_of(Registry(*toy.MODULES))))
OPERATOR = "|".join([*map(re.escape, lexer.DIGRAPHS), f"[{re.escape(lexer.OPERATORS)}]"])

_SPACE = token.Whitespace
_groups: Callable[..., Any] = bygroups


class ToyLexer(RegexLexer):
    name = "Toy"
    aliases = ("toy",)
    filenames = ("*.toy",)

    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [
            (r"\s+", _SPACE),
            (lexer.COMMENT, token.Comment.Single),
            (lexer.STRING, token.String),
            (rf"(def)(\s+)({NAME})", _groups(token.Keyword, _SPACE, token.Name.Function)),
            (rf"(struct)(\s+)({NAME})", _groups(token.Keyword, _SPACE, token.Name.Class)),
            (r"(in)(\s+)(range)\b", _groups(token.Keyword, _SPACE, token.Name.Builtin)),
            (words(KEYWORDS, suffix=r"\b"), token.Keyword),
            (words(BUILTINS, suffix=r"(?=\s*\()"), token.Name.Builtin),
            (lexer.NUMBER.pattern, token.Number),
            (NAME, token.Name),
            (OPERATOR, token.Operator),
            (f"[{re.escape(lexer.SEPARATORS)}]", token.Punctuation),
        ]
    }
