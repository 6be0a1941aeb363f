"""What an operation on tensors declares: a rule for its sizes, and a rule for one element."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from toyc.diagnostics import ToyError
from toyc.dialects import affine, arith
from toyc.dialects.toy.sizes import Requirement, Size, Sizes, sizes_of
from toyc.dialects.toy.types import UNRANKED, is_tensor, refuse_if_unaddressable, tensor
from toyc.ir.affine_map import Input, combine
from toyc.ir.attributes import Number
from toyc.ir.core import Operation, Value
from toyc.ir.properties import Flag
from toyc.ir.types import F64, I64, Type

Index = tuple[int | Value, ...]
"""The position of one element."""

Step = Callable[[Index, Sequence[Value]], Sequence[Value]]
"""Gives the next values of some accumulators, from a position and their values so far."""

Merge = Callable[["Reader", Value, Value], Value]
"""Builds the result for two parts of a reduction together, from the result for each."""


class Reader:
    """What an operation builds one of its elements with."""

    def __call__(self, operand: Value, at: Index) -> Value:
        """One element of an operand."""
        raise NotImplementedError

    def emit(self, op: Operation) -> Value:
        """Add a scalar operation."""
        raise NotImplementedError

    def sizes(self, operand: Value) -> Sizes:
        return sizes_of(operand)

    def measure(self, size: Size) -> int | Value:
        raise NotImplementedError

    def fold(
        self,
        over: Sizes,
        at: Index,
        start: Sequence[float],
        step: Step,
        ordered: bool = False,
        merge: Merge | None = None,
    ) -> Sequence[Value]:
        """For the element `at`, take a step at each position in `over`. Give the accumulators.

        Unless it is `ordered` there is one accumulator, which starts at its identity. It may
        be split into parts if it has a `merge`, or if `step` is plainly a sum, product or extreme.
        """
        raise NotImplementedError

    def constant(self, value: float) -> Value:
        return self.emit(arith.Constant(value=Number(value, F64)))

    def number(self, index: int | Value) -> Value:
        """A size or a position as an `f64`."""
        if isinstance(index, int):
            return self.constant(index)
        return self.emit(arith.SIToFP(self.emit(arith.IndexCast(index, type=I64)), type=F64))

    def flat_position(self, at: Index, sizes: Sizes) -> int | Value:
        """How many elements come before `at`, in row-major order."""
        position = at[0] if at else 0
        for inner, size in zip(at[1:], sizes[1:], strict=True):
            position = self.scaled(position, self.measure(size), inner)
        return position

    def scaled(self, position: int | Value, scale: int | Value, offset: int | Value) -> int | Value:
        """`position * scale + offset`, as a subscript. `scale` must not vary within the loops."""
        parts = affine.Applied.of(position, scale, offset)
        result = combine("+", combine("*", *parts.map.results[:2]), parts.map.results[2])
        if isinstance(result, Input):
            return parts.operands[result.position]
        if isinstance(result, int):
            return result
        return self.emit(affine.Apply(parts.operands, map=parts.with_results(result).map))


class ToyOp(Operation, pure=True):
    """An operation that gives a tensor. An `index` operand is a size."""

    builtin: ClassVar[str | None] = None
    """The name by which Toy programs call it."""
    has_inner_loop: ClassVar[bool] = False
    """Each of its elements takes a loop, so none may be computed twice."""

    costly: ClassVar[bool] = False
    """Each of its elements takes dozens of instructions, so fusion does not repeat it."""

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
    def domain(self) -> Value:
        """The tensor whose positions `element` takes. It is the result, except in an update."""
        return self.result

    def position(self, at: Index, read: Reader) -> Index:
        """Where in the result the element `at` goes."""
        return at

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
