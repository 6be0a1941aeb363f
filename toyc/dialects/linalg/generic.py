"""`linalg.generic`, and the operations whose maps follow from a list of axes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from toyc.dialects import common
from toyc.dialects.linalg.base import (
    PARALLEL,
    REDUCTION,
    Linalg,
    Tileable,
    Yield,
    built_body,
    iterators_for,
    projection,
    results_for_tensors,
)
from toyc.ir import Builder, Operation, Region, Value
from toyc.ir.affine_expr import AffineMap
from toyc.ir.attributes import Array, String, dictionary
from toyc.ir.effects import NO_EFFECTS
from toyc.ir.fields import Body, Field, Implied
from toyc.ir.properties import Int, Ints, ListOf
from toyc.ir.types import INDEX, Attribute, FloatType

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

_ITERATORS = {each: Attribute(f"#linalg.iterator_type<{each}>") for each in (PARALLEL, REDUCTION)}


class _Traits(Field):
    """The dictionary in front of the operands, in which an iterator is written as a string."""

    def spells(self) -> Sequence[str]:
        return "indexing_maps", "iterator_types"

    def print(self, op: Generic, printer: Printer) -> str:
        iterators = Array(map(String, op.iterators))
        return dictionary({"indexing_maps": Array(op.maps), "iterator_types": iterators})

    def parse(self, draft: Draft, parser: Parser) -> None:
        common.parse_traits(draft, parser, _ITERATORS)


class _Iterators(ListOf[Attribute]):
    def give(self, op: Operation, given: Iterable[Any]) -> None:
        """The constructor takes them as words."""
        words = list(given)
        if not set(words) <= _ITERATORS.keys():
            raise ValueError(f"an iterator is 'parallel' or 'reduction', so {words} will not do")
        super().give(op, [_ITERATORS[each] for each in words])


class Generic(Linalg, name="linalg.generic", segmented=True, options=("indexing_maps",)):
    """An operation of linalg whose maps, iterators and body are all spelled out."""

    syntax = " $traits $inputs $outputs{{ attrs = attr-dict}} $body{{ -> $result_types}}"
    traits = _Traits()
    indexing_maps = ListOf(AffineMap)
    iterator_types = _Iterators(Attribute)

    def __init__(self, *operands: Value | Sequence[Value], **keywords: Any) -> None:
        """Without maps it works element by element. A loop that no output follows reduces."""
        super().__init__(*operands, **keywords)
        if "indexing_maps" not in keywords:
            rank = self.outputs[0].type.rank
            self.indexing_maps = [projection(rank, range(rank))] * len(self.operands)
        if "iterator_types" not in keywords:
            self.fields["iterator_types"].give(self, iterators_for(self.maps[len(self.inputs) :]))

    @staticmethod
    def of(
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        maps: Iterable[AffineMap],
        iterators: Iterable[str],
        regions: Sequence[Region],
    ) -> Generic:
        return Generic(
            inputs, outputs, regions=regions, indexing_maps=list(maps), iterator_types=iterators
        )

    @staticmethod
    def computing(
        builder: Builder,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        compute: Callable[[Builder, list[Value]], Sequence[Value]],
        maps: Sequence[AffineMap] = (),
    ) -> Generic:
        """Insert one whose body `compute` builds, from an element of each operand.

        Without `maps` it works element by element. A loop that no output follows is a reduction.
        """
        given = {"indexing_maps": maps} if maps else {}
        made = Generic(inputs, outputs, body=lambda inside, *x: compute(inside, list(x)), **given)
        return builder.insert(made)

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps

    @property
    def iterators(self) -> Sequence[str]:
        is_known = set(self.iterator_types) <= set(_ITERATORS.values())
        self.require(is_known, "needs iterators that are 'parallel' or 'reduction'")
        return [PARALLEL if it == _ITERATORS[PARALLEL] else REDUCTION for it in self.iterator_types]


class Index(Operation, name="linalg.index", gives=INDEX, effects=NO_EFFECTS):
    """Where one of the loops around it stands."""

    syntax = " $loop attr-dict : type(results)"
    loop = Int().called("dim")

    def verify(self) -> None:
        parent = self.parent_op
        is_inside = isinstance(parent, Linalg) and self.loop in range(len(parent.iterators))
        self.require(is_inside, "must name a loop of the operation that it is directly inside")


def _only_moves(draft: Draft) -> None:
    results_for_tensors(draft)
    built_body(draft, lambda builder, elements: elements[0])


class _Moving(Linalg):
    def implied_body(self, builder: Builder, *elements: Value) -> Value:
        return elements[0]


class Transpose(_Moving, name="linalg.transpose"):
    """Axis `k` of the output is axis `permutation[k]` of the input."""

    syntax = " $inputs $outputs permutation = $permutation attr-dict$implied"
    permutation = Ints()
    implied = Implied(_only_moves)

    @property
    def maps(self) -> Sequence[AffineMap]:
        axes = range(len(self.permutation))
        self.require(sorted(self.permutation) == list(axes), "needs a permutation of its axes")
        return [
            projection(len(axes), map(self.permutation.index, axes)),
            projection(len(axes), axes),
        ]


def _all_and_the_rest(op: Operation, rank: int, left_out: Sequence[int]) -> list[AffineMap]:
    fits = len(set(left_out)) == len(left_out) and set(left_out) <= set(range(rank))
    op.require(fits, f"needs distinct dimensions below {rank}")
    rest = (axis for axis in range(rank) if axis not in left_out)
    return [projection(rank, range(rank)), projection(rank, rest)]


class Broadcast(_Moving, name="linalg.broadcast"):
    """Repeats the input along the output's `dimensions`."""

    syntax = " $inputs $outputs dimensions = $dimensions attr-dict$implied"
    dimensions = Ints()
    implied = Implied(_only_moves)

    @property
    def maps(self) -> Sequence[AffineMap]:
        return _all_and_the_rest(self, self.outputs[0].type.rank, self.dimensions)[::-1]


class _ShortForm(Field):
    """`{ arith.addf }` stands for a body of that one operation. It is printed in full."""

    def print(self, op: Operation, printer: Printer) -> str:
        return ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.accept("{"):
            start, name = parser.location(), parser.name()
            kind = parser.registry.operations.get(name) or parser.unsupported(name, start)
            if not kind.elementwise or kind.result_count != 1:
                parser.fail(f"'{name}' cannot be a body by itself", start)
            attributes = parser.dictionary() if parser.sees("{") else {}
            parser.expect("}")
            draft.short_form = kind.assemble([], [], attributes)


class _BodyWithArguments(Body):
    """`(%a: f32, %b: f32) { ... }`, unless there was a short form."""

    def print(self, op: Linalg, printer: Printer) -> str:
        return f"({printer.arguments(op.body)}) {printer.region(op.regions[0], labelled=False)}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        results_for_tensors(draft)
        if short := draft.short_form:
            return built_body(draft, lambda builder, x: _apply(short, draft.kind, builder, x))
        draft.arguments = parser.enclosed("(", parser.argument, ")")
        super().parse(draft, parser)
        # Before MLIR 22, the body of a map did not take the output's element.
        block, outputs = draft.regions[self.name].blocks[0], draft.operands["outputs"]
        if draft.kind is Map and outputs and len(block.arguments) == len(draft.operands["inputs"]):
            block.add_argument(outputs[0].type.element)


def _apply(
    short: Operation, kind: type[Operation], builder: Builder, elements: list[Value]
) -> Value:
    """A map's operation takes the inputs. A reduction's takes the output first."""
    operands = elements[:-1] if kind is Map else elements[::-1]
    return builder.emit(short.assemble(operands, [elements[-1].type], short.attributes))


class Map(Linalg, name="linalg.map"):
    """Applies its body to the elements in the same place of each input."""

    syntax = "$short $inputs $outputs $body"
    short = _ShortForm()
    body = _BodyWithArguments(Yield)

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.outputs[0].type.rank
        return [projection(rank, range(rank))] * len(self.operands)


class Reduce(Linalg, name="linalg.reduce"):
    """Reduces the `dimensions` of each input into an output."""

    syntax = "$short $inputs $outputs dimensions = $dimensions attr-dict $body"
    short = _ShortForm()
    dimensions = Ints()
    body = _BodyWithArguments(Yield)

    @property
    def output_count(self) -> int:
        return len(self.operands) // 2

    @property
    def maps(self) -> Sequence[AffineMap]:
        whole, rest = _all_and_the_rest(self, self.inputs[0].type.rank, self.dimensions)
        return [whole] * self.output_count + [rest] * self.output_count


class Softmax(Tileable, name="linalg.softmax"):
    """`exp(x)`, divided by its sum along one axis. That takes several nests, so it has no body."""

    syntax = " attr-dict dimension($dimension) $inputs $outputs{{ -> $result_types}}"
    dimension = Int()

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.outputs[0].type.rank
        return [projection(rank, range(rank))] * 2

    @property
    def iterators(self) -> Sequence[str]:
        loops = range(self.outputs[0].type.rank)
        return [REDUCTION if loop == self.dimension else PARALLEL for loop in loops]

    def verify(self) -> None:
        super().verify()
        self.require(REDUCTION in self.iterators, f"has no axis {self.dimension}")
        elements = {each.type.element for each in self.operands}
        fits = len(elements) == 1 and isinstance(elements.pop(), FloatType)
        self.require(fits, "needs floats of one type")
