"""Values, operations, blocks and regions.

An operation uses values and defines values. It may hold regions, which hold blocks, which hold
operations. Everything else in the compiler, from a module to an addition, is an operation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, TypeAlias, TypeVar

from toyc.ir.attributes import IntegerArray
from toyc.ir.effects import NO_EFFECTS, UNKNOWN_EFFECTS, Effects
from toyc.ir.types import I32, Attribute, Type
from toyc.support.diagnostics import UNKNOWN, Diagnostic, Location, ToyError, suggestion

if TYPE_CHECKING:
    from toyc.ir.fields import Field

Op = TypeVar("Op", bound="Operation")

Folded: TypeAlias = "Value | Attribute | Sequence[Value | Attribute] | None"

SEGMENTS = "operandSegmentSizes"
"""The attribute that says how many operands each group has, where several groups can vary."""


@lru_cache(maxsize=64)
def _segments(*sizes: int) -> IntegerArray:
    return IntegerArray(sizes, I32)


class Printable:
    """A part of the IR that shows as its MLIR text, in `print` and in a debugger."""

    __slots__ = ()
    printer: ClassVar[Callable[[Any], str]]

    def __repr__(self) -> str:
        return Printable.printer(self)


class Value(Printable):
    """The result of an operation, or the argument of a block.

    The IR is in static single assignment (SSA) form: a value is defined in one place and never
    changes, so it can keep a list of its users.
    """

    __slots__ = ("owner", "type", "users")

    def __init__(self, type: Type, owner: Operation | Block) -> None:
        self.type = type
        self.owner = owner
        self.users: dict[Operation, None] = {}  # A set that remembers its order.

    @property
    def block(self) -> Block:
        return self.owner if isinstance(self.owner, Block) else self.owner.block

    @property
    def definer(self) -> Operation | None:
        """The operation whose result this is, or whose region has it as an argument."""
        return self.owner.parent_op if isinstance(self.owner, Block) else self.owner

    def defined_by(self, kind: type[Op]) -> Op | None:
        """The operation whose result it is, if that is of some class."""
        return self.owner if isinstance(self.owner, kind) else None

    def set_type(self, type: Type) -> None:
        """Whoever calls this must also see that every user takes the new type."""
        self.type = type

    def replace_with(self, other: Value, users: Iterable[Operation] | None = None) -> None:
        """Make `users`, or else all of them, use `other` instead."""
        for user in list(self.users if users is None else users):
            if user in self.users:
                user.operands = [other if value is self else value for value in user.operands]
                del self.users[user]
                other.users[user] = None


class Operation(Printable):
    """The base of every operation. A subclass names its traits as keywords and lists its fields.

    Passes spend much of their time in `isinstance`, which a metaclass would make four times slower.
    """

    __slots__ = (
        "attributes", "location", "next", "operands", "parent", "previous", "regions", "results",
        "successors",
    )  # fmt: skip

    name: str = ""
    syntax: ClassVar[str | None] = None
    """The custom form, in the notation of `toyc.ir.text.syntax`."""
    pure: ClassVar[bool] = False
    """Its results depend on its operands alone, so two that look alike give the same."""
    gives: ClassVar[Type | None] = None
    """The type of its result, if that is always the same."""
    elementwise: ClassVar[bool] = False
    """It works on scalars, and in the same way on each lane of vectors."""
    costly: ClassVar[bool] = False
    """Each of its elements takes dozens of instructions, so none should be computed twice."""
    can_trap: ClassVar[bool] = False
    """Some operands crash it, as a divisor of 0 does. So it may run only where it was meant to."""
    terminator: ClassVar[bool] = False
    isolated: ClassVar[bool] = False
    """Its regions use no value from outside."""
    needs_terminators: ClassVar[bool] = True
    """Its blocks run, and so must end somehow. Those of a module are only lists."""
    structural: ClassVar[bool] = False
    """It only passes values along, of any type: a function, call, loop, branch or yield."""
    constant_like: ClassVar[bool] = False
    """It has no operands, and its `fold` gives the attribute that it stands for."""
    segmented: ClassVar[bool] = False
    """It has several lists of operands, so an attribute says how long each is."""
    result_count: ClassVar[int | None] = 1
    """`None` allows any number."""

    fields: ClassVar[dict[str, Field]] = {}
    operand_groups: ClassVar[dict[str, bool]] = {}
    """The fields that are operands, each with whether it is a list."""

    def __init_subclass__(cls, **traits: object) -> None:
        for trait, value in traits.items():
            if not hasattr(cls, trait):
                raise TypeError(f"an operation has no trait '{trait}'{suggestion(trait, dir(cls))}")
            setattr(cls, trait, value)

    def __init__(
        self,
        *operands: Value | Sequence[Value],
        type: Type | None = None,
        types: Iterable[Type] = (),
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
        **keywords: object,
    ) -> None:
        """Take an argument for each group of operands, and a keyword for each attribute and body.

        The types of the results are inferred unless they are given.
        """
        self._fill(self._flattened(operands), {}, regions, successors)
        if self.segmented:
            sizes = [1 if isinstance(group, Value) else len(group) for group in operands]
            left_out = [0] * (len(self.operand_groups) - len(sizes))
            self.attributes[SEGMENTS] = _segments(*sizes, *left_out)
        self.results: tuple[Value, ...] = ()
        if type or types:
            self._make_results((type,) if type else types)
        if keywords:
            self._take_keywords(keywords)
        if not self.results:
            self.infer_missing_results()

    def _flattened(self, groups: Sequence[Value | Sequence[Value]]) -> list[Value]:
        flat: list[Any] = []
        for group in groups:
            if isinstance(group, Value) or not hasattr(group, "__iter__"):
                flat.append(group)
            else:
                flat += group
        for each in flat:
            if not isinstance(each, Value):
                _misuse().not_a_value(each, f"an operand of '{self.name}'")
        if len(groups) != len(self.operand_groups):
            # Lists at the end may be left out, and a single list may be spread out.
            are_lists = list(self.operand_groups.values())
            is_spread = any(are_lists) and not self.segmented
            if len(flat) < are_lists.count(False) or (
                len(groups) > len(are_lists) and not is_spread
            ):
                _misuse().wrong_operands(self, groups)
        return flat

    def _make_results(self, types: Iterable[Type]) -> None:
        for each in types:
            if not isinstance(each, Type):
                _misuse().not_a_type(self, each)
            self.results += (Value(each, self),)

    def _take_keywords(self, keywords: dict[str, object]) -> None:
        """Bodies come last, since what they take may depend on the attributes."""
        bodies = []
        for name, given in keywords.items():
            field = self.fields.get(name)
            if field is None or not field.is_keyword:
                _misuse().unknown_keyword(self, name)
            elif field.is_region:
                bodies.append((field, given))
            else:
                field.give(self, given)
        for field, given in bodies:
            field.give(self, given)

    def infer_missing_results(self) -> None:
        self._make_results([self.infer()] if self.result_count == 1 else self.infer_results())

    @classmethod
    def assemble(
        cls,
        operands: list[Value],
        types: Iterable[Type],
        attributes: dict[str, Attribute],
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
    ) -> Self:
        """Put an operation together from its raw parts, as the generic form lists them."""
        op = cls.__new__(cls)
        op._fill(operands, attributes, regions, successors)
        op.results = tuple([Value(each, op) for each in types])
        return op

    def _fill(
        self,
        operands: list[Value],
        attributes: dict[str, Attribute],
        regions: Sequence[Region],
        successors: Sequence[Block],
    ) -> None:
        self.operands = operands
        self.attributes = attributes
        self.regions = regions
        self.successors = successors
        self.location: Location = UNKNOWN
        self.parent: Block | None = None
        self.previous: Operation | None = None
        self.next: Operation | None = None
        for value in operands:
            value.users[self] = None
        for region in regions:
            region.parent = self

    # What a kind of operation may override.

    def infer(self) -> Type:
        """The type of the result, where the operands and attributes decide it."""
        if self.gives is None:
            raise TypeError(f"'{self.name}' cannot infer the type of its result, so needs type=")
        return self.gives

    def infer_results(self) -> Sequence[Type]:
        """As `infer`, for an operation that has several results."""
        return ()

    def arguments_of(self, body: str) -> Sequence[Type]:
        """The types of a `Body`'s arguments, for a constructor that gets a function to fill it."""
        return ()

    def fold(self, constants: Sequence[Attribute | None]) -> Folded:
        """What its result is without computing: an attribute, an existing value, or else `None`.

        `constants` has the attribute of each operand that is a constant. A fold changes no IR. With
        several results it gives a list.
        """
        return None

    def verify(self) -> None:
        """Check what the fields cannot say, with `require`."""

    def verify_result(self) -> None:
        """Check the result's type against `infer`, if the operation has such a rule."""
        has_rule = self.gives or type(self).infer is not Operation.infer
        if has_rule and self.result.type != self.infer():
            self.fail(f"has the result type {self.result.type}, where {self.infer()} is expected")
        if (types := tuple(self.infer_results())) and types != types_of(self.results):
            self.fail(f"needs results of the types {', '.join(map(str, types))}")

    @property
    def effects(self) -> Effects:
        """The operation's own effects, without those of the operations in its regions."""
        return NO_EFFECTS if self.pure or self.structural else UNKNOWN_EFFECTS

    @property
    def removable(self) -> bool:
        """Whether it is dead code when nothing uses its results.

        One that never has results is there for another reason, and a loop might never end.
        """
        return bool(self.results) and not self.structural and not self.effects.would_be_missed

    @property
    def hint(self) -> str | None:
        """A name for the result in printed IR."""
        return None

    def forwarded(self, successor: int) -> Sequence[Value]:
        """The operands that a branch passes to one of its successors."""
        return ()

    # Looking around.

    @classmethod
    def is_built_in(cls) -> bool:
        """Otherwise a plug-in has declared it."""
        return cls.__module__.startswith(("toyc.ir.", "toyc.dialects.", "toyc.passes."))

    @property
    def result(self) -> Value:
        (result,) = self.results
        return result

    @property
    def block(self) -> Block:
        assert self.parent is not None, f"'{self.name}' is not in a block"
        return self.parent

    @property
    def parent_op(self) -> Operation | None:
        """The operation in whose region this one lies."""
        return self.parent.parent_op if self.parent else None

    @property
    def blocks(self) -> list[Block]:
        return [block for region in self.regions for block in region.blocks]

    def walk(self) -> list[Operation]:
        """This operation and all within it, outer ones first. The list is safe to edit from."""
        found = [self]
        if self.regions:
            self._add_inner(found)
        return found

    def _add_inner(self, found: list[Operation]) -> None:
        for region in self.regions:
            for block in region.blocks:
                op = block.first
                while op is not None:
                    found.append(op)
                    if op.regions:
                        op._add_inner(found)
                    op = op.next

    def find(self, kind: type[Op]) -> list[Op]:
        """The operations of some class, among this one and all within it."""
        return [op for op in self.walk() if isinstance(op, kind)]

    @property
    def is_used(self) -> bool:
        results = self.results
        return bool(results[0].users) if len(results) == 1 else any(each.users for each in results)

    # Editing.

    def set_operands(self, operands: list[Value]) -> None:
        for value in self.operands:
            value.users.pop(self, None)
        self.operands = operands
        for value in operands:
            value.users[self] = None

    def regroup(self, *groups: Sequence[Value]) -> None:
        """Set the operands of a segmented operation."""
        self.set_operands([value for group in groups for value in group])
        self.attributes[SEGMENTS] = _segments(*map(len, groups))

    def set_operand(self, position: int, value: Value) -> None:
        self.set_operands([*self.operands[:position], value, *self.operands[position + 1 :]])

    def set_last_operands(self, values: Sequence[Value]) -> None:
        self.set_operands([*self.operands[: len(self.operands) - len(values)], *values])

    def add_result(self, type: Type) -> Value:
        self.results += (Value(type, self),)
        return self.results[-1]

    def set_results(self, results: Iterable[Value]) -> None:
        """Each must have this operation as its owner. One that is left out must lose its users."""
        self.results = tuple(results)

    def take_regions(self) -> Sequence[Region]:
        """Give up its regions, for the operation that is about to replace it."""
        regions, self.regions = self.regions, ()
        return regions

    def detach(self) -> Self:
        """Take the operation out of its block, to be inserted elsewhere."""
        block = self.block
        if self.previous:
            self.previous.next = self.next
        else:
            block.first = self.next
        if self.next:
            self.next.previous = self.previous
        else:
            block.last = self.previous
        self.parent = self.previous = self.next = None
        return self

    def erase(self) -> None:
        """Remove it, with all that it holds. Nothing may use its results afterwards."""
        self.detach()
        for op in self.walk() if self.regions else (self,):
            op.set_operands([])
            op.parent = None

    def replace_with(self, *values: Value) -> None:
        """Make the users of its results use these values instead, and erase it."""
        for result, value in zip(self.results, values, strict=True):
            result.replace_with(value)
        self.erase()

    def take_over(self, other: Self) -> None:
        """An erased operation takes the place and the parts of another, for whoever holds it."""
        operands = other.operands
        other.set_operands([])
        self._fill(operands, other.attributes, other.take_regions(), other.successors)
        self.location, self.results = other.location, other.results
        for result in self.results:
            result.owner = self
        other.block.insert(self, before=other)
        other.detach()

    def clone(self, mapping: dict[Value, Value]) -> Self:
        """A copy that uses the values in `mapping`, and adds the values that it defines."""
        copy = self.assemble(
            [mapping.get(value, value) for value in self.operands],
            [result.type for result in self.results],
            self.attributes.copy(),
            [region.clone(mapping) for region in self.regions] or (),
            self.successors,
        )
        copy.location = self.location
        mapping.update(zip(self.results, copy.results, strict=True))
        return copy

    # Reporting.

    def fail(self, message: str, *notes: Diagnostic) -> NoReturn:
        raise ToyError(f"'{self.name}' op {message}", self.location, *notes)

    def require(self, holds: object, message: str) -> None:
        """Raise an error at this operation, unless something holds."""
        if not holds:
            self.fail(message)

    def refuse(self, message: str) -> NoReturn:
        """As `fail`, but under the name that the user wrote. A pass may have made this of that."""
        name = self.location.operation_written() or self.name
        raise ToyError(f"'{name}' op {message}", self.location)

    def refuse_unless(self, holds: object, message: str) -> None:
        if not holds:
            self.refuse(message)


class Block:
    """Operations that run in order, and the arguments that they start from. It can be iterated."""

    __slots__ = ("arguments", "first", "last", "parent")

    def __init__(self, types: Iterable[Type] = ()) -> None:
        self.arguments = [Value(type, self) for type in types]
        self.parent: Region | None = None
        self.first: Operation | None = None
        self.last: Operation | None = None

    def __iter__(self) -> Iterator[Operation]:
        """The operations in order. The current one may be moved or erased."""
        op = self.first
        while op is not None:
            following = op.next
            yield op
            op = following

    @property
    def parent_op(self) -> Operation | None:
        return self.parent.parent if self.parent else None

    @property
    def terminator(self) -> Operation:
        assert self.last is not None
        return self.last

    def add_argument(self, type: Type) -> Value:
        self.arguments.append(Value(type, self))
        return self.arguments[-1]

    def set_arguments(self, arguments: Iterable[Value]) -> None:
        """As `Operation.set_results` does for results."""
        self.arguments = list(arguments)

    def insert(self, op: Op, before: Operation | None = None) -> Op:
        """Add `op` in front of `before`, or at the end."""
        if op.parent:
            raise ValueError(f"this '{op.name}' is in a block already; `clone` or `detach` it")
        previous = before.previous if before else self.last
        op.parent, op.previous, op.next = self, previous, before
        if previous:
            previous.next = op
        else:
            self.first = op
        if before:
            before.previous = op
        else:
            self.last = op
        return op


class Region:
    """The blocks that an operation holds. The first is where they are entered."""

    __slots__ = ("blocks", "parent")

    def __init__(self, *blocks: Block) -> None:
        self.parent: Operation | None = None
        self.blocks: list[Block] = []
        for block in blocks:
            self.append(block)

    def append(self, block: Block) -> Block:
        block.parent = self
        self.blocks.append(block)
        return block

    def take_blocks(self) -> list[Block]:
        """Give up its blocks, to be put back in another order or among new ones."""
        blocks, self.blocks = self.blocks, []
        return blocks

    def clone(self, mapping: dict[Value, Value]) -> Region:
        copies = {block: Block(types_of(block.arguments)) for block in self.blocks}
        for block, copy in copies.items():
            mapping.update(zip(block.arguments, copy.arguments, strict=True))
            for op in block:
                copy.insert(op.clone(mapping)).successors = [copies[to] for to in op.successors]
        if len(copies) > 1:  # A block may use a value from one that is listed after it.
            for op in [op for copy in copies.values() for top in copy for op in top.walk()]:
                op.set_operands([mapping.get(value, value) for value in op.operands])
        return Region(*copies.values())


def types_of(values: Iterable[Value]) -> tuple[Type, ...]:
    return tuple([value.type for value in values])


def values_in(given: object, wanted_by: str) -> list[Value]:
    """One value, several or `None`, as a list. Anything else is a mistake in the caller's code."""
    if isinstance(given, Value):
        return [given]
    try:
        listed = [] if given is None else list(given)  # type: ignore[call-overload]
    except TypeError:
        listed = [given]
    for each in listed:
        if not isinstance(each, Value):
            _misuse().not_a_value(each, wanted_by)
    return listed


def _misuse() -> ModuleType:
    return import_module("toyc.ir.misuse")
