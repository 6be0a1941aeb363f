"""What Toy's operations add to structured ones: a name in the language, and rules about shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from toyc.diagnostics import ToyError
from toyc.dialects.structured import Sizes, StructuredOp, sizes_of
from toyc.dialects.toy.sizes import Requirement
from toyc.dialects.toy.types import UNRANKED, is_tensor, refuse_if_unaddressable, tensor
from toyc.ir.effects import CAN_FAIL, NO_EFFECTS, Effects
from toyc.ir.properties import Flag
from toyc.ir.types import Type


class ToyOp(StructuredOp):
    """Its `sizes` and `element` rules may assume that its `requirements` hold."""

    builtin: ClassVar[str | None] = None
    """The name by which Toy programs call it."""

    checked = Flag()
    """Whatever it requires of sizes has been proved, or is tested by a `toy.check` before it."""

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        """What must be true of the operands' sizes."""
        return iter(())

    @property
    def operands_ranked(self) -> bool:
        return all(operand.type.ranked for operand in self.operands)

    def infer(self) -> Type:
        """The result's type. Shapes that cannot agree are an error in the user's terms."""
        if not self.operands_ranked:
            return UNRANKED
        operands = [sizes_of(operand) for operand in self.operands]
        for requirement in self.requirements(operands):
            if requirement.violated and not requirement.only_if_reached:
                raise ToyError(requirement.message.replace("{}", "?"), self.location)
        shape = tuple([size if isinstance(size, int) else None for size in self.sizes(operands)])
        refuse_if_unaddressable(shape, self.location)
        return tensor(*shape)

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
