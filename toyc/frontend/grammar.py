"""Toy's grammar. Each rule stands above the code that builds its part of the tree."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from toyc.dialects.toy import spell_shape, tensor
from toyc.dialects.toy.size_values import MAX_WHOLE
from toyc.frontend import ast
from toyc.frontend.lexer import AUGMENTED, Token
from toyc.ir.attributes import Dense
from toyc.ir.types import MAX_RANK
from toyc.support.diagnostics import Location, Source, ToyError

Action = TypeVar("Action", bound=Callable[..., Any])

Subscripts = tuple[Location, list[Any]]
"""The place of a `[`, and after it expressions, and slices of them."""

START = "input"


def rule(name: str, *alternatives: str) -> Callable[[Action], Action]:
    """Declare the productions whose symbols a method receives: tokens, and other rules' values."""

    def declare(action: Action) -> Action:
        vars(action).setdefault("rules", [])[:0] = [(name, each.split()) for each in alternatives]
        return action

    return declare


class Grammar:
    """The actions for one source. Faults that do not stop parsing collect in `errors`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.errors: list[ToyError] = []
        self.in_parentheses: set[ast.Expression] = set()
        self.ragged: dict[ast.Expression, ToyError] = {}
        """The lists that are errors, unless they turn out to be given to `concatenate`."""

    def at(self, token: Token) -> Location:
        return Location(self.source, token.start)

    def name(self, token: Token) -> ast.Name:
        return ast.Name(self.at(token), token.value)

    def error(self, message: str, location: Location) -> None:
        self.errors.append(ToyError(message, location))

    # A file is a module. The REPL puts the token ENTRY first, and may then mix in statements.

    @rule("input", "module", "ENTRY entry")
    @rule("definition", "struct", "function")
    @rule("comparer", "'<'", "LE", "'>'", "GE", "EQ", "NE")
    @rule("adder", "'+'", "'-'")
    @rule("multiplier", "'*'", "'/'", "FLOOR_DIVIDE", "'@'", "'%'")
    @rule("assigner", "'='", *AUGMENTED.values())
    @rule("statement", "variable", "branch")
    @rule("expr", "both")
    @rule("both", "test")
    @rule("test", "union")
    @rule("union", "meet")
    @rule("meet", "sum")
    @rule("subscript", "expr")
    @rule("sum", "product")
    @rule("product", "unary")
    @rule("argument", "expr")
    @rule("unary", "postfix")
    def last(self, *symbols: Any) -> Any:
        return symbols[-1]

    # Lists.

    @rule("module", "")
    @rule("entry", "")
    @rule("fields", "")
    @rule("statements", "")
    @rule("sizes", "")
    def no_items(self) -> list[Any]:
        return []

    @rule("parameters", "parameter")
    @rule("exprs", "expr")
    @rule("arguments", "argument")
    @rule("subscripts", "subscript")
    def first_item(self, item: Any) -> list[Any]:
        return [item]

    @rule("module", "module definition", "module constant")
    @rule("entry", "entry definition", "entry statement")
    @rule("fields", "fields field")
    @rule("statements", "statements statement")
    @rule("sizes", "sizes size")
    @rule("parameters", "parameters ',' parameter")
    @rule("names", "names ',' NAME")
    @rule("exprs", "exprs ',' expr")
    @rule("arguments", "arguments ',' argument")
    @rule("subscripts", "subscripts ',' subscript")
    def next_item(self, items: list[Any], *rest: Any) -> list[Any]:
        if rest[-1] is not None:
            items.append(rest[-1])
        return items

    # Definitions.

    @rule("struct", "STRUCT NAME '{' fields '}'")
    def struct(self, keyword: Token, name: Token, *body: Any) -> ast.Struct:
        return ast.Struct(self.at(keyword), self.name(name), body[1])

    @rule("field", "VAR NAME ';'", "NAME NAME ';'")
    @rule("parameter", "NAME NAME")
    def binding(self, first: Token, name: Token, *_: Token) -> ast.Binding:
        struct = self.name(first) if first.type == "NAME" else None
        return ast.Binding(self.at(first), self.name(name), struct)

    @rule("parameter", "NAME")
    def untyped_parameter(self, name: Token) -> ast.Binding:
        return ast.Binding(self.at(name), self.name(name))

    @rule("function", "DEF NAME '(' ')' block", "DEF NAME '(' parameters ')' block")
    def function(self, keyword: Token, name: Token, _: Token, *rest: Any) -> ast.Function:
        parameters = rest[0] if len(rest) == 3 else []
        return ast.Function(self.at(keyword), self.name(name), parameters, *rest[-1])

    @rule("constant", "variable")
    def constant(self, declaration: ast.Declaration) -> ast.Constant:
        return ast.Constant(declaration)

    @rule("block", "'{' statements '}'")
    def block(self, _: Token, body: list[ast.Statement], end: Token) -> tuple[Any, Location]:
        return body, self.at(end)

    # Statements.

    @rule("variable", "VAR NAME '=' expr ';'")
    @rule("statement", "NAME NAME '=' expr ';'")
    def declaration(self, first: Token, name: Token, *rest: Any) -> ast.Declaration:
        return ast.Declaration(self.binding(first, name), (), rest[-2])

    # Without a space, the lexer reads the end of the shape and the "=" as one token.
    @rule("variable", "VAR NAME '<' sizes '>' '=' expr ';'", "VAR NAME '<' sizes GE expr ';'")
    def shaped_declaration(
        self, var: Token, name: Token, opening: Token, sizes: list[int], *rest: Any
    ) -> ast.Declaration:
        self._check_rank(len(sizes), self.at(opening))
        return ast.Declaration(self.binding(var, name), tuple(sizes), rest[-2])

    @rule("size", "NUMBER", "NUMBER ','")
    def size(self, number: Token, *_: Token) -> int:
        if number.value.is_integer():
            return int(number.value)
        self.error(f"a size must be a whole number, not {number.value}", self.at(number))
        return 1

    @rule("statement", "VAR names '=' expr ';'", "names '=' expr ';'")
    def unpacking(self, *symbols: Any) -> ast.Unpacking:
        *var, names, _, value, _ = symbols
        bindings = list(map(self.untyped_parameter, names))
        return ast.Unpacking(self.at([*var, *names][0]), bindings, value, declares=bool(var))

    @rule("names", "NAME ',' NAME")
    def two_names(self, first: Token, _: Token, second: Token) -> list[Token]:
        return [first, second]

    # Not every postfix expression can be assigned, but one token of lookahead cannot tell.
    @rule("statement", "postfix assigner expr ';'")
    def assignment(
        self, target: ast.Expression, sign: Token, value: ast.Expression, _: Token
    ) -> ast.Assignment | None:
        index = target if isinstance(target, ast.Index) else None
        path = [index.operands[0] if index else target]
        while isinstance(path[-1], ast.Member):
            path += path[-1].operands
        *members, whole = path
        if isinstance(whole, ast.Variable) and self.in_parentheses.isdisjoint([target, *path]):
            fields = [each for each in reversed(members) if isinstance(each, ast.Member)]
            operator = None if sign.type == "=" else ast.Name(self.at(sign), sign.value[0])
            return ast.Assignment(
                ast.Name(whole.location, whole.name), value, fields, index, operator
            )
        self.error(
            "only a name or a field, with at most one list of subscripts, can be assigned, "
            "as in 'p.w[i, j] = ...'",
            whole.location,
        )
        return None

    @rule("statement", "WHILE expr block")
    def while_loop(self, keyword: Token, condition: ast.Expression, block: Any) -> ast.While:
        return ast.While(self.at(keyword), condition, block[0])

    @rule("branch", "IF expr block", "IF expr block ELSE block", "IF expr block ELSE branch")
    def branch(self, keyword: Token, condition: ast.Expression, block: Any, *rest: Any) -> ast.If:
        otherwise = [] if not rest else [rest[1]] if isinstance(rest[1], ast.If) else rest[1][0]
        return ast.If(self.at(keyword), condition, block[0], otherwise)

    # "in" and "range" are ordinary names everywhere else.
    @rule("statement", "FOR NAME NAME NAME '(' exprs ')' block")
    def loop(self, keyword: Token, loop_variable: Token, *rest: Any) -> ast.For:
        *words, opening, bounds, _, (body, _) = rest
        for word, wanted in zip(words, ("in", "range"), strict=True):
            if word.value != wanted:
                self.error(f"expected '{wanted}', but found '{word.value}'", self.at(word))
        if len(bounds) > 3:
            self.error("'range' takes at most a start, an end and a step", self.at(opening))
        step = self._step(bounds[2]) if len(bounds) == 3 else 1
        return ast.For(self.at(keyword), self.name(loop_variable), bounds[:2], step, body)

    def _step(self, written: ast.Expression) -> int:
        step = ast.whole_number(written)
        if not step:
            self.error("a step must be written as a whole number other than 0", written.location)
        elif abs(step) > MAX_WHOLE:
            self.error("a step must be within 2^53 of zero", written.location)
        return step or 1

    @rule("statement", "BREAK ';'", "CONTINUE ';'")
    def loop_exit(self, keyword: Token, _: Token) -> ast.Exit:
        return (ast.Break if keyword.type == "BREAK" else ast.Continue)(self.at(keyword), None)

    @rule("statement", "RETURN ';'", "RETURN expr ';'")
    def return_statement(self, keyword: Token, *rest: Any) -> ast.Return:
        return ast.Return(self.at(keyword), rest[0] if len(rest) == 2 else None)

    @rule("statement", "expr ';'")
    def evaluation(self, value: ast.Expression, _: Token) -> ast.Evaluation:
        return ast.Evaluation(value.location, value)

    @rule("statement", "';'")
    def empty_statement(self, _: Token) -> None:
        return None

    # Expressions.

    @rule("test", "union comparer union")
    @rule("union", "union '|' meet")
    @rule("meet", "meet '&' sum")
    @rule("unary", "postfix POWER unary")
    @rule("sum", "sum adder product")
    @rule("product", "product multiplier unary")
    def binary(self, lhs: ast.Expression, operator: Token, rhs: ast.Expression) -> ast.Binary:
        return ast.Binary(self.at(operator), operator.value, lhs, rhs)

    @rule("expr", "expr OR both")
    @rule("both", "both AND test")
    def logical(self, lhs: ast.Expression, operator: Token, rhs: ast.Expression) -> ast.Logical:
        return ast.Logical(self.at(operator), operator.value, lhs, rhs)

    @rule("test", "NOT test")
    def inversion(self, keyword: Token, operand: ast.Expression) -> ast.Not:
        return ast.Not(self.at(keyword), operand)

    @rule("unary", "'-' unary", "'~' unary")
    def prefixed(self, sign: Token, operand: ast.Expression) -> ast.Expression:
        """Of many minus signs in a row, pairs cancel. Two stay, so that `---2` is no literal."""
        if sign.type == "~":
            return ast.Inversion(self.at(sign), operand)
        inner = [operand]
        while len(inner) < 4 and isinstance(inner[-1], ast.Negation):
            inner += inner[-1].operands
        return inner[1] if len(inner) == 4 else ast.Negation(self.at(sign), operand)

    @rule("postfix", "postfix '.' NAME")
    def member(self, struct: ast.Expression, _: Token, name: Token) -> ast.Member:
        return ast.Member(self.at(name), name.value, struct)

    @rule("postfix", "NUMBER")
    def number(self, number: Token) -> ast.Literal:
        return ast.number(self.at(number), number.value)

    @rule("postfix", "NAME")
    def variable(self, name: Token) -> ast.Variable:
        return ast.Variable(self.at(name), name.value)

    @rule("postfix", "STRING")
    def string(self, string: Token) -> ast.String:
        return ast.String(self.at(string), string.value)

    @rule("postfix", "NAME '(' ')'", "NAME '(' arguments ')'")
    def call(self, name: Token, _: Token, *rest: Any) -> ast.Call:
        operands: list[ast.Expression] = []
        keywords: list[ast.Keyword] = []
        for argument in rest[0] if len(rest) == 2 else ():
            if isinstance(argument, ast.Keyword):
                keywords.append(argument)
            elif keywords:
                self.error("this argument must come before the keyword ones", argument.location)
            else:
                operands.append(argument)
        if name.value == "concatenate" and operands and operands[0] in self.ragged:
            self.errors.remove(self.ragged[operands[0]])
        return ast.Call(self.at(name), name.value, operands, keywords)

    @rule("postfix", "NAME '(' arguments ')' '(' arguments ')'")
    def gradient(self, word: Token, *rest: Any) -> ast.Gradient:
        (function, *others), call = rest[1], self.call(word, *rest[3:])
        if others or not isinstance(function, ast.Variable):
            message = f"in '{word.value}(f)(...)', 'f' must be the name of a function"
            self.error(message, (others or [function])[0].location)
        name = function.name if isinstance(function, ast.Variable) else ""
        found = ast.Gradient(call.location, name, call.operands, call.keywords)
        found.transform = word.value
        return found

    @rule("argument", "NAME '=' expr")
    def keyword(self, name: Token, _: Token, value: ast.Expression) -> ast.Keyword:
        return ast.Keyword(self.at(name), name.value, value)

    @rule("postfix", "'(' expr ')'")
    def parenthesised(self, _: Token, inner: ast.Expression, *__: Token) -> ast.Expression:
        self.in_parentheses.add(inner)
        return inner

    @rule("postfix", "'(' exprs ',' ')'", "'(' exprs ',' expr ')'")
    def several(self, opening: Token, items: list[ast.Expression], *rest: Any) -> ast.Tuple:
        return ast.Tuple(self.at(opening), *items, *rest[1:-1])

    # Subscripts.

    @rule("postfix", "postfix index")
    def indexed(self, whole: ast.Expression, index: Subscripts) -> ast.Index:
        location, subscripts = index
        parts, given = [], []
        for each in subscripts:
            ends = [each.start, each.stop] if isinstance(each, slice) else [each]
            step = f":{each.step}" if isinstance(each, slice) and each.step != 1 else ""
            parts.append(":".join("{}" if end else "" for end in ends) + step)
            given += [ast.folded(end) for end in ends if end]
        return ast.Index(location, ", ".join(parts), whole, *given)

    @rule("index", "'[' subscripts ']'")
    def index(self, opening: Token, subscripts: list[Any], _: Token) -> Subscripts:
        return self.at(opening), subscripts

    @rule("span", "':'", "expr ':'", "':' expr", "expr ':' expr")
    def span(self, *symbols: Any) -> list[ast.Expression | None]:
        return [None if isinstance(each, Token) else each for each in (symbols[0], symbols[-1])]

    @rule("subscript", "span", "span ':'", "span ':' expr")
    def stepped(self, ends: list[ast.Expression | None], *rest: Any) -> slice:
        return slice(ends[0], ends[1], self._step(rest[1]) if len(rest) == 2 else 1)

    # Literals.

    @rule("postfix", "TENSOR")
    def whole_tensor(self, token: Token) -> ast.Literal:
        return ast.Literal(self.at(token), token.value)

    @rule("postfix", "'[' ']'", "'[' exprs ']'", "'[' exprs ',' ']'")
    def stacked_tensor(self, opening: Token, *rest: Any) -> ast.Expression:
        items = list(map(ast.folded, rest[0] if len(rest) > 1 else ()))
        rows = [item for item in items if isinstance(item, ast.Literal)]
        if len(rows) < len(items):
            return ast.Stack(self.at(opening), *items)
        shape = rows[0].value.type.shape if rows else ()
        ragged = next((row for row in rows if row.value.type.shape != shape), None)
        if ragged:
            this, first = _describe(ragged.value.type.shape), _describe(shape)
            self.error(f"this literal is ragged: here is {this}, after {first}", ragged.location)
            self.ragged[stack := ast.Stack(self.at(opening), *items)] = self.errors[-1]
            return stack
        if not self._check_rank(len(shape) + 1, self.at(opening)):
            return ast.Literal(self.at(opening), Dense(tensor(0), b""))
        data = b"".join(row.value.data for row in rows)
        return ast.Literal(self.at(opening), Dense(tensor(len(rows), *shape), data))

    @rule("postfix", "'{' exprs '}'")
    def record(self, opening: Token, items: list[ast.Expression], _: Token) -> ast.Record:
        return ast.Record(self.at(opening), *map(ast.folded, items))

    def _check_rank(self, rank: int, location: Location) -> bool:
        if rank > MAX_RANK:
            self.error(f"the rank {rank} is above the limit of {MAX_RANK}", location)
        return rank <= MAX_RANK


def _describe(shape: Sequence[int | None]) -> str:
    return f"a row of shape {spell_shape(shape)}" if shape else "a number"


def productions() -> list[tuple[str, list[str], Callable[..., Any]]]:
    """Each production's name, symbols and action."""
    methods = vars(Grammar).values()
    return [(*each, method) for method in methods for each in getattr(method, "rules", ())]


def spelled_rules() -> tuple[str, ...]:
    """The productions as text, by which stale tables are noticed."""
    return tuple([" ".join([name, ":", *symbols]) for name, symbols, _ in productions()])
