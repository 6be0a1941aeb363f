"""The matrix product."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from toyc.dialects import arith
from toyc.dialects.structured import Index, Reader, Sizes
from toyc.dialects.toy.broadcasting import Broadcasting, broadcast_position
from toyc.dialects.toy.elementwise import OneTypeOrSignature
from toyc.dialects.toy.sizes import Requirement, holes, one_by_one
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.core import Value
from toyc.ir.fields import Operand

if TYPE_CHECKING:
    from toyc.transforms.tensors import Tensor


class MatMul(Broadcasting, name="toy.matmul", builtin="matmul", has_inner_loop=True):
    """The product of vectors and matrices, as NumPy's.

    Axes before the last two make a *batch* of matrices, and broadcast.
    """

    syntax = " $lhs, $rhs attr-dict : $types"
    verb = "take the matrix product of"

    lhs = Operand(A_TOY_TENSOR)
    rhs = Operand(A_TOY_TENSOR)
    types = OneTypeOrSignature()

    def leading(self, operands: Sequence[Sizes]) -> Sequence[Sizes]:
        return [sizes[:-2] for sizes in operands]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        lhs, rhs = (sizes[-2:] for sizes in operands)
        return super().sizes(operands) + lhs[:-1] + rhs[1:]

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        (lhs, rhs), shown = operands, one_by_one(*operands)
        start = f"cannot take the matrix product of shapes {holes(lhs)} and {holes(rhs)}"
        if not (lhs and rhs):
            yield Requirement.never(f"{start}: each must have rank 1 or more", shown)
            return
        which = "first" if len(rhs) <= 2 else "last but one"
        message = f"{start}: the last size of one must be the {which} of the other"
        yield Requirement("eq", [(lhs[-1:], rhs[-2:][:1])], message, shown)
        yield from super().requirements(operands)

    def element(self, at: Index, read: Reader) -> Value:
        lhs, rhs = self.lhs.type.shape, self.rhs.type.shape
        batch = at[: max(len(lhs), len(rhs), 2) - 2]
        row = at[len(batch) :][: len(lhs) > 1]
        column = at[len(batch) + len(row) :]

        def step(inner: Index, so_far: Sequence[Value]) -> list[Value]:
            left = read(self.lhs, broadcast_position(lhs[:-2], batch) + row + inner)
            right = read(self.rhs, broadcast_position(rhs[:-2], batch) + inner + column)
            term = read.emit(arith.MulF(left, right, fastmath="contract"))
            return [read.emit(arith.AddF(so_far[0], term, fastmath="reassoc,contract"))]

        return read.reduce(read.sizes(self.lhs)[-1:], at, [0.0], step)[0]

    def gradient(self, g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        """For matrices it is `g @ transpose(b)` and `transpose(a) @ g`."""
        if a.rank == b.rank == 1:
            return g * b, g * a
        if b.rank == 1:
            column = g.with_new_axes([g.rank])
            return column * b, g @ a if a.rank == 2 else (column * a).summed_to(b)
        if a.rank == 1:
            row, outer = g.with_new_axes([g.rank - 1]), a.with_new_axes([1])
            return (row * b).sum([-1]).summed_to(a), outer * row
        if b.rank == 2 < a.rank:  # One long product needs no matrix for each of the batch.
            return g @ _swapped(b), _swapped(a.flattened(a.rank - 1)) @ g.flattened(g.rank - 1)
        return (g @ _swapped(b)).summed_to(a), (_swapped(a) @ g).summed_to(b)


def _swapped(x: Tensor) -> Tensor:
    return x.transposed([*range(x.rank - 2), x.rank - 1, x.rank - 2])
