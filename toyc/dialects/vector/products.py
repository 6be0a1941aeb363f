"""Products and reductions of vectors. `vector-unroll-to-rows` spells them out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects import common
from toyc.dialects.common import A_VECTOR
from toyc.dialects.vector.lanes import A_PART
from toyc.dialects.vector.shorthand import COMBINERS, Combining
from toyc.ir import types_of
from toyc.ir.affine_expr import AffineMap, Input, position_of
from toyc.ir.attributes import Array, String, dictionary
from toyc.ir.fields import Field, Operand, Operands
from toyc.ir.properties import Enum, Ints, ListOf
from toyc.ir.types import Attribute, FloatType, Shape, Type, VectorType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

ITERATORS = {
    each: Attribute(f"#vector.iterator_type<{each}>") for each in ("parallel", "reduction")
}


class _Traits(Field):
    """The dictionary in front of the operands, in which an iterator is written as a string."""

    def spells(self) -> Sequence[str]:
        return "indexing_maps", "iterator_types", "kind"

    def print(self, op: Contract, printer: Printer) -> str:
        names = {iterator: String(name) for name, iterator in ITERATORS.items()}
        traits = {name: op.attributes[name] for name in self.spells() if name in op.attributes}
        return dictionary(
            traits | {"iterator_types": Array(names[each] for each in op.iterator_types)}
        )

    def parse(self, draft: Draft, parser: Parser) -> None:
        common.parse_traits(draft, parser, ITERATORS)


class Contract(Combining, name="vector.contract"):
    """Any product of two vectors, added to a third. Its maps are read as those of linalg are.

    Elements that are narrower than the result's are widened first, with their sign.
    """

    syntax = " $traits $lhs, $rhs, $initial attr-dict : type($lhs), type($rhs) into type(results)"
    traits = _Traits()
    lhs = Operand(A_VECTOR)
    rhs = Operand(A_VECTOR)
    initial = Operand(A_PART)
    indexing_maps = ListOf(AffineMap)
    iterator_types = ListOf(Attribute)
    kind = Enum("#vector.kind", tuple(COMBINERS), default="add")

    def infer(self) -> Type:
        return self.initial.type

    @property
    def loops_of(self) -> list[list[int]]:
        """For each operand, the loop that each of its axes follows."""
        maps = self.indexing_maps
        return [[position_of(v) for each in map.results for v in each.variables()] for map in maps]

    @property
    def mask_shape(self) -> Shape:
        """The length of each loop."""
        return tuple(size for _, size in sorted(self._lengths()))

    def _lengths(self) -> set[tuple[int, int]]:
        operands = zip(self.loops_of, types_of(self.operands), strict=True)
        return {
            pair for loops, type in operands for pair in zip(loops, type.static_shape, strict=True)
        }

    def verify(self) -> None:
        maps, loops = self.indexing_maps, len(self.iterator_types)
        self.require(len(maps) == 3, "needs a map for each operand")
        for map, type in zip(maps, types_of(self.operands), strict=True):
            picked = {each.atom for each in map.results if isinstance(each.atom, Input)}
            fits = (map.dimensions, map.symbols) == (loops, 0)
            fits = fits and len(picked) == len(map.results) == type.rank
            self.require(fits, f"needs a map that picks a different loop for each axis of {type}")
        fits = sorted(loop for loop, _ in self._lengths()) == list(range(loops))
        self.require(fits, "needs one length for each loop")
        kept = self.loops_of[2]
        expected = [ITERATORS["parallel" if loop in kept else "reduction"] for loop in range(loops)]
        self.require(
            list(self.iterator_types) == expected, "must reduce just what its result lacks"
        )
        are_floats = {isinstance(each.type.element, FloatType) for each in self.operands}
        self.require(len(are_floats) == 1 and self.combiner, "cannot mix floats and integers")


class _ProductTypes(Field):
    """The types of the two factors, from which the result's follows."""

    def print(self, op: OuterProduct, printer: Printer) -> str:
        return f"{op.lhs.type}, {op.rhs.type}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.types_for(draft.operands["lhs"] + draft.operands["rhs"])


class OuterProduct(Combining, name="vector.outerproduct"):
    """Each lane of `lhs` times each of `rhs`, or times a number, added to `initial` if given."""

    syntax = " $lhs, $rhs{{, $initial}} attr-dict : $types"
    lhs = Operand(A_VECTOR)
    rhs = Operand(A_PART)
    initial = Operands(A_VECTOR)
    types = _ProductTypes()
    kind = Enum("#vector.kind", tuple(COMBINERS), default="add")

    def infer(self) -> Type:
        return VectorType(self.lhs.type.shape + self.rhs.type.shape, self.lhs.type.element)

    @property
    def mask_shape(self) -> Shape:
        return self.result.type.shape

    def verify(self) -> None:
        a, b = self.lhs.type, self.rhs.type
        fits = a.rank == 1 and b.rank <= 1 and a.element == b.element
        self.require(fits, "needs a vector of one axis, and another or a number of its type")
        fits = bool(self.combiner) and types_of(self.initial) in ((), (self.infer(),))
        self.require(fits, "takes at most one initial value, of its result's type")


class MultiReduction(Combining, name="vector.multi_reduction"):
    """Combines the elements along some axes, starting from `initial`."""

    syntax = " $kind, $source, $initial attr-dict $reduced : type($source) to type(results)"
    source = Operand(A_VECTOR)
    initial = Operand(A_PART)
    reduced = Ints().called("reduction_dims")

    @property
    def kept(self) -> list[int]:
        return [axis for axis in range(self.source.type.rank) if axis not in self.reduced]

    def infer(self) -> Type:
        type = self.source.type
        return (
            VectorType((type.shape[k] for k in self.kept), type.element)
            if self.kept
            else type.element
        )

    @property
    def mask_shape(self) -> Shape:
        return self.source.type.shape

    def verify(self) -> None:
        fits = len(self.kept) + len(self.reduced) == self.source.type.rank
        self.require(fits, f"needs distinct dimensions below {self.source.type.rank}")
        fits = bool(self.combiner) and self.initial.type == self.infer()
        self.require(fits, "needs an initial value of its result's type")
