"""NumPy's broadcasting: shapes are lined up at their ends, and a size of 1 fits any other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import ClassVar

from toyc.dialects.structured import Index, Size, Sizes
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.sizes import Requirement, holes, one_by_one
from toyc.ir.types import Shape


class Broadcasting(ToyOp):
    """Some leading axes of its operands broadcast, and become the leading axes of its result.

    Only a size that the type gives as 1 is broadcast. An unknown size has to match. Where one could
    turn out to be 1, `toy-insert-checks` puts a `toy.stretch` in front.
    """

    verb: ClassVar[str] = "combine"

    def leading(self, operands: Sequence[Sizes]) -> Sequence[Sizes]:
        """For each operand, the sizes that broadcast."""
        return operands

    def columns(self, operands: Sequence[Sizes]) -> list[list[Size]]:
        """For each leading axis of the result, the operands' distinct sizes other than 1."""
        shaped = {sizes for sizes in self.leading(operands) if sizes}
        if len(shaped) == 1:  # By far the most common case, and every pass asks.
            return [[] if size == 1 else [size] for size in shaped.pop()]
        columns = zip_longest(*map(reversed, self.leading(operands)), fillvalue=1)
        return [[size for size in dict.fromkeys(column) if size != 1] for column in columns][::-1]

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        return tuple([best_known(column or [1]) for column in self.columns(operands)])

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        pairs = [((c[0],), (other,)) for c in self.columns(operands) for other in c[1:]]
        if pairs:
            yield Requirement("eq", pairs, self.complaint(operands), one_by_one(*operands))

    def complaint(self, operands: Sequence[Sizes]) -> str:
        shapes = " and ".join(map(holes, operands))
        return f"cannot {self.verb} tensors of shapes {shapes}: they do not broadcast"


def best_known(sizes: Iterable[Size]) -> Size:
    """Of sizes that must be equal: a number if there is one, and otherwise the first."""
    return min(sizes, key=lambda size: not isinstance(size, int))


def broadcast_position(shape: Shape, at: Index) -> Index:
    """Where a tensor of that shape is read, for the position `at` in a larger one."""
    pairs = zip(shape, at[len(at) - len(shape) :], strict=True)
    return tuple([0 if size == 1 else position for size, position in pairs])
