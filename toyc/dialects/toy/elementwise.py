"""Operations that work element by element, and broadcast as NumPy does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import nan
from typing import TYPE_CHECKING, ClassVar

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader, Size, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.sizes import Requirement, holes, one_by_one
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.fields import Field, Operand
from toyc.ir.types import FunctionType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class OneTypeOrSignature(Field):
    """One type if the operands and the result all have it, and a function type otherwise."""

    def print(self, op: Operation, printer: Printer) -> str:
        inputs, result = types_of(op.operands), op.result.type
        return result.text if set(inputs) == {result} else FunctionType(inputs, [result]).text

    def parse(self, draft: Draft, parser: Parser) -> None:
        operands = [value for group in draft.operands.values() for value in group]
        if parser.sees("("):
            draft.types = parser.signature_for(operands)
            return
        start, draft.types = parser.location(), [parser.type()]
        for operand in operands:
            parser.confirm(operand, draft.types[0], start)


def _sizes_by_axis(operands: Sequence[Sizes]) -> list[list[Size]]:
    """For each axis of the result, the operands' distinct sizes other than 1."""
    columns = zip_longest(*map(reversed, operands), fillvalue=1)
    return [[size for size in dict.fromkeys(column) if size != 1] for column in columns][::-1]


class Elementwise(ToyOp):
    """Only a size that the type gives as 1 is broadcast. An unknown size has to match.

    Where one could turn out to be 1, `toy-insert-checks` puts a `toy.stretch` in front.
    """

    verb: ClassVar[str] = "combine"
    scalar: ClassVar[type[Operation]] = Operation
    """The operation that computes one element, if that is all there is to it."""

    types = OneTypeOrSignature()

    @property
    def ignores_shape(self) -> bool:
        return True

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        """One element of the result, from one of each operand."""
        return read.emit(self.scalar(*elements))

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        known_first = [
            sorted(c, key=lambda size: not isinstance(size, int)) for c in _sizes_by_axis(operands)
        ]
        return tuple([column[0] if column else 1 for column in known_first])

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        pairs = [((c[0],), (other,)) for c in _sizes_by_axis(operands) for other in c[1:]]
        if pairs:
            yield Requirement("eq", pairs, self.complaint(operands), one_by_one(*operands))

    def complaint(self, operands: Sequence[Sizes]) -> str:
        shapes = " and ".join(map(holes, operands))
        return f"cannot {self.verb} tensors of shapes {shapes}: they do not broadcast"

    def element(self, at: Index, read: Reader) -> Value:
        def broadcast(operand: Value) -> Index:
            pairs = zip(operand.type.shape, at[len(at) - operand.type.rank :], strict=True)
            return tuple([0 if size == 1 else position for size, position in pairs])

        return self.compute(read, [read(operand, broadcast(operand)) for operand in self.operands])


class Unary(Elementwise):
    syntax = " $input attr-dict : $types"

    input = Operand(A_TOY_TENSOR)


class Binary(Elementwise):
    syntax = " $lhs, $rhs attr-dict : $types"

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)


# fmt: off
class Add(Binary, name="toy.add", verb="add", scalar=arith.AddF): ...
class Sub(Binary, name="toy.sub", verb="subtract", scalar=arith.SubF): ...
class Mul(Binary, name="toy.mul", verb="multiply", scalar=arith.MulF): ...
class Div(Binary, name="toy.div", verb="divide", scalar=arith.DivF): ...
class Neg(Unary, name="toy.neg", scalar=arith.NegF): ...
# fmt: on


def extreme(read: Reader, predicate: str, a: Value, b: Value) -> Value:
    """`a` if `a predicate b`, otherwise `b`; and NaN if either is.

    A comparison with NaN is false, so the first select passes on a NaN in `b`.
    Only `a` needs a test. That gives a fresh NaN: if it gave `a`, LLVM would merge the two selects,
    and could no longer use the processor's own instruction for the first.
    """
    better = read.emit(arith.Select(read.emit(arith.CmpF(a, b, predicate=predicate)), a, b))
    fresh_nan = read.constant(nan)
    return read.emit(arith.Select(read.emit(arith.CmpF(a, a, predicate="uno")), fresh_nan, better))


class Maximum(Binary, name="toy.maximum", builtin="maximum", verb="take the maximum of"):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return extreme(read, "ogt", *elements)


class Minimum(Binary, name="toy.minimum", builtin="minimum", verb="take the minimum of"):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return extreme(read, "olt", *elements)
