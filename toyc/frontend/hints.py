"""What to say to someone who writes Python, NumPy or C. Each hint is the end of a message."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toyc.frontend.lexer import COMPARISONS, Token
from toyc.support.diagnostics import suggestion

_SIZES = "the size of an axis is 'dim(a, 0)'"
_NO_MODULES = "Toy has no modules or methods, so write 'sum(a)' for 'np.sum(a)' or 'a.sum()'"
_COMMENTS = "a comment starts with '#'"
_TRUTH = "true and false are 1 and 0"
_OUTSIDE = "a statement must be inside a function, such as 'def main() { ... }'"

_FIELDS = {"shape": _SIZES, "size": _SIZES, "ndim": _SIZES, "T": "write 'transpose(a)'"}

_VARIABLES = {
    **dict.fromkeys(("np", "numpy", "jnp", "math"), _NO_MODULES),
    **dict.fromkeys(("True", "False", "true", "false"), _TRUTH),
    "None": "it stands alone as a subscript for a new axis, as in 'a[:, None]'",
    "pi": "write 'arccos(-1)'",
    "inf": "write '1 / 0'",
    "nan": "write '0 / 0'",
}

_FUNCTIONS = {
    **dict.fromkeys(("len", "shape", "size"), _SIZES),
    **dict.fromkeys(("array", "asarray"), "a tensor is written '[1, 2]', with nothing around it"),
    **dict.fromkeys(("hstack", "vstack", "append"), "use 'concatenate'"),
    **dict.fromkeys(("ravel", "flatten"), "write 'reshape(a, -1)'"),
    **dict.fromkeys(("printf", "println"), "write 'print(\"text\", a)'"),
    **dict.fromkeys(("loadtxt", "genfromtxt"), "save the array with numpy.save, and use 'load'"),
    **{name: f"write 'arc{name[1:]}'" for name in ("asin", "acos", "atan", "atan2")},
    "range": "outside the head of a 'for', write 'arange(n)'",
    "dot": "write 'a @ b'",
    "outer": "write 'a[:, None] * b'",
    "stack": "write '[a, b]'",
    "square": "write 'a ** 2'",
    "power": "write 'a ** b'",
    "fabs": "write 'abs'",
    "int": "use 'floor'",
}

_OTHER_FUNCTIONS = {
    "sinh", "cosh", "arcsinh", "arccosh", "arctanh", "log2", "log10", "exp2", "cbrt",
    "sinc", "fmax", "fmin", "around",
}  # fmt: skip
"""NumPy's, and no misspellings of the built-ins that they look like."""


def for_field(name: str) -> str:
    return f"; {_FIELDS[name]}" if name in _FIELDS else ""


def for_variable(name: str) -> str:
    return f"; {_VARIABLES[name]}" if name in _VARIABLES else ""


def for_function(name: str, builtins: Iterable[str], own: Iterable[str]) -> str:
    if name in _FUNCTIONS:
        return f"; {_FUNCTIONS[name]}"
    return suggestion(name, own if name in _OTHER_FUNCTIONS else [*builtins, *own])


def for_syntax(before: Sequence[Token], token: Token, is_outside: bool) -> str:
    """`before` are the tokens of the line up to the one that does not fit."""
    types, words = [each.type for each in (*before, token)], [each.value for each in before]
    if "FLOOR_DIVIDE" in types or types[-2:] == ["/", "*"] or types == ["/"]:
        return f"; {_COMMENTS}, and '//' divides"
    if "elif" in words or token.value == "elif":
        return "; write 'else if'"
    if types[-3:] == [".", "NAME", "("]:
        return f"; {_NO_MODULES}"
    if types[0] == "NAME" and [*words, token.value][0] in ("import", "from"):
        return "; Toy has no modules, and its built-ins need no import"
    if "FOR" in types[:-1] and "{" not in types[types.index("FOR") : -1] and "range" not in words:
        return "; a loop counts, as in 'for i in range(dim(a, 0)) { ... a[i] ... }'"
    if token.type == ":" and types[0] in ("DEF", "FOR", "WHILE", "IF", "ELSE"):
        return "; a block is written in braces"
    if types[-2:] in (["&", "&"], ["|", "|"]):
        return "; write 'and' or 'or'"
    if token.type in ("<", ">", *COMPARISONS.values()) and {"&", "|"} & {*types}:
        return "; put each comparison in round brackets, as in '(a > 0) & (a < 9)'"
    if types[-2:] == ["+", "+"] or types[-3:] == ["-", "-", ";"]:
        return "; write 'i += 1' or 'i -= 1'"
    if types[-1] == "BAD" and token.value.endswith(("'!'", "'^'", "'''")):
        hints = {"!": "write 'not'", "^": "a power is 'a ** b'", "'": 'a string is "text"'}
        return f"; {hints[token.value[-2]]}"
    return f"; {_OUTSIDE}" if is_outside else ""
