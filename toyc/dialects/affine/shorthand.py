"""The affine operations that stand for others. `affine-expand-ops` spells them out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, cast

from toyc.dialects import common
from toyc.dialects.affine.loops import Applied, Yield
from toyc.dialects.affine.syntax import InlineMap, Subscripts, names_of, operands_for
from toyc.dialects.common import A_MEMREF, A_VECTOR, AN_INDEX, InductionVariables, Results
from toyc.ir import Operation, types_of
from toyc.ir.affine_expr import AffineExpr, AffineMap, IntegerSet
from toyc.ir.attributes import Dense, Number, pack, quoted
from toyc.ir.effects import Effects
from toyc.ir.fields import Body, Field, Operand, Operands
from toyc.ir.interfaces import RegionBranch
from toyc.ir.properties import Attr, ListOf
from toyc.ir.types import (
    I32,
    I64,
    INDEX,
    MAX_RANK,
    FloatType,
    IntegerType,
    TensorType,
    VectorType,
    comma_separated,
)

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

REDUCTIONS = (
    "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
    "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori",
)  # fmt: skip
"""In the order in which MLIR numbers them."""


class _Condition(Attr[IntegerSet]):
    def print(self, op: If, printer: Printer) -> str:
        names = [printer.value(each) for each in op.inputs]
        return op.condition.text + op.condition.map.applied_to(names)

    def parse(self, draft: Draft, parser: Parser) -> None:
        super().parse(draft, parser)
        map = cast(IntegerSet, draft.attributes[self.name]).map
        draft.operands["inputs"] = operands_for(map, parser)


class If(RegionBranch, name="affine.if", result_count=None):
    syntax = " $condition{{ -> $result_types}} $then{{ else $otherwise}} attr-dict"
    inputs = Operands(AN_INDEX)
    condition = _Condition(IntegerSet)
    result_types = Results()
    then = Body(Yield, implicit=True)
    otherwise = Body(Yield, implicit=True, optional=True)

    def verify(self) -> None:
        Applied(self.condition.map, self.inputs).verify(self)
        self.require(len(self.blocks) == 2 or not self.results, "has results, so it needs 'else'")
        self.require(not any(block.arguments for block in self.blocks), "takes no block arguments")


class _Bounds(Field):
    """`(0, max(%i, 2))`: one map for all the loops, and how many of its results each takes."""

    def __init__(self, side: str, keyword: str) -> None:
        self.side = side
        self.keyword = keyword

    def spells(self) -> Sequence[str]:
        return f"{self.side}BoundsMap", f"{self.side}BoundsGroups"

    def __get__(self, op: Operation, owner: type) -> list[Applied]:
        map, counts = self._parts(op)
        operands = (
            op.operands if self.side == "lower" else op.operands[len(op.operands) - map.inputs :]
        )
        results = iter(map.results)
        return [
            Applied(
                AffineMap(map.dimensions, map.symbols, islice(results, n)), operands[: map.inputs]
            )
            for n in counts
        ]

    def _parts(self, op: Operation) -> tuple[AffineMap, list[int]]:
        map, groups = (op.attributes.get(name) for name in self.spells())
        if not (isinstance(map, AffineMap) and isinstance(groups, Dense) and groups.element == I32):
            op.fail(f"needs its {self.side} bounds")
        return map, [int(groups[i].value) for i in range(min(groups.type.count or 0, MAX_RANK))]

    def verify(self, op: Operation) -> None:
        map, counts = self._parts(op)
        fits = min(counts, default=1) > 0 and sum(counts) == len(map.results)
        op.require(fits, f"has invalid {self.side} bounds")

    def print(self, op: Operation, printer: Printer) -> str:
        def spelled(bound: Applied) -> str:
            text = bound.map.spelled_results(names_of(bound.operands, bound.map, printer))
            return f"{self.keyword}({text})" if bound.map.results[1:] else text

        return f"({comma_separated(map(spelled, self.__get__(op, type(op))))})"

    def parse(self, draft: Draft, parser: Parser) -> None:
        inline = InlineMap(parser)

        def group() -> list[AffineExpr]:
            if parser.accept(self.keyword):
                return parser.enclosed("(", inline.expression, ")")
            return [inline.expression()]

        groups = parser.enclosed("(", group, ")")
        map, operands = inline.finish([each for group in groups for each in group])
        counts = Dense(TensorType([len(groups)], I32), b"".join(pack(len(g), I32) for g in groups))
        draft.attributes.update(zip(self.spells(), (map, counts), strict=True))
        draft.operands.setdefault("inputs", []).extend(operands)


class _Steps(ListOf[Number]):
    def print(self, op: Parallel, printer: Printer) -> str:
        steps = [each.value for each in op.steps]
        return "" if set(steps) <= {1} else f"step ({comma_separated(steps)})"

    def parse(self, draft: Draft, parser: Parser) -> None:
        has_steps = parser.accept("step")
        steps = (
            parser.enclosed("(", parser.integer, ")") if has_steps else [1] * len(draft.arguments)
        )
        draft.attributes[self.name] = self.wrap(map(Number, steps))


class _Reductions(ListOf[Number]):
    def print(self, op: Parallel, printer: Printer) -> str:
        return f"reduce ({comma_separated(map(quoted, op.kinds))})" if op.kinds else ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        start = parser.location()
        kinds = parser.enclosed("(", parser.string, ")") if parser.accept("reduce") else []
        if not set(kinds) <= set(REDUCTIONS):
            parser.fail(f"expected reductions among {', '.join(REDUCTIONS)}", start)
        draft.attributes[self.name] = self.wrap(Number(REDUCTIONS.index(each)) for each in kinds)


class Parallel(Operation, name="affine.parallel", structural=True, result_count=None):
    """A nest whose iterations may run in any order. What they yield is reduced to its results."""

    syntax = (
        " $induction = $lower to $upper $steps $reductions{{ -> $result_types}} $body attr-dict"
    )
    induction = InductionVariables()
    inputs = Operands(AN_INDEX)
    lower = _Bounds("lower", "max")
    upper = _Bounds("upper", "min")
    steps = _Steps(Number)
    reductions = _Reductions(Number)
    result_types = Results()
    body = Body(Yield, implicit=True)

    @property
    def kinds(self) -> list[str]:
        return [REDUCTIONS[int(each.value)] for each in self.reductions]

    def verify(self) -> None:
        fits = types_of(self.body.arguments) == (INDEX,) * len(self.steps)
        fits = fits and len(self.lower) == len(self.upper) == len(self.steps) > 0
        self.require(fits, "needs two bounds and a step for each induction variable")
        fits = self.lower[0].map.inputs + self.upper[0].map.inputs == len(self.inputs)
        self.require(fits, "needs an operand for each input of its maps")
        self.require(all(n.type == I64 and n.value > 0 for n in self.steps), "needs positive steps")
        for bound in (*self.lower, *self.upper):
            bound.verify(self)
        fits = all(each.value in range(len(REDUCTIONS)) for each in self.reductions)
        self.require(
            fits and len(self.kinds) == len(self.results), "needs a reduction for each result"
        )
        for kind, type in zip(self.kinds, types_of(self.results), strict=True):
            takes = FloatType if kind.endswith("f") else IntegerType
            fits = isinstance(type, takes) and kind != "assign"
            self.require(fits, f"cannot reduce {type} with '{kind}'")


class VectorAccess(Operation):
    if TYPE_CHECKING:
        buffer: Operand
        indices: Operands
    map = Subscripts("indices")

    @property
    def subscripts(self) -> Applied:
        return Applied(self.map, self.indices)

    def verify(self) -> None:
        moved = (*self.results, *self.operands)[0].type
        self.require(
            isinstance(moved, VectorType) and self.map.results, "needs a vector and an axis"
        )
        common.verify_subscripts(self, self.buffer, len(self.map.results))
        common.verify_element(self, self.buffer, moved.element)
        self.subscripts.verify(self)


class VectorLoad(VectorAccess, name="affine.vector_load"):
    syntax = " $buffer$map attr-dict : type($buffer), type(results)"
    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class VectorStore(VectorAccess, name="affine.vector_store", result_count=0):
    syntax = " $value, $buffer$map attr-dict : type($buffer), type($value)"
    value = Operand(A_VECTOR)
    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    @property
    def effects(self) -> Effects:
        return Effects(writes=[self.buffer])
