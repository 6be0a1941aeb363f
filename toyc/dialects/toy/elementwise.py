"""Operations that work element by element: arithmetic, comparisons and choices. They broadcast."""

from __future__ import annotations

from collections.abc import Sequence
from math import nan
from typing import TYPE_CHECKING, ClassVar

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader
from toyc.dialects.toy.base import Broadcasting, broadcast_position
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir import Operation, Value, types_of
from toyc.ir.fields import Field, Operand
from toyc.ir.properties import Flag
from toyc.ir.types import FunctionType

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution
    from toyc.dialects.toy.tensors import Tensor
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


class Elementwise(Broadcasting, ignores_shape=True):
    """Each element of its result comes from one element of each operand."""

    scalar: ClassVar[type[Operation]] = Operation
    """The operation that computes one element, if that is all there is to it."""

    types = OneTypeOrSignature()

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        """One element of the result, from one of each operand."""
        return read.emit(self.scalar(*elements))

    def element(self, at: Index, read: Reader) -> Value:
        elements = [read(each, broadcast_position(each.type.shape, at)) for each in self.operands]
        return self.compute(read, elements)

    def pull_back(self, g: Tensor, y: Tensor, *operands: Tensor) -> Sequence[Contribution]:
        """An element that was broadcast went into many results, and gets the sum of theirs."""
        pairs = zip(super().pull_back(g, y, *operands), operands, strict=True)
        return [
            each if each is None or callable(each) else each.summed_to(operand)
            for each, operand in pairs
        ]


class Unary(Elementwise):
    """An `Elementwise` operation of one operand."""

    syntax = " $input attr-dict : $types"

    input = Operand(A_TOY_TENSOR)


class Binary(Elementwise):
    """An `Elementwise` operation of two operands, which broadcast."""

    syntax = " $lhs, $rhs attr-dict : $types"

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)


class Add(Binary, name="toy.add", verb="add", scalar=arith.AddF):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return g, g


class Sub(Binary, name="toy.sub", verb="subtract", scalar=arith.SubF):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return g, -g


class Mul(Binary, name="toy.mul", verb="multiply", scalar=arith.MulF):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return g * b, g * a


class Div(Binary, name="toy.div", verb="divide", scalar=arith.DivF):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        share = g / b
        return share, -share * y


class Neg(Unary, name="toy.neg", scalar=arith.NegF):
    def gradient(self, g: Tensor, y: Tensor, x: Tensor) -> Tensor:
        return -g


class StopGradient(Unary, name="toy.stop_gradient", builtin="stop_gradient", stepwise=True):
    """Its operand, which a gradient takes for a constant."""

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return elements[0]


def extreme(read: Reader, predicate: str, a: Value, b: Value) -> Value:
    """`a` if `a predicate b`, otherwise `b`; and NaN if either is.

    A comparison with NaN is false, so the first select passes on a NaN in `b`.
    Only `a` needs a test. That gives a fresh NaN: if it gave `a`, LLVM would merge the two selects,
    and could no longer use the processor's own instruction for the first.
    """
    better = read.emit(arith.Select(read.emit(arith.CmpF(a, b, predicate=predicate)), a, b))
    fresh_nan = read.constant(nan)
    return read.emit(arith.Select(read.emit(arith.CmpF(a, a, predicate="uno")), fresh_nan, better))


class _Choosing(Binary):
    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        """All goes to the one that was chosen. At a tie each gets half."""
        share = (a == b).where(g * 0.5, g)
        return share * (a == y), share * (b == y)


class Maximum(_Choosing, name="toy.maximum", builtin="maximum", verb="take the maximum of"):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return extreme(read, "ogt", *elements)


class Minimum(_Choosing, name="toy.minimum", builtin="minimum", verb="take the minimum of"):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return extreme(read, "olt", *elements)


def one_if(read: Reader, predicate: str, a: Value, b: Value) -> Value:
    holds = read.emit(arith.CmpF(a, b, predicate=predicate))
    return read.emit(arith.Select(holds, read.constant(1), read.constant(0)))


class Comparison(Binary, verb="compare", stepwise=True):
    """1.0 where it holds and 0.0 where not. Only `!=` holds of NaN."""

    predicate: ClassVar[str] = ""

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return one_if(read, self.predicate, *elements)


# fmt: off
class Less(Comparison, name="toy.lt", predicate="olt"): ...
class LessOrEqual(Comparison, name="toy.le", predicate="ole"): ...
class Greater(Comparison, name="toy.gt", predicate="ogt"): ...
class GreaterOrEqual(Comparison, name="toy.ge", predicate="oge"): ...
class Equal(Comparison, name="toy.eq", predicate="oeq"): ...
class NotEqual(Comparison, name="toy.ne", predicate="une"): ...
# fmt: on


class OnMasks(Elementwise, stepwise=True):
    """NumPy's `&`, `|` and `~` refuse floats, so these take only masks."""

    symbol: ClassVar[str] = ""

    masks = Flag()
    """Shape inference has found that its operands are masks."""


class _OnTwoMasks(OnMasks):
    syntax = Binary.syntax

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)


class And(_OnTwoMasks, name="toy.and", symbol="&", scalar=arith.MulF): ...


class Or(_OnTwoMasks, name="toy.or", symbol="|"):
    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return one_if(read, "une", read.emit(arith.AddF(*elements)), read.constant(0))


class Not(OnMasks, name="toy.not", symbol="~"):
    syntax = Unary.syntax

    input = Operand(A_TOY_TENSOR)

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        return one_if(read, "oeq", elements[0], read.constant(0))


class Where(Elementwise, name="toy.where", builtin="where", verb="choose with"):
    syntax = " $condition, $if_true, $if_false attr-dict : $types"

    condition = Operand(A_TOY_TENSOR)
    if_true = Operand(A_TOY_TENSOR)
    if_false = Operand(A_TOY_TENSOR)

    def compute(self, read: Reader, elements: Sequence[Value]) -> Value:
        holds = read.emit(arith.CmpF(elements[0], read.constant(0), predicate="une"))
        return read.emit(arith.Select(holds, *elements[1:]))

    def gradient(self, g: Tensor, y: Tensor, c: Tensor, *_: Tensor) -> tuple[None, Tensor, Tensor]:
        return None, c.where(g, 0), c.where(0, g)

    @property
    def varies_with(self) -> Sequence[Value]:
        return self.operands[1:]
