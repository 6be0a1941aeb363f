"""A Pygments lexer for Toy. It is registered by entry point, so Pygments knows the name `toy`."""

from collections.abc import Callable
from typing import Any, ClassVar

from pygments import token
from pygments.lexer import RegexLexer, bygroups, words

from toyc.frontend import lexer

KEYWORDS = (*lexer.KEYWORDS, *lexer.RESERVED)
BUILTINS = (
    "abs", "arange", "argmax", "argmin", "cos", "dim", "exp", "floor", "load", "log", "matmul",
    "max", "maximum", "mean", "min", "minimum", "pow", "print", "random", "reshape", "save", "sin",
    "sqrt", "sum", "tanh", "transpose", "where", "zeros",
)  # fmt: skip
NAME = r"(?:[^\W\d]|[^\x00-\x7f\s])(?:\w|[^\x00-\x7f\s])*"
NUMBER = lexer.NUMBER.pattern
OPERATOR = r"[<>=!]=|[-+*/@%<>=]"

_SPACE = token.Whitespace
_groups: Callable[..., Any] = bygroups


class ToyLexer(RegexLexer):
    name = "Toy"
    aliases = ("toy",)
    filenames = ("*.toy",)

    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [
            (r"\s+", _SPACE),
            (r"#.*", token.Comment.Single),
            (r'"[^"\n]*"?', token.String),
            (rf"(def)(\s+)({NAME})", _groups(token.Keyword, _SPACE, token.Name.Function)),
            (rf"(struct)(\s+)({NAME})", _groups(token.Keyword, _SPACE, token.Name.Class)),
            (r"(in)(\s+)(range)\b", _groups(token.Keyword, _SPACE, token.Name.Builtin)),
            (words(KEYWORDS, suffix=r"\b"), token.Keyword),
            (words(BUILTINS, suffix=r"(?=\s*\()"), token.Name.Builtin),
            (NUMBER, token.Number),
            (NAME, token.Name),
            (OPERATOR, token.Operator),
            (r"[][(){},;.:]", token.Punctuation),
        ]
    }
