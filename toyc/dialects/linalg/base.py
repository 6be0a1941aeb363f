"""What every operation of linalg is: a nest of loops that is never written out.

    linalg.generic {
      indexing_maps = [(i, j, k) -> (i, k), (i, j, k) -> (k, j), (i, j, k) -> (i, j)],
      iterator_types = ["parallel", "parallel", "reduction"]
    } ins(%a, %b) outs(%c) { ^bb0(%x, %y, %so_far): ... yield %so_far + %x * %y }

A map for each operand says which of its elements an iteration takes. The body gets those, and
yields the new element of each output. The loops' lengths follow from the operands' sizes. On
buffers the outputs are changed in place; on tensors they are starting values, and the results new.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, cast

from toyc.dialects import common
from toyc.dialects.common import Results
from toyc.ir import Block, Builder, Operation, Region, Value, builtin, types_of
from toyc.ir.affine_expr import AffineMap, Input
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.fields import Body, Constraint, Operands
from toyc.ir.types import MAX_RANK, MemRefType, ScalarType, TensorType, Type, result_list
from toyc.support.diagnostics import ToyError, count

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


PARALLEL, REDUCTION = "parallel", "reduction"

_AN_OUTPUT = Constraint(
    "a tensor or memref of known rank",
    lambda type: isinstance(type, (TensorType, MemRefType)) and type.ranked,
)
_AN_INPUT = Constraint(
    f"a scalar or {_AN_OUTPUT.description}",
    lambda type: isinstance(type, ScalarType) or _AN_OUTPUT.accepts(type),
)


class Listed(Operands):
    """`ins(%a, %b : f32, f32)`. Where no attribute counts them, `Linalg.output_count` does."""

    def __init__(self, keyword: str, constraint: Constraint) -> None:
        super().__init__(constraint)
        self.keyword = keyword

    def values(self, op: Operation) -> list[Value]:
        if op.segmented:
            return super().values(op)
        inputs = max(0, len(op.operands) - cast(Linalg, op).output_count)
        return op.operands[inputs:] if self.position else op.operands[:inputs]

    def print(self, op: Operation, printer: Printer) -> str:
        values = self.values(op)
        return f"{self.keyword}({printer.typed_values(values)})" if values else ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = []
        if parser.accept(self.keyword):
            parser.expect("(")
            draft.operands[self.name] = [] if parser.sees(")") else parser.typed_values()
            parser.expect(")")


class ResultList(Results):
    def print(self, op: Operation, printer: Printer) -> str:
        return result_list(types_of(op.results))


class Yield(builtin.Yield, name="linalg.yield"):
    def verify(self) -> None:
        parent = self.parent_op
        if not isinstance(parent, Linalg):
            self.fail("must be directly inside an operation of linalg")
        self.verify_types([each.type.element for each in parent.outputs])


_OPTIONS = ("strides", "dilations", "cast", "indexing_maps")
"""Attributes that change what an operation computes, but only one that defines them."""


class Tileable(Operation, result_count=None):
    """An operation whose maps say which elements a part of its loops needs, and which it makes."""

    options: ClassVar[Sequence[str]] = ()
    """Those of `_OPTIONS` that it defines. MLIR would silently ignore the others."""

    inputs = Listed("ins", _AN_INPUT)
    outputs = Listed("outs", _AN_OUTPUT)
    result_types = ResultList()

    def __init__(self, *operands: Value | Sequence[Value], **keywords: Any) -> None:
        """On tensors, each output is where a result starts from."""
        super().__init__(*operands, **keywords)
        if not self.results:
            for each in self.outputs:
                if isinstance(each.type, TensorType):
                    self.add_result(each.type)

    @property
    def output_count(self) -> int:
        return 1

    @property
    def maps(self) -> Sequence[AffineMap]:
        """For each operand, from the loops to its subscripts."""
        raise NotImplementedError

    @property
    def iterators(self) -> Sequence[str]:
        return iterators_for(self.maps[len(self.inputs) :])

    @property
    def effects(self) -> Effects:
        buffers = [each for each in self.operands if isinstance(each.type, MemRefType)]
        written = [] if self.results else self.outputs
        inside = common.effects_of_body(self.blocks[0]) if self.blocks else NO_EFFECTS
        return inside._replace(reads=buffers, writes=written)

    def axes_along(self, loop: int) -> list[tuple[Value, int]]:
        """The operands' axes whose subscript is just that loop. Their size is its length."""
        return [
            (operand, axis)
            for operand, map in zip(self.operands, self.maps, strict=True)
            for axis, subscript in enumerate(map.results)
            if subscript.atom == Input(loop)
        ]

    def verify(self) -> None:
        self.require(self.outputs, "needs an output")
        for name in _OPTIONS:
            if name in self.attributes and name not in self.options:
                self.fail(f"does not define '{name}', and MLIR ignores it here; remove it")
        kinds = {type(each.type) for each in self.operands} & {TensorType, MemRefType}
        self.require(len(kinds) == 1, "cannot mix tensors and memrefs")
        results = types_of(self.outputs) if TensorType in kinds else ()
        self.require(types_of(self.results) == results, "needs a result for each output tensor")
        self.require(len(self.maps) == len(self.operands), "needs a map for each operand")
        loops = len(self.iterators)
        self.require(loops <= MAX_RANK, f"has more loops than the limit of {MAX_RANK}")
        for operand, map in zip(self.operands, self.maps, strict=True):
            fits = (map.dimensions, map.symbols) == (loops, 0)
            self.require(fits, f"needs maps of {count(loops, 'dimension')} and no symbol")
            common.verify_subscripts(self, operand, len(map.results))
        for loop in range(loops):
            sizes = {operand.type.shape[axis] for operand, axis in self.axes_along(loop)}
            self.require(sizes, f"has no operand that gives the length of loop d{loop}")
            known = sorted(size for size in sizes if size is not None)
            self.require(len(known) < 2, f"has operands of sizes {known} along loop d{loop}")


class Linalg(Tileable):
    """A `Tileable` operation whose body computes one iteration."""

    body = Body(Yield, labelled=True)

    def __init__(self, *operands: Value | Sequence[Value], **keywords: Any) -> None:
        super().__init__(*operands, **keywords)
        if not self.regions:
            self.fields["body"].give(self, self.implied_body)

    def implied_body(self, builder: Builder, *elements: Value) -> Value:
        """What it computes, if its name says so."""
        raise TypeError(f"'{self.name}' needs body=, a function of a builder and the elements")

    def arguments_of(self, body: str) -> Sequence[Type]:
        return [each.type.element for each in self.operands]

    def verify(self) -> None:
        super().verify()
        fits = list(types_of(self.body.arguments)) == self.arguments_of("body")
        self.require(fits, "needs a block that takes an element of each operand")


def projection(loops: int, kept: Iterable[int]) -> AffineMap:
    """The map that only picks some loops."""
    return AffineMap(loops, 0, map(Input, kept))


def iterators_for(outputs: Sequence[AffineMap]) -> list[str]:
    """A loop is a reduction if no output moves with it."""
    moving = {each for map in outputs for result in map.results for each in result.variables()}
    return [PARALLEL if Input(k) in moving else REDUCTION for k in range(outputs[0].dimensions)]


def results_for_tensors(draft: Draft) -> None:
    draft.types = [t for t in types_of(draft.operands["outputs"]) if isinstance(t, TensorType)]


def built_body(draft: Draft, compute: Callable[[Builder, list[Value]], Value]) -> None:
    """Give an operation the body that its custom form leaves out."""
    operands = draft.operands["inputs"] + draft.operands["outputs"]
    for type in types_of(operands):
        if not isinstance(type.element, ScalarType):
            raise ToyError(f"'{draft.kind.name}' op cannot compute with {type}", draft.location)
    block = Block(each.type.element for each in operands)
    builder = Builder(block, draft.location)
    builder.insert(Yield(compute(builder, block.arguments) if operands else ()))
    draft.regions["body"] = Region(block)
