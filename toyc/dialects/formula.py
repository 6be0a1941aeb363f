"""The base for a new structured operation whose sizes and subscripts take arithmetic."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from toyc.dialects.structured import Size, Sizes
from toyc.dialects.toy.base import Requirement
from toyc.dialects.toy.size_values import Provisional
from toyc.dialects.toy.types import A_TOY_TENSOR
from toyc.ir import Value
from toyc.ir.affine_expr import AffineExpr, Input
from toyc.ir.fields import Operand
from toyc.ir.symbolic import symbolic

SymbolicShape = tuple[AffineExpr, ...]


class AtMost(NamedTuple):
    """A requirement that `lhs <= rhs`. In `message`, `{lhs}` and `{rhs}` show the two numbers."""

    lhs: AffineExpr | int
    rhs: AffineExpr | int
    message: str


class Formula(Provisional):
    """A structured operation: one that has a formula for each element of its result.

    Give it `Operand()` fields, their `ranks=`, and an `Int` or a `Float` for each keyword argument.
    Its methods get the shape of each operand as a tuple of `AffineExpr`, known or not:

    - `needs(self, *shapes)` yields an `AtMost` for each requirement;
    - `shape(self, *shapes)` gives the sizes of the result;
    - `formula(self, read, *position)` builds one element, with a `FormulaReader`;
    - `gradient(self, g, y, *operands)` is as for any operation.

    A negative size is an error, and so is a formula that could read outside an operand.
    """

    ranks: ClassVar[Sequence[int]] = ()

    def __init_subclass__(cls, **traits: object) -> None:
        super().__init_subclass__(**traits)
        operands = [f"${name}" for name, each in cls.fields.items() if isinstance(each, Operand)]
        if len(cls.ranks) != len(operands):
            raise TypeError("'ranks=' must give the rank of each operand")
        if "syntax" not in vars(cls):
            cls.syntax = f" {', '.join(operands)} attr-dict : signature({' '.join(operands)})"

    if TYPE_CHECKING:
        needs: Callable[..., Iterable[AtMost]]
        shape: Callable[..., Sequence[AffineExpr | int]]
        formula: Callable[..., Value]
    else:

        def needs(self, *shapes):
            return ()

    def verify(self) -> None:
        are_tensors = all(A_TOY_TENSOR.accepts(each.type) for each in self.operands)
        self.require(are_tensors, "needs tensors of f64")

    def requirements(self, operands: Sequence[Sizes]) -> Iterator[Requirement]:
        """Only what is already sure to fail. The rest is tested when it becomes `toy.compute`."""
        given = tuple(map(len, operands))
        if given != tuple(self.ranks):
            wanted, found = (" and ".join(map(str, each)) for each in (self.ranks, given))
            yield Requirement.never(
                f"'{self.builtin or self.name}' takes rank {wanted}, not {found}"
            )
            return
        for lhs, rhs, message in self.needs(*for_plugin(_with_variables(operands)[0])):
            a, b = AffineExpr.of(lhs).known, AffineExpr.of(rhs).known
            if a is not None and b is not None and a > b:
                text = message.replace("{lhs}", str(a)).replace("{rhs}", str(b))
                yield Requirement.never(text.replace("{", "{{").replace("}", "}}"))
                return

    def sizes(self, operands: Sequence[Sizes]) -> Sizes:
        shapes, unknowns = _with_variables(operands)
        return tuple(
            unknowns.get(size, (self.result, axis)) if size.known is None else size.known
            for axis, size in enumerate(self.checked_shape(shapes))
        )

    def checked_shape(self, shapes: Sequence[SymbolicShape]) -> list[AffineExpr]:
        sizes: list[Any] = list(self.shape(*for_plugin(shapes)))
        for size in sizes:
            self.require(isinstance(size, (int, AffineExpr)), f"gives {size!r} as a size")
        return list(map(AffineExpr.of, sizes))


def for_plugin(shapes: Sequence[SymbolicShape]) -> list[SymbolicShape]:
    """The same shapes, with sizes that cannot be compared by mistake."""
    return [tuple(map(symbolic, shape)) for shape in shapes]


def _with_variables(
    operands: Sequence[Sizes],
) -> tuple[list[SymbolicShape], dict[AffineExpr, Size]]:
    """The shapes with a variable for each unknown size, and what each variable stands for."""
    variables: dict[Size, AffineExpr] = {}

    def expression(size: Size) -> AffineExpr:
        if isinstance(size, int):
            return AffineExpr(size)
        return variables.setdefault(size, AffineExpr.of(Input(len(variables))))

    shapes = [tuple(map(expression, sizes)) for sizes in operands]
    return shapes, {variable: size for size, variable in variables.items()}
