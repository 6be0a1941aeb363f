"""The fields with which an operation declares its attributes, each seen as a Python value."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from toyc.ir.attributes import UNIT, Array, IntegerArray, Number, String, SymbolRef, spell
from toyc.ir.core import Operation
from toyc.ir.fields import Field
from toyc.ir.types import F64, I64, Attribute, ScalarType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

T = TypeVar("T")
A = TypeVar("A", bound=Attribute)


class Property(Field, Generic[T]):
    """An attribute that belongs to the operation, seen as a Python value of type `T`.

    With a `default` it may be absent.
    """

    kind: type[Attribute]
    is_keyword = True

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
        return self.default if attribute is None else self.unwrap(attribute)  # type: ignore[return-value]

    def __set__(self, op: Operation, value: T) -> None:
        if self.default is not None and value == self.default:
            op.attributes.pop(self.name, None)
        else:
            op.attributes[self.name] = self.wrap(value)

    def give(self, op: Operation, given: T) -> None:
        try:
            self.__set__(op, given)
        except (TypeError, AttributeError):
            raise TypeError(f"'{op.name}' cannot take {given!r} as its '{self.name}'") from None
        except ValueError as error:
            raise ValueError(f"'{op.name}' has no {self.name} {given!r}: {error}") from None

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
    """A field for an attribute of some class, such as `Dense` or a `ParametricAttribute`."""

    def __init__(self, kind: type[A], default: A | None = None) -> None:
        super().__init__(default)
        self.kind = kind

    def __get__(self, op: Operation, owner: type) -> A:
        return op.attributes.get(self.name, self.default)  # type: ignore[return-value]

    def wrap(self, value: A) -> Attribute:
        if not isinstance(value, Attribute):
            raise TypeError
        return value

    def unwrap(self, attribute: A) -> A:
        return attribute


class Int(Property[int]):
    """A field for an attribute that is a whole number."""

    def __init__(self, type: ScalarType = I64, default: int | None = None) -> None:
        super().__init__(default)
        self.type = type

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Number) and attribute.type == self.type

    def wrap(self, value: int) -> Attribute:
        return Number(operator.index(value), self.type)

    def unwrap(self, attribute: Number) -> int:
        return int(attribute.value)

    def print(self, op: Any, printer: Printer) -> str:
        return str(self.__get__(op, type(op)))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.integer())


class Float(Property[float]):
    """A field for an attribute that is an `f64`."""

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Number) and attribute.type == F64

    def __set__(self, op: Operation, value: float) -> None:
        """It is kept even if it equals the default, as -0 does 0."""
        op.attributes[self.name] = self.wrap(value)

    def wrap(self, value: float) -> Attribute:
        return Number(value * 1.0, F64)

    def unwrap(self, attribute: Number) -> float:
        return attribute.value

    def print(self, op: Any, printer: Printer) -> str:
        return spell(Number(self.__get__(op, type(op)), F64).data, F64)

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.real())


class Ints(Property[Sequence[int]]):
    """A field for an array of integers, which is written `[1, 2]`."""

    def __init__(self, element: Type = I64, default: Sequence[int] | None = None) -> None:
        super().__init__(default)
        self.element = element

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, IntegerArray) and attribute == self.wrap(attribute.values)

    def wrap(self, value: Iterable[int]) -> Attribute:
        return IntegerArray(map(operator.index, value), self.element)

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
        return attribute in map(self.wrap, self.keywords)

    def wrap(self, value: str) -> Attribute:
        return Number(_place_among(self.keywords, value), self.type)

    def unwrap(self, attribute: Number) -> str:
        return self.keywords[int(attribute.value)]

    def print(self, op: Any, printer: Printer) -> str:
        return self.quote + self.__get__(op, type(op)) + self.quote

    def parse(self, draft: Draft, parser: Parser) -> None:
        start = parser.location()
        keyword = parser.name()
        if keyword not in self.keywords:
            parser.fail(f"expected one of {', '.join(filter(None, self.keywords))}", start)
        draft.attributes[self.name] = self.wrap(keyword)


def _place_among(keywords: Sequence[str], keyword: str) -> int:
    if keyword not in keywords:
        raise ValueError(f"it must be one of {', '.join(filter(None, keywords))}")
    return keywords.index(keyword)


class Text(Property[str]):
    """A field for an attribute that is a string."""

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
    """A field for the name of a function or a global, which is written `@name`."""

    kind = SymbolRef

    def wrap(self, value: str) -> Attribute:
        return SymbolRef(value)

    def unwrap(self, attribute: SymbolRef) -> str:
        return attribute.name


class Flag(Property[bool]):
    """An attribute that is there or not, written as `keyword` or else as its own name."""

    kind = Attribute

    def __init__(self, keyword: str = "") -> None:
        super().__init__(False)
        self.keyword = keyword

    def __get__(self, op: Operation, owner: type) -> bool:
        return self.name in op.attributes

    def wrap(self, value: bool) -> Attribute:
        return UNIT

    def unwrap(self, attribute: Attribute) -> bool:
        return True

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees(self.keyword or self.name)

    def print(self, op: Any, printer: Printer) -> str:
        return self.keyword or self.name

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect(self.keyword or self.name)
        draft.attributes[self.name] = UNIT


class Enum(Property[str]):
    """One of some keywords, stored as `#vector.kind<add>` is, and written `<add>`."""

    def __init__(self, prefix: str, keywords: Sequence[str], default: str | None = None) -> None:
        super().__init__(default)
        self.prefix = prefix
        self.keywords = keywords

    def accepts(self, attribute: Attribute) -> bool:
        return attribute in map(self.wrap, self.keywords)

    def wrap(self, value: str) -> Attribute:
        _place_among(self.keywords, value)
        return Attribute(f"{self.prefix}<{value}>")

    def unwrap(self, attribute: Attribute) -> str:
        return attribute.text[len(self.prefix) + 1 : -1]

    def print(self, op: Any, printer: Printer) -> str:
        return f"<{self.__get__(op, type(op))}>"

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.accept(self.prefix)
        parser.expect("<")
        start, keyword = parser.location(), parser.name()
        if keyword not in self.keywords:
            parser.fail(f"expected one of {', '.join(self.keywords)}", start)
        parser.expect(">")
        draft.attributes[self.name] = self.wrap(keyword)


class ListOf(Property[Sequence[A]]):
    """An array of attributes of one kind."""

    def __init__(self, item: type[A], default: Sequence[A] | None = None) -> None:
        super().__init__(default)
        self.item = item

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Array) and all(
            isinstance(i, self.item) for i in attribute.items
        )

    def wrap(self, value: Iterable[A]) -> Attribute:
        return Array(value)

    def unwrap(self, attribute: Array) -> Sequence[A]:
        return cast(Sequence[A], attribute.items)
