"""The fields with which an operation declares its operands, regions and successors.

A field gives typed access to its part of the operation, verifies it, and prints and parses it
where the operation's syntax says `$name`. The fields for attributes are in `properties`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from toyc.ir.attributes import IntegerArray
from toyc.ir.builder import Builder
from toyc.ir.core import SEGMENTS, Block, Operation, Region, Value, types_of, values_in
from toyc.ir.types import Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Constraint:
    """A set of types, with the words that an error uses for it."""

    def __init__(self, description: str, accepts: Callable[[Type], bool]) -> None:
        self.description = description
        self.accepts = accepts

    @staticmethod
    def exactly(type: Type) -> Constraint:
        return Constraint(type.text, type.__eq__)

    @staticmethod
    def of(kind: type[Type], description: str) -> Constraint:
        """Any type of some class."""
        return Constraint(description, lambda type: isinstance(type, kind))


ANY = Constraint("any type", lambda type: True)


class Field:
    """A named part of an operation. Subclass it for a piece of syntax that has no notation."""

    name = ""
    is_keyword = False
    """The operation's constructor takes it, and passes that on to `give`."""
    is_region = False

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        self.name = self.name or name
        owner.fields = {**owner.fields, name: self}

    def give(self, op: Operation, given: Any) -> None:
        raise NotImplementedError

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
        """Its text. `printer.value(v)` is the name of a value."""
        raise NotImplementedError

    def parse(self, draft: Draft, parser: Parser) -> None:
        """Read its text into `draft`."""
        raise NotImplementedError

    def verify(self, op: Operation) -> None:
        pass


class OperandGroup(Field):
    """Some consecutive operands."""

    def __init__(self, constraint: Constraint = ANY) -> None:
        self.constraint = constraint

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        owner.operand_groups = {**owner.operand_groups, name: isinstance(self, Operands)}
        self.position = list(owner.operand_groups).index(name)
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


class Body(Field):
    """A region of one block that ends in `ends_with`, seen as that block.

    With `implicit`, the text leaves out a terminator that has no operands. With `labelled`, the
    block shows its arguments; otherwise an earlier field has named them.

    The constructor takes a `Block` for it, or a function of `(builder, *arguments)` that fills one
    and gives what it yields. The operation's `arguments_of` says what the arguments are.
    """

    is_keyword = is_region = True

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

    def give(self, op: Operation, given: Block | Callable[..., object]) -> None:
        block = given if isinstance(given, Block) else Block(op.arguments_of(self.name))
        if not op.regions:
            op.regions = [Region() for each in op.fields.values() if each.is_region]
            for region in op.regions:
                region.parent = op
        op.regions[self.position].append(block)
        if not isinstance(given, Block):
            builder = Builder(block, op.location)
            yielded = given(builder, *block.arguments)
            if self.ends_with:
                values = values_in(yielded, f"what the '{self.name}' of '{op.name}' gives")
                builder.insert(self.ends_with(*values))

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


class Bodies(Field):
    """Any number of regions of one block each, with commas between them."""

    def __get__(self, op: Operation, owner: type) -> list[Block]:
        return op.blocks

    def print(self, op: Any, printer: Printer) -> str:
        return ", ".join(map(printer.region, op.regions))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.more_regions = parser.separated(lambda: parser.region([], draft.kind))

    def verify(self, op: Operation) -> None:
        op.require(all(len(each.blocks) == 1 for each in op.regions), "needs regions of one block")


class Implied(Field):
    """What the custom form leaves out. Where it stands in the syntax, a function fills that in."""

    def __init__(self, fill_in: Callable[[Draft], None]) -> None:
        self.fill_in = fill_in

    def print(self, op: Any, printer: Printer) -> str:
        return ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        self.fill_in(draft)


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
