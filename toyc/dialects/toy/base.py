"""What an operation on tensors declares: a rule for its sizes, and a rule for one element."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import prod
from typing import ClassVar, Protocol

from toyc.diagnostics import ToyError
from toyc.dialects.toy.types import (
    UNRANKED,
    is_tensor,
    refuse_if_unaddressable,
    spell_shape,
    tensor,
)
from toyc.ir.core import Operation, Value
from toyc.ir.fields import Flag
from toyc.ir.types import Type

Dim = tuple[Value, int]
"""A size that is known only while running: that of one axis of a tensor."""
Size = int | Dim
Sizes = tuple[Size, ...]
Index = tuple[int | Value, ...]
"""The position of one element."""


def sizes_of(value: Value) -> Sizes:
    return tuple([(value, axis) if n is None else n for axis, n in enumerate(value.type.shape)])


def product(sizes: Sizes) -> int | None:
    known = [size for size in sizes if isinstance(size, int)]
    return prod(known) if len(known) == len(sizes) or 0 in known else None


class Requirement:
    """What must be true of some sizes, and what to say if it is not.

    Each of `pairs` compares the product of some sizes with the product of others. Each `{}` in
    `message` shows the product of the next of `shown`.
    """

    def __init__(
        self,
        predicate: str,
        pairs: Sequence[tuple[Sizes, Sizes]],
        message: str,
        shown: Iterable[Sizes] = (),
        only_if_reached: bool = False,
    ) -> None:
        self.predicate = predicate
        self.only_if_reached = only_if_reached
        verdicts = [self._decide(*pair) for pair in pairs]
        self.violated = False in verdicts
        self.undecided = [
            pair for pair, known in zip(pairs, verdicts, strict=True) if known is None
        ]
        numbers = [(sizes, product(sizes)) for sizes in shown]
        self.message = message.format(*("{}" if known is None else known for _, known in numbers))
        self.shown = [sizes for sizes, known in numbers if known is None]

    def _decide(self, lhs: Sizes, rhs: Sizes) -> bool | None:
        counts = product(lhs), product(rhs)
        if lhs != rhs and None in counts:
            return None
        return (counts[0] == counts[1]) == (self.predicate == "eq")

    @property
    def proved(self) -> bool:
        return not self.violated and not self.undecided


def holes(sizes: Sizes) -> str:
    """`{}x{}`: the place of a shape in the message of a requirement."""
    return spell_shape("{}" for _ in sizes)


def one_by_one(*shapes: Sizes) -> list[Sizes]:
    """What fills the `holes` of some shapes."""
    return [(size,) for shape in shapes for size in shape]


class Reader(Protocol):
    """What an operation builds one of its elements with."""

    def __call__(self, operand: Value, at: Index) -> Value:
        """One element of an operand."""

    def emit(self, op: Operation) -> Value:
        """Add a scalar operation."""

    def reduce(
        self, operand: Value, identity: float, combine: Callable[[Value, Value], Value]
    ) -> Value:
        """Combine all the elements of an operand."""


class ToyOp(Operation, pure=True):
    """An operation from tensors to a tensor."""

    builtin: ClassVar[str | None] = None
    """The name by which Toy programs call it."""

    checked = Flag()
    """Whatever it requires of sizes has been proved, or is tested by a `toy.check` before it."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        """The sizes of the result, given that the requirements hold."""
        raise NotImplementedError

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        return iter(())

    def element(self, at: Index, read: Reader) -> Value:
        raise NotImplementedError

    @property
    def needs_loops(self) -> bool:
        """False if its elements are already in memory somewhere."""
        return True

    @property
    def operands_ranked(self) -> bool:
        return all(operand.type.ranked for operand in self.operands)

    def infer(self) -> Type:
        """The result's type. Shapes that cannot agree are an error in the user's terms."""
        if not self.operands_ranked:
            return UNRANKED
        operands = [sizes_of(operand) for operand in self.operands]
        for requirement in self.requirements(operands):
            if requirement.violated and not requirement.only_if_reached:
                raise ToyError(requirement.message.replace("{}", "?"), self.location)
        shape = tuple([size if isinstance(size, int) else None for size in self.sizes(operands)])
        refuse_if_unaddressable(shape, self.location)
        return tensor(*shape)

    def verify_result(self) -> None:
        given, inferred = self.result.type, self.infer()
        fits = is_tensor(given) and given.could_be(inferred)
        self.require(fits, f"has the result type {given}, where {inferred} is expected")

    @property
    def removable(self) -> bool:
        """An unused result is no reason to lose an error."""
        if self.checked or type(self).requirements is ToyOp.requirements:
            return True
        operands = [sizes_of(operand) for operand in self.operands]
        return self.operands_ranked and all(each.proved for each in self.requirements(operands))
