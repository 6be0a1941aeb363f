"""Structured operations: those that say how to compute any one element of their result.

A transpose says "element (i, j) is element (j, i) of my input", and a sum along rows says "element
i is the total of row i". From such a rule the compiler can build the loops itself, and can *fuse*
operations by handing one's rule to the next instead of storing a tensor between them. Fusion and
lowering know only this interface.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import ClassVar

from toyc.dialects import affine, arith
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Number
from toyc.ir.types import F64, I64, INDEX

Size = int | tuple[Value, int] | Value
"""A number, the size of one axis of a tensor, or an `index`."""
Sizes = tuple[Size, ...]


def sizes_of(value: Value) -> Sizes:
    """The sizes of a tensor, or the one size that an `index` is."""
    if value.type == INDEX:
        known = arith.known_integer(value)
        return (value if known is None or known < 0 else known,)
    return tuple([(value, axis) if n is None else n for axis, n in enumerate(value.type.shape)])


Index = tuple[int | Value, ...]
"""The position of one element."""

Step = Callable[[Index, Sequence[Value]], Sequence[Value]]
"""Gives the next values of some accumulators, from a position and their values so far."""

MergeRule = Callable[["Reader", Value, Value], Value]
"""Builds the result for two parts of a reduction together, from the result for each."""


class Reader:
    """What an operation builds one of its elements with.

    The same `element` rule serves several readers. Lowering's emits loops and loads, and fusion's
    only writes down what was asked for.
    """

    def __call__(self, operand: Value, at: Index) -> Value:
        """One element of an operand."""
        raise NotImplementedError

    def emit(self, op: Operation) -> Value:
        """Add a scalar operation."""
        raise NotImplementedError

    def sizes(self, operand: Value) -> Sizes:
        return sizes_of(operand)

    def measure(self, size: Size) -> int | Value:
        """A size as a number or an `index`."""
        raise NotImplementedError

    def reduce(
        self,
        over: Sizes,
        at: Index,
        start: Sequence[float | Value],
        step: Step,
        ordered: bool = False,
        merge: MergeRule | None = None,
        identity: Number | None = None,
    ) -> Sequence[Value]:
        """For the element `at`, take a step at each position in `over`. Give the accumulators.

        Unless it is `ordered` there is one accumulator, which starts at its identity or else is
        given that. It may be split into parts if it has a `merge`, or if `step` is plainly a sum,
        product or extreme.
        """
        raise NotImplementedError

    def pinned(self, at: Index) -> AbstractContextManager[None]:
        """Keep what is built in this `with` block inside the loops that `at` comes from.

        A reader usually computes each thing as far out as it can. But `a[0]` may not exist, and a
        divisor may be 0, just when one of those loops has no iterations.
        """
        return nullcontext()

    def constant(self, value: float | Value) -> Value:
        """A Python number as an `f64`."""
        if isinstance(value, Value):
            return value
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
        scaled = AffineExpr.of(position) * AffineExpr.of(scale) + AffineExpr.of(offset)
        return affine.evaluate(scaled, self.emit)


class StructuredOp(Operation, pure=True, can_trap=True):
    """An operation that gives a tensor. An `index` operand is a size."""

    has_inner_loop: ClassVar[bool] = False
    """Each of its elements takes a loop, so none may be computed twice."""
    only_moves: ClassVar[bool] = False
    """Each of its elements is one of an operand's, so it is no more work than a load."""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        """The sizes of the result, from those of the operands."""
        raise NotImplementedError

    def element(self, at: Index, read: Reader) -> Value:
        """Build the element at a position."""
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
    def is_fill(self) -> bool:
        """Whether it reads no tensor and computes nothing, so that any reader can have a copy."""
        return False

    @property
    def ignores_shape(self) -> bool:
        """Whether it would do the same to its tensors if they were all laid out flat."""
        return False


def trace_sizes(members: Iterable[StructuredOp]) -> dict[Value, Sizes]:
    """The sizes of the members' operands and results, in terms of what comes from outside."""
    sizes: dict[Value, Sizes] = {}
    for op in members:
        by_rule = op.sizes([sizes.setdefault(value, sizes_of(value)) for value in op.operands])
        pairs = zip(op.result.type.shape, by_rule, strict=True)
        sizes[op.result] = tuple([size if known is None else known for known, size in pairs])
    return sizes
