"""The syntax tree. Trees can be very deep (`a + b + c + ...`), so nothing recurses over them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from toyc.ir.attributes import Dense, pack
from toyc.ir.types import F64, TensorType
from toyc.support.diagnostics import Location


class Node:
    __slots__ = ("location",)
    location: Location


class Expression(Node):
    __slots__ = ("operands",)

    def __init__(self, location: Location, *operands: Expression) -> None:
        self.location = location
        self.operands = operands

    def postorder(self) -> Iterator[Expression]:
        """This expression and all within it, in the order in which they are evaluated."""
        backwards, pending = [], [self]
        while pending:
            backwards.append(pending.pop())
            pending += backwards[-1].operands
        return reversed(backwards)


class Literal(Expression):
    """A number, or a whole tensor of numbers."""

    __slots__ = ("value",)

    def __init__(self, location: Location, value: Dense) -> None:
        super().__init__(location)
        self.value = value


class Record(Expression):
    """`{a, b}`"""

    __slots__ = ()


class Negation(Expression):
    __slots__ = ()


class Not(Expression):
    __slots__ = ()


class Inversion(Expression):
    """`~a`"""

    __slots__ = ()


class Tuple(Expression):
    """`(a, b)`, which only some built-ins take."""

    __slots__ = ()


class Unset(Expression):
    """Not in the source: what a function's result holds before any `return` has run."""

    __slots__ = ()


class Stack(Expression):
    """`[a, b]`, where not all are literals."""

    __slots__ = ()


class Index(Expression):
    """`a[i, lo::2]`. Its `form` is "{}, {}::2", and its operands are `a` and what fills that."""

    __slots__ = ("form",)

    def __init__(self, location: Location, form: str, *operands: Expression) -> None:
        super().__init__(location, *operands)
        self.form = form


def signed_number(node: Expression) -> float | None:
    """The value of `2` or `-2`. Nothing else is a literal number."""
    sign, inner = (-1, node.operands[0]) if isinstance(node, Negation) else (1, node)
    if isinstance(inner, Literal) and inner.value.type.rank == 0:
        return sign * inner.value[0].value
    return None


def whole_number(node: Expression) -> int | None:
    value = signed_number(node)
    return int(value) if value is not None and value % 1 == 0 else None


def number(location: Location, value: float) -> Literal:
    return Literal(location, Dense(TensorType((), F64), pack(value, F64)))


def folded(node: Expression) -> Expression:
    """`-2` as one literal. Any other expression stays as it is."""
    value = signed_number(node) if isinstance(node, Negation) else None
    return node if value is None else number(node.location, value)


class Named(Expression):
    __slots__ = ("name",)

    def __init__(self, location: Location, name: str, *operands: Expression) -> None:
        super().__init__(location, *operands)
        self.name = name


class Variable(Named):
    __slots__ = ()


def spelled_none(index: Index) -> dict[Expression, int]:
    """The subscripts that are just `None`, with their places. Each is a new axis, or a variable."""
    given = iter(index.operands[1:])
    found: dict[Expression, int] = {}
    for place, part in enumerate(index.form.split(", ")):
        for node in islice(given, part.count("{}")):
            if part == "{}" and isinstance(node, Variable) and node.name == "None":
                found[node] = place
    return found


class Binary(Named):
    """`a + b`. Its name and its location are the operator's."""

    __slots__ = ()


class Logical(Binary):
    """`a and b`, `a or b`"""

    __slots__ = ()


class Member(Named):
    """`a.name`. Its location is the name's."""

    __slots__ = ()


class String(Named):
    """A string, whose `name` is its text."""

    __slots__ = ()


class Call(Named):
    __slots__ = ("keywords",)

    def __init__(
        self,
        location: Location,
        name: str,
        operands: Sequence[Expression],
        keywords: Sequence[Keyword],
    ) -> None:
        super().__init__(location, name, *operands)
        self.keywords = keywords


class Gradient(Call):
    """`grad(f)(x)`: a call of `f`, which is differentiated. `transform` is the word before it."""

    __slots__ = ("transform",)
    transform: str


class Keyword(Named):
    """`name=value` among the arguments of a call."""

    __slots__ = ()


class Name(Node):
    __slots__ = ("text",)

    def __init__(self, location: Location, text: str) -> None:
        self.location = location
        self.text = text


class Binding(Node):
    """A variable, parameter or field that is being declared, and its struct type if it has one."""

    __slots__ = ("name", "struct")

    def __init__(self, location: Location, name: Name, struct: Name | None = None) -> None:
        self.location = location
        self.name = name
        self.struct = struct


class Statement(Node):
    __slots__ = ("value",)

    def __init__(self, location: Location, value: Expression | None) -> None:
        self.location = location
        self.value = value

    @property
    def expressions(self) -> Sequence[Expression]:
        """The statement's own expressions, without those of the statements in it."""
        return [self.value] if self.value else []

    @property
    def blocks(self) -> Sequence[Sequence[Statement]]:
        return ()


class Evaluation(Statement):
    """An expression that stands alone."""

    __slots__ = ()


class Exit(Statement):
    """A statement that leaves the blocks around it early."""

    __slots__ = ()
    keyword = ""


class Return(Exit):
    __slots__ = ()
    keyword = "return"


class Break(Exit):
    __slots__ = ()
    keyword = "break"


class Continue(Exit):
    __slots__ = ()
    keyword = "continue"


class Declaration(Statement):
    __slots__ = ("binding", "shape")

    def __init__(self, binding: Binding, shape: tuple[int, ...], value: Expression) -> None:
        super().__init__(binding.location, value)
        self.binding = binding
        self.shape = shape


class Unpacking(Statement):
    """`var q, r = value`, or without the `var` for variables that exist."""

    __slots__ = ("bindings", "declares")

    def __init__(
        self, location: Location, bindings: Sequence[Binding], value: Expression, declares: bool
    ) -> None:
        super().__init__(location, value)
        self.bindings = bindings
        self.declares = declares


def declared_by(statement: Statement) -> Sequence[Binding]:
    if isinstance(statement, Declaration):
        return [statement.binding]
    return statement.bindings if isinstance(statement, Unpacking) and statement.declares else ()


def assigned_by(statement: Statement) -> Sequence[Name]:
    if isinstance(statement, Unpacking) and not statement.declares:
        return [each.name for each in statement.bindings]
    return [statement.name] if isinstance(statement, Assignment) else ()


class Assignment(Statement):
    """`name.field[i] += value`. It may have no `fields`, no `index` and no `operator`."""

    __slots__ = ("fields", "index", "name", "operator")

    def __init__(
        self,
        name: Name,
        value: Expression,
        fields: Sequence[Member] = (),
        index: Index | None = None,
        operator: Name | None = None,
    ) -> None:
        super().__init__(name.location, value)
        self.name = name
        self.fields = fields
        self.index = index
        self.operator = operator

    @property
    def expressions(self) -> Sequence[Expression]:
        return [*super().expressions, *(self.index.operands[1:] if self.index else ())]


class While(Statement):
    """A loop, whose `value` is its condition."""

    __slots__ = ("body",)

    def __init__(
        self, location: Location, condition: Expression, body: Sequence[Statement]
    ) -> None:
        super().__init__(location, condition)
        self.body = body

    @property
    def blocks(self) -> Sequence[Sequence[Statement]]:
        return [self.body]


class If(Statement):
    """A branch, whose `value` is its condition. An `else if` is an `If` alone in `otherwise`."""

    __slots__ = ("otherwise", "then")

    def __init__(
        self,
        location: Location,
        condition: Expression,
        then: Sequence[Statement],
        otherwise: Sequence[Statement],
    ) -> None:
        super().__init__(location, condition)
        self.then = then
        self.otherwise = otherwise

    @property
    def blocks(self) -> Sequence[Sequence[Statement]]:
        return [self.then, self.otherwise]


class Guard(If):
    """Not in the source: an `If` whose `otherwise` is the rest of the block that it stands in."""

    __slots__ = ()


class For(Statement):
    """`for loop_variable in range(bounds, step) { body }`

    With `until`, which is not in the source, it ends early once that is true.
    """

    __slots__ = ("body", "bounds", "loop_variable", "step", "until")

    def __init__(
        self,
        location: Location,
        loop_variable: Name,
        bounds: Sequence[Expression],
        step: int,
        body: Sequence[Statement],
        until: Expression | None = None,
    ) -> None:
        super().__init__(location, None)
        self.step = step
        self.until = until
        self.loop_variable = loop_variable
        self.bounds = bounds
        self.body = body

    @property
    def expressions(self) -> Sequence[Expression]:
        return self.bounds

    @property
    def blocks(self) -> Sequence[Sequence[Statement]]:
        return [self.body]


def all_statements(statements: Sequence[Statement]) -> Iterator[Statement]:
    """These, and those in their blocks."""
    pending = list(reversed(statements))
    while pending:
        yield (statement := pending.pop())
        pending += reversed([each for block in statement.blocks for each in block])


def all_expressions(statements: Sequence[Statement]) -> Iterator[Expression]:
    for statement in all_statements(statements):
        for root in statement.expressions:
            yield from root.postorder()


def assigned_in(statements: Sequence[Statement]) -> list[str]:
    found = (name for each in all_statements(statements) for name in assigned_by(each))
    return list(dict.fromkeys(name.text for name in found))


class Struct(Node):
    __slots__ = ("fields", "name")

    def __init__(self, location: Location, name: Name, fields: Sequence[Binding]) -> None:
        self.location = location
        self.name = name
        self.fields = fields


class Function(Node):
    __slots__ = ("body", "end", "name", "parameters", "returns")

    def __init__(
        self,
        location: Location,
        name: Name,
        parameters: Sequence[Binding],
        body: Sequence[Statement],
        end: Location,
    ) -> None:
        self.location = location
        self.name = name
        self.parameters = parameters
        self.body = body
        self.end = end
        self.returns = [each for each in all_statements(self.reached) if isinstance(each, Return)]

    @property
    def reached(self) -> Sequence[Statement]:
        """The body, up to and including its first `return`."""
        returns = (i + 1 for i, statement in enumerate(self.body) if isinstance(statement, Return))
        return self.body[: next(returns, None)]

    @property
    def gives_value(self) -> bool:
        return bool(self.returns and self.returns[0].value)


class Constant(Function):
    """`var name = value;` outside any function. It is a function of nothing that is called once."""

    __slots__ = ()

    def __init__(self, declaration: Declaration) -> None:
        at, name = declaration.location, declaration.binding.name
        super().__init__(at, name, (), [declaration, Return(at, Variable(at, name.text))], at)


Definition = Struct | Function
