"""Sizes, known or not, and what operations require of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from math import prod

from toyc.dialects import abi
from toyc.dialects.structured import Sizes
from toyc.dialects.toy.types import spell_shape
from toyc.ir.types import MAX_RANK


def product(sizes: Sizes) -> int | None:
    known = [size for size in sizes if isinstance(size, int)]
    return prod(known) if len(known) == len(sizes) or 0 in known else None


class Requirement:
    """What must be true of some sizes, and what to say if it is not.

    Each of `pairs` compares the product of some sizes with the product of others: they are "eq" or
    "ne", or the first is a "multiple" of the second, which is not 0. Each `{}` in `message` shows
    the product of the next of `shown`.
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
        self.undecided = [p for p, known in zip(pairs, verdicts, strict=True) if known is None]
        numbers = [(sizes, product(sizes)) for sizes in shown]
        self.shown = [sizes for sizes, known in numbers if known is None][: abi.NUMBER_WORDS]
        gaps = chain(["{}"] * len(self.shown), repeat("?"))  # The runtime has room for no more.
        self.message = message.format(*(next(gaps) if n is None else n for _, n in numbers))

    @staticmethod
    def never(message: str, shown: Iterable[Sizes] = ()) -> Requirement:
        """For ranks that are wrong whatever the sizes."""
        return Requirement("ne", [((), ())], message, shown)

    @staticmethod
    def same_shape(a: Sizes, b: Sizes, message: str) -> Requirement:
        if len(a) != len(b):
            return Requirement.never(message, one_by_one(a, b))
        pairs = [((m,), (n,)) for m, n in zip(a, b, strict=True)]
        return Requirement("eq", pairs, message, one_by_one(a, b))

    def _decide(self, lhs: Sizes, rhs: Sizes) -> bool | None:
        a, b = product(lhs), product(rhs)
        if self.predicate == "multiple":
            if b in (0, 1):
                return b == 1
            return None if a is None or b is None else a % b == 0
        if lhs != rhs and (a is None or b is None):
            return None
        return (a == b) == (self.predicate == "eq")

    @property
    def proved(self) -> bool:
        return not self.violated and not self.undecided


def holes(sizes: Sizes) -> str:
    """`{}x{}`: the place of a shape in the message of a requirement."""
    return spell_shape("{}" for _ in sizes)


def one_by_one(*shapes: Sizes) -> list[Sizes]:
    """What fills the `holes` of some shapes."""
    return [(size,) for shape in shapes for size in shape]


def no_such_axis(axis: int, rank: int) -> str | None:
    return None if -rank <= axis < rank else f"there is no axis {axis} in a tensor of rank {rank}"


def faulty_axes(axes: Sequence[int], rank: int) -> Iterator[Requirement]:
    """Each must be an axis of a tensor of that rank, and none may be named twice."""
    for place, axis in enumerate(axes):
        if fault := no_such_axis(axis, rank):
            yield Requirement.never(fault)
        elif any((axis - earlier) % rank == 0 for earlier in axes[:place]):
            yield Requirement.never(f"axis {axis % rank} is named twice")


def within_rank_limit(rank: int) -> Iterator[Requirement]:
    if rank > MAX_RANK:
        yield Requirement.never(f"the rank {rank} is above the limit of {MAX_RANK}")
