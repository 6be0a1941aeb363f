"""The syntax tree. Trees can be very deep (`a + b + c + ...`), so nothing recurses over them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.diagnostics import Location
from toyc.ir.attributes import Dense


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


def signed_number(node: Expression) -> float | None:
    """The value of `2` or `-2`. Nothing else is a literal number."""
    sign, inner = (-1, node.operands[0]) if isinstance(node, Negation) else (1, node)
    if isinstance(inner, Literal) and inner.value.type.rank == 0:
        return sign * inner.value[0].value
    return None


class Named(Expression):
    __slots__ = ("name",)

    def __init__(self, location: Location, name: str, *operands: Expression) -> None:
        super().__init__(location, *operands)
        self.name = name


class Variable(Named):
    __slots__ = ()


class Binary(Named):
    """`a + b`. Its name and its location are the operator's."""

    __slots__ = ()


class Member(Named):
    """`a.name`. Its location is the name's."""

    __slots__ = ()


class Path(Named):
    """A string. Its name is its text."""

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
        """Its own, without those of the statements in it."""
        return [self.value] if self.value else []


class Evaluation(Statement):
    """An expression that stands alone."""

    __slots__ = ()


class Return(Statement):
    __slots__ = ()


class Declaration(Statement):
    __slots__ = ("binding", "shape")

    def __init__(self, binding: Binding, shape: tuple[int, ...], value: Expression) -> None:
        super().__init__(binding.location, value)
        self.binding = binding
        self.shape = shape


class Assignment(Statement):
    __slots__ = ("name",)

    def __init__(self, name: Name, value: Expression) -> None:
        super().__init__(name.location, value)
        self.name = name


class For(Statement):
    """`for counter in range(bounds) { body }`"""

    __slots__ = ("body", "bounds", "counter")

    def __init__(
        self,
        location: Location,
        counter: Name,
        bounds: Sequence[Expression],
        body: Sequence[Statement],
    ) -> None:
        super().__init__(location, None)
        self.counter = counter
        self.bounds = bounds
        self.body = body

    @property
    def expressions(self) -> Sequence[Expression]:
        return self.bounds


def all_statements(statements: Sequence[Statement]) -> Iterator[Statement]:
    """These, and those in their loops."""
    pending = list(reversed(statements))
    while pending:
        yield (statement := pending.pop())
        pending += reversed(statement.body) if isinstance(statement, For) else ()


def all_expressions(statements: Sequence[Statement]) -> Iterator[Expression]:
    for statement in all_statements(statements):
        for root in statement.expressions:
            yield from root.postorder()


def assigned_in(statements: Sequence[Statement]) -> list[str]:
    found = (each for each in all_statements(statements) if isinstance(each, Assignment))
    return list(dict.fromkeys(each.name.text for each in found))


class Struct(Node):
    __slots__ = ("fields", "name")

    def __init__(self, location: Location, name: Name, fields: Sequence[Binding]) -> None:
        self.location = location
        self.name = name
        self.fields = fields


class Function(Node):
    __slots__ = ("body", "end", "name", "parameters")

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

    @property
    def reached(self) -> Sequence[Statement]:
        """The body, up to and including its first `return`."""
        returns = (i + 1 for i, statement in enumerate(self.body) if isinstance(statement, Return))
        return self.body[: next(returns, None)]


Definition = Struct | Function
