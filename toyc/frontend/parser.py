"""Tokens to a syntax tree, with PLY's LALR parser. Reports every syntax error that it can."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain
from types import SimpleNamespace
from typing import Any, NoReturn

from ply import yacc

from toyc.frontend import ast, grammar, parser_tables
from toyc.frontend.lexer import COMPARISONS, DIGRAPHS, KEYWORDS, Token, tokenize
from toyc.support.diagnostics import (
    MAX_ERRORS,
    MAX_OPERATIONS,
    Location,
    Source,
    ToyError,
    suggestion,
)

_END = "$end"
_WORDS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "a string",
    "TENSOR": "'['",
    _END: "the end of the input",
    **{terminal: f"'{word}'" for word, terminal in (KEYWORDS | DIGRAPHS).items()},
}
_STARTS_EXPRESSION = {"NAME", "NUMBER", "STRING", "TENSOR", "(", "[", "{", "-", "~", "NOT"}
_CONTINUES_EXPRESSION = {*"+-*/@%&|<>.([=", *DIGRAPHS.values(), "NAME", "AND", "OR"}
_STARTS_STATEMENT = ("VAR", "FOR", "WHILE", "IF", "RETURN", "BREAK", "CONTINUE", "NAME")
_STARTS_DEFINITION = ("DEF", "STRUCT")


class Unfinished(ToyError):
    """The entry is right so far, and stops too soon."""


def parse(source: Source, entry: str = "") -> list[ast.Definition]:
    """A whole file. `entry` is the function that will run, if that is known."""
    tokens, actions = tokenize(source), grammar.Grammar(source)
    if len(tokens) > MAX_OPERATIONS // 2:
        from toyc.frontend.estimate import refuse_if_too_large

        refuse_if_too_large(tokens, source, entry)
    opening = ""
    start = 0
    definitions = []
    while len(actions.errors) <= MAX_ERRORS:
        try:
            definitions = _run(actions, tokenize(Source("", opening)), tokens, start)
            break
        except _Stuck as stuck:
            actions.errors.append(stuck.explain(source, tokens))
            if stuck.position == len(tokens):
                break
            opening, start = stuck.resume(source, tokens, start)
    if actions.errors:
        raise ToyError.combining(actions.errors)
    return definitions


def parse_entry(source: Source) -> list[ast.Definition | ast.Statement]:
    """What is typed at the REPL: definitions and statements, with the last `;` optional."""
    tokens, actions = tokenize(source), grammar.Grammar(source)
    end = tokens[-1].end if tokens else 0
    try:
        items = _run(actions, [Token("ENTRY", "", 0, 0)], [*tokens, Token(";", ";", end, end)], 0)
    except _Stuck as stuck:
        if stuck.position >= len(tokens):
            raise Unfinished("the input ends inside this entry", Location(source, end)) from None
        actions.errors.append(stuck.explain(source, tokens))
    if actions.errors:
        raise ToyError.combining(actions.errors)
    return items


@cache
def tables() -> Any:
    """What PLY's parser needs. Working the LALR tables out would take longer than a short run."""
    if grammar.spelled_rules() != parser_tables.RULES:
        raise ToyError(
            "the parser's tables are older than the rules in grammar.py; "
            "renew them with 'python -m toyc.frontend.make_tables'"
        )
    productions = [SimpleNamespace()]  # The first is PLY's own, and is never reduced.
    for name, symbols, action in grammar.productions():
        is_alias = len(symbols) == 1 and symbols[0].islower() and action is grammar.Grammar.last
        reduce = _pass_on if is_alias else partial(_reduce, action)
        productions.append(SimpleNamespace(name=name, len=len(symbols), callable=reduce))
    actions, gotos = (
        {
            state: dict(zip(each.split(), numbers, strict=True))
            for state, (each, numbers) in enumerate(rows)
        }
        for rows in (parser_tables.ACTIONS, parser_tables.GOTOS)
    )
    return SimpleNamespace(lr_productions=productions, lr_action=actions, lr_goto=gotos)


def _pass_on(production: Any) -> None:
    """Half of all reductions only rename a symbol, which is worth a shortcut."""
    production.slice[0].value = production.slice[1].value


def _reduce(action: Callable[..., Any], production: Any) -> None:
    symbols = [s if isinstance(s, Token) else s.value for s in production.slice[1:]]
    production.slice[0].value = action(production.lexer.actions, *symbols)


def _run(
    actions: grammar.Grammar, opening: Sequence[Token], tokens: list[Token], start: int
) -> list[Any]:
    """Parse from `start`, as if `opening` came first."""
    positions = iter(range(start, len(tokens)))
    stream = chain(opening, map(tokens.__getitem__, positions))

    def stop(token: Token | None) -> NoReturn:
        position = next(positions, len(tokens)) - 1 if token else len(tokens)
        raise _Stuck(position, parser.statestack, [symbol.type for symbol in parser.symstack[1:]])

    parser = yacc.LRParser(tables(), stop)  # A parser holds state, so threads cannot share one.
    lexer = SimpleNamespace(token=partial(next, stream, None), actions=actions)
    return list(parser.parse(lexer=lexer))


class _Stuck(Exception):
    """The parser cannot take the token at `position`. Its stacks say what it was reading."""

    def __init__(self, position: int, states: list[int], symbols: list[str]) -> None:
        self.position = position
        self.states = states
        self.symbols = symbols

    def explain(self, source: Source, tokens: list[Token]) -> ToyError:
        after_previous = tokens[self.position - 1].end if self.position else 0
        at_end = Token(_END, "", after_previous, after_previous)
        token = tokens[self.position] if self.position < len(tokens) else at_end
        line_start, first = source.text.rfind("\n", 0, token.start), self.position
        while first and tokens[first - 1].start > line_start:
            first -= 1
        is_outside = self._takes("DEF") and token.type in _STARTS_STATEMENT
        from toyc.frontend import hints

        hint = hints.for_syntax(tokens[first : self.position], token, is_outside)
        if token.type == "BAD":
            return ToyError(token.value + hint, Location(source, token.start))

        expected = {each for each in tables().lr_action[self.states[-1]] if self._takes(each)}
        if "VAR" in expected and "NUMBER" in expected:
            words = ["a statement", *({"'}'"} if "}" in expected else ())]
        elif "NUMBER" in expected and "NAME" in expected:
            words = ["an expression", *_spell(expected - _STARTS_EXPRESSION)]
        else:
            clutter = _CONTINUES_EXPRESSION if "AND" in expected else {_END, "ENTRY", "GE", "OR"}
            words = _spell(expected - clutter)
        if self._lacks_semicolon(source, tokens):
            return ToyError(
                "expected ';' at the end of this statement", Location(source, after_previous)
            )

        found = f"'{token.value}'" if token.type == "NAME" else _spell({token.type})[0]
        message = f"expected {' or '.join(words)}, but found {found}"
        is_misspelt = token.type == "NAME" and "DEF" in expected
        message += (is_misspelt and suggestion(token.value, ["def", "struct", "var"])) or hint
        if token.type in KEYWORDS.values() and expected <= {"NAME", ")"}:
            message += ", which is a reserved word"
        if token.type == "ELSE" and self.position == 0 and "ENTRY" in self.symbols:
            message += "; in the REPL it must share a line with the '}' before it"
        if token.type in ("<", ">", *COMPARISONS.values()) and "AND" in expected:
            message += "; comparisons do not chain"
        return ToyError(message, Location(source, token.start))

    def _takes(self, terminal: str) -> bool:
        """Whether `terminal` could come next. LALR tables allow reductions to a dead end."""
        table, states = tables(), list(self.states)
        while (action := table.lr_action[states[-1]].get(terminal)) is not None and action < 0:
            production = table.lr_productions[-action]
            del states[len(states) - production.len :]
            states.append(table.lr_goto[states[-1]][production.name])
        return action is not None

    def _lacks_semicolon(self, source: Source, tokens: list[Token]) -> bool:
        """Whether a statement could have ended on the line before."""
        if not 0 < self.position < len(tokens) or not self._takes(";") or self._takes("VAR"):
            return False
        return "\n" in source.text[tokens[self.position - 1].end : tokens[self.position].start]

    def resume(self, source: Source, tokens: list[Token], start: int) -> tuple[str, int]:
        """Where to go on, and text that puts a fresh parser inside the same blocks."""
        following = zip(self.symbols, [*self.symbols[1:], ""], strict=False)
        # For each open brace, whether it starts a body and not a record.
        braces = [after in ("statements", "fields") for each, after in following if each == "{"]
        in_header = not braces and bool({*_STARTS_DEFINITION} & {*self.symbols})

        def opening() -> str:
            outermost = "struct s {" if "STRUCT" in self.symbols else "def f() {"
            return outermost + "if 0 {" * (sum(braces) - 1)

        if self.position > start and self._lacks_semicolon(source, tokens):
            return opening() if braces else "", self.position
        skipped_blocks = 0
        for position in range(self.position, len(tokens)):
            type = tokens[position].type
            if type in _STARTS_DEFINITION and (braces or position > self.position):
                return "", position
            if (type == "{" and in_header) or (type == ";" and braces and not skipped_blocks):
                return opening(), position + 1
            after_block = position > self.position and tokens[position - 1].type == "}"
            if after_block and braces and not skipped_blocks and type in _STARTS_STATEMENT:
                return opening(), position
            if type == "{":
                skipped_blocks += 1
            elif type == "}" and skipped_blocks:
                skipped_blocks -= 1
            elif type == "}" and braces:
                braces.pop()
        return "", len(tokens)


def _spell(terminals: set[str]) -> list[str]:
    return sorted({_WORDS.get(terminal, f"'{terminal}'") for terminal in terminals})
