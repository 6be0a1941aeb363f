"""The fields with which an operation declares its operands, attributes and regions.

A field gives typed access to its part of the operation, verifies it, and prints and parses it
where the operation's syntax says `$name`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from toyc.ir.attributes import UNIT, IntegerArray, Number, String, SymbolRef
from toyc.ir.core import SEGMENTS, Block, Operation, Value, types_of
from toyc.ir.types import I64, Attribute, IntegerType, ScalarType, Type

if TYPE_CHECKING:
    from toyc.ir.parser import Draft, Parser
    from toyc.ir.printer import Printer

T = TypeVar("T")
A = TypeVar("A", bound=Attribute)


class Constraint:
    """A set of types, with the words that an error uses for it."""

    def __init__(self, description: str, accepts: Callable[[Type], bool]) -> None:
        self.description = description
        self.accepts = accepts

    @staticmethod
    def exactly(type: Type) -> Constraint:
        return Constraint(type.text, type.__eq__)


ANY = Constraint("any type", lambda type: True)


class Field:
    """A named part of an operation. Subclass it for a piece of syntax that has no notation."""

    name = ""

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        self.name = self.name or name
        owner.fields = {**owner.fields, name: self}

    def spells(self) -> Sequence[str]:
        """The attributes that `print` shows, and that the dictionary therefore leaves out."""
        return ()

    def present(self, op: Any) -> bool:
        """Whether an optional group that depends on this field is printed."""
        return True

    def comes_next(self, parser: Parser) -> bool:
        """Whether an optional group that starts with this field is in the text."""
        raise NotImplementedError

    def print(self, op: Any, printer: Printer) -> str:
        raise NotImplementedError

    def parse(self, draft: Draft, parser: Parser) -> None:
        raise NotImplementedError

    def verify(self, op: Operation) -> None:
        pass


class OperandGroup(Field):
    """Some consecutive operands."""

    def __init__(self, constraint: Constraint = ANY) -> None:
        self.constraint = constraint

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        earlier = [each for each, field in owner.fields.items() if isinstance(field, OperandGroup)]
        self.position = earlier.index(name) if name in earlier else len(earlier)
        super().__set_name__(owner, name)

    def values(self, op: Operation) -> list[Value]:
        raise NotImplementedError

    def present(self, op: Operation) -> bool:
        return bool(self.values(op))

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees("%")

    def print(self, op: Any, printer: Printer) -> str:
        return printer.values(self.values(op))

    def verify(self, op: Operation) -> None:
        for value in self.values(op):
            if not self.constraint.accepts(value.type):
                op.fail(f"needs {self.constraint.description} for '{self.name}', not {value.type}")


class Operand(OperandGroup):
    """One operand. Single operands are declared before any `Operands`."""

    def __get__(self, op: Operation, owner: type) -> Value:
        return op.operands[self.position]

    def values(self, op: Operation) -> list[Value]:
        return [op.operands[self.position]]

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = [parser.value()]


class Operands(OperandGroup):
    """Any number of operands. An operation with several such groups is `segmented`."""

    def __get__(self, op: Operation, owner: type) -> list[Value]:
        return self.values(op)

    def values(self, op: Operation) -> list[Value]:
        if not op.segmented:
            return op.operands[self.position :]
        sizes = cast(IntegerArray, op.attributes[SEGMENTS]).values
        start = sum(sizes[: self.position])
        return op.operands[start : start + sizes[self.position]]

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = parser.values()


class Property(Field, Generic[T]):
    """An attribute that belongs to the operation, seen as a Python value of type `T`.

    With a `default` it may be absent.
    """

    kind: type[Attribute]

    def __init__(self, default: T | None = None) -> None:
        self.default = default

    def called(self, name: str) -> Self:
        """Give the attribute MLIR's name, where that would be awkward in Python."""
        self.name = name
        return self

    def wrap(self, value: T) -> Attribute:
        raise NotImplementedError

    def unwrap(self, attribute: Any) -> T:
        raise NotImplementedError

    def accepts(self, attribute: Any) -> bool:
        return isinstance(attribute, self.kind)

    def __get__(self, op: Operation, owner: type) -> T:
        attribute = op.attributes.get(self.name)
        return cast(T, self.default) if attribute is None else self.unwrap(attribute)

    def __set__(self, op: Operation, value: T) -> None:
        if self.default is not None and value == self.default:
            op.attributes.pop(self.name, None)
        else:
            op.attributes[self.name] = self.wrap(value)

    def spells(self) -> Sequence[str]:
        return (self.name,)

    def present(self, op: Operation) -> bool:
        return self.default is None or self.__get__(op, type(op)) != self.default

    def print(self, op: Any, printer: Printer) -> str:
        return str(op.attributes[self.name])

    def parse(self, draft: Draft, parser: Parser) -> None:
        start = parser.location()
        attribute = draft.attributes[self.name] = parser.attribute()
        if not self.accepts(attribute):
            parser.fail(f"this is not a valid '{self.name}'", start)

    def verify(self, op: Operation) -> None:
        attribute = op.attributes.get(self.name)
        if attribute is None:
            op.require(self.default is not None, f"requires the attribute '{self.name}'")
        else:
            op.require(self.accepts(attribute), f"has an invalid attribute '{self.name}'")


class Attr(Property[A]):
    """An attribute of a given kind, as it is."""

    def __init__(self, kind: type[A], default: A | None = None) -> None:
        super().__init__(default)
        self.kind = kind

    def wrap(self, value: A) -> Attribute:
        return value

    def unwrap(self, attribute: A) -> A:
        return attribute


class Int(Property[int]):
    def __init__(self, type: ScalarType = I64, default: int | None = None) -> None:
        super().__init__(default)
        self.type = type

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Number) and isinstance(attribute.type, IntegerType)

    def wrap(self, value: int) -> Attribute:
        return Number(value, self.type)

    def unwrap(self, attribute: Number) -> int:
        return int(attribute.value)

    def print(self, op: Any, printer: Printer) -> str:
        return str(self.__get__(op, type(op)))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.integer())


class Ints(Property[Sequence[int]]):
    """An array of integers, written `[1, 2]`."""

    kind = IntegerArray

    def __init__(self, element: Type = I64, default: Sequence[int] | None = None) -> None:
        super().__init__(default)
        self.element = element

    def wrap(self, value: Iterable[int]) -> Attribute:
        return IntegerArray(value, self.element)

    def unwrap(self, attribute: IntegerArray) -> Sequence[int]:
        return attribute.values

    def print(self, op: Any, printer: Printer) -> str:
        return str(list(self.__get__(op, type(op))))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.enclosed("[", parser.integer, "]"))


class Choice(Property[str]):
    """One of some keywords, stored as its position among them."""

    def __init__(self, keywords: Sequence[str], quote: str = "", type: ScalarType = I64) -> None:
        super().__init__()
        self.type = type
        self.keywords = keywords
        self.quote = quote

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Number) and attribute.value in range(len(self.keywords))

    def wrap(self, value: str) -> Attribute:
        return Number(self.keywords.index(value), self.type)

    def unwrap(self, attribute: Number) -> str:
        return self.keywords[int(attribute.value)]

    def print(self, op: Any, printer: Printer) -> str:
        return self.quote + self.__get__(op, type(op)) + self.quote

    def parse(self, draft: Draft, parser: Parser) -> None:
        start = parser.location()
        keyword = parser.name()
        if keyword not in self.keywords:
            parser.fail(f"expected one of {', '.join(self.keywords)}", start)
        draft.attributes[self.name] = self.wrap(keyword)


class Text(Property[str]):
    kind = String

    def wrap(self, value: str) -> Attribute:
        return String(value)

    def unwrap(self, attribute: String) -> str:
        return attribute.value

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees('"')


class SymbolName(Text):
    """The name that an operation defines: a string, written `@name`."""

    def print(self, op: Any, printer: Printer) -> str:
        return SymbolRef(self.__get__(op, type(op))).text

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect("@")
        draft.attributes[self.name] = String(parser.name())


class SymbolUse(Property[str]):
    kind = SymbolRef

    def wrap(self, value: str) -> Attribute:
        return SymbolRef(value)

    def unwrap(self, attribute: SymbolRef) -> str:
        return attribute.name


class Flag(Property[bool]):
    """An attribute that is there or not, written as its own name."""

    kind = Attribute

    def __init__(self) -> None:
        super().__init__(False)

    def wrap(self, value: bool) -> Attribute:
        return UNIT

    def unwrap(self, attribute: Attribute) -> bool:
        return True

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees(self.name)

    def print(self, op: Any, printer: Printer) -> str:
        return self.name

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect(self.name)
        draft.attributes[self.name] = UNIT


class Body(Field):
    """A region of one block that ends in `ends_with`, seen as that block.

    With `implicit`, the text leaves out a terminator that has no operands. With `labelled`, the
    block shows its arguments; otherwise an earlier field has named them.
    """

    def __init__(
        self,
        ends_with: type[Operation] | None,
        *,
        implicit: bool = False,
        labelled: bool = False,
        optional: bool = False,
    ) -> None:
        self.ends_with = ends_with
        self.implicit = implicit
        self.labelled = labelled
        self.optional = optional

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        earlier = [each for each, field in owner.fields.items() if isinstance(field, Body)]
        self.position = earlier.index(name) if name in earlier else len(earlier)
        super().__set_name__(owner, name)

    def __get__(self, op: Operation, owner: type) -> Block:
        return op.regions[self.position].blocks[0]

    def present(self, op: Operation) -> bool:
        return bool(op.regions[self.position].blocks)

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees("{")

    def print(self, op: Any, printer: Printer) -> str:
        return printer.region(op.regions[self.position], self.labelled, self.implicit)

    def parse(self, draft: Draft, parser: Parser) -> None:
        region = draft.regions[self.name] = parser.region(draft.arguments, draft.kind)
        block = region.blocks[0] if region.blocks else region.append(Block())
        if self.implicit and self.ends_with and not (block.last and block.last.terminator):
            block.insert(self.ends_with()).location = draft.location

    def verify(self, op: Operation) -> None:
        blocks = op.regions[self.position].blocks
        if blocks or not self.optional:
            op.require(len(blocks) == 1, f"needs exactly one block in '{self.name}'")
            if self.ends_with and not isinstance(blocks[0].last, self.ends_with):
                op.fail(f"needs '{self.ends_with.name}' at the end of '{self.name}'")


class Successor(Field):
    """A block to branch to and the operands that it is passed: `^bb1(%x : f64)`."""

    def __init__(self, position: int, passed: str) -> None:
        self.position = position
        self.passed = passed

    def __get__(self, op: Operation, owner: type) -> Block:
        return op.successors[self.position]

    def print(self, op: Any, printer: Printer) -> str:
        label, passed = printer.label(op.successors[self.position]), op.forwarded(self.position)
        return f"{label}({printer.typed_values(passed)})" if passed else label

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.successors.append(parser.successor())
        if parser.accept("("):
            draft.operands[self.passed] = parser.typed_values()
            parser.expect(")")

    def verify(self, op: Operation) -> None:
        expected = types_of(op.successors[self.position].arguments)
        matches = types_of(op.forwarded(self.position)) == expected
        op.require(matches, f"passes operands that do not match the arguments of '{self.name}'")
