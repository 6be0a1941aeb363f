"""What Toy's operations add to structured ones: a name in the language, and rules about shapes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from toyc.diagnostics import ToyError
from toyc.dialects.structured import Sizes, StructuredOp, sizes_of
from toyc.dialects.toy.sizes import Requirement
from toyc.dialects.toy.types import UNRANKED, is_tensor, refuse_if_unaddressable, tensor
from toyc.ir.core import Value
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.properties import Flag
from toyc.ir.types import Type

if TYPE_CHECKING:
    from toyc.transforms.tensors import Tensor

    Contribution = Tensor | Callable[[Tensor], Tensor] | None
    """What an operation adds to an operand's adjoint. If it touches only a few elements, it is a
    function from the adjoint so far to the new one."""


class ToyOp(StructuredOp):
    """Its `sizes` and `element` rules may assume that its `requirements` hold."""

    builtin: ClassVar[str | None] = None
    """The name by which Toy programs call it."""
    keywords: ClassVar[Sequence[str]] = ()
    """The keyword arguments that such a call may have."""
    stepwise: ClassVar[bool] = False
    """Its result is constant between jumps, as that of `floor` is, so its derivative is 0."""

    checked = Flag()
    """Whatever it requires of sizes has been proved, or is tested by a `toy.check` before it."""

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
        return False not in [operand.type.ranked for operand in self.operands]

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
        """Gives those of the operands."""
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
