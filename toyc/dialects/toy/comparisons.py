"""Masks, which are tensors of ones and zeros: comparing, combining, and choosing by one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from toyc.dialects import arith
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Value
from toyc.ir.fields import Operand
from toyc.ir.properties import Flag

if TYPE_CHECKING:
    from toyc.transforms.tensors import Tensor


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
