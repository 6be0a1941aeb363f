"""Operations that put several tensors into one. `toy-insert-checks` makes updates of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from toyc.dialects.structured import Sizes
from toyc.dialects.toy.broadcasting import best_known
from toyc.dialects.toy.sizes import Requirement, faulty_axes, holes, one_by_one, within_rank_limit
from toyc.dialects.toy.sizing import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir.fields import Operands
from toyc.ir.properties import Int

if TYPE_CHECKING:
    from toyc.transforms.tensors import Tensor


class Joining(Provisional):
    syntax = "($rows) attr-dict : signature($rows)"
    rows = Operands(A_TOY_TENSOR)

    def verify(self) -> None:
        self.require(self.rows, "needs a row")


def _most_known(operands: Sequence[Sizes]) -> Sizes:
    """Every shape is compared with this one, so that known sizes meet each other."""
    return max(operands, key=lambda sizes: sum(isinstance(size, int) for size in sizes))


class Stack(Joining, name="toy.stack"):
    """`[a, b]`"""

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return len(operands), *map(best_known, zip(*operands, strict=False))

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        yield from within_rank_limit(len(operands[0]) + 1)
        first = _most_known(operands)
        for row in dict.fromkeys(operands):
            message = (
                f"this literal is ragged: it has rows of shapes {holes(first)} and {holes(row)}"
            )
            yield Requirement.same_shape(first, row, message)

    def gradient(self, g: Tensor, y: Tensor, *rows: Tensor) -> list[Tensor]:
        return [g[position] for position in range(len(rows))]


class Concatenate(Joining, name="toy.concatenate"):
    """Its operands, end to end along an axis."""

    axis = Int(default=0)

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        sizes = list(map(best_known, zip(*operands, strict=False)))
        lengths = [each[self.axis] for each in operands]
        known = [length for length in lengths if isinstance(length, int)]
        sizes[self.axis] = sum(known) if known == lengths else (self.rows[0], -1)
        return tuple(sizes)

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        first = _most_known(operands)
        if not all(operands):
            yield Requirement.never("a value of rank 0 has no axis to concatenate along")
        yield from faulty_axes([self.axis], len(first))
        for each in dict.fromkeys(operands):
            start = f"cannot concatenate tensors of shapes {holes(first)} and {holes(each)}"
            shown = one_by_one(first, each)
            if len(each) != len(first):
                yield Requirement.never(f"{start}: their ranks differ", shown)
            pairs = [((a,), (b,)) for a, b in zip(first, each, strict=True)]
            del pairs[self.axis]
            yield Requirement("eq", pairs, f"{start}: only axis {self.axis} may differ", shown)

    def gradient(self, g: Tensor, y: Tensor, *rows: Tensor) -> list[Tensor]:
        before = [slice(None)] * (self.axis % g.rank)
        ends = accumulate([0, *(row.sizes[self.axis] for row in rows)], g.build.add)
        return [g[*before, slice(start, end)] for start, end in pairwise(ends)]
