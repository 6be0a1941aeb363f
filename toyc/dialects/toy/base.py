"""What Toy's operations add to structured ones: a name in the language, and rules about shapes.

An operation states its *requirements* on its operands' sizes. Shape inference reports those that
are sure to fail, and `toy-insert-checks` tests the undecided ones while the program runs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, repeat, zip_longest
from math import prod
from typing import TYPE_CHECKING, Any, ClassVar

from toyc.dialects import abi
from toyc.dialects.structured import Index, Size, Sizes, StructuredOp, sizes_of
from toyc.dialects.toy.types import (
    UNRANKED,
    is_tensor,
    refuse_if_unaddressable,
    spell_shape,
    tensor,
)
from toyc.ir import Block, Function, Value
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.properties import Flag, Float, Int
from toyc.ir.types import MAX_RANK, Shape, Type
from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.dialects.toy.tensors import Tensor

    Contribution = Tensor | Callable[[Tensor], Tensor] | None
    """What an operation adds to an operand's adjoint. If it touches only a few elements, it is a
    function from the adjoint so far to the new one."""


def product(sizes: Sizes) -> int | None:
    known = [size for size in sizes if isinstance(size, int)]
    return prod(known) if len(known) == len(sizes) or 0 in known else None


ANY_SIZES = "toy.any_sizes"
"""Marks a function whose arguments' unknown sizes may be 1, and then broadcast."""


def may_be_one(size: Size) -> bool:
    """An argument's unknown size is not, if Python calls: a 1 gets code whose type says so."""
    if isinstance(size, tuple):
        owner = size[0].owner
        function = owner.parent_op if isinstance(owner, Block) else None
        return not isinstance(function, Function) or ANY_SIZES in function.attributes
    return isinstance(size, Value) or size == 1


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


class ToyOp(StructuredOp):
    """An operation of Toy. Its `sizes` and `element` may assume that its `requirements` hold."""

    builtin: ClassVar[str | None] = None
    """The name by which Toy programs call it."""
    keywords: ClassVar[Sequence[str]] = ()
    """The keyword arguments that such a call may have."""
    stepwise: ClassVar[bool] = False
    """Its result is constant between jumps, as that of `floor` is, so its derivative is 0."""

    checked = Flag()
    """Whatever it requires of sizes has been proved, or is tested by a `toy.check` before it."""

    def __init_subclass__(cls, **traits: object) -> None:
        """Each number that a plug-in's operation declares is a keyword argument."""
        super().__init_subclass__(**traits)
        if not cls.is_built_in():
            numbers = [name for name, each in vars(cls).items() if isinstance(each, (Int, Float))]
            cls.keywords = tuple(dict.fromkeys([*cls.keywords, *numbers]))

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        """What must be true of the operands' sizes."""
        return iter(())

    if TYPE_CHECKING:
        gradient: Callable[..., Any]
    else:

        def gradient(self, g, y, *operands):
            """One step of the chain rule, for the result `y` and the operands that gave it.

            `g` is the *adjoint* of `y`: the derivative, by `y`, of the number that is being
            differentiated. Give what that adds to the adjoint of each operand, in order.
            """
            raise NotImplementedError

    def pull_back(self, g: Tensor, y: Tensor, *operands: Tensor) -> Sequence[Contribution]:
        """`gradient`, with each contribution in the shape of its operand."""
        found = self.gradient(g, y, *operands)
        return found if isinstance(found, (tuple, list)) else [found]

    @property
    def varies_with(self) -> Sequence[Value]:
        """The operands in which a small change can change the result."""
        return () if self.stepwise else self.operands

    @property
    def operands_ranked(self) -> bool:
        return all(operand.type.ranked for operand in self.operands)

    def infer(self) -> Type:
        """The result's type. Shapes that cannot agree are an error in the user's terms."""
        if not self.operands_ranked:
            return UNRANKED
        operands = self.refuse_impossible_sizes()
        sizes = self.sizes(operands)
        for size in sizes:
            if not (size >= 0 if isinstance(size, int) else isinstance(size, (tuple, Value))):
                self.fail(f"gives the size {size}, which is not a whole number of 0 or more")
        shape = tuple([size if isinstance(size, int) else None for size in sizes])
        refuse_if_unaddressable(shape, self.location)
        return tensor(*shape)

    def refuse_impossible_sizes(self) -> list[Sizes]:
        """Raise an error if a requirement is sure to fail. Otherwise give the operands' sizes."""
        operands = [sizes_of(operand) for operand in self.operands]
        for requirement in self.requirements(operands):
            if requirement.violated and not requirement.only_if_reached:
                raise ToyError(requirement.message.replace("{}", "?"), self.location)
        return operands

    def verify_result(self) -> None:
        given, inferred = self.result.type, self.infer()
        fits = is_tensor(given) and given.could_be(inferred)
        self.require(fits, f"has the result type {given}, where {inferred} is expected")

    @property
    def effects(self) -> Effects:
        """It can fail until its requirements are proved or checked, even if it is unused."""
        if self.checked or type(self).requirements is ToyOp.requirements:
            return NO_EFFECTS
        operands = [sizes_of(operand) for operand in self.operands]
        is_safe = self.operands_ranked and all(each.proved for each in self.requirements(operands))
        return NO_EFFECTS if is_safe else CAN_FAIL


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
