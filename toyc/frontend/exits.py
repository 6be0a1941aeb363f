"""Turns `break`, `continue` and an early `return` into structured control flow.

    for i in range(n) {                 var stopped = 0;
      if a[i] < 0 { break; }            for i in range(n), until stopped {
      total += a[i];                      if a[i] < 0 { stopped = 1; } else { total += a[i]; }
    }                                   }

A loop or a branch of `scf` is left only at its end. So an exit sets some *flags* instead of
jumping, and whatever it would have skipped runs only while those are not set. A `return` also puts
its value in a variable, which the function returns at its end.

This pass works on the syntax tree, where variables still have names: one that is skipped simply
keeps its value. Code without exits is left as it is.
"""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence

from toyc.frontend import ast
from toyc.support.diagnostics import MAX_NESTING, ToyError

RESULT = "the result"
"""The variable that holds what will be returned. No name in a program has a space."""

_Flags = Mapping[type[ast.Exit], Sequence[str]]
"""For each kind of exit, the flags that it has to set."""

_KINDS = (ast.Break, ast.Continue, ast.Return)


def without_exits(body: Sequence[ast.Statement]) -> Sequence[ast.Statement]:
    """A body that does the same, with no exit other than a `return` at its very end."""
    early = [each for statement in body if statement.blocks for each in _exits_from(statement)]
    new = _Structuring(keeps_returns=not early).block(body, dict.fromkeys(_KINDS, ()), depth=0)
    if not (early and early[0].value):
        return new
    at = body[-1].location
    return [_declaration(RESULT, ast.Unset(at)), *new, ast.Return(at, ast.Variable(at, RESULT))]


def can_reach_end(statements: Sequence[ast.Statement]) -> bool:
    return all(map(_can_finish, statements))


def _can_finish(statement: ast.Statement) -> bool:
    if isinstance(statement, ast.If):
        return any(map(can_reach_end, statement.blocks))
    if isinstance(statement, ast.While) and ast.signed_number(*statement.expressions):
        inner = (each for inside in statement.body for each in _exits_from(inside))
        return any(isinstance(each, ast.Break) for each in inner)
    return not isinstance(statement, ast.Exit)


def _exits_from(statement: ast.Statement) -> list[ast.Exit]:
    """The exits that can skip what follows a statement. A loop's own `break` cannot."""
    if isinstance(statement, ast.Exit):
        return [statement]
    found = [e for block in statement.blocks for inner in block for e in _exits_from(inner)]
    is_loop = isinstance(statement, (ast.For, ast.While))
    return [each for each in found if isinstance(each, ast.Return) or not is_loop]


class _Structuring:
    def __init__(self, keeps_returns: bool) -> None:
        self.keeps_returns = keeps_returns
        self.numbers = itertools.count()

    def block(
        self, statements: Sequence[ast.Statement], flags: _Flags, depth: int
    ) -> list[ast.Statement]:
        if statements and depth > MAX_NESTING:
            message = f"blocks are nested deeper than the limit of {MAX_NESTING}"
            counted = "counting as a block all that follows a statement which may leave early"
            raise ToyError(f"{message}, {counted}", statements[0].location)
        new: list[ast.Statement] = []
        for place, statement in enumerate(statements):
            if isinstance(statement, ast.Exit):
                return new + self._exit(statement, flags)
            if _exits_from(statement) and (rest := statements[place + 1 :]):
                return new + self._guarding(statement, rest, flags, depth)
            new += self._statement(statement, flags, depth)
        return new

    def _exit(self, exit: ast.Exit, flags: _Flags) -> list[ast.Statement]:
        if isinstance(exit, ast.Return) and self.keeps_returns:
            return [exit]
        at = exit.location
        values = {RESULT: exit.value} if exit.value else {}
        values |= dict.fromkeys(flags[type(exit)], ast.number(at, 1))
        return [ast.Assignment(ast.Name(at, name), value) for name, value in values.items()]

    def _guarding(
        self, first: ast.Statement, rest: Sequence[ast.Statement], flags: _Flags, depth: int
    ) -> list[ast.Statement]:
        """`rest` must run only if `first` takes no exit."""
        at = first.location
        if isinstance(first, ast.If) and not (first.otherwise or can_reach_end(first.then)):
            leaving, staying = (self.block(each, flags, depth + 1) for each in (first.then, rest))
            return [ast.Guard(at, first.expressions[0], leaving, staying)]
        name = f"skipping {next(self.numbers)}"
        also_this = {kind: [*names, name] for kind, names in flags.items()}
        return [
            _declaration(name, ast.number(at, 0)),
            *self._statement(first, also_this, depth),
            ast.Guard(at, ast.Variable(at, name), [], self.block(rest, flags, depth + 1)),
        ]

    def _statement(self, old: ast.Statement, flags: _Flags, depth: int) -> list[ast.Statement]:
        if isinstance(old, ast.If):
            then, otherwise = (self.block(each, flags, depth + 1) for each in old.blocks)
            return [ast.If(old.location, old.expressions[0], then, otherwise)]
        return self._loop(old, flags, depth) if isinstance(old, (ast.For, ast.While)) else [old]

    def _loop(self, old: ast.For | ast.While, flags: _Flags, depth: int) -> list[ast.Statement]:
        at, name = old.location, f"stopped {next(self.numbers)}"
        exits = (each for statement in old.body for each in _exits_from(statement))
        can_stop = any(not isinstance(each, ast.Continue) for each in exits)
        inner = {ast.Break: [name], ast.Continue: [], ast.Return: [*flags[ast.Return], name]}
        body, stopped = self.block(old.body, inner, depth + 1), ast.Variable(at, name)
        new: ast.Statement
        if isinstance(old, ast.For):
            until = stopped if can_stop else None
            new = ast.For(at, old.loop_variable, old.bounds, old.step, body, until)
        else:
            (test,) = old.expressions
            new = ast.While(
                at, ast.Logical(at, "and", ast.Not(at, stopped), test) if can_stop else test, body
            )
        return [_declaration(name, ast.number(at, 0)), new] if can_stop else [new]


def _declaration(name: str, value: ast.Expression) -> ast.Declaration:
    return ast.Declaration(ast.Binding(value.location, ast.Name(value.location, name)), (), value)
