"""The notation in which an operation declares its custom form, once for printing and parsing.

    syntax = "($input : type($input)) attr-dict to type(results)"

| piece               | stands for                                                       |
| ------------------- | ---------------------------------------------------------------- |
| `$name`             | a field, which prints and parses itself                          |
| `type($name)`       | the types of an operand field                                    |
| `type(results)`     | the result types; where they are not written, `infer` gives them |
| `signature($a $b)`  | `(types of those operands) -> result types`                      |
| `attr-dict`         | the attributes that no field has shown                           |
| `{{ ... }}`         | an optional group, printed if its first field is present         |

Anything else is literal text, whose spaces matter only when printing.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, cast

from toyc.ir.attributes import dictionary
from toyc.ir.core import SEGMENTS, Operation, types_of
from toyc.ir.fields import Field, OperandGroup
from toyc.ir.types import FunctionType, comma_separated

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

_PIECE = re.compile(
    r"\{\{|\}\}|\$\w+|type\((?:\$\w+|results)\)|signature\([$\w ]*\)|attr-dict| |->|\w+|."
)


class Literal(Field):
    def __init__(self, text: str) -> None:
        self.text = text

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees(self.text)

    def print(self, op: Operation, printer: Printer) -> str:
        return self.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        if self.text != " ":
            parser.expect(self.text)


class OperandTypes(Field):
    def __init__(self, group: OperandGroup) -> None:
        self.group = group

    def print(self, op: Operation, printer: Printer) -> str:
        return comma_separated(types_of(self.group.values(op)))

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.types_for(draft.operands.get(self.group.name, []))


class ResultTypes(Field):
    def present(self, op: Operation) -> bool:
        return bool(op.results)

    def print(self, op: Operation, printer: Printer) -> str:
        return comma_separated(types_of(op.results))

    def parse(self, draft: Draft, parser: Parser) -> None:
        is_single = draft.kind.result_count == 1
        draft.types = [parser.type()] if is_single else parser.separated(parser.type)


class Signature(Field):
    def __init__(self, groups: Sequence[OperandGroup]) -> None:
        self.groups = groups

    def print(self, op: Operation, printer: Printer) -> str:
        inputs = [value.type for group in self.groups for value in group.values(op)]
        return FunctionType(inputs, types_of(op.results)).text

    def parse(self, draft: Draft, parser: Parser) -> None:
        values = [value for group in self.groups for value in draft.operands.get(group.name, [])]
        draft.types = parser.signature_for(values)


class OtherAttributes(Field):
    def __init__(self) -> None:
        self.shown = {SEGMENTS}

    def present(self, op: Operation) -> bool:
        return not self.shown.issuperset(op.attributes)

    def print(self, op: Operation, printer: Printer) -> str:
        others = {name: value for name, value in op.attributes.items() if name not in self.shown}
        return dictionary(others) if others else ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.sees("{"):
            draft.attributes.update(parser.dictionary())


class Pieces(Field):
    """A whole syntax, or an optional group in one."""

    def __init__(self, pieces: list[Field], optional: bool) -> None:
        self.pieces = pieces
        self.optional = optional

    def print(self, op: Operation, printer: Printer) -> str:
        if self.optional:
            anchor = next(piece for piece in self.pieces if not isinstance(piece, Literal))
            if not anchor.present(op):
                return ""
        texts: list[str] = []
        for piece in self.pieces:
            text = piece.print(op, printer)
            if not text and texts[-1:] == [" "]:
                texts.pop()
            texts.append(text)
        return "".join(texts)

    def parse(self, draft: Draft, parser: Parser) -> None:
        if self.optional:
            first = next(p for p in self.pieces if not (isinstance(p, Literal) and p.text == " "))
            if not first.comes_next(parser):
                return
        for piece in self.pieces:
            piece.parse(draft, parser)


def custom_form(kind: type[Operation]) -> Pieces:
    """What prints and parses the text after an operation's name."""
    return _custom_form(cast(Hashable, kind))


@cache
def _custom_form(kind: type[Operation]) -> Pieces:
    others = OtherAttributes()

    def group(name: str) -> OperandGroup:
        return cast(OperandGroup, kind.fields[name.removeprefix("$")])

    def pieces(words: Iterator[str]) -> Iterator[Field]:
        for word in words:
            head, _, argument = word.removesuffix(")").partition("(")
            if word == "}}":
                return
            if word == "{{":
                yield Pieces(list(pieces(words)), optional=True)
            elif word == "attr-dict":
                yield others
            elif word.startswith("$"):
                others.shown.update(kind.fields[word[1:]].spells())
                yield kind.fields[word[1:]]
            elif head == "type" and argument:
                yield ResultTypes() if argument == "results" else OperandTypes(group(argument))
            elif head == "signature":
                yield Signature([group(name) for name in argument.split()])
            else:
                yield Literal(word)

    return Pieces(list(pieces(iter(_PIECE.findall(kind.syntax or "")))), optional=False)
